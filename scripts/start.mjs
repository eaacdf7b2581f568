import { dist } from "./lib/files.mjs";

await import("./build.mjs");
const { serve } = await import("./lib/serve.mjs");

const { url } = await serve(dist, Number(process.env.PORT ?? 8080)).catch(() => serve(dist));
console.log(`\nStepstones is at ${url}`);
