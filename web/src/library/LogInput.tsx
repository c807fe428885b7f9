import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useMessages } from "../i18n";
import { linkTo, navigate } from "../route";
import { HowToGet, type Site, siteLinkedBy } from "./HowToGet";
import { type FileFault, readLogFile, setLog } from "./openLog";

function open(text: string): void {
  setLog(text);
  navigate(linkTo("review"), { replace: true });
}

interface Props {
  /** The page keeps it, so that it is still there after a log that could not be read. */
  typed: string;
  setTyped: (text: string) => void;
}

export function LogInput({ typed, setTyped }: Props): ReactNode {
  const t = useMessages();
  const [fault, setFault] = useState<FileFault | "empty">();
  const [linked, setLinked] = useState<Site>();
  const chooser = useRef<HTMLInputElement>(null);

  function take(text: string): void {
    const site = siteLinkedBy(text);
    setLinked(site);
    setFault(text.trim() === "" ? "empty" : undefined);
    // What was wrong with the last log would read as a fault of this one.
    open(text.trim() === "" || site ? "" : text);
  }
  async function takeFile(file: File | undefined): Promise<void> {
    const read = file && (await readLogFile(file));
    take(typeof read === "object" ? read.text : "");
    if (typeof read === "string") setFault(read);
  }

  // A file that misses the panel would otherwise replace the page.
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") takeFile(event.dataTransfer.files[0]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);

  return (
    <form
      className="panel log-input"
      onSubmit={(event) => {
        event.preventDefault();
        take(typed);
      }}
    >
      <div className="choices">
        <button type="button" className="primary" onClick={() => chooser.current?.click()}>
          {t.review.choose}
        </button>
        <span>{t.review.orDrop}</span>
      </div>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          takeFile(target.files?.[0]);
          target.value = "";
        }}
      />
      <label className="field">
        <span>{t.review.paste}</span>
        <textarea
          rows={3}
          value={typed}
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <div className="choices">
        <button type="submit">{t.review.read}</button>
      </div>
      {fault && (
        <p className="problem" role="alert">
          {t.review.faults[fault]}
        </p>
      )}
      {linked && (
        <div className="problem" role="alert">
          <strong>{t.review.onlyAnId}</strong>
          <HowToGet site={linked} />
        </div>
      )}
    </form>
  );
}
