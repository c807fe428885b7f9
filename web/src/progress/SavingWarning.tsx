import type { ReactNode } from "react";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { useStore } from "../store";
import { progress } from "./saved";

/** Stays in sight while answers go unsaved. */
export function SavingWarning(): ReactNode {
  const t = useMessages();
  return (
    useStore(progress).trouble && (
      <p className="problem saving" role="alert">
        {t.progress.notSaved} <a href={linkTo("progress")}>{t.progress.why}</a>
      </p>
    )
  );
}
