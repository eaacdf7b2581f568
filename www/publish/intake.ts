// Takes the figures of a paste or a file into the author's list, and says how that went.
import type { Text } from "#engine";
import { say } from "#store";
import { leftOutNotice } from "../lib/link.ts";
import { grouped } from "../lib/words.ts";
import { open } from "./edits.ts";
import { differences, type Figure } from "./figure.ts";
import { join, wordsOf } from "./library.ts";
import { figuresIn, type Item } from "./pasted.ts";
import { published } from "./post.ts";
import { figure, folds, held } from "./state.ts";
import { reasonOf, type ShelfReport, shelfReport } from "./status.ts";

/** A report names this many of the figures that could not be read. */
const MOST_NAMED = 5;

type Fault = [item: Text, reason: string];

/** The figures that can be read, and why the others cannot. The first is tried out, which also tidies it. */
async function read(items: Item[]): Promise<{ figures: Figure[]; faults: Fault[]; without: string }> {
  const [figures, faults]: [Figure[], Fault[]] = [[], []];
  let without = "";
  for (const { name, read } of items) {
    try {
      const found = await read();
      if (figures.length === 0) open({ ...found.figure, id: undefined });
      figures.push(figures.length === 0 ? { ...figure.value, id: found.figure.id } : found.figure);
      without += found.without ?? "";
    } catch (thrown) {
      faults.push([name, reasonOf(thrown)]);
    }
  }
  return { figures, faults, without };
}

function listed(faults: Fault[]): string {
  const named = faults
    .slice(0, MOST_NAMED)
    .map(([{ en, ko }, reason]) => say(`${en} was left out. `, `${ko} 항목은 넣지 못했습니다. `) + reason);
  const more = grouped(faults.length - MOST_NAMED);
  if (faults.length > MOST_NAMED)
    named.push(say(`So were ${more} more.`, `그 밖에 ${more}개도 넣지 못했습니다.`));
  return named.join(" ");
}

function opened(entries: Figure[]): string {
  const count = grouped(new Set(entries.map(({ id }) => id)).size);
  if (count === "1") return say("The figure is open.", "그림을 열었습니다.");
  return say(
    `${count} figures are in the list, and the first is open.`,
    `그림 ${count}개를 목록에 넣고 첫 그림을 열었습니다.`,
  );
}

/** A pasted figure that differs from its entry. What a link left out is not missed if the list has it. */
function otherVersion([first, ...rest]: Figure[], entries: Figure[], isList: boolean): Figure | undefined {
  if (first && [published.value, figure.value].every((it) => differences(first, it).length > 0)) return first;
  return isList ? undefined : rest.find((it, at) => wordsOf(it) !== wordsOf(entries[at + 1] ?? it));
}

async function take(text: string): Promise<ShelfReport> {
  const { found, isList } = figuresIn(text);
  const { figures, faults, without } = await read(found);
  const fault = found.length > 1 ? listed(faults) : faults[0]?.[1];
  const entries = join(figures, !isList);
  if (!entries[0] || !held.value) return { fault };
  open(entries[0]);
  const asPasted = otherVersion(figures, entries, isList);
  const remark = asPasted
    ? say(
        "Your list keeps its own version, which differs from the pasted one.",
        "목록에 보관한 그림이 붙여 넣은 것과 다르면, 보관한 그림을 그대로 둡니다.",
      )
    : without && say(leftOutNotice(without));
  return { message: `${opened(entries)} ${remark}`.trim(), fault, asPasted };
}

/** Opens the first figure in `text`, and puts all of them in the list. Tells whether it took every one. */
export async function takeIn(text: string | Promise<string>): Promise<boolean> {
  [folds.shelf.value, shelfReport.value] = [true, undefined];
  const outcome = await Promise.resolve(text)
    .then(take)
    .catch((thrown) => ({ fault: reasonOf(thrown) }));
  shelfReport.value = outcome;
  return !outcome.fault;
}
