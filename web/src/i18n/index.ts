import { type Settings, settings } from "../settings";
import { useStore } from "../store";
import { en, type Messages } from "./en";
import { ja } from "./ja";
import { zh } from "./zh";

export type { Messages };

export function messagesFor(language: Settings["language"]): Messages {
  return { en, ja, zh }[language];
}

export function useMessages(): Messages {
  return messagesFor(useStore(settings).language);
}
