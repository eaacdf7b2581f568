// The learner's code: the editor, its language, and the drafts behind it.
import { action, computed, effect, signal } from "@preact/signals";
import { languageNamed, otherProblem, skeleton, type Text } from "#engine";
import { choose, codeLanguage, place, problem, type StoredDraft, say, setProblem, storedDraft } from "#store";
import { readFile } from "../lib/files.ts";
import { recall, remember } from "../lib/storage.ts";
import { asRefusal, grouped } from "../lib/words.ts";
import { CodeEditor, type Edit, LONGEST_CODE } from "./editor.ts";
import { type Language, RUNNABLE, runsHere } from "./languages.ts";
import { detect, parameters } from "./pasted.ts";
import { words } from "./words.ts";

const LARGEST_FILE_MB = 1;

interface DraftName {
  problem: string;
  language: Language;
}

/** The draft in the editor. It follows the page only while the place is Check, so a look elsewhere costs nothing. */
export const shown = signal<DraftName>({ problem: "", language: "python" });
/**
 * The editor's text as the draft last heard it, which tells our own changes from the learner's.
 * An untouched skeleton is not their code, and is empty here.
 */
export const code = signal("");
/** Counts the times that the editor has turned to another text, language or problem. */
export const openings = signal(0);
/** Why the last edit was not taken. */
export const refusedEdit = signal<Text | undefined>(undefined);
/** The language that the code looks to be in, which may be one that does not run here. */
export const written = computed(() => detect(code.value) ?? shown.value.language);

const chosen = computed(() => [languageNamed(codeLanguage.value)].find(runsHere) ?? "python");

export const draftOf = ({ problem, language }: DraftName): StoredDraft =>
  storedDraft(`${problem}.${language}`);

const skeletonOf = ({ problem, language }: DraftName): string => skeleton(problem, language);
const isSkeleton = (text: string): boolean => text === skeletonOf(shown.value);

function refuse(reason: Text): void {
  refusedEdit.value = reason;
}

function open(name: DraftName): void {
  [shown.value, code.value, refusedEdit.value] = [name, draftOf(name).open(), undefined];
  editor.open(code.value || skeletonOf(name));
  openings.value++;
}

/** Moves the code on show to another draft, whose own text Undo brings back. */
function moveTo(name: DraftName): void {
  const draft = draftOf(name);
  editor.undoTo(draft.saved || skeletonOf(name));
  draft.receive(code.value);
  shown.value = name;
  openings.value++;
}

const hear = action(({ isTyped, replaces }: Edit): void => {
  const text = isSkeleton(editor.code) ? "" : editor.code;
  if (text === code.value) return;
  [code.value, refusedEdit.value] = [text, undefined];
  const [{ problem, language }, draft] = [shown.value, draftOf(shown.value)];
  if (written.value !== language && runsHere(written.value)) {
    choose("code", written.value);
    moveTo({ problem, language: written.value });
  } else if (!isTyped && (written.value !== language || otherProblem(problem, parameters(text)))) {
    draft.receive(text);
  } else if (replaces) {
    draft.replace(text);
  } else {
    draft.edit(text);
  }
});

export const editor: CodeEditor = new CodeEditor({
  edited: hear,
  isSkeleton,
  overflowed: () => refuse(words.tooLong(grouped(LONGEST_CODE))),
  dropped: (file) =>
    readFile(file, LARGEST_FILE_MB).then(
      (text) => editor.replace(text, "input.drop"),
      (thrown) => refuse(asRefusal(thrown).text),
    ),
});

/** An edit of ours. The draft hears it at once, since a check follows. */
export function rewrite(text: string): void {
  editor.replace(text);
  hear({ isTyped: false, replaces: false });
}

export const chooseLanguage = action((language: Language): void => {
  if (language === shown.value.language) return;
  const name = { ...shown.value, language };
  const isUnclaimed = code.value !== "" && detect(code.value) !== shown.value.language;
  choose("code", language);
  // Someone who pastes first and chooses the language second keeps what they pasted.
  if (isUnclaimed && draftOf(name).open() === "") moveTo(name);
  else open(name);
});

/** Takes the code along to another problem. */
export const carryTo = action((problem: string): void => {
  const from = draftOf(shown.value);
  setProblem(problem);
  moveTo({ ...shown.value, problem });
  if (draftOf(shown.value).isKept) from.release();
});

/** Opens a text that was set aside, and sets the one on show aside. */
export const swapFor = action((other: string): void => {
  draftOf(shown.value).replace(other);
  open({ ...shown.value });
  editor.goTo(1);
});

/** The choice of language that the editor last followed. It is stored for the way back from a lesson. */
let followed = recall("check.followed");

function setFollowed(choice: string): void {
  if (choice !== followed) remember("check.followed", choice);
  followed = choice;
}

/** The languages that had a draft then. */
let draftedBefore: Language[] = [];

/** The languages in which a problem has a draft, the chosen one first. */
export const draftedIn = (problem: string): Language[] =>
  [...new Set([chosen.value, ...RUNNABLE])].filter((language) => draftOf({ problem, language }).saved.trim());

/** A new choice holds. Otherwise the editor opens where the learner has code. */
const follow = action((problem: string, choice: Language, drafted: Language[]): void => {
  const isNewChoice = (followed ?? choice) !== choice;
  // A draft may have come from a file.
  const hasArrived = code.value === "" && drafted.some((language) => !draftedBefore.includes(language));
  const isAnother = problem !== shown.value.problem;
  if (isNewChoice && (isAnother || choice !== shown.value.language)) open({ problem, language: choice });
  else if (isAnother || (hasArrived && !isNewChoice)) open({ problem, language: drafted[0] ?? choice });
  draftedBefore = drafted;
  setFollowed(choice);
});

/** Call it once the engine has started. */
export function connectSource(): void {
  effect(() => {
    const [{ id }, choice] = [problem.value, chosen.value];
    if (place.value === "check") follow(id, choice, draftedIn(id));
    // A language that is chosen elsewhere is a new choice, even if the reader then changes it back.
    else if (followed && followed !== choice) setFollowed("");
  });
  effect(() => {
    const { language } = shown.value;
    editor.configure({ language, label: say(words.editor), placeholder: say(words.pasteHere) });
  });
}
