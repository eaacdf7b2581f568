import "stepstones/player";
import { Run, readInput, solveHotel, solveStones, solveTuple } from "stepstones";

export const friends: number = solveStones(Uint32Array.of(2, 4, 5), 2);
export const rooms: ArrayLike<number> = solveHotel(10n ** 12n, [1, 1]);
export const caption: string = new Run("stones", readInput("stones", "[2,4,5], 2").input).caption("ko");
const { input, cases } = readInput("hotel", "10, [1, 1]");
export const given = [solveHotel(input.k, input.room_number), cases?.map((one) => one.input.k + 1)];
export const steps: number = document.createElement("stepstones-player").steps;

// @ts-expect-error Stones are numbers.
solveStones(["2"], 1);
// @ts-expect-error A hotel has no stones.
solveStones(input.stones, input.k);
// @ts-expect-error s is a string.
solveTuple([[1]]);
// @ts-expect-error The number of steps is read-only.
document.createElement("stepstones-player").steps = 1;
