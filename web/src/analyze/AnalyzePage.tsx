import { lazy, type ReactNode } from "react";
import { failed } from "tenpai";
import { CopyLink } from "../CopyLink";
import { engine, read } from "../engine";
import { useMessages } from "../i18n";
import { Later } from "../Later";
import { Problem } from "../Problem";
import { Editor } from "./Editor";
import { hasOpponents, inRiichi, positionFrom, tableOf, textOfField } from "./position";
import { inOrder } from "./questions";
import { Results } from "./Results";

const DangerPanel = lazy(() => import("./DangerPanel"));

export function AnalyzePage({ params }: { params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const position = positionFrom(params);
  const analysis = engine.request({ op: "analyze", ...tableOf(position) });
  const valid = failed(analysis) ? undefined : analysis;
  const { tiles, melds } = read(position.hand);
  const size = tiles.length + 3 * melds.length;
  const empty = position.hand.trim() === "";
  // A hand on its way to 13 tiles is no mistake.
  const growing = failed(analysis) && analysis.error.code === "wrong_tile_count" && size < 13;
  const error = failed(analysis) && !empty && !growing ? analysis.error : undefined;

  return (
    <>
      <h1>{t.nav.analyze}</h1>
      <Editor
        position={position}
        sorted={valid && inOrder(valid)}
        drawn={valid?.drawn !== undefined && size >= 13}
        problem={error && <Problem error={error} text={textOfField(position, error.field)} />}
      />
      <div className="findings">
        {growing && !empty && <p>{t.analyze.soFar(size)}</p>}
        {valid && size >= 13 && hasOpponents(position) && !inRiichi(position) && (
          <Later>
            <DangerPanel position={position} tiles={inOrder(valid)} drawn={valid.drawn !== undefined} />
          </Later>
        )}
        {valid && <Results position={position} analysis={valid} missing={Math.max(0, 13 - size)} />}
        {!empty && <CopyLink />}
      </div>
    </>
  );
}
