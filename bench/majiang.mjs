// Translates tenpai's hands and score requests for @kobalab/majiang-core.

import Majiang from "@kobalab/majiang-core";

/**
 * @typedef {object} ScoreRequest
 * @property {string} hand
 * @property {string} win
 * @property {boolean} tsumo
 * @property {boolean} riichi
 * @property {"east" | "south" | "west" | "north"} seat
 * @property {"east" | "south" | "west" | "north"} round
 * @property {string} dora
 * @property {string} ura
 * @property {number} honba
 */

const WINDS = ["east", "south", "west", "north"];
const TENHOU = Majiang.rule({ ダブル役満あり: false });

/** @param {string} tiles */
const suitFirst = (tiles) => tiles.replace(/(\d+)([mpsz])/g, "$2$1");
/** @param {string} tiles */
const tileList = (tiles) =>
  [...tiles.matchAll(/(\d)(?=\d*([mpsz]))/g)].map(([, digit, suit]) => suit + digit);

/**
 * @param {string} hand in the canonical spelling
 * @param {string} drawn
 */
export function toShoupai(hand, drawn = "") {
  const [concealed, ...melds] = hand.split(" ");
  const called = melds.map((meld) => suitFirst(meld.split(":")[1]) + (meld.startsWith("ankan") ? "" : "-"));
  return Majiang.Shoupai.fromString([suitFirst(concealed + drawn), ...called].join(","));
}

/**
 * Does all the parsing now, and returns a function that only scores.
 * @param {ScoreRequest} request
 */
export function scorerFor(request) {
  const hand = toShoupai(request.hand, request.tsumo ? request.win : "");
  const ron = request.tsumo ? null : `${suitFirst(request.win)}=`;
  const seat = WINDS.indexOf(request.seat);
  const conditions = Majiang.Util.hule_param({
    rule: TENHOU,
    zhuangfeng: WINDS.indexOf(request.round),
    menfeng: seat,
    lizhi: Number(request.riichi),
    baopai: tileList(request.dora),
    fubaopai: request.riichi ? tileList(request.ura) : null,
    changbang: request.honba,
  });
  return () => Majiang.Util.hule(hand, ron, conditions).fenpei[seat];
}
