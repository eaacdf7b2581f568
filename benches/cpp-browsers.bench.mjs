// What C++ does in Firefox and WebKit.
import { RIGHT } from "../tests/cpp/solutions.mjs";
import { printBrowsers } from "./lib/browsers.mjs";

const hotel = RIGHT.hotelRecursive.code;
const chain = (length) =>
  JSON.stringify([length + 1, [...Array.from({ length }, (_, index) => index + 1), 1]]);
const faulty = `#include <vector>
int solution(std::vector<int> stones, int k) {
  while (k == 1) {}
  while (k == 2) stones.push_back((long)new int[1 << 24]);
  return k == 3 ? stones[k] : stones.data()[300000000];
}`;

await printBrowsers("C++ in Firefox and WebKit", "cpp", {
  "Start, and a first answer": { code: hotel, inputs: ["[10, [1, 1]]"] },
  "Hotel, 200,000 guests": { code: hotel, inputs: [JSON.stringify([200_000, Array(200_000).fill(1)])] },
  "3,000 small inputs": { code: hotel, inputs: Array(3000).fill("[10, [1, 1]]") },
  "Recursion 2,000 deep": { code: hotel, inputs: [chain(2000)] },
  "Recursion 199,999 deep": { code: hotel, inputs: [chain(199_999)] },
  "A trace": { code: hotel, inputs: ["[10, [1, 1]]"], tracing: true },
  "An endless loop": { code: faulty, inputs: ["[[1], 1]"], limitMs: 100 },
  "Runaway memory": { code: faulty, inputs: ["[[1], 2]"] },
  "An index out of range": { code: faulty, inputs: ["[[1], 3]"] },
  "A wild pointer": { code: faulty, inputs: ["[[1], 4]"] },
  "A compile error": { code: "int n = nothing;", inputs: ["[1]"] },
});
