import { useEffect, useState } from "react";
import type { Advice, AdviseFields, Failure } from "tenpai";

type Outcome = Advice | Failure | "unloaded" | "crashed";

/** A worker that has finished, kept for the next request. */
let idle: Worker | undefined;

/** The advice for a position, or nothing while it is being worked out. A new position cancels the last. */
export function useAdvice(request: AdviseFields & { op: "advise"; hand: string }): {
  outcome: Outcome | undefined;
  retry: () => void;
} {
  const [attempt, setAttempt] = useState(0);
  const job = JSON.stringify({ request, attempt });
  const [done, setDone] = useState<{ job: string; outcome: Outcome }>();
  useEffect(() => {
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = idle ?? new Worker(new URL("./advice.worker.ts", import.meta.url), { type: "module" });
      idle = undefined;
      busy.onmessage = ({ data }: MessageEvent<Outcome>) => {
        // A worker that failed is not used again.
        if (typeof data === "object") [idle, busy] = [busy, undefined];
        setDone({ job, outcome: data });
      };
      // The worker reports what goes wrong once it runs, so this one never started.
      busy.onerror = () => setDone({ job, outcome: "unloaded" });
      busy.postMessage(JSON.parse(job).request);
    }, 150);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [job]);
  return { outcome: done?.job === job ? done.outcome : undefined, retry: () => setAttempt(attempt + 1) };
}
