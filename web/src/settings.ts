import type { Preset } from "tenpai";
import { PRESETS } from "./presets";
import { readStored, Store, writeStored } from "./store";

const CHOICES = {
  language: ["en", "ja", "zh"],
  theme: ["system", "light", "dark"],
  corners: ["on", "off"],
  tableRules: Object.keys(PRESETS) as Preset[],
  // For playing.
  rules: Object.keys(PRESETS) as Preset[],
  length: ["east", "half"],
  bots: ["beginner", "casual", "strong"],
  mode: ["guided", "real"],
  coach: ["off", "ask", "always"],
  pace: ["slow", "normal", "fast", "instant"],
  window: ["short", "long", "open"],
  counts: ["on", "off"],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export function isChoice<Name extends keyof Settings>(name: Name, value: unknown): value is Settings[Name] {
  return (CHOICES[name] as readonly unknown[]).includes(value);
}

function stored<Name extends keyof Settings>(name: Name, usual: Settings[Name]): Settings[Name] {
  const value = readStored(`tenpai.${name}`);
  return isChoice(name, value) ? value : usual;
}

const browserLanguage = CHOICES.language.find((code) => navigator.language.startsWith(code)) ?? "en";

export const settings = new Store<Settings>({
  language: stored("language", browserLanguage),
  theme: stored("theme", "system"),
  corners: stored("corners", browserLanguage === "en" ? "on" : "off"),
  tableRules: stored("tableRules", "tenhou"),
  rules: stored("rules", "tenhou"),
  length: stored("length", "east"),
  bots: stored("bots", "casual"),
  mode: stored("mode", "guided"),
  coach: stored("coach", "ask"),
  pace: stored("pace", "normal"),
  window: stored("window", "long"),
  counts: stored("counts", "on"),
});

export function changeSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  writeStored(`tenpai.${name}`, value);
  settings.set({ ...settings.get(), [name]: value });
}

function apply(): void {
  const { language, theme, corners } = settings.get();
  document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
  Object.assign(document.documentElement.dataset, { theme, corners });
}
settings.subscribe(apply);
apply();
