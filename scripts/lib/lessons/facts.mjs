// What the engine knows of one problem, in one language.

/** A square room gives the same layout at every size, so a still picture and a live one agree. */
const PICTURE_SIDE = 340;

export class Facts {
  /** @param {any} engine @param {any} problem An entry of the catalog. @param {string} lang */
  constructor(engine, problem, lang) {
    this.engine = engine;
    this.problem = problem;
    this.lang = lang;
  }

  /** @param {string | { en: string, ko: string }} en @param {string} [ko] */
  say(en, ko) {
    return (typeof en === "string" ? { en, ko } : en)[this.lang];
  }

  /** @param {number} number */
  count(number) {
    return number.toLocaleString("en");
  }

  /** @param {string} id */
  approach(id) {
    return this.#find(this.problem.approaches, id);
  }

  /** @param {string} id */
  generator(id) {
    return this.#find(this.problem.generators, id);
  }

  /** An input as the playground writes it. With none, the first official example. @param {string} [input] */
  text(input) {
    return this.#source(input).text();
  }

  /** @param {string} [input] */
  answer(input) {
    return this.#source(input).summary().answer;
  }

  /** One parameter of the first official example. @param {string} name */
  value(name) {
    const assignment = this.text()
      .split(/\n(?=\w+ = )/)
      .find((line) => line.startsWith(`${name} = `));
    if (!assignment) throw new Error(`There is no parameter "${name}".`);
    return assignment.slice(`${name} = `.length);
  }

  /** @param {string} approach @param {string} recipe */
  operations(approach, recipe) {
    const stage = this.#stage(approach, this.#source(undefined, recipe));
    if (stage.answer === undefined) throw new Error(`${approach} does not finish on ${recipe}.`);
    return stage.steps;
  }

  /** @param {string} approach @returns {{ id: string, name: string, code: string }[]} */
  listings(approach) {
    const stage = this.#stage(approach, this.#source());
    return this.engine.languages().map((it) => ({ ...it, code: stage.code(it.id)[0].lines.join("\n") }));
  }

  /** @param {string} scene Such as `deque at 4.2 on [3, 1, 2], 2`. The position and the input are optional. */
  still(scene) {
    const [, approach, at = "0", input] = /^(\S+)(?: at (\S+))?(?: on (.+))?$/.exec(scene) ?? [];
    if (!approach) throw new Error(`"${scene}" is not "approach [at position] [on input]".`);
    const stage = this.#stage(approach, this.#source(input));
    stage.resize(PICTURE_SIDE, PICTURE_SIDE, this.lang);
    stage.go(stage.stepAt("at", at), false);
    return {
      view: { approach, input: this.text(input), at: stage.position(stage.step) },
      lastButOne: stage.position(stage.steps - 1),
      name: stage.title(),
      caption: stage.caption(),
      light: stage.picture("light"),
      dark: stage.picture("dark"),
    };
  }

  /** The playground, from a lesson's folder. @param {Record<string, string>} [view] */
  link(view) {
    const keys = new URLSearchParams({ problem: this.problem.id, ...view, lang: this.lang });
    return `../index.html#${keys}`;
  }

  #source(input, recipe) {
    return new this.engine.Source(this.problem.id, input, recipe);
  }

  #stage(approach, source) {
    return new this.engine.Stage(source, approach, "");
  }

  #find(items, id) {
    const item = items.find((it) => it.id === id);
    if (!item) throw new Error(`There is no "${id}". Use one of: ${items.map((it) => it.id).join(", ")}.`);
    return item;
  }
}
