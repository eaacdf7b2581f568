// Follows the dialog's steps for an own site on real builds with Jekyll and Hugo.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { openSite, playerState } from "../lib/page.mjs";
import { download, openShare, pasted, press, write } from "./dialog.mjs";

const site = await openSite();
after(() => site.close());

/** Published under a sub-path, as a project's GitHub Pages are. Each has a home page that shows its posts. */
const BLOG = "https://me.example/blog/";
const BUILDERS = {
  Jekyll: {
    command: ["jekyll", "build", "--quiet", "--destination", "public"],
    files: {
      "_config.yml": "baseurl: /blog",
      "index.html": "---\n---\n{% for post in site.posts %}{{ post.content }}{% endfor %}",
    },
    post: "_posts/2020-01-02-tuple.md",
    page: "2020/01/02/tuple.html",
  },
  Hugo: {
    command: ["hugo", "--quiet"],
    files: {
      "hugo.toml": `baseURL = "${BLOG}"\n[markup.goldmark.renderer]\nunsafe = true`,
      "layouts/_default/single.html": "{{ .Content }}",
      "layouts/_default/list.html": "{{ range site.RegularPages }}{{ .Content }}{{ end }}",
    },
    post: "content/posts/tuple.md",
    page: "posts/tuple/",
  },
};
const STORY = {
  heading: "{{ site.title }} {% raw %} {{< x >}} *a* -- it's",
  notes: { 1: "`b` </div> [c](d) \\ {%" },
  code: 'int[][] a = {{1}, {2}};\n\n    String s = "<b>&amp;";',
};

for (const [name, { command, files, post, page: path }] of Object.entries(BUILDERS)) {
  const skip = spawnSync(command[0], ["help"]).error && `needs ${name}`;
  test(`the steps for ${name} give a working player and image, in the post and on the home page`, {
    skip,
  }, async (t) => {
    const root = mkdtempSync(join(tmpdir(), "stepstones-blog-"));
    t.after(() => rmSync(root, { recursive: true }));
    const put = (file, contents) => {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), contents);
    };
    const page = await openShare(site, "index.html#problem=tuple&lang=en");
    const putAsTold = async (button) => {
      const file = await download(page, button);
      put(
        (await page.locator("dialog li").first().textContent()).match(/folder (\w+\/)/)[1] + file.name,
        file.bytes,
      );
    };
    await write(page, STORY);
    await press(page, name);
    await press(page, "Open at this step");
    await putAsTold(page.getByRole("button", { name: "stepstones.js" }));
    const snippet = await pasted(page, "Code to paste");
    await press(page, "PNG");
    await putAsTold();
    put(
      post,
      `---\ntitle: Tuple\n---\n\nBefore\n\n${snippet}\n\n${await pasted(page, "Image tag")}\n\nAfter\n`,
    );
    await page.close();
    for (const [file, contents] of Object.entries(files)) put(file, contents);
    execFileSync(command[0], command.slice(1), { cwd: root });

    const serve = (route) => {
      const url = route.request().url();
      const file = join(root, "public", url.slice(BLOG.length).replace(/(^|\/)$/, "$1index.html"));
      return route.fulfill(url.startsWith(BLOG) && existsSync(file) ? { path: file } : { status: 404 });
    };
    for (const address of [BLOG + path, BLOG]) {
      const blog = await site.visit(address, {
        prepare: (page) => page.route("https://me.example/**", serve),
      });
      assert.equal((await playerState(blog)).caption, STORY.notes[1]);
      const player = blog.locator("stepstones-player");
      assert.equal(await player.getAttribute("heading"), STORY.heading);
      assert.equal(await player.getAttribute("listing"), STORY.code);
      const [width, alt] = await blog.locator("img").evaluate((image) => [image.naturalWidth, image.alt]);
      assert.ok(width === 1440 && alt.startsWith(STORY.heading), alt);
      await blog.close();
    }
  });
}
