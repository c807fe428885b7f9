import { readStored, Store, writeStored } from "./store";

const CHOICES = {
  language: ["en", "ja"],
  theme: ["system", "light", "dark"],
  corners: ["on", "off"],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function stored<Name extends keyof Settings>(name: Name, usual: Settings[Name]): Settings[Name] {
  const value = readStored(`tenpai.${name}`) as Settings[Name];
  return (CHOICES[name] as readonly string[]).includes(value) ? value : usual;
}

const inJapanese = navigator.language.startsWith("ja");

export const settings = new Store<Settings>({
  language: stored("language", inJapanese ? "ja" : "en"),
  theme: stored("theme", "system"),
  corners: stored("corners", inJapanese ? "off" : "on"),
});

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  writeStored(`tenpai.${name}`, value);
  settings.set({ ...settings.get(), [name]: value });
}

function apply(): void {
  const { language, theme, corners } = settings.get();
  document.documentElement.lang = language;
  Object.assign(document.documentElement.dataset, { theme, corners });
}
settings.subscribe(apply);
apply();
