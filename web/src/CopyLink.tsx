import { type ReactNode, useState } from "react";
import { useMessages } from "./i18n";
import { useRoute } from "./route";

export function CopyLink(): ReactNode {
  const t = useMessages();
  const { hash } = useRoute();
  const [last, setLast] = useState<{ hash: string; copied: boolean }>();
  const copied = last?.hash === hash ? last.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      setLast({ hash, copied: true });
    } catch {
      // A page served over plain http has no clipboard.
      setLast({ hash, copied: false });
    }
  }

  return (
    <div className="choices">
      <button type="button" onClick={copy}>
        {t.link.copy}
      </button>
      <span className="good" aria-live="polite">
        {copied && t.link.copied}
      </span>
      {copied === false && (
        <label className="field wide">
          <span>{t.link.byHand}</span>
          <input readOnly value={location.href} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </div>
  );
}
