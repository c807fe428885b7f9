import type { ReactNode } from "react";
import type { DealIn, Decision, Place, Summary, Topic, WaitNote } from "tenpai/table";
import { percent, withError } from "../bot/moves";
import { Move } from "../bot/Options";
import { type Messages, useMessages } from "../i18n";
import { Select } from "../Select";
import { Sentence } from "../tiles/Tiles";
import { isFinding, isSought, type Sought, type Step } from "./steps";

interface Props {
  steps: Step[];
  placeOf: (place: Place) => string | undefined;
  /** Whether every suspected move has been played out. */
  isDone: boolean;
  dealIns: DealIn[];
  notes: WaitNote[];
  sought: Sought;
  onSeek: (sought: Partial<Sought>) => void;
  onJump: (place: Place) => void;
}

export const verdictOn = ({ verdict, suspected, chance }: DealIn, t: Messages): string =>
  t.review.verdicts[suspected ? "suspected" : verdict](percent(chance));

/** Those that have been confirmed, the worst first, and then the deal-ins and the notes on waits. */
export function Findings({
  steps,
  placeOf,
  isDone,
  dealIns,
  notes,
  sought,
  onSeek,
  onJump,
}: Props): ReactNode {
  const t = useMessages();
  const findings = steps
    .flatMap(({ decision }) => (isFinding(decision) ? [decision] : []))
    .sort((a, b) => b.cost - a.cost);
  const listed = findings.filter((finding) => isSought(finding, sought));
  const isShown = (place: Place): boolean => placeOf(place) !== undefined;
  function notesUnder(heading: string, fouls: boolean): ReactNode {
    const shown = notes.filter((note) => note.foul === fouls && isShown(note));
    if (shown.length === 0) return null;
    return (
      <>
        <h2>{heading}</h2>
        <ol className="jumps">
          {shown.map((note) => (
            <li key={`${note.round_index}.${note.events}.${note.code}`}>
              <button type="button" onClick={() => onJump(note)}>
                <small>{placeOf(note)}</small>
                <span>
                  <Sentence text={t.review.waitTroubles[note.code]} tiles={note.tiles} />
                </span>
              </button>
            </li>
          ))}
        </ol>
      </>
    );
  }
  return (
    <div className="panel">
      {notesUnder(t.review.fouls, true)}
      <h2>{t.review.findings}</h2>
      {findings.length === 0 && <p>{isDone ? t.review.noFindings : t.review.noneYet}</p>}
      {findings.length > 0 && <Filters findings={findings} sought={sought} onSeek={onSeek} />}
      {findings.length > 0 && listed.length === 0 && <p>{t.review.noneSought}</p>}
      <ol className="jumps">
        {listed.map((finding) => {
          const { options = [], choice = 0, grade } = finding;
          return (
            <li key={`${finding.round_index}.${finding.events}`}>
              <button type="button" onClick={() => onJump(finding)}>
                <small>{placeOf(finding)}</small>
                <b data-grade={grade}>
                  {t.bot.grades[grade]} −{withError(finding)}
                </b>
                <span>
                  <Move option={options[choice]} /> → <Move option={options[0]} />
                </span>
                <span>{t.reason(options[choice])}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {dealIns.some(isShown) && <h2>{t.review.dealIns}</h2>}
      <ol className="jumps">
        {dealIns.filter(isShown).map((dealIn) => (
          <li key={dealIn.round_index}>
            <button type="button" onClick={() => onJump(dealIn)}>
              <small>{placeOf(dealIn)}</small>
              <b>{dealIn.points !== null && `−${t.points(dealIn.points)}`}</b>
              <span>
                <Sentence text={t.review.dealtIn} tiles={[dealIn.tile]} /> {verdictOn(dealIn, t)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {notesUnder(t.review.notes, false)}
    </div>
  );
}

/** Each choice says how many findings it would leave. */
function Filters({
  findings,
  sought,
  onSeek,
}: Pick<Props, "sought" | "onSeek"> & { findings: Decision[] }): ReactNode {
  const t = useMessages();
  const { slip, mistake, blunder } = t.bot.grades;
  const select = (field: keyof Sought, names: Record<string, string>): ReactNode => {
    const counted = Object.entries({ "": t.review.any, ...names }).map(([value, name]) => {
      const left = findings.filter((finding) => isSought(finding, { ...sought, [field]: value }));
      return [value, `${name} (${left.length})`];
    });
    return (
      <Select
        label={t.review.filters[field]}
        value={sought[field]}
        options={Object.fromEntries(counted)}
        onChange={(value) => onSeek({ [field]: value })}
      />
    );
  };
  return (
    <div className="fields" data-page-keys>
      {select("grade", { slip, mistake, blunder })}
      {select("topic", t.review.topics)}
    </div>
  );
}

export function SummaryTable({ summary }: { summary: Summary }): ReactNode {
  const t = useMessages();
  return (
    <>
      <h2>{t.review.summary}</h2>
      <table className="figures">
        <thead>
          <tr>
            {t.review.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(summary.topics)
            .filter(([, count]) => count.decisions > 0)
            .map(([topic, { decisions, agreed, findings, cost, error }]) => (
              <tr key={topic}>
                <th scope="row">{t.review.topics[topic as Topic]}</th>
                <td>
                  {agreed}/{decisions}
                </td>
                <td>{findings}</td>
                <td>{findings > 0 ? withError({ cost, error }) : 0}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {summary.habits.length > 0 && <p>{t.review.costliest(t.review.habits[summary.habits[0].habit])}</p>}
    </>
  );
}
