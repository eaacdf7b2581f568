// A lesson reads whole without this script, which adds its conveniences.
import { wireExercises } from "./exercises.ts";
import { followLink, wireFigures } from "./figures.ts";
import { wireFolds } from "./folds.ts";
import { wireListings } from "./listings.ts";

wireFolds(followLink);
wireExercises();
wireListings();
void wireFigures();
