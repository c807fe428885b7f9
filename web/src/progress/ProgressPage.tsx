import { type ReactNode, useRef, useState } from "react";
import { download } from "../download";
import { DRILL_NAMES, levelsOf } from "../drills/catalog";
import { useMessages } from "../i18n";
import { BackupButton, BackupPrompt } from "../library/BackupButton";
import type { Restored } from "../library/backup";
import { RestoredNote } from "../library/RestoredNote";
import { linkTo } from "../route";
import { useStore } from "../store";
import {
  EMPTY,
  isEmpty,
  type Missed,
  type Progress,
  parseProgress,
  type Refusal,
  type Tally,
} from "./format";
import { exportText, progress, replace } from "./saved";
import { dueNow } from "./schedule";

const LARGEST_FILE = 5_000_000;

/** 100 only for all, and 0 only for none. */
function percent(part: number, whole: number): number {
  const rounded = Math.round((100 * part) / whole);
  return part === 0 || part === whole ? rounded : Math.min(99, Math.max(1, rounded));
}

export default function ProgressPage(): ReactNode {
  const t = useMessages();
  const { data, skipped, trouble } = useStore(progress);
  // The last import: why it was refused, how many rows it left out, or what a backup brought.
  const [outcome, setOutcome] = useState<Refusal | number | Restored>();
  const [isRestoring, setRestoring] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);

  async function importFile(file: File): Promise<void> {
    setOutcome(undefined);
    setRestoring(true);
    const { restoreFile } = await import("../library/backup");
    const restored = await restoreFile(file, () => confirm(t.progress.confirmImport));
    setRestoring(false);
    if (restored) return setOutcome(restored);
    const parsed = file.size > LARGEST_FILE ? "damaged" : parseProgress(await file.text().catch(() => ""));
    if (typeof parsed === "string") return setOutcome(parsed);
    if (parsed.skipped > 0 && isEmpty(parsed.data)) return setOutcome("damaged");
    const question = `${t.progress.confirmImport} ${parsed.skipped > 0 ? t.progress.skipped(parsed.skipped) : ""}`;
    if ((!isEmpty(data) || trouble) && !confirm(question.trim())) return;
    replace(parsed.data);
    setOutcome(parsed.skipped);
  }

  function startOver(): void {
    setOutcome(undefined);
    if (confirm(t.progress.confirmReset)) replace(EMPTY);
  }

  return (
    <>
      <h1>{t.nav.progress}</h1>
      <p className="lead">{t.progress.lead}</p>
      {trouble && (
        <p className="problem" role="alert">
          {t.progress.stored[trouble]}
        </p>
      )}
      {skipped > 0 && <p className="problem">{t.progress.skipped(skipped)}</p>}
      <div className="panel">{isEmpty(data) ? <p>{t.progress.empty}</p> : <Tallies data={data} />}</div>
      {!isEmpty(data) && <BackupPrompt />}
      <div className="choices">
        <BackupButton />
        <button type="button" onClick={() => download("tenpai-progress.json", exportText())}>
          {t.progress.export}
        </button>
        <button type="button" onClick={() => chooser.current?.click()}>
          {t.progress.import}
        </button>
        <button type="button" onClick={startOver}>
          {t.progress.reset}
        </button>
      </div>
      <small>{t.progress.about}</small>
      <input
        ref={chooser}
        type="file"
        accept=".json,.zip,application/json,application/zip"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) importFile(target.files[0]);
          target.value = "";
        }}
      />
      {isRestoring && <p className="thinking">{t.loading}</p>}
      {typeof outcome === "object" && <RestoredNote restored={outcome} />}
      {typeof outcome === "string" && (
        <p className="problem" role="alert">
          {t.progress.file[outcome]}
        </p>
      )}
      {typeof outcome === "number" && !trouble && (
        <p className="good" role="alert">
          {t.progress.file.imported} {outcome > 0 && t.progress.skipped(outcome)}
        </p>
      )}
    </>
  );
}

function Tallies({ data }: { data: Progress }): ReactNode {
  const t = useMessages();
  const due = dueNow(data, Date.now());
  const rows = DRILL_NAMES.flatMap((drill) => levelsOf(drill).map((level) => ({ drill, level })));
  return (
    <table className="figures">
      <thead>
        <tr>
          {t.progress.columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ drill, level }) => {
          const isHere = (each: Tally | Missed): boolean => each.drill === drill && each.level === level;
          const count = (missed: Missed[]): number => missed.filter(isHere).length;
          const tally = data.tallies.find(isHere);
          if (!tally && count(data.missed) === 0) return null;
          return (
            <tr key={drill + level}>
              <th scope="row">
                <a href={linkTo(drill, { level })}>{t.drills[drill].name}</a>
                <small>
                  {t.drill.level} {level}
                </small>
              </th>
              <td>
                {tally ? `${percent(tally.right, tally.asked)}%` : "–"}
                <small>
                  {tally?.right ?? 0} / {tally?.asked ?? 0}
                </small>
              </td>
              <td>
                {tally ? t.progress.seconds((tally.milliseconds / tally.asked / 1000).toFixed(1)) : "–"}
              </td>
              <td>
                {count(data.missed)}
                {count(due) > 0 && <small className="bad">{t.progress.due(count(due))}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
