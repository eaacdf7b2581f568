//! Seeded properties: any style reads back, and no damage gives a panic.

use crate::{Arg, Input, Problem, problems::PROBLEMS, random::Random, read::read};

use super::samples::{FILES, samples};

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.index(choices.len())]
}

fn random_input(random: &mut Random) -> Input {
    let problem = pick(random, PROBLEMS);
    let generator = &problem.generators[random.index(problem.generators.len())];
    problem.generate(generator, 3 + random.index(6), random.between(0, 1 << 30) as u32).unwrap()
}

/// How one language writes a value.
struct Style {
    brackets: (&'static str, &'static str),
    quotes: (&'static str, &'static str),
    comma: &'static str,
    trailing: &'static str,
    suffix: &'static str,
}

impl Style {
    fn random(random: &mut Random) -> Self {
        let brackets = [
            ("[", "]"),
            ("{ ", " }"),
            ("new long[]{", "}"),
            ("vec![", "]"),
            ("arrayOf(", ")"),
            ("[]int{", "}"),
            ("List.of(", ")"),
            ("vector<long long>{", "}"),
            ("［", "］"),
            ("\\[", "\\]"),
        ];
        Self {
            brackets: pick(random, &brackets),
            quotes: pick(random, &[("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")]),
            comma: pick(random, &[",", ", ", " , ", ",\n    ", "，", ",\u{a0}"]),
            trailing: pick(random, &["", "", ","]),
            suffix: pick(random, &["", "", "L", "_u64", "n"]),
        }
    }

    fn list(&self, items: Vec<String>) -> String {
        format!("{}{}{}{}", self.brackets.0, items.join(self.comma), self.trailing, self.brackets.1)
    }

    fn write(&self, arg: &Arg) -> String {
        let quote = |text: &String| format!("{}{text}{}", self.quotes.0, self.quotes.1);
        match arg {
            Arg::Number(number) => format!("{number}{}", self.suffix),
            Arg::Numbers(items) => {
                self.list(items.iter().map(|&item| self.write(&Arg::Number(item))).collect())
            }
            Arg::List(items) => self.list(items.iter().map(|item| self.write(item)).collect()),
            Arg::String(text) => quote(text),
            other => other.literal(),
        }
    }
}

/// A value as standard input, after its count.
fn counted(arg: &Arg) -> String {
    fn line(arg: &Arg) -> String {
        match arg {
            Arg::String(text) => text.clone(),
            Arg::Numbers(items) => items.iter().map(i64::to_string).collect::<Vec<_>>().join(" "),
            Arg::List(items) => {
                let between = if matches!(items[0], Arg::Numbers(_)) { "\n" } else { " " };
                items.iter().map(line).collect::<Vec<_>>().join(between)
            }
            other => other.literal(),
        }
    }
    match arg {
        Arg::Numbers(_) | Arg::List(_) => format!("{}\n{}", arg.length().unwrap(), line(arg)),
        _ => line(arg),
    }
}

/// The input in a random layout, and whether the layout states the answer.
fn print(input: &Input, random: &mut Random) -> (String, bool) {
    let style = Style::random(random);
    let args = input.case.args();
    let values: Vec<String> = args.iter().map(|arg| style.write(arg)).collect();
    let names: Vec<&str> = input.problem.params.iter().map(|param| param.name).collect();
    let (row, answer) = (values.join(", "), style.write(&input.case.solve()));
    let mut named = |line: fn(&str, &str) -> String, separator: &str| {
        let mut lines: Vec<String> =
            names.iter().zip(&values).map(|(name, value)| line(name, value)).collect();
        random.shuffle(&mut lines);
        lines.join(separator)
    };
    let layouts = [
        (named(|name, value| format!("{name} = {value}"), "\n"), false),
        (named(|name, value| format!("const {}: T = {value};", name.to_uppercase()), " "), false),
        (format!("solution({})", named(|name, value| format!("{name}={value}"), ", ")), false),
        (
            format!(
                "{{{}, \"result\": {answer}}}",
                named(|name, value| format!("\"{name}\": {value}"), ",\n")
            ),
            true,
        ),
        (format!("print(solution({row}))"), false),
        (format!("assertEquals({answer}, s.solution({row}));"), true),
        (format!("expect(solution({row})).toEqual({answer});"), true),
        (format!("{}\tresult\n{}\t{answer}", names.join("\t"), values.join("\t")), true),
        (format!("| {} | {answer} |", values.join(" | ")), true),
        (format!("테스트 1\n입력값 〉\t{row}\n기댓값 〉\t{answer}\n실행 결과 〉\t실패 (3.2ms)"), true),
        (args.iter().map(counted).collect::<Vec<_>>().join("\n"), false),
        (values.join("\n"), false),
        (row, false),
    ];
    layouts[random.index(layouts.len())].clone()
}

fn wrap(text: &str, random: &mut Random) -> String {
    let mark = pick(random, &["", "", "", "// ", "# ", "> ", "  "]);
    let lines: Vec<String> = text.lines().map(|line| format!("{mark}{line}")).collect();
    let title = pick(random, &["", "", "입출력 예 #1\n", "Test case 2:\n\n", "\u{feff}", "```\n"]);
    format!("{title}{}\n", lines.join("\n")).replace('\n', pick(random, &["\n", "\r\n"]))
}

#[test]
fn any_style_reads_back() {
    let mut random = Random::new(1);
    for _ in 0..10_000 {
        let input = random_input(&mut random);
        let (text, has_answer) = print(&input, &mut random);
        let text = wrap(&text, &mut random);
        let readings = read(input.problem, &text).unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(readings.len(), 1, "{text}");
        assert_eq!(readings[0].input.case.args(), input.case.args(), "{text}");
        assert_eq!(readings[0].expected, has_answer.then(|| input.case.solve()), "{text}");
    }
}

#[test]
fn a_half_typed_list_is_never_read() {
    let mut random = Random::new(2);
    for _ in 0..200 {
        let input = random_input(&mut random);
        let text = input.text();
        let Some(last_bracket) = text.rfind([']', '}']) else { continue };
        for end in (0..=last_bracket).filter(|&end| text.is_char_boundary(end)) {
            assert!(read(input.problem, &text[..end]).is_err(), "{}", &text[..end]);
        }
    }
}

#[test]
fn damaged_text_gives_an_input_or_a_placed_error() {
    let mut random = Random::new(3);
    let samples: Vec<_> = FILES.into_iter().flat_map(samples).collect();
    let debris: Vec<char> = "[]{}()<>\"'`,;|:=.*#/\\-+ \t\n\r0 9ek“〉값\u{200b}\0😀".chars().collect();
    for _ in 0..20_000 {
        let (problem, _, text) = &samples[random.index(samples.len())];
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..random.between(1, 4) {
            let start = random.index(letters.len() + 1);
            let end = letters.len().min(start + pick(&mut random, &[0, 1, 1, 5, 1000]));
            let insert: Vec<char> = (0..random.index(3)).map(|_| pick(&mut random, &debris)).collect();
            letters.splice(start..end, insert);
        }
        let (problem, text) = (Problem::find(problem).unwrap(), String::from_iter(letters));
        match std::panic::catch_unwind(|| read(problem, &text)).unwrap_or_else(|_| panic!("{text:?}")) {
            Ok(readings) => {
                let again = read(problem, &readings[0].input.text())
                    .unwrap_or_else(|error| panic!("{text:?}: {error}"));
                assert_eq!(again[0].input.case.args(), readings[0].input.case.args(), "{text:?}");
            }
            Err(error) => {
                let (line, column) = error.place.unwrap();
                assert!((1..=text.len() + 1).contains(&line) && column >= 1, "{text:?}");
                assert!(!error.message.en.is_empty() && error.message.ko != error.message.en);
            }
        }
    }
}
