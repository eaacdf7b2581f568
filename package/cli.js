#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "../scripts/lib/serve.mjs";

const USAGE = `Usage: stepstones [--port NUMBER]

Serves the playground on localhost: on the given port, or PORT, or 8080, or any free one if 8080 is taken.`;

const dist = fileURLToPath(new URL("../dist", import.meta.url));

/** The page asks which compilers a site has. The package has none, and that is no error. */
const options = {
  /** @param {import("node:http").IncomingMessage} request @param {import("node:http").ServerResponse} response */
  onNoMatch: (request, response) =>
    request.url?.startsWith("/check/compiled/") ? response.end("{}") : response.writeHead(404).end(),
};

/** @param {string | undefined} port */
function listen(port) {
  if (!port) return serve(dist, 8080, options).catch(() => serve(dist, 0, options));
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`The port must be a number from 0 to 65535, but it is "${port}".`);
  }
  return serve(dist, Number(port), options);
}

try {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  console.log(
    values.help ? USAGE : `Stepstones is at ${(await listen(values.port ?? process.env.PORT)).url}`,
  );
} catch (error) {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
}
