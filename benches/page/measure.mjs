// Runs in the playground. Each function is passed to the page on its own, so they share nothing.

/** Keeps hold of the wasm's memory, and sums the layout shifts. Runs before the page's scripts. */
export function watch() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    const { exports } = result.instance ?? result;
    window.memory ??= exports.memory;
    return result;
  };
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) window.shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  window.painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.firstPicture = new Promise((resolve) => {
    const poll = () => {
      const isShown =
        document.querySelector("stepstones-player")?.steps && document.body.className !== "loading";
      requestAnimationFrame(isShown ? () => resolve(performance.now()) : poll);
    };
    poll();
  });
}

/** Milliseconds from a change of address until its picture is on the screen. @param {string} fragment */
export async function choose(fragment) {
  const player = document.querySelector("stepstones-player");
  const start = performance.now();
  await new Promise((resolve) => {
    player.addEventListener("stepchange", resolve, { once: true });
    location.hash = fragment;
  });
  await window.painted();
  return performance.now() - start;
}

/** Milliseconds for each of `count` seeded jumps, until the canvas has its pixels. @param {number} count */
export async function jump(count) {
  const player = document.querySelector("stepstones-player");
  const canvas = player.shadowRoot.querySelector("canvas");
  const times = [];
  for (let turn = 1; turn <= count; turn++) {
    const start = performance.now();
    player.step = Math.floor(((turn * 0.618_033_988_75) % 1) * player.steps);
    // Drawing is deferred until something needs the pixels.
    (await createImageBitmap(canvas, 0, 0, 1, 1)).close();
    times.push(performance.now() - start);
    await window.painted();
  }
  return times;
}

/** Plays from the start for at most `longest` milliseconds. @param {{ speed: string, longest: number }} how */
export async function play({ speed, longest }) {
  const player = document.querySelector("stepstones-player");
  player.setAttribute("speed", speed);
  player.step = 0;
  player.play();
  const start = await new Promise(requestAnimationFrame);
  let [frames, now] = [0, start];
  for (; player.playing && now - start < longest; frames++) now = await new Promise(requestAnimationFrame);
  player.pause();
  return { seconds: (now - start) / 1000, rate: (1000 * frames) / (now - start) };
}

/** The longest time without a frame, from a change of address through a jump to the end. @param {string} fragment */
export async function longestFreeze(fragment) {
  const player = document.querySelector("stepstones-player");
  let [longest, last, frame] = [0, performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    frame = requestAnimationFrame(tick);
  };
  tick();
  await new Promise((resolve) => {
    player.addEventListener("stepchange", resolve, { once: true });
    location.hash = fragment;
  });
  await window.painted();
  player.step = player.steps;
  await window.painted();
  cancelAnimationFrame(frame);
  return longest;
}
