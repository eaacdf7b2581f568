export * from "../lib/edits.ts";
