import { type ReactNode, useRef, useState } from "react";
import { useMessages } from "../i18n";
import { adding } from "./adding";
import { chosenFiles } from "./files";
import { HowToGet, type Site, siteLinkedBy } from "./HowToGet";
import type { Add } from "./useAdding";

/** Once the library has games, the box to paste into is folded away. */
export function LogInput({ add, isFirst }: { add: Add; isFirst: boolean }): ReactNode {
  const t = useMessages();
  const [typed, setTyped] = useState("");
  const [linked, setLinked] = useState<Site>();
  const chooser = useRef<HTMLInputElement>(null);

  async function takeTyped(): Promise<void> {
    const site = siteLinkedBy(typed);
    setLinked(site);
    // What was wrong with the last log would read as a fault of this one.
    if (site) return adding.set(adding.get()?.isDone ? undefined : adding.get());
    if (await add([typed.trim() === "" ? { name: "", fault: "empty" } : { name: "", text: typed }]))
      setTyped("");
  }
  function choose(isFolder: boolean): void {
    chooser.current?.toggleAttribute("webkitdirectory", isFolder);
    chooser.current?.click();
  }
  function takeChosen({ target }: { target: HTMLInputElement }): void {
    setLinked(undefined);
    add(chosenFiles(target.files));
    target.value = "";
  }

  return (
    <form
      className="panel log-input"
      onSubmit={(event) => {
        event.preventDefault();
        takeTyped();
      }}
    >
      <div className="choices">
        <button type="button" className="primary" onClick={() => choose(false)}>
          {t.review.choose}
        </button>
        <button type="button" onClick={() => choose(true)}>
          {t.review.chooseFolder}
        </button>
        <span>{t.review.orDrop}</span>
      </div>
      <input ref={chooser} type="file" multiple hidden onChange={takeChosen} />
      <details open={isFirst}>
        <summary>{t.review.paste}</summary>
        <textarea
          rows={3}
          aria-label={t.review.paste}
          value={typed}
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button type="submit">{t.review.read}</button>
      </details>
      {linked && (
        <div className="problem" role="alert">
          <strong>{t.review.onlyAnId}</strong>
          <HowToGet site={linked} />
        </div>
      )}
    </form>
  );
}
