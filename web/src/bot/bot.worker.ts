import { TenpaiError } from "tenpai";
import { loadTable, question, rank, replay, review, sit } from "tenpai/table";

const calls = { question, rank, replay, review, sit };
export type Calls = typeof calls;

const loading = loadTable().then(
  () => true,
  () => false,
);

addEventListener("message", async ({ data }: MessageEvent<{ name: keyof Calls; given: unknown[] }>) => {
  if (!(await loading)) return postMessage({ trouble: "unloaded" });
  try {
    postMessage({ value: Reflect.apply(calls[data.name], undefined, data.given) });
  } catch (error) {
    const known = error instanceof TenpaiError;
    postMessage({ trouble: known ? { ...error, message: error.message } : "crashed" });
  }
});
