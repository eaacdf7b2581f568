// A lesson reads whole without this script, which adds its conveniences.
import { wireExercises } from "./exercises.ts";
import { wireFigures } from "./figures.ts";
import { wireFolds } from "./folds.ts";
import { wireListings } from "./listings.ts";
import { wireMenu } from "./menu.ts";
import { wirePlace } from "./place.ts";

wireMenu();
wireFolds();
wireExercises();
wireListings();
wirePlace();
void wireFigures();
