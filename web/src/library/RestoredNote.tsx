import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import type { Restored } from "./backup";

export function RestoredNote({ restored }: { restored: Restored }): ReactNode {
  const t = useMessages();
  const { refusal, damaged } = restored;
  const wasRead = refusal !== "damaged" && refusal !== "newerBackup";
  return (
    <p className={refusal || damaged > 0 ? "problem" : "good"} role="alert">
      {wasRead && t.backup.restored(restored)} {damaged > 0 && t.backup.leftOut(damaged)}{" "}
      {refusal && (wasRead ? t.backup.cutShort : t.backup.refusals[refusal])}
    </p>
  );
}
