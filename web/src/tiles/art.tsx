import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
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

/** Makes each face its tile's background. As an image, a face's hundreds of shapes cost the page's layout nothing. */
export function addTileArt(): void {
  const easel = document.createElement("div");
  const root = createRoot(easel);
  const style = document.createElement("style");
  for (const [suit, faces] of Object.entries(FACES)) {
    faces.forEach((Face, digit) => {
      if (!Face) return;
      flushSync(() => root.render(<Face />));
      const image = `data:image/svg+xml,${encodeURIComponent(easel.innerHTML)}`;
      style.append(`.tile[data-tile="${digit}${suit}"] { background-image: url("${image}"); }`);
    });
  }
  root.unmount();
  document.head.append(style);
}
