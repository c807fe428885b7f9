import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { Problem } from "../Problem";
import type { Trouble } from "./ask";

interface Props {
  trouble: Trouble;
  retry: () => void;
}

export function TroubleNote({ trouble, retry }: Props): ReactNode {
  const t = useMessages();
  if (typeof trouble === "object") return <Problem error={trouble} />;
  return (
    <div className="problem choices" role="alert">
      {t.bot.troubles[trouble]}
      <button type="button" onClick={retry}>
        {t.advice.again}
      </button>
    </div>
  );
}
