import { load, type Request } from "tenpai";

const loading = load().catch(() => undefined);

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const engine = await loading;
  try {
    postMessage(engine ? engine.request(data) : "unloaded");
  } catch {
    postMessage("crashed");
  }
});
