import "stepstones/player";
import { answers } from "./answers.js";

window.answers = answers;
