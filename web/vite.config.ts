import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";

/** Tells the service worker which files this build has. Their names hold their hashes. */
function offlineFiles(): Plugin {
  return {
    name: "offline-files",
    enforce: "post",
    generateBundle(_options, bundle) {
      const worker = bundle["service-worker.js"];
      if (worker?.type !== "chunk") throw new Error("the service worker was not built");
      const files = ["./", "icon.svg", ...Object.keys(bundle).filter((file) => file.startsWith("assets/"))];
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      worker.code = `const BUILD = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [offlineFiles()],
  worker: { format: "es" },
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // The engine's loader imports this under Node only.
      external: ["module"],
      input: { index: "index.html", "service-worker": "src/offline/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "service-worker" ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
