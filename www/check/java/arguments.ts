// An input as Values.java reads it. To parse JSON in the interpreter would take longer than most solutions.

type Argument = number | string | Argument[];

/** The same numbers as in Values.java. */
const [NUMBER, TEXT, NUMBERS, LIST] = [0, 1, 2, 3];

/** `numbers` gives each value's kind, and then the value or its length. `text` is all the strings, joined. */
export function encode(json: string): { numbers: number[]; text: string } {
  const numbers: number[] = [];
  let text = "";
  const add = (value: Argument): void => {
    if (typeof value === "number") numbers.push(NUMBER, value);
    else if (typeof value === "string") {
      numbers.push(TEXT, value.length);
      text += value;
    } else if (typeof value[0] === "number") {
      numbers.push(NUMBERS, value.length);
      for (const item of value) numbers.push(item as number);
    } else {
      numbers.push(LIST, value.length);
      value.forEach(add);
    }
  };
  const all: Argument[] = JSON.parse(json);
  numbers.push(all.length);
  all.forEach(add);
  return { numbers, text };
}
