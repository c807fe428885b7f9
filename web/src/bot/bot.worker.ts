import { TenpaiError } from "tenpai";
import {
  type BotQuestion,
  games,
  ladder,
  loadTable,
  needs,
  needsQuestion,
  type Opponent,
  type Option,
  opponents,
  question,
  rank,
  replay,
  review,
  settle,
  sit,
  stats,
} from "tenpai/table";
import type { RankRequest } from "./moves";

const ROUNDS_BETWEEN_REPORTS = 100;

function weigh({ hand, ...fields }: RankRequest): { options: Option[]; opponents: Opponent[] } {
  return { options: rank(hand, fields), opponents: opponents(hand, fields) };
}

function playOut({ hand, ...fields }: RankRequest): Option[] {
  function progress(rounds: number): void {
    if (rounds % ROUNDS_BETWEEN_REPORTS === 0) postMessage(rounds);
  }
  return rank(hand, { ...fields, progress });
}

let found: { asked: string; answer: BotQuestion } | undefined;

/** Keeps the last one, which a page may have asked for ahead of time. */
function keptQuestion(...given: Parameters<typeof question>): BotQuestion {
  const asked = JSON.stringify(given);
  if (found?.asked !== asked) found = { asked, answer: question(...given) };
  return found.answer;
}

const calls = {
  games,
  ladder,
  needs,
  needsQuestion,
  playOut,
  question: keptQuestion,
  replay,
  review,
  settle,
  sit,
  stats,
  weigh,
};
export type Calls = typeof calls;

const loading = loadTable().then(
  () => true,
  () => false,
);

addEventListener("message", async ({ data }: MessageEvent<{ name: keyof Calls; given: unknown[] }>) => {
  if (!(await loading)) return postMessage({ trouble: "unloaded" });
  try {
    postMessage({ value: Reflect.apply(calls[data.name], undefined, data.given) });
  } catch (error) {
    const known = error instanceof TenpaiError;
    postMessage({ trouble: known ? { ...error, message: error.message } : "crashed" });
  }
});
