// The shapes in Java's and C++'s traces.
import { after } from "node:test";
import { openSite } from "../lib/page.mjs";
import { SHAPED } from "./shaped.mjs";
import { testShapes } from "./shapes.mjs";
import { openTracer } from "./tracer.mjs";

const site = await openSite();
after(() => site.close());

const isCompiled = ({ solution }) => ["java", "cpp"].includes(solution.language);
testShapes(await openTracer(site), SHAPED.filter(isCompiled));
