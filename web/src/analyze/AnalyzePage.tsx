import { lazy, type ReactNode } from "react";
import { failed } from "tenpai";
import { CopyLink } from "../CopyLink";
import { read } from "../engine";
import { useMessages } from "../i18n";
import { Later } from "../Later";
import { Problem } from "../Problem";
import { Editor } from "./Editor";
import { positionFrom, textAtFault } from "./position";
import { inOrder, studyOf } from "./questions";
import { Results } from "./Results";

const DangerPanel = lazy(() => import("./DangerPanel"));

export default function AnalyzePage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const position = positionFrom(params);
  const answer = studyOf(position);
  const study = failed(answer) ? undefined : answer;
  const { tiles, melds } = read(position.hand);
  const size = tiles.length + 3 * melds.length;
  const empty = position.hand.trim() === "";
  // A hand on its way to 13 tiles is no mistake.
  const growing = failed(answer) && answer.error.code === "wrong_tile_count" && size < 13;
  const error = failed(answer) && !empty && !growing ? answer.error : undefined;

  return (
    <>
      <h1>{t.nav.analyze}</h1>
      <Editor
        position={position}
        sorted={study && inOrder(study.analysis)}
        drawn={study?.analysis.drawn !== undefined && size >= 13}
        problem={error && <Problem error={error} text={textAtFault(position, error)} />}
      />
      <div className="findings">
        {growing && !empty && <p>{t.analyze.soFar(size)}</p>}
        {study?.position && (
          <Later>
            <DangerPanel position={position} asked={study.position} analysis={study.analysis} />
          </Later>
        )}
        {study && <Results position={position} study={study} missing={Math.max(0, 13 - size)} />}
        {!empty && <CopyLink />}
      </div>
    </>
  );
}
