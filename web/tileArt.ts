// Draws the tiles' faces when the app is built. A browser lays out and paints a face's hundreds of shapes
// again for each tile that moves, and a bitmap costs it next to nothing.

import { type ComponentType, createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import * as tiles from "riichi-mahjong-tiles";
import sharp from "sharp";
import type { Plugin } from "vite";

const MODULE = "virtual:tile-art.css";
/** Enough for the widest tile on a screen of three pixels to the point. */
const WIDTH = 144;

const DRAWINGS: Record<string, ComponentType> = { ...tiles };
const SUITS = { m: "Man", p: "Pin", s: "Sou" };
const HONOURS = ["Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun"];

/** Each tile, and what its drawing is called. */
const NAMES = [
  ...Object.entries(SUITS).flatMap(([suit, name]) =>
    Array.from({ length: 10 }, (_, digit) => [digit + suit, name + (digit || "5Dora")]),
  ),
  ...HONOURS.map((name, index) => [`${index + 1}z`, name]),
];

async function rule([tile, name]: string[]): Promise<string> {
  const svg = renderToStaticMarkup(createElement(DRAWINGS[`Regular${name}`]));
  const bitmap = await sharp(Buffer.from(svg)).resize(WIDTH).png({ colours: 16, dither: 0 }).toBuffer();
  return `.tile[data-tile="${tile}"] { background-image: url("data:image/png;base64,${bitmap.toString("base64")}") }`;
}

/** A style sheet that makes each face its tile's background. */
export function tileArt(): Plugin {
  return {
    name: "tile-art",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) => (id === `\0${MODULE}` ? (await Promise.all(NAMES.map(rule))).join("\n") : undefined),
  };
}
