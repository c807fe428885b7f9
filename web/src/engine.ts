import { type Engine, failed, load, type YakuNames } from "tenpai";

/** Set before the first page is drawn. */
export let engine: Engine;
export let yakuNames: YakuNames = {};

export async function loadEngine(): Promise<void> {
  engine = await load();
  const names = engine.request({ op: "yaku" });
  if (!failed(names)) yakuNames = names;
}
