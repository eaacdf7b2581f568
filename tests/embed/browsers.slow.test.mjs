// Plays all five problems in Firefox and WebKit, in a post on another origin than the site's.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { dist } from "../../scripts/lib/files.mjs";
import { serve } from "../../scripts/lib/serve.mjs";
import { evaluateIn, OTHER_BROWSERS } from "../lib/other-browsers.mjs";
import { ANSWERS } from "./host.mjs";

const { server, url } = await serve(dist);
after(() => server.close().closeAllConnections());

/** Runs in the post. */
async function smoke(site, problems, packed) {
  await new Promise((onload) => {
    document.head.append(
      Object.assign(document.createElement("script"), { src: `${site}stepstones.js`, onload }),
    );
  });
  const report = { answers: {}, frames: [] };
  for (const problem of problems) {
    document.body.innerHTML = `<stepstones-player problem="${problem}" lang="ko" speed="16" code editable>`;
    const player = document.body.firstChild;
    await player.ready;
    if (player.error) throw player.error;
    const canvas = player.shadowRoot.querySelector("canvas");
    const start = canvas.toDataURL();
    player.play();
    while (player.playing) await new Promise(requestAnimationFrame);
    if (player.step !== player.steps) throw new Error(`${problem} stopped at step ${player.step}`);
    if (canvas.toDataURL() === start) throw new Error(`${problem} drew nothing`);
    report.answers[problem] = player.answer;
  }
  document.body.innerHTML = '<stepstones-player problem="crane" recipe="full:1000:1" theme="light">';
  await document.body.firstChild.ready;
  const board = document.body.firstChild.shadowRoot.querySelector("canvas");
  const pixels = board.getContext("2d").getImageData(0, 0, board.width, board.height).data;
  const coral = new Uint32Array(pixels.buffer).filter((pixel) => pixel === 0xff_85_9b_ff);
  if (coral.length < 200) throw new Error("a crowded board has no dolls");
  for (const z of [packed, packed.slice(0, -8)]) {
    document.body.innerHTML = `<iframe sandbox="allow-scripts" width="360" src="${site}embed.html#problem=stones&z=${z}">`;
    const { height } = await new Promise((resolve) => {
      window.onmessage = ({ data }) => data.height && resolve(data);
    });
    report.frames.push(height > 400 ? "picture" : "message");
  }
  return report;
}

for (const browser of OTHER_BROWSERS) {
  const { name, skip } = browser;
  test(`${name} plays all five problems, and reads a packed link in a sandboxed frame`, {
    skip,
  }, async () => {
    const site = url.replace("localhost", "127.0.0.1");
    const packed = deflateSync("[7, 8, 9], 2").toString("base64url");
    const report = await evaluateIn(browser, smoke, site, Object.keys(ANSWERS), packed);
    assert.deepEqual(report, { answers: ANSWERS, frames: ["picture", "message"] });
  });
}
