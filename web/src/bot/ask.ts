// The bot, the table and the log readers run in one worker, which starts when a page first asks it something.

import { useEffect, useState } from "react";
import type { Failure } from "tenpai";
import type { Calls } from "./bot.worker";

export type Trouble = Failure["error"] | "unloaded" | "crashed" | "cancelled";
export type Outcome<Value> = { value: Value; trouble?: undefined } | { value?: undefined; trouble: Trouble };

let worker: Worker | undefined;
/** It answers in order. */
const waiting: ((outcome: Outcome<never>) => void)[] = [];

/** Ends whatever the worker is doing. The next question starts a new one. */
export function stopWorker(trouble: Trouble = "cancelled"): void {
  worker?.terminate();
  worker = undefined;
  for (const resolve of waiting.splice(0)) resolve({ trouble });
}

function startWorker(): Worker {
  const started = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data }: MessageEvent<Outcome<never>>) =>
    typeof data.trouble === "string" ? stopWorker(data.trouble) : waiting.shift()?.(data);
  // The worker reports what goes wrong once it runs, so this one never started.
  started.onerror = () => stopWorker("unloaded");
  return started;
}

export function ask<Name extends keyof Calls>(
  name: Name,
  ...given: Parameters<Calls[Name]>
): Promise<Outcome<ReturnType<Calls[Name]>>> {
  worker ??= startWorker();
  worker.postMessage({ name, given });
  return new Promise((resolve) => waiting.push(resolve));
}

/** The answer to a call with short arguments, or nothing while it is being worked out. */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  ...given: Parameters<Calls[Name]>
): { outcome: Outcome<ReturnType<Calls[Name]>> | undefined; retry: () => void } {
  const [attempt, setAttempt] = useState(0);
  const job = JSON.stringify({ given, attempt });
  const [done, setDone] = useState<{ job: string; outcome: Outcome<ReturnType<Calls[Name]>> }>();
  useEffect(() => {
    ask(name, ...JSON.parse(job).given).then((outcome) => setDone({ job, outcome }));
  }, [name, job]);
  return { outcome: done?.job === job ? done.outcome : undefined, retry: () => setAttempt(attempt + 1) };
}
