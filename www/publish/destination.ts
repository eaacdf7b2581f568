// Where the figure is going: the platform, the form that it takes there, and the site that its links lead to.
import { batch, computed, signal } from "@preact/signals";
import { writeLink } from "../lib/link.ts";
import { recall } from "../lib/storage.ts";
import { ownSite, readSite } from "./address.ts";
import { BUILDERS, type Builder } from "./builders.ts";
import { type Form, HOSTED, IMAGES, idsOf, PLATFORMS, type Platform, type PlatformId } from "./platforms.ts";
import { held, isTrace, view } from "./state.ts";
import { keepUsual, usual } from "./usual.ts";

const PHONE = "(max-width: 600px), (pointer: coarse) and (max-height: 600px)";

export const OWN_SITE = ownSite(location.href);
export const typedSite = signal("");
/** The public address: the page's own, or else one that the author has typed. */
export const site = computed(() => OWN_SITE ?? readSite(typedSite.value).site);

const fitsLink = signal(true);
/** Whether a link could hold the figure, given an address. */
export const isLinkable = computed(() => fitsLink.value && !isTrace.value);
export const canLink = computed(() => isLinkable.value && site.value !== undefined);

/** Finds out whether the input fits in a link, which takes a moment. */
export async function measureLink(): Promise<void> {
  const { input } = view.value;
  const { omitted } = await writeLink({ input });
  if (input === held.value?.figure.view.input) fitsLink.value = !omitted;
}

const usualPlatform = signal<PlatformId>("site");
/** A phone leads with the link, until its owner has picked a platform on this visit. */
const leadsWithLink = signal(false);
let hasPicked = false;
const chosenForm = signal<Form | undefined>(undefined);
export const builderId = signal<keyof typeof BUILDERS>("plain");

/** Starts from the author's last choices, which another tab may have made. */
export function recallDestination(): void {
  typedSite.value = recall("share.site") ?? typedSite.value;
  usualPlatform.value = usual("platform", idsOf(PLATFORMS)) ?? usualPlatform.value;
  builderId.value = usual("builder", idsOf(BUILDERS)) ?? builderId.value;
  leadsWithLink.value = !hasPicked && matchMedia(PHONE).matches;
  chosenForm.value = undefined;
}

export function setPlatform(id: PlatformId): void {
  hasPicked = true;
  keepUsual("platform", id);
  batch(() => {
    [usualPlatform.value, leadsWithLink.value, chosenForm.value] = [id, false, undefined];
  });
}

export function setForm(form: Form): void {
  chosenForm.value = form;
}

export const platformId = computed(() =>
  leadsWithLink.value && isLinkable.value ? "anywhere" : usualPlatform.value,
);
export const platform = computed((): Platform => PLATFORMS[platformId.value]);

/** What the author's site is built with. The other platforms take files by upload. */
export const builder = computed(
  (): Builder => BUILDERS[platformId.value === "site" ? builderId.value : "plain"],
);

/** The platform's best form that needs no link. */
export const unhosted = computed(() => platform.value.forms.find((form) => !HOSTED.includes(form)) ?? "gif");

/** The form that suits the platform. Whoever wants a link is asked for an address, not given another form. */
export const best = computed(() => {
  const isPossible = platformId.value === "anywhere" ? isLinkable.value : canLink.value;
  return isPossible ? platform.value.forms[0] : unhosted.value;
});

export const form = computed(() => chosenForm.value ?? best.value);
export const isImage = computed(() => IMAGES.includes(form.value));
export const isStill = computed(() => form.value === "png" || form.value === "svg");
/** Whether it is a link to the playground, where readers choose most settings for themselves. */
export const isPlainLink = computed(() => form.value === "link" && !platform.value.framesLinks);

/** Whether this form, or the one that would suit the platform best, depends on the address. */
export const needsSite = computed(
  () => isLinkable.value && [form.value, platform.value.forms[0]].some((it) => HOSTED.includes(it)),
);
