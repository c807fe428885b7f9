import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { appIcons } from "./appIcons.ts";
import { tileArt } from "./tileArt.ts";

/** Tells the service worker which files this build has, and a version that changes with any of them. */
function offlineFiles(): Plugin {
  return {
    name: "offline-files",
    enforce: "post",
    generateBundle(_options, bundle) {
      const { "service-worker.js": worker, "index.html": page } = bundle;
      if (worker?.type !== "chunk" || page?.type !== "asset") throw new Error("the app was not built whole");
      const files = [
        "./",
        "icon.svg",
        ...Object.keys(bundle).filter((file) => !/\.html$|^service-worker/.test(file)),
      ];
      // The name of an asset holds its hash. The other files count by their content.
      const icon = readFileSync(`${this.environment.config.publicDir}/icon.svg`);
      const hash = createHash("sha256").update(files.join()).update(page.source).update(icon);
      const version = hash.update(worker.code).digest("hex").slice(0, 12);
      worker.code = `const BUILD = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  };
}

/** On localhost, compressing the engine for each request takes longer than all the rest of loading. */
const uncompressedPreview: Plugin = {
  name: "uncompressed-preview",
  configurePreviewServer({ middlewares }) {
    middlewares.use((request, _response, next) => {
      delete request.headers["accept-encoding"];
      next();
    });
  },
};

/** The engine's loader imports this under Node only. */
const external = ["node:fs/promises"];

export default defineConfig({
  base: "./",
  plugins: [tileArt(), appIcons(), offlineFiles(), uncompressedPreview],
  // Without the `browser` field, the engine's modules stay files of their own.
  resolve: { mainFields: ["module", "main"] },
  worker: { format: "es", rolldownOptions: { external } },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      external,
      input: { index: "index.html", "service-worker": "src/offline/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
