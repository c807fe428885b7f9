import { memo, type ReactNode } from "react";
import {
  RegularChun,
  RegularHaku,
  RegularHatsu,
  RegularMan1,
  RegularMan2,
  RegularMan3,
  RegularMan4,
  RegularMan5,
  RegularMan5Dora,
  RegularMan6,
  RegularMan7,
  RegularMan8,
  RegularMan9,
  RegularNan,
  RegularPei,
  RegularPin1,
  RegularPin2,
  RegularPin3,
  RegularPin4,
  RegularPin5,
  RegularPin5Dora,
  RegularPin6,
  RegularPin7,
  RegularPin8,
  RegularPin9,
  RegularShaa,
  RegularSou1,
  RegularSou2,
  RegularSou3,
  RegularSou4,
  RegularSou5,
  RegularSou5Dora,
  RegularSou6,
  RegularSou7,
  RegularSou8,
  RegularSou9,
  RegularTon,
} from "riichi-mahjong-tiles";

/** By suit and digit. */
const FACES = {
  m: [
    RegularMan5Dora,
    RegularMan1,
    RegularMan2,
    RegularMan3,
    RegularMan4,
    RegularMan5,
    RegularMan6,
    RegularMan7,
    RegularMan8,
    RegularMan9,
  ],
  p: [
    RegularPin5Dora,
    RegularPin1,
    RegularPin2,
    RegularPin3,
    RegularPin4,
    RegularPin5,
    RegularPin6,
    RegularPin7,
    RegularPin8,
    RegularPin9,
  ],
  s: [
    RegularSou5Dora,
    RegularSou1,
    RegularSou2,
    RegularSou3,
    RegularSou4,
    RegularSou5,
    RegularSou6,
    RegularSou7,
    RegularSou8,
    RegularSou9,
  ],
  z: [null, RegularTon, RegularNan, RegularShaa, RegularPei, RegularHaku, RegularHatsu, RegularChun],
};

/** Draws each face once, out of sight, for every tile on the page to refer to. */
export const TileArt = memo(
  (): ReactNode => (
    <svg className="tile-art" aria-hidden="true">
      {Object.entries(FACES).flatMap(([suit, faces]) =>
        faces.map((Face, digit) => {
          const id = `face-${digit}${suit}`;
          return (
            Face && (
              <symbol key={id} id={id} viewBox="0 0 300 400">
                <Face />
              </symbol>
            )
          );
        }),
      )}
    </svg>
  ),
);
