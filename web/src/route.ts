// The address holds the page and all that is on it, after the #, so the app can be hosted under any path.

import { Store, useStore } from "./store";

export type Params = Record<string, string | number | undefined>;

const hash = new Store(location.hash);
addEventListener("hashchange", () => hash.set(location.hash));

export function useRoute(): { page: string; params: URLSearchParams } {
  const [, page, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(useStore(hash)) as RegExpExecArray;
  return { page, params: new URLSearchParams(query) };
}

export function linkTo(page: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `#/${page}${query && "?"}${query.replaceAll("%3A", ":")}`;
}

export function navigate(link: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", link);
  hash.set(location.hash);
}
