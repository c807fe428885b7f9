import { type ReactNode, useState } from "react";
import type { ReviewOptions } from "tenpai/table";
import { ask, type Trouble } from "../bot/ask";
import { TroubleNote } from "../bot/TroubleNote";
import { download } from "../download";
import { useMessages } from "../i18n";

export function SaveReport({
  id,
  log,
  options,
}: {
  id: string;
  log: string;
  options: ReviewOptions;
}): ReactNode {
  const t = useMessages();
  const [state, setState] = useState<Trouble | "busy">();
  async function save(): Promise<void> {
    setState("busy");
    const { value, trouble } = await ask("review", log, { ...options, html: true });
    setState(trouble);
    if (value?.html) download(`tenpai-review-${id}.html`, new Blob([value.html], { type: "text/html" }));
  }
  if (state && state !== "busy") return <TroubleNote trouble={state} retry={save} />;
  return (
    <button type="button" disabled={state === "busy"} onClick={save}>
      {state ? t.review.makingReport : t.review.saveReport}
    </button>
  );
}
