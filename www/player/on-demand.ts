// For our own pages: a player with `quiz` fetches the second script.
import { loadLearn } from "../lib/learn.ts";
import { practiceSupply } from "../lib/player.ts";

practiceSupply.fetch = loadLearn;
