// Writes JavaScript values much as Node prints them.

const DEEPEST = 4;
const MOST_ITEMS = 250_000;

/** The type's name, unless the value is a primitive or a plain array. */
export function typeName(value: unknown): string | undefined {
  if (Object(value) !== value || Array.isArray(value)) return undefined;
  return (value as object).constructor?.name ?? "Object";
}

/** A collection at depth 0 is written as a bare list, to go with its `typeName`. */
export function literal(value: unknown, most = MOST_ITEMS, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function ${value.name}]`;
  if (typeof value !== "object" || value === null || value instanceof RegExp || value instanceof Error) {
    return String(value);
  }
  if (depth > DEEPEST) return "…";
  const inner = (item: unknown): string => literal(item, Math.min(most, 30), depth + 1);
  const isList = Symbol.iterator in value;
  const items: string[] = [];
  for (const item of isList ? (value as Iterable<unknown>) : Object.entries(value)) {
    if (items.length === most) {
      items.push("…");
      break;
    }
    const entry = item as [string, unknown];
    items.push(isList ? inner(item) : `${entry[0]}: ${inner(entry[1])}`);
  }
  if (!isList) return `{${items.join(", ")}}`;
  const name = depth > 0 && typeName(value);
  return `${name ? `${name} ` : ""}[${items.join(", ")}]`;
}
