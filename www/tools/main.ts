// dist/tools.js: the wasm that the playground's on-demand parts share.
import packed from "#wasm";
import { offer } from "../lib/load.ts";

offer(packed);
