// What a browser needs to install the app: a manifest, and the icon as bitmaps on a plain ground.

import sharp from "sharp";
import type { Plugin } from "vite";

const GROUND = "#f4f2ea";
/** The first is for Apple's home screen. */
const SIZES = [180, 192, 512];

const fileOf = (size: number): string => `icon-${size}.png`;

async function icon(drawing: string, size: number): Promise<Buffer> {
  // A phone may crop it to a circle.
  const margin = Math.round(size / 5);
  return sharp(drawing, { density: 1200 })
    .resize(size - 2 * margin)
    .flatten({ background: GROUND })
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: GROUND })
    .png({ colours: 16, dither: 0 })
    .toBuffer();
}

const manifest = {
  name: "tenpai",
  description: "Practise riichi mahjong, and review your games.",
  start_url: "./",
  display: "standalone",
  background_color: GROUND,
  theme_color: "#17654a",
  icons: SIZES.map((size) => ({
    src: fileOf(size),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
};

export function appIcons(): Plugin {
  return {
    name: "app-icons",
    async generateBundle() {
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(manifest) });
      for (const size of SIZES) {
        const source = await icon(`${this.environment.config.publicDir}/icon.svg`, size);
        this.emitFile({ type: "asset", fileName: fileOf(size), source });
      }
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: `./${fileOf(SIZES[0])}` }, injectTo: "head" },
    ],
  };
}
