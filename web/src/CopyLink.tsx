import { type ReactNode, useState } from "react";
import { useMessages } from "./i18n";
import { useRoute } from "./route";

/** Copies the page's address, or another `link` of the app. */
export function CopyLink({ link, label }: { link?: string; label?: string }): ReactNode {
  const t = useMessages();
  const route = useRoute();
  const hash = link ?? route.hash;
  const address = new URL(hash, location.href).href;
  const [last, setLast] = useState<{ hash: string; copied: boolean }>();
  const copied = last?.hash === hash ? last.copied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setLast({ hash, copied: true });
    } catch {
      // A page served over plain http has no clipboard.
      setLast({ hash, copied: false });
    }
  }

  return (
    <div className="choices">
      <button type="button" onClick={copy}>
        {label ?? t.link.copy}
      </button>
      <span className="good" aria-live="polite">
        {copied && t.link.copied}
      </span>
      {copied === false && (
        <label className="field wide">
          <span>{t.link.byHand}</span>
          <input readOnly value={address} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </div>
  );
}
