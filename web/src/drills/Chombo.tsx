import type { ReactNode } from "react";
import type { Tile } from "tenpai";
import { Notes, WaitList } from "../explain/Waits";
import { useMessages } from "../i18n";
import { plain } from "../tiles/spelling";
import { HandView, type Mark, TileFace, TileRow } from "../tiles/Tiles";
import type { QuestionProps, ResultProps } from "./DrillPage";
import { useKeys } from "./keys";
import { Table } from "./Table";

export function ChomboQuestion({ question, grade, onReply }: QuestionProps): ReactNode {
  const t = useMessages();
  const { action = "ron", tile = "1m" } = question;
  useKeys((key) => /^[yn]$/i.test(key) && onReply(key));

  const blame = (each: Tile): Mark => (grade?.culprits?.includes(plain(each)) ? "bad" : undefined);
  const inHand = grade?.cause === "fifth_copy" || grade?.cause === "open_hand";
  const onTable = grade?.cause === "discard_furiten" || grade?.cause === "passed_tile";
  const [before, after] = t.chombo.prompts[action].split("{}");
  return (
    <>
      <Table question={question} mark={onTable ? blame : undefined} />
      <HandView
        tiles={question.shown}
        melds={question.melds}
        drawn={question.drawn !== undefined}
        mark={(each, index) => {
          const inMeld = index < 0;
          return grade?.cause === (inMeld ? "open_hand" : "fifth_copy") ? blame(each) : undefined;
        }}
      />
      <h2>
        {before}
        <TileFace tile={tile} mark={inHand || onTable ? undefined : blame(tile)} />
        {after}
      </h2>
      {!grade && (
        <div className="choices">
          <button type="button" onClick={() => onReply("yes")}>
            {t.chombo.yes}
          </button>
          <button type="button" onClick={() => onReply("no")}>
            {t.chombo.no}
          </button>
          <small className="keys">{t.chombo.keys}</small>
        </div>
      )}
    </>
  );
}

export function ChomboResult({ grade: { cause = "allowed", culprits = [], check } }: ResultProps): ReactNode {
  const t = useMessages();
  const [before, after] = t.chombo.causes[cause].split("{}");
  const explained = cause !== "open_hand" && cause !== "fifth_copy" && cause !== "not_ready";
  return (
    <>
      <p className="cause">
        {before}
        {after !== undefined && <TileRow tiles={culprits} mark={() => "bad"} />}
        {after}
      </p>
      {explained && <WaitList check={check} />}
      {explained && <Notes notes={check?.notes ?? []} />}
    </>
  );
}
