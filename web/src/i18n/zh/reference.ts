import type { reference as english } from "../en/reference";
import { limits } from "./common";

const TWICE = "有些规则算双倍役满。";

const CONDITIONS: Record<string, string> = {
  riichi: "门清听牌时，在打牌的同时宣告立直，并押上1,000点。此后摸到的牌只要不能和，就要打出。",
  double_riichi: "在无人鸣牌前，第一次打牌就立直。不再另计立直。",
  ippatsu: "立直后，在自己下一次摸牌时或在此之前和牌，其间没有人鸣牌或开杠。",
  menzen_tsumo: "门清时自己摸到所和的牌。",
  pinfu: "四组顺子，雀头不是三元牌、自风或场风，并以两面听和牌。",
  tanyao: "只用2～8的数牌，没有1、9和字牌。少数规则要求门清。",
  iipeikou: "同一花色的两组相同顺子。",
  seat_wind: "自风的刻子或杠子。庄家是东家。",
  round_wind: "场风的刻子或杠子。若同时也是自风，两者都计。",
  haku: "白（5z）的刻子或杠子。",
  hatsu: "发（6z）的刻子或杠子。",
  chun: "中（7z）的刻子或杠子。",
  chankan: "荣和别家碰后用来加杠的那张牌。",
  rinshan: "用开杠或拔北后补摸的牌和牌。",
  haitei: "摸到牌山的最后一张牌而和牌。",
  houtei: "荣和本局最后一张舍牌。",
  chiitoitsu: "七个不同的对子，而不是四组面子加一对雀头。固定为25符。",
  chanta: "每组面子和雀头都含有1、9或字牌，且至少有一组顺子和一种字牌。",
  ittsu: "同一花色的123、456、789三组顺子。",
  sanshoku: "三种花色各有一组数字相同的顺子。",
  sanshoku_doukou: "三种花色各有一组数字相同的刻子或杠子。",
  sankantsu: "三组杠子，明杠、暗杠均可。",
  toitoi: "四组刻子或杠子，加一对雀头。",
  sanankou: "三组自己摸成的刻子或杠子。靠荣和凑成的刻子不算，但第四组面子可以是副露。",
  shousangen: "两种三元牌的刻子，加第三种作雀头。两组刻子的番数另计。",
  honroutou: "只用1、9和字牌。必定与对对和或七对子复合。",
  ryanpeikou: "两组一杯口。不再另计一杯口，也不算七对子。",
  junchan: "每组面子和雀头都含有1或9，且至少有一组顺子。不再另计混全带幺九。",
  honitsu: "只用一种花色的数牌和字牌。",
  chinitsu: "只用一种花色的数牌，没有字牌。不再另计混一色。",
  renhou: "在自己第一次摸牌前、无人鸣牌时荣和。只有部分规则采用：算满贯，不再加其他番数。",
  tenhou: "庄家的配牌就是和牌形。",
  chiihou: "闲家在无人鸣牌前，第一次摸牌就和牌。",
  daisangen: "白、发、中三种都是刻子或杠子。",
  suuankou: "四组自己摸成的刻子或杠子。若其中一组靠所和的牌凑成，则必须是自摸。",
  suuankou_tanki: `四组暗刻或暗杠，单骑和牌。${TWICE}`,
  tsuuiisou: "只用风牌和三元牌。",
  ryuuiisou: "只用索子的2、3、4、6、8和发。可以没有发。",
  chinroutou: "只用1和9的数牌。",
  chuuren: "同一花色的1112345678999，再加该花色的任意一张，不能有杠。",
  junsei_chuuren: `恰好以同一花色的1112345678999听牌，该花色的九种牌都能和。${TWICE}`,
  kokushi: "每种1、9、风牌和三元牌各一张，再加其中任意一张。",
  kokushi_13: `以每种1、9、风牌和三元牌各一张听牌，这十三种牌都能和。${TWICE}`,
  shousuushii: "三种风牌的刻子或杠子，加第四种作雀头。",
  daisuushii: `四种风牌都是刻子或杠子。${TWICE}`,
  suukantsu: "四组杠子，明杠、暗杠均可。",
  dora: "指示牌的下一张是宝牌：9之后是1，风牌按东南西北、三元牌按白发中循环。宝牌在和牌时加番，但不是役。",
  ura: "立直后和牌时，翻开宝牌指示牌下面的牌，它们也成为指示牌。里宝牌不是役。",
  aka: "多数规则下，每种花色有一张5是红色的。它在和牌时加1番，但不是役。",
  kita: "三人麻将中，可以把北拔出放在一旁，再补摸一张。它在和牌时加1番，但不是役。",
};

export const reference: typeof english = {
  reference: {
    title: "役种与点数",
    yaku: "役种",
    lead: "和牌需要手牌成和牌形，且至少有一个役。每个例子都标出了所和的牌。",
    find: "按名称查找役种",
    onlyOpen: "只看鸣牌后也成立的",
    notFound: "没有叫这个名字的役。",
    classes: { yaku: "役", yakuman: "役满", bonus: "宝牌（不是役）" },
    value: ({ class: group, han, open_han: open }) => {
      if (group === "bonus") return `每张${han}番`;
      const worth = group === "yakuman" ? "役满" : `${han}番`;
      return open === null ? `${worth}，限门清` : open === han ? worth : `${worth}，鸣牌后${open}番`;
    },
    condition: (id) => CONDITIONS[id],
    pointsLead:
      "每格上行是荣和时放铳者支付的点数，下行是自摸：1000/2000 指闲家各付1,000点、庄家付2,000点，2000 all 指每家各付2,000点。",
    winners: { non_dealer: "闲家和牌", dealer: "庄家和牌" },
    han: (count) => `${count}番`,
    hanRange: (least, next) =>
      next === undefined ? `${least}番及以上` : `${least}${next > least + 1 ? `～${next - 1}` : ""}番`,
    limit: (limit) => limits[limit],
    all: (points) => `${points} all`,
    countingFu: "符的算法",
    fuRules: [
      "底符为20符。门清荣和加10符，自摸加2符。",
      "2～8的刻子加2符。1、9或字牌乘2，暗的再乘2，杠子再乘4。靠荣和凑成的刻子算明刻。",
      "三元牌、自风或场风的雀头加2符。",
      "嵌张、边张或单骑听牌加2符。",
      "向上取整到10的倍数。鸣牌后至少30符。",
      "七对子固定为25符，平和自摸为20符。",
    ],
  },
};
