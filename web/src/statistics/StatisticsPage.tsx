import { type ReactNode, useMemo } from "react";
import type { Habit } from "tenpai/table";
import { TroubleNote } from "../bot/TroubleNote";
import { useMessages } from "../i18n";
import { ownGames } from "../library/GameList";
import type { Library } from "../library/library";
import { Notices } from "../library/Notices";
import { ReviewAll } from "../library/ReviewAll";
import type { OwnGame } from "../library/reviewing";
import { Title } from "../library/Title";
import { useAdding, useNoticeOf } from "../library/useAdding";
import { useLibrary } from "../library/useLibrary";
import { linkTo, navigate, type Params } from "../route";
import { Select } from "../Select";
import { HabitFindings } from "./HabitFindings";
import { Losses, MeanLuck } from "./Losses";
import { Rates } from "./Rates";
import { useFigures } from "./useFigures";
import "../styles/review.css";
import "../styles/library.css";

export default function StatisticsPage({ params }: { params: URLSearchParams }): ReactNode {
  const library = useLibrary();
  useAdding(false);
  useNoticeOf("");
  return (
    <>
      <Title page="statistics" />
      {library && <Notices library={library} isList={false} />}
      {library && <Statistics library={library} params={params} />}
    </>
  );
}

/** Games of three and of four are never mixed, and nor are those against the bots with those against people. */
const kindOf = ({ entry }: OwnGame): string => `${entry.source}-${entry.names.length}`;

function Statistics({ library, params }: { library: Library; params: URLSearchParams }): ReactNode {
  const t = useMessages();
  const own = useMemo(() => ownGames(library), [library]);
  const kinds = useMemo(() => {
    const grouped = new Map<string, OwnGame[]>();
    for (const game of own) grouped.get(kindOf(game))?.push(game) ?? grouped.set(kindOf(game), [game]);
    return new Map([...grouped].sort((a, b) => b[1].length - a[1].length));
  }, [own]);
  const kind = [params.get("kind") ?? "", ...kinds.keys()].find((each) => kinds.has(each)) ?? "";
  const games = kinds.get(kind);
  const { outcome, retry } = useFigures(games);
  const others = library.entries.size - own.length;
  const linkWith = (change: Params): string =>
    linkTo("statistics", { ...Object.fromEntries(params), ...change });

  if (!games) {
    return (
      <p className="panel">
        {others > 0 ? t.statistics.noSeat : t.statistics.empty}{" "}
        <a href={linkTo("review")}>{t.library.titles.review}</a>
      </p>
    );
  }
  const habit = params.get("habit") ?? "";
  if (Object.hasOwn(t.review.habits, habit))
    return <HabitFindings habit={habit as Habit} games={games} back={linkWith({ habit: undefined })} />;
  const figures = outcome?.value;
  const nameOf = ([{ entry }]: OwnGame[]): string =>
    t.statistics.kind(entry.names.length, entry.source === "play");
  return (
    <>
      {kinds.size > 1 && (
        <Select
          label={t.statistics.which}
          value={kind}
          options={Object.fromEntries(
            [...kinds].map(([each, some]) => [each, `${nameOf(some)} (${some.length})`]),
          )}
          onChange={(chosen) => navigate(linkWith({ kind: chosen }), { replace: true })}
        />
      )}
      {outcome?.trouble && <TroubleNote trouble={outcome.trouble} retry={retry} />}
      {!outcome && <p className="thinking">{t.statistics.counting}</p>}
      {figures && (
        <>
          <p className="lead">
            {t.statistics.basis(figures.all)} {others > 0 && t.statistics.without(others)}{" "}
            {games.length > figures.all.games && t.statistics.uncounted(games.length - figures.all.games)}
          </p>
          <div className="columns">
            <Rates all={figures.all} periods={figures.periods} />
            <Losses
              summary={figures.all.summary}
              periods={figures.reviewed}
              linkTo={(each) => linkWith({ habit: each })}
            >
              <ReviewAll games={games} />
            </Losses>
            <MeanLuck {...figures.all.summary} />
          </div>
        </>
      )}
    </>
  );
}
