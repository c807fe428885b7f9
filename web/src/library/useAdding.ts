import { useEffect, useEffectEvent } from "react";
import { useMessages } from "../i18n";
import { navigate } from "../route";
import { adding, addLogs } from "./adding";
import { linkToGame } from "./entry";
import { droppedFiles, type LogFile } from "./files";
import { library } from "./library";

export type Add = (sources: (File | LogFile)[]) => Promise<boolean>;

/**
 * Adds logs, and takes any that are dropped on the page. Gives whether a game was read. With `opens`, a game that
 * comes alone is opened.
 */
export function useAdding(opens: boolean): Add {
  const t = useMessages();
  const add: Add = async (sources) => {
    const address = location.hash;
    const { ids, known, faults, isDone } = await addLogs(sources, () => confirm(t.progress.confirmImport));
    const { entries, names = [] } = library.get() ?? {};
    const entry = entries?.get(ids[0]);
    if (
      entry &&
      opens &&
      isDone &&
      ids.length === 1 &&
      known === 0 &&
      sources.length === 1 &&
      location.hash === address
    ) {
      // The game's own page says what is wrong with it.
      if (faults.every(({ cause }) => typeof cause === "object" && "rounds" in cause && cause.rounds > 0))
        adding.set(undefined);
      navigate(linkToGame(entry, names));
    }
    return ids.length > 0;
  };
  // A file would otherwise replace the page.
  const onDrag = useEffectEvent(async (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop")
      add(await droppedFiles(event.dataTransfer).catch(() => [{ name: "", fault: "unreadable" }]));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return add;
}

/** Takes away the last addition's notice when the page moves on from it. */
export function useNoticeOf(page: string): void {
  useEffect(
    () => () => {
      if (adding.get()?.isDone) adding.set(undefined);
    },
    [page],
  );
}
