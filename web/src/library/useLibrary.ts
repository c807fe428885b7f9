import { useEffect } from "react";
import { useStore } from "../store";
import { type Library, library, loadLibrary } from "./library";
import { listPlayedGames } from "./playedGames";

/** Nothing until it has been read. */
export function useLibrary(): Library | undefined {
  useEffect(() => void loadLibrary().then(listPlayedGames), []);
  return useStore(library);
}
