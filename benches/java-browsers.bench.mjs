// What Java does in Firefox and WebKit.
import { named } from "../tests/java/solutions.mjs";
import { printBrowsers } from "./lib/browsers.mjs";

const hotel = named("hotel with a recursive find").code;
const tuple = named("tuple with streams").code;
const TASKS = {
  "Start, and a first answer": { code: hotel, inputs: ["[10, [1, 1]]"] },
  "Streams and a regular expression": { code: tuple, inputs: ['["{{2},{2,1}}"]'] },
  "An exception": { code: named("crane with a Stack: !stack").code, inputs: ["[[[1]], [1]]"] },
  "A compile error": { code: "class Solution { int n = true; }", inputs: ["[1]"] },
  "A trace": { code: hotel, inputs: ["[10, [1, 1]]"], tracing: true },
  "Hotel, 20,000 guests": { code: hotel, inputs: [JSON.stringify([20_000, Array(20_000).fill(1)])] },
};

await printBrowsers("Java in Firefox and WebKit", "java", TASKS);
