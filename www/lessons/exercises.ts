// Holds the reader's answer against the engine's, which the page already has.

/** `(7, 4)`, `[7,4]` and `7 4` are one answer. */
function numbersIn(text: string): string {
  const numbers = text.normalize("NFKC").match(/-?\d+(\.\d+)?/g) ?? [];
  return numbers.map(Number).join();
}

export function wireExercises(): void {
  for (const form of document.querySelectorAll<HTMLFormElement>(".exercise")) {
    const [field, verdict] = [form.querySelector("input"), form.querySelector("[role=status]")];
    if (!field || !verdict) continue;
    form.onsubmit = (event) => {
      event.preventDefault();
      const isRight = numbersIn(field.value) === numbersIn(form.querySelector("code")?.textContent ?? "");
      verdict.textContent = form.dataset[isRight ? "right" : "wrong"] ?? "";
      verdict.className = isRight ? "good" : "bad";
    };
    field.oninput = () => verdict.replaceChildren();
  }
}
