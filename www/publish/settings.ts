// The author's choices, which outlast the dialog.
import { recall, remember } from "../lib/storage.ts";
import { PLATFORMS, type PlatformId } from "./platforms.ts";

export const CHOICES = {
  platform: Object.keys(PLATFORMS) as PlatformId[],
  width: ["480", "720", "1080"],
  theme: ["light", "dark", "auto"],
  lang: ["ko", "en"],
  captions: ["on", "off"],
  code: ["off", "python", "java", "cpp", "javascript"],
  pace: ["round", "step", "skim"],
  autoplay: ["off", "on"],
  editable: ["off", "on"],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** What was chosen before, and `defaults` for the rest. */
export function recallSettings(defaults: Settings): Settings {
  const kept = Object.entries(CHOICES).flatMap(([name, allowed]) => {
    const value = recall(`share.${name}`);
    return allowed.some((choice) => choice === value) ? [[name, value]] : [];
  });
  return { ...defaults, ...Object.fromEntries(kept) };
}

export function rememberSettings(patch: Partial<Settings>): void {
  for (const [name, value] of Object.entries(patch)) remember(`share.${name}`, value);
}

/** Steps mean something only in their own run, so they are kept with its name. */
export function recallSteps(name: string, run: string): number[] | undefined {
  const [steps, ...rest] = recall(`share.${name}`)?.split(" ") ?? [];
  return rest.join(" ") === run && /^\d+(,\d+)*$/.test(steps ?? "")
    ? steps?.split(",").map(Number)
    : undefined;
}

export function rememberSteps(name: string, run: string, steps: number[]): void {
  remember(`share.${name}`, `${steps} ${run}`);
}
