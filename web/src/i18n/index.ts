import { type Settings, settings } from "../settings";
import { Store, useStore } from "../store";
import { en, type Messages } from "./en";

export type { Messages };

const LOADERS: Record<Settings["language"], () => Promise<Messages>> = {
  en: async () => en,
  ja: async () => (await import("./ja")).ja,
  zh: async () => (await import("./zh")).zh,
};

export const messages = new Store(en);

/** Loads the chosen language. If that fails, the words stay as they are. */
export async function followLanguage(): Promise<void> {
  const { language } = settings.get();
  const loaded = await LOADERS[language]().catch(messages.get);
  if (language === settings.get().language) messages.set(loaded);
}
settings.subscribe(followLanguage);

export const useMessages = (): Messages => useStore(messages);
