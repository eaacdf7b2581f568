// The author's usual choices, with which a new figure starts.
import { languages } from "#engine";
import { codeLanguage, isDark, lang } from "#store";
import type { View } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import { type Figure, hasStory, WIDTHS } from "./figure.ts";

/** What was chosen before, if it is still one of `allowed`. */
export function usual<Value extends string | number>(
  name: string,
  allowed: readonly Value[],
): Value | undefined {
  const kept = recall(`share.${name}`);
  return allowed.find((value) => `${value}` === kept);
}

export function keepUsual(name: string, value: string | number): void {
  remember(`share.${name}`, `${value}`);
}

/** A figure of what the page shows. The usual choices fill in only what the page leaves open. */
export function newFigure(shown: View): Figure {
  const switched = (name: string) => (usual(name, ["on"]) ? "" : undefined);
  const codes = languages().map(({ id }) => id);
  const view: View = {
    ...shown,
    code:
      shown.code === "" ? codeLanguage.value : (shown.code ?? (shown.listing ? "" : usual("code", codes))),
    captions: shown.captions ?? (shown.notes ? undefined : usual("captions", ["off"])),
    lang: (hasStory(shown) ? undefined : usual("lang", ["ko", "en"])) ?? lang.value,
    theme: usual("theme", ["light", "dark", "auto"]) ?? (isDark.value ? "dark" : "light"),
    autoplay: switched("autoplay"),
    loop: switched("autoplay"),
    editable: switched("editable"),
  };
  return {
    view,
    width: usual("width", WIDTHS) ?? 720,
    pace: usual("pace", ["step"]) ?? "round",
    isWhole: false,
  };
}
