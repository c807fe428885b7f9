import { load, type Request } from "tenpai";

const engine = load();

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  try {
    postMessage((await engine).request(data));
  } catch (error) {
    reportError(error);
  }
});
