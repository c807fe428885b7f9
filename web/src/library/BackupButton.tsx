import { type ReactNode, useEffect, useState } from "react";
import { useMessages } from "../i18n";
import { useStore } from "../store";
import { checkKeeping, wantsBackup } from "./keeping";

export function BackupButton(): ReactNode {
  const t = useMessages();
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    try {
      await (await import("./backup")).saveBackup();
    } finally {
      setBusy(false);
    }
  }
  return (
    <button type="button" disabled={isBusy} onClick={save}>
      {isBusy ? t.backup.saving : t.backup.save}
    </button>
  );
}

/** For a page that has something to lose. */
export function BackupPrompt({ children }: { children?: ReactNode }): ReactNode {
  const t = useMessages();
  useEffect(() => void checkKeeping(), []);
  return (
    useStore(wantsBackup) && (
      <aside className="caution choices">
        <p>{t.backup.notKept}</p>
        {children}
      </aside>
    )
  );
}
