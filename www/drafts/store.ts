export * from "../store/kept.ts";
