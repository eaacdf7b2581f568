// A blog on an origin of its own, whose posts load the player from the site.
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { build } from "esbuild";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root } from "../../scripts/lib/shell.mjs";
import { openSite } from "../lib/page.mjs";

/** The official examples' answers. */
export const ANSWERS = { crane: 4, tuple: [2, 1, 3, 4], banned: 2, hotel: [1, 3, 4, 2, 5, 6], stones: 3 };

/** Each problem's approaches. */
export const APPROACHES = Object.fromEntries(
  (await loadEngine()).catalog().map(({ id, approaches }) => [id, approaches.map(({ id }) => id)]),
);

export const tag = (attributes) => `<stepstones-player ${attributes}></stepstones-player>`;

/** A module that needs no engine, as a script that makes it the global `globalName`. */
export async function bundled(file, globalName) {
  const options = { absWorkingDir: root, entryPoints: [file], bundle: true, format: "iife", write: false };
  return (await build({ ...options, globalName })).outputFiles[0].text;
}

async function serveBlog() {
  const posts = [];
  const server = createServer((request, response) => {
    const { html = "", headers } = posts[request.url.slice(1)] ?? {};
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(html);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    server,
    publish: (body, headers) =>
      `http://127.0.0.1:${server.address().port}/${posts.push({ html: `<!doctype html>${body}`, headers }) - 1}`,
  };
}

/** The site and the blog, until the suite ends. */
export async function openBlog() {
  const [site, blog] = [await openSite(), await serveBlog()];
  after(async () => {
    await site.close();
    blog.server.close();
  });
  const script = `<script src="${site.url}stepstones.js"></script>`;

  /** A page that closes with its test. */
  async function visit(test, path, options) {
    const page = await site.visit(path, options);
    test.after(() => page.close());
    return page;
  }
  const plain = (test, body, { headers, ...options } = {}) =>
    visit(test, blog.publish(body, headers), options);
  /** A post with the script in it. Its first player is the page's global `player`. */
  async function post(test, body, options) {
    const page = await plain(test, body + script, options);
    await page.evaluate(() => {
      const players = [...document.querySelectorAll("stepstones-player")];
      window.player = players[0];
      return Promise.all(players.map(({ ready }) => ready));
    });
    return page;
  }
  return { site, script, visit, plain, post };
}

/** Sets the first player's attributes, or with null removes them, and waits until they are drawn. */
export function setAttributes(page, attributes) {
  return page.evaluate((attributes) => {
    const player = document.querySelector("stepstones-player");
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) player.removeAttribute(name);
      else player.setAttribute(name, value);
    }
    return player.ready;
  }, attributes);
}

export const pixels = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** Runs in a page: makes `framesAsked(count)` tell how many frames others ask for while `count` go by. */
export function countFrames() {
  const request = requestAnimationFrame;
  let asked = 0;
  window.requestAnimationFrame = (callback) => ++asked && request(callback);
  window.framesAsked = async (count) => {
    const before = asked;
    for (let frame = 0; frame < count; frame++) await new Promise(request);
    return asked - before;
  };
}

export async function untilAtRest(page) {
  for (let tries = 0; tries < 100; tries++) if ((await page.evaluate(() => framesAsked(10))) === 0) return;
  throw new Error("The page never stopped asking for frames");
}
