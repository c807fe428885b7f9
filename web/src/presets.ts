import type { Preset } from "tenpai";

export const PRESETS: Record<Preset, string> = {
  tenhou: "Tenhou",
  majsoul: "Mahjong Soul",
  "wrc-2025": "WRC 2025",
  "ema-2025": "EMA 2025",
  "m-league": "M-League",
  "tenhou-3p": "Tenhou 3P",
  "majsoul-3p": "Mahjong Soul 3P",
};
