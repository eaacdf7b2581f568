// Small programs for the stones problem, around a body that a test gives.

/** `body` starts on line 4. */
export const stones = (body, above = "") =>
  `#include <bits/stdc++.h>\nusing namespace std; ${above}\nlong long solution(vector<int> stones, int k) {\n${body}\n}`;
/** One program that runs the body which `k` chooses. */
export const choosing = (bodies, above) =>
  stones(`${bodies.map((body, k) => `if (k == ${k}) { ${body} }`).join("\n")}\nreturn 0;`, above);
export const choices = (bodies) => bodies.map((_, k) => `[[2,4,5],${k}]`);
