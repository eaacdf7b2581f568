import { Run, readInput, solveBanned, solveCrane, solveHotel, solveStones, solveTuple } from "stepstones";

const { input } = readInput("stones", "[2,4,5,3,2,1,4,2,5,1], 3");
const run = new Run("stones", input, "deque");
run.seek(run.steps);

export const answers = {
  crane: solveCrane(
    [
      [0, 0],
      [1, 1],
    ],
    [1, 2],
  ),
  tuple: [...solveTuple("{{20,111},{111}}")],
  banned: solveBanned(["a", "b"], ["*", "*"]),
  hotel: [...solveHotel(10, [1, 3, 4, 1, 3, 1])],
  stones: solveStones(input.stones, input.k),
  run: run.answer,
  svg: run.svg().includes("<svg"),
};
