// The address holds the page and all that is on it, after the #, so the app can be hosted under any path.

import { useEffect } from "react";
import { readStored, Store, useStore, writeStored } from "./store";

export type Params = Record<string, string | number | undefined>;

/** One entry of the browser's history. */
interface Visit {
  /** Tells apart two visits to the same address. */
  count: number;
  hash: string;
  /** The answer given here. The entry keeps it through a reload and Back, and a shared link does not. */
  reply: string | undefined;
}

const visitNow = (count: number): Visit => ({ count, hash: location.hash, reply: history.state?.reply });
const visit = new Store(visitNow(0));
addEventListener("popstate", () => visit.set(visitNow(visit.get().count + 1)));

export function useRoute(): Visit & { page: string; params: URLSearchParams } {
  const current = useStore(visit);
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(current.hash) as RegExpExecArray;
  return { ...current, page, params: new URLSearchParams(query) };
}

/** Text that is no number goes to the engine as a fraction, so that its answer says what the field takes. */
export const numberOf = (text: string | null): number => (Number.isFinite(Number(text)) ? Number(text) : 0.5);

export function linkTo(page: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${query && "?"}${query.replaceAll("%3A", ":")}`;
}

export function navigate(link: string, { replace, reply }: { replace?: boolean; reply?: string } = {}): void {
  history[replace ? "replaceState" : "pushState"]({ reply }, "", link);
  visit.set(visitNow(visit.get().count + 1));
}

export function keepReply(reply: string): void {
  history.replaceState({ reply }, "");
  visit.set(visitNow(visit.get().count));
}

const lastLinks = new Map<string, string>();

/** The link to what this tab showed last on a page. */
export function useLastLink(wanted: string): string {
  const { page, hash } = useRoute();
  const key = `tenpai.last.${wanted}`;
  useEffect(() => {
    if (page !== wanted) return;
    lastLinks.set(key, hash);
    writeStored(key, hash, "sessionStorage");
  }, [page, wanted, key, hash]);
  return page === wanted ? hash : (lastLinks.get(key) ?? readStored(key, "sessionStorage") ?? linkTo(wanted));
}
