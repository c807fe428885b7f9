import { useEffect, useState } from "react";
import type { Advice, Failure } from "tenpai";
import { adviceOf, type Position } from "./position";

type Outcome = Advice | Failure | "crashed";

/** A worker that has finished, kept for the next request. */
let idle: Worker | undefined;

/** The advice for a position, or nothing while it is being worked out. A new position cancels the last. */
export function useAdvice(position: Position): Outcome | undefined {
  // Advice does not depend on the passed tiles, so changing them starts no search.
  const request = JSON.stringify({ ...position, passed: "" });
  const [done, setDone] = useState<{ request: string; outcome: Outcome }>();
  useEffect(() => {
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy = idle ?? new Worker(new URL("./advice.worker.ts", import.meta.url), { type: "module" });
      idle = undefined;
      busy.onmessage = ({ data }) => {
        [idle, busy] = [busy, undefined];
        setDone({ request, outcome: data });
      };
      busy.onerror = () => setDone({ request, outcome: "crashed" });
      busy.postMessage(adviceOf(JSON.parse(request)));
    }, 150);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [request]);
  return done?.request === request ? done.outcome : undefined;
}
