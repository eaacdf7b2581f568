import { join } from "node:path";
import { root } from "./lib/shell.mjs";

await import("./build.mjs");
const { serve } = await import("./lib/serve.mjs");

const dist = join(root, "dist");
const { url } = await serve(dist, Number(process.env.PORT ?? 8080)).catch(() => serve(dist));
console.log(`\nStepstones is at ${url}`);
