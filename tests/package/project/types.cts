import stepstones = require("stepstones");

export const sets: number = stepstones.solveBanned(["a"], ["*"]);
