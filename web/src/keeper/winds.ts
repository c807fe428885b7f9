import type { Wind } from "tenpai";
import type { GameState } from "tenpai/table";
import { WINDS } from "../winds";

export const windOf = (seat: number, { dealer, scores }: GameState): Wind =>
  WINDS[(seat - dealer + scores.length) % scores.length];
