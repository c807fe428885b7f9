import { type ReactNode, useState } from "react";
import type { Tile } from "tenpai";
import { useMessages } from "../i18n";
import { Select } from "../Select";
import { plain, spell, tilesOf } from "../tiles/spelling";
import { HandView, Pile, TileButton } from "../tiles/Tiles";
import { inRiichi, PILES, type PileName, type Position, read, show } from "./position";

const KEYS = ["1234567890m", "1234567890p", "1234567890s", "1234567z"].map(tilesOf);
const MELDS = ["chi", "pon", "kan", "ankan"] as const;
const KITA = { 0: "0", 1: "1", 2: "2", 3: "3", 4: "4" };
const PRESETS = {
  tenhou: "Tenhou",
  majsoul: "Mahjong Soul",
  "wrc-2025": "WRC 2025",
  "ema-2025": "EMA 2025",
  "m-league": "M-League",
  "tenhou-3p": "Tenhou 3P",
  "majsoul-3p": "Mahjong Soul 3P",
};

type MeldType = (typeof MELDS)[number];
type Target = "hand" | MeldType | PileName;

const isMeld = (target: Target): target is MeldType => MELDS.includes(target as MeldType);
const startsChi = (tile: Tile): boolean => /^[0-7][mps]$/.test(tile);

/** One tap makes a meld: a chi from its lowest tile, any other from its kind. */
function meldFrom(type: MeldType, tile: Tile): string {
  const rank = Number(plain(tile)[0]);
  const others = type === "chi" ? [rank + 1, rank + 2] : Array(type === "pon" ? 2 : 3).fill(rank);
  return `${type}:${tile[0]}${others.join("")}${tile[1]}`;
}

/** `sorted` is the hand in the order to show it, if it is a possible hand. */
export function Editor({
  position,
  sorted,
  drawn,
}: {
  position: Position;
  sorted: Tile[] | undefined;
  drawn: boolean;
}): ReactNode {
  const t = useMessages();
  const [target, setTarget] = useState<Target>("hand");
  const [keypadOpen, setKeypadOpen] = useState(position.hand === "");
  const { tiles: typed, melds } = read(position.hand);
  const tiles = sorted ?? typed;
  const setHand = (concealed: Tile[], declared: string[]): void =>
    show({ ...position, hand: [spell(concealed), ...declared].join(" ").trim() });

  function add(tile: Tile): void {
    if (target === "hand") setHand([...tiles, tile], melds);
    else if (isMeld(target)) {
      setHand(tiles, [...melds, meldFrom(target, tile)]);
      setTarget("hand");
    } else show({ ...position, [target]: spell([...read(position[target]).tiles, tile]) });
  }

  const room = 14 - tiles.length - 3 * melds.length;
  const isBarred = (tile: Tile): boolean =>
    target === "hand" ? room < 1 : isMeld(target) && (room < 3 || (target === "chi" && !startsChi(tile)));
  const targets = { hand: t.hand, ...t.melds, ...t.analyze.piles };
  return (
    <div className="panel editor">
      <div className="fields">
        <label className="field wide">
          <span>{t.analyze.type}</span>
          <input
            value={position.hand}
            placeholder="123m406p1122z pon:777z"
            autoCapitalize="off"
            autoComplete="off"
            spellCheck={false}
            onChange={({ target: { value } }) => show({ ...position, hand: value }, { typing: true })}
          />
        </label>
        <button
          type="button"
          onClick={() =>
            show({
              ...position,
              hand: "",
              dora: "",
              discards: "",
              passed: "",
              seen: "",
              riichi: "",
              kita: "0",
            })
          }
        >
          {t.analyze.clear}
        </button>
      </div>
      <HandView
        tiles={tiles}
        melds={melds}
        drawn={drawn}
        onPick={(_, index) => setHand(tiles.toSpliced(index, 1), melds)}
        onPickMeld={(index) => setHand(tiles, melds.toSpliced(index, 1))}
      />
      <div className="piles">
        {PILES.map((pile) => {
          const held = read(position[pile]).tiles;
          return (
            <Pile
              key={pile}
              label={t.situation[pile]}
              tiles={held}
              onPick={(_, index) => show({ ...position, [pile]: spell(held.toSpliced(index, 1)) })}
            />
          );
        })}
      </div>
      <details open={keypadOpen} onToggle={(event) => setKeypadOpen(event.currentTarget.open)}>
        <summary>{t.analyze.tap}</summary>
        <fieldset className="chips">
          <legend className="unseen">{t.analyze.addTo}</legend>
          {Object.entries(targets).map(([name, label]) => (
            <label key={name}>
              <input
                type="radio"
                name="target"
                checked={name === target}
                onChange={() => setTarget(name as Target)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        <div className="keypad">
          {KEYS.flat().map((tile) => (
            <TileButton key={tile} tile={tile} disabled={isBarred(tile)} onClick={() => add(tile)} />
          ))}
        </div>
        <small>{target === "chi" ? t.analyze.chiHint : t.analyze.tapHint}</small>
      </details>
      <div className="fields">
        <Select
          label={t.analyze.rules}
          value={position.rules}
          options={PRESETS}
          onChange={(rules) => show({ ...position, rules, kita: "0" })}
        />
        {position.rules.endsWith("3p") && (
          <Select
            label={t.analyze.kita}
            value={position.kita}
            options={KITA}
            onChange={(kita) => show({ ...position, kita })}
          />
        )}
        <Select
          label={t.situation.seat}
          value={position.seat}
          options={t.winds}
          onChange={(seat) => show({ ...position, seat })}
        />
        <Select
          label={t.situation.round}
          value={position.round}
          options={t.winds}
          onChange={(round) => show({ ...position, round })}
        />
        <label className="checkbox">
          <input
            type="checkbox"
            checked={inRiichi(position)}
            onChange={({ target: { checked } }) => show({ ...position, riichi: checked ? "1" : "" })}
          />
          {t.situation.riichi}
        </label>
      </div>
    </div>
  );
}
