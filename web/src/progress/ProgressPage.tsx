import { type ReactNode, useRef, useState } from "react";
import { DRILL_NAMES } from "../drills/catalog";
import { useMessages } from "../i18n";
import { linkTo } from "../route";
import { useStore } from "../store";
import { EMPTY, type Progress, parseProgress, type Refusal } from "./format";
import { exportText, progress, replace } from "./saved";
import { dueNow } from "./schedule";

const LARGEST_FILE = 5_000_000;

function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([exportText()], { type: "application/json" }));
  link.download = "tenpai-progress.json";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export function ProgressPage(): ReactNode {
  const t = useMessages();
  const { data, trouble } = useStore(progress);
  const [outcome, setOutcome] = useState<Refusal | "imported">();
  const chooser = useRef<HTMLInputElement>(null);

  async function importFile(file: File): Promise<void> {
    const parsed = file.size > LARGEST_FILE ? "damaged" : parseProgress(await file.text());
    if (typeof parsed === "string") return setOutcome(parsed);
    if ((data.tallies.length > 0 || trouble) && !confirm(t.progress.confirmImport)) return;
    replace(parsed);
    setOutcome("imported");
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
      <div className="panel">
        {data.tallies.length === 0 ? <p>{t.progress.empty}</p> : <Tallies data={data} />}
      </div>
      <div className="choices">
        <button type="button" onClick={download}>
          {t.progress.export}
        </button>
        <button type="button" onClick={() => chooser.current?.click()}>
          {t.progress.import}
        </button>
        <button type="button" onClick={() => confirm(t.progress.confirmReset) && replace(EMPTY)}>
          {t.progress.reset}
        </button>
      </div>
      <input
        ref={chooser}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) importFile(target.files[0]);
          target.value = "";
        }}
      />
      {outcome && (
        <p className={outcome === "imported" ? "good" : "problem"} role="alert">
          {t.progress.file[outcome]}
        </p>
      )}
    </>
  );
}

function Tallies({ data }: { data: Progress }): ReactNode {
  const t = useMessages();
  const due = dueNow(data, Date.now());
  const rows = data.tallies.toSorted(
    (a, b) => DRILL_NAMES.indexOf(a.drill) - DRILL_NAMES.indexOf(b.drill) || a.level - b.level,
  );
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
        {rows.map(({ drill, level, asked, right, milliseconds }) => {
          const count = (missed: Progress["missed"]): number =>
            missed.filter((each) => each.drill === drill && each.level === level).length;
          return (
            <tr key={drill + level}>
              <th scope="row">
                <a href={linkTo(drill, { level })}>{t.drills[drill].name}</a>
                <small>
                  {t.drill.level} {level}
                </small>
              </th>
              <td>
                {Math.round((100 * right) / asked)}%
                <small>
                  {right} / {asked}
                </small>
              </td>
              <td>{t.progress.seconds((milliseconds / asked / 1000).toFixed(1))}</td>
              <td>
                {count(data.missed)}
                {count(due) > 0 && <small className="bad">{t.home.due(count(due))}</small>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
