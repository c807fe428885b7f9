import type { ReactNode } from "react";
import type { Failure } from "tenpai";
import { useMessages } from "./i18n";

/** An error from the engine. With the text at fault, it marks the character. */
export function Problem({ error, text = "" }: { error: Failure["error"]; text?: string }): ReactNode {
  const t = useMessages();
  const characters = [...text];
  const at = error.position;
  return (
    <div className="problem" role="alert">
      <strong>{t.errors[error.code]}</strong> {t.errorDetail(error)}
      {at !== undefined && at < characters.length && (
        <code>
          {characters.slice(0, at).join("")}
          <mark>{characters[at]}</mark>
          {characters.slice(at + 1).join("")}
        </code>
      )}
    </div>
  );
}
