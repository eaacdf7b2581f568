// Check, a profile and a trace, in each language, in Firefox and WebKit.
import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluateIn, OTHER_BROWSERS } from "../lib/other-browsers.mjs";
import { runnerScript } from "./runner.mjs";

const BODY = "  int best = k + 40;\n  return best;";
const SOLUTIONS = {
  javascript: `function solution(stones, k) {\n${BODY.replace("int", "let")}\n}`,
  python: "def solution(stones, k):\n    best = k + 40\n    return best",
  java: `class Solution { public int solution(int[] stones, int k) {\n${BODY}\n} }`,
  cpp: `int solution(std::vector<int> stones, int k) {\n${BODY}\n}`,
};

/** Runs in the page. It does what a learner would, to the playground in a frame. */
async function checkAndTrace(solutions) {
  // Unseen, since with no graphics card a moving progress bar takes most of a core.
  document.body.innerHTML =
    '<iframe style="opacity: 0" width="1000" height="700" src="index.html#view=check&problem=stones&lang=en"></iframe>';
  const view = document.body.firstChild.contentWindow;
  const find = (selector) => view.document.querySelector(selector);
  const button = (name) =>
    [...view.document.querySelectorAll(".ck button")].find((it) => it.textContent === name);

  const seen = {};
  const fail = (reason) => {
    throw new Error(`having passed [${Object.keys(seen)}]: ${reason}`);
  };
  async function until(isThere) {
    const deadline = Date.now() + 180_000;
    while (!isThere()) {
      if (Date.now() > deadline) fail(`this never came: ${isThere}`);
      const complaint = find(".ck-status:not(.ck-unseen, :empty), .tr-error:not(:empty)");
      if (complaint) fail(complaint.textContent);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return isThere();
  }

  const editor = await until(() => find(".cm-content"));
  for (const [language, code] of Object.entries(solutions)) {
    const select = find('[aria-label="Solution language"]');
    select.value = language;
    select.dispatchEvent(new view.Event("change"));
    await until(() => !editor.textContent.includes("best"));
    const paste = new view.Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
    await until(() => !find("[data-verdict]") && editor.textContent.includes("best"));

    button("Check").click();
    const { verdict } = (await until(() => find("[data-verdict]"))).dataset;
    const [expected, returned] = [".ck-expected code", ".ck-returned code"].map(
      (it) => find(it)?.textContent,
    );
    button("Stop looking")?.click();

    button("Step through my code").click();
    const trace = await until(() => find("stepstones-trace"));
    await trace.ready;
    trace.step = trace.steps;
    const best = trace.shadowRoot.querySelector('[data-variable="best"]')?.textContent;
    seen[language] = { verdict, expected, returned, best };
  }
  return seen;
}

/** Each is right, and tries room after room on line 4. */
const QUADRATIC_HOTELS = {
  javascript: `function solution(k, rooms) {
    const taken = new Set();
    return rooms.map((room) => {
      while (taken.has(room)) room++;
      taken.add(room);
      return room;
    });
  }`,
  python: `def solution(k, rooms):
    taken = {}
    for room in rooms:
        while room in taken: room += 1
        taken[room] = True
    return list(taken)`,
  java: `class Solution { public long[] solution(long k, long[] rooms) {
    var taken = new java.util.HashSet<Long>();
    for (int at = 0; at < rooms.length; at++)
      while (!taken.add(rooms[at])) rooms[at]++;
    return rooms;
  } }`,
};

/** Runs in the page, and checks by the browser's own clock. */
async function checkHotels(script, solutions) {
  document.head.append(Object.assign(document.createElement("script"), { textContent: script }));
  const seen = {};
  for (const [language, code] of Object.entries(solutions)) {
    const card = await runner.reportOn({ problem: "hotel", language, code }, true);
    seen[language] = [card.dataset.verdict, card.querySelector(".ck-error .ck-line button")?.textContent];
  }
  return seen;
}

for (const browser of OTHER_BROWSERS) {
  const { name, skip } = browser;
  test(`${name} finds a wrong answer in each language, and steps through it`, { skip }, async () => {
    const seen = await evaluateIn(browser, checkAndTrace, SOLUTIONS);
    for (const language of Object.keys(SOLUTIONS)) {
      assert.deepEqual(
        seen[language],
        { verdict: "wrong", expected: "1", returned: "41", best: "41" },
        language,
      );
    }
  });
  test(`${name} calls a quadratic hotel slow, and names its line`, { skip }, async () => {
    const seen = await evaluateIn(browser, checkHotels, await runnerScript(), QUADRATIC_HOTELS);
    for (const language of Object.keys(QUADRATIC_HOTELS))
      assert.deepEqual(seen[language], ["slow", "Line 4"], language);
  });
}
