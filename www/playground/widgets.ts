export * from "../publish/widgets.ts";
