import type { Option } from "tenpai/table";

export type MoveType =
  "discard" | "riichi" | "chi" | "pon" | "kan" | "kita" | "tsumo" | "ron" | "nine_terminals" | "pass";

/** As players call it, so an open kan is a kan. */
export const typeOf = ({ action }: Pick<Option, "action">): MoveType =>
  action.split(" ")[0].replace("open_", "") as MoveType;

export const percent = (chance: number): string => `${(100 * chance).toFixed(chance < 0.0995 ? 1 : 0)}%`;
