// Links that are whole, damaged or hostile, as the module and both pages read them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { playerState } from "../lib/page.mjs";
import { bundled, openBlog } from "./host.mjs";

const { visit } = await openBlog();
const linkScript = await bundled("www/lib/link.ts", "link");

/** Runs `use` in a page that has www/lib/link.ts as its global `link`. */
async function withLink(t, use, argument) {
  const page = await visit(t, "about:blank");
  await page.addScriptTag({ content: linkScript });
  return page.evaluate(use, argument);
}

const stones = (count) =>
  `[${Array.from({ length: count }, (_, at) => 1 + ((at * at * 7919) % 1_000_003))}], 12`;
const pack = (text) => deflateSync(text).toString("base64url");
const VIEWS = [
  {
    problem: "stones",
    approach: "deque",
    input: stones(20),
    at: "4.2",
    lang: "ko",
    captions: "off",
    loop: "",
  },
  { problem: "stones", input: stones(200), to: "12" },
  { problem: "hotel", recipe: "dense:200:15" },
  {
    problem: "hotel",
    quiz: "",
    heading: "첫 시도 {{1}} *왜*",
    notes: "2: a&b\n4: #(c)",
    listing: "if (a < b) {\n}",
  },
  {
    problem: "hotel",
    notes: `1: ${"긴 설명 ".repeat(50)}`,
    listing: "  next.put(room, room + 1);\n".repeat(40),
  },
  {
    problem: "banned",
    input: '["</script>", "\\"", "<b>&amp;", "a+b #1 (100%)", "라이언🦁"],\r\n["라**🦁"]',
  },
];

test("a view comes back whole, from a link that is safe in HTML and Markdown", async (t) => {
  const trips = await withLink(
    t,
    (views) =>
      Promise.all(
        views.map(async (view) => {
          const { fragment } = await link.writeLink(view);
          return [
            fragment,
            await link.readLink(fragment),
            await link.readLink(`#${fragment.replaceAll("&", "&amp;")}).`),
          ];
        }),
      ),
    VIEWS,
  );
  trips.forEach(([fragment, read, pasted], index) => {
    assert.match(fragment, /^[\w%=&,:.-]+$/);
    assert.deepEqual([read, pasted], [{ view: VIEWS[index] }, { view: VIEWS[index] }]);
  });
});

test("wherever a link is cut, and whichever packed letter changes, it is never misread", async (t) => {
  const misread = await withLink(
    t,
    async (views) => {
      const misread = [];
      for (const view of views) {
        const { fragment } = await link.writeLink(view);
        const damaged = [];
        for (let end = fragment.indexOf("fmt") + 3; end < fragment.length - 2; end++)
          damaged.push(fragment.slice(0, end));
        const packed = /&z[nl]?=([^&]+)/d.exec(fragment)?.indices[1] ?? [0, 0];
        // The last letter may have bits to spare.
        for (let at = packed[0]; at < packed[1] - 1; at++) {
          damaged.push(fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1));
        }
        for (const hash of damaged) {
          const read = await link.readLink(hash);
          const isWhole =
            hash.length === fragment.length && Object.keys(view).every((key) => read.view[key] === view[key]);
          if (!isWhole && (read.error?.code !== "bad-link" || read.view.input || read.view.recipe))
            misread.push(hash);
        }
      }
      return misread;
    },
    VIEWS,
  );
  assert.deepEqual(misread, []);
});

test("past 8 KB packed, a link says that it leaves the input out", async (t) => {
  const input = stones(5000);
  const { fragment, omitted, known } = await withLink(
    t,
    async (input) => {
      const written = await link.writeLink({ problem: "stones", input });
      const { view } = await link.readLink(written.fragment);
      return {
        ...written,
        known: [input, input.replace("1", "2")].map((text) => link.isOmittedInput(view, text)),
      };
    },
    input,
  );
  assert.match(fragment, new RegExp(`^fmt=1&problem=stones&omitted=${input.length}&sum=\\w+&end=1$`));
  assert.deepEqual(
    [omitted, known],
    [true, [true, false]],
    "another text of that length is not taken for it",
  );
  const page = await visit(t, `embed.html#${fragment}`);
  assert.match(await page.getByRole("alert").textContent(), /leaves it out/);
});

test("a link that has no room for the author's code keeps the rest, and says so", async (t) => {
  const view = { problem: "stones", heading: "Mine", notes: "0: Look", listing: stones(2800) };
  const { fragment, omitted, leftOut } = await withLink(t, (view) => link.writeLink(view), view);
  assert.deepEqual([omitted, leftOut], [false, ["listing"]]);
  const page = await visit(t, `embed.html#${fragment}`);
  await page.getByText("leaves out the author’s code").waitFor();
  assert.equal((await playerState(page)).caption, "Look");
});

const DAMAGED = {
  "a link cut inside its input": "problem=stones&fmt=1&input=%5B2,4,5%5D,1",
  "a link cut before its input": "problem=stones&fmt=1&approach=deq",
  "half a packed input": `problem=stones&z=${pack(stones(200)).slice(0, 400)}`,
  "a packed input that is no base64": "problem=stones&z=%F0%9F*",
  "a packed input of 100 MB": `problem=stones&z=${pack(`[1], 1${" ".repeat(100e6)}`)}`,
};

for (const file of ["embed.html", "index.html"]) {
  for (const [name, fragment] of Object.entries(DAMAGED)) {
    test(`${file} says at once that ${name} is damaged`, async (t) => {
      const page = await visit(t, `${file}#${fragment}`, { viewport: { width: 360, height: 640 } });
      const alert = page.getByRole("alert").filter({ hasText: "damaged or was cut off" });
      const { y, height } = await alert.boundingBox();
      assert.ok(y + height <= 640, "the message is on a phone's first screen");
      assert.equal(new URL(page.url()).hash, `#${fragment}`);
      assert.deepEqual(page.errors, []);
    });
  }

  test(`${file} runs nothing that a link carries`, async (t) => {
    const attack = "</script><img src=x onerror=window.ran=1>";
    const page = await visit(
      t,
      `${file}#problem=hotel&style=display:none&onclick=window.ran=1&solution=window.ran=1&__proto__=x`,
    );
    await page.locator("canvas").first().click();
    assert.equal((await playerState(page)).error, undefined);
    for (const key of [
      "problem",
      "approach",
      "versus",
      "chart",
      "input",
      "recipe",
      "at",
      "code",
      "heading",
      "notes",
      "listing",
      "theme",
      "lang",
    ]) {
      await page.goto(
        new URL(`#${new URLSearchParams({ problem: "banned", [key]: attack })}`, page.url()).href,
      );
      await page
        .locator(`stepstones-player${key === "lang" ? ":not([theme*=img])" : `[${key}*=img]`}`)
        .waitFor();
      await playerState(page);
      assert.equal(await page.locator("img[src=x]").count(), 0, key);
    }
    assert.equal(await page.evaluate(() => window.ran), undefined);
  });
}
