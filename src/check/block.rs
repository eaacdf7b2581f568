//! A block of Java or C++ to paste under a solution, which tests it on the learner's own machine.

use serde::Deserialize;

use super::{
    probes::{Probe, stages},
    quiz::traps,
};
use crate::{
    contract::{Generator, Problem},
    value::Arg,
};

/// How many cases the block takes from each stage, and how long one may be.
const PER_STAGE: usize = 45;
const LONGEST_CASE: usize = 500;
/// A timed case up to this long is printed whole when it fails. A longer one is printed as a recipe.
const LONGEST_PRINTED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Compiled {
    Java,
    Cpp,
}

/// The command that runs `code` and its block, in the versions that learners report on the judge.
pub fn command(language: Compiled, code: &str) -> String {
    match language {
        // The learner's own main is renamed, to make room for the block's.
        Compiled::Cpp => {
            "g++ -std=c++20 -O2 -pthread -Dmain=yourMain solution.cpp -o solution && ./solution".into()
        }
        Compiled::Java => {
            let file = declared(code, &["public class ", "public final class "]).unwrap_or("Solution");
            let package = declared(code, &["package "]).map_or(String::new(), |name| format!("{name}."));
            format!(
                "javac --release 14 -encoding UTF-8 -d stepstones {file}.java && java -cp stepstones {package}StepstonesCheck"
            )
        }
    }
}

/// The name after one of `openings`, on the first line that starts so outside all braces and comments.
fn declared<'a>(code: &'a str, openings: &[&str]) -> Option<&'a str> {
    let outside_comments =
        code.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after));
    let mut depth = 0;
    for line in outside_comments.flat_map(str::lines).filter_map(|line| line.split("//").next()) {
        let rest = openings.iter().find_map(|opening| line.trim_start().strip_prefix(opening));
        if let Some(rest) = rest.filter(|_| depth == 0) {
            return rest
                .trim_start()
                .split(|letter: char| !letter.is_alphanumeric() && !"._".contains(letter))
                .next();
        }
        depth += line.matches('{').count() as isize - line.matches('}').count() as isize;
    }
    None
}

/// The block, with the command that fits `code`.
pub fn block(problem: &'static Problem, language: Compiled, code: &str) -> String {
    let mut probes = traps(problem);
    for stage in stages() {
        let mut all = (stage.probes)(problem);
        all.retain(|probe| probe.json.len() <= LONGEST_CASE);
        let step = all.len().div_ceil(PER_STAGE).max(1);
        let is_taken =
            |(index, probe): &(usize, Probe)| probe.name.is_some() || *index < 8 || index % step == 0;
        probes.extend(all.into_iter().enumerate().filter(is_taken).map(|(_, probe)| probe));
    }
    probes.sort_by(|a, b| a.rank().cmp(&b.rank()));
    probes.dedup_by(|a, b| a.json == b.json);
    let mut cases: String = probes.iter().map(|probe| case("", probe)).collect();
    for (name, args) in (problem.plan().timed)() {
        cases.extend(Probe::new(problem, args).map(|probe| case(name, &probe)));
    }
    let names: Vec<String> = problem.params.iter().map(|param| format!("\"{}\"", param.name)).collect();
    let template = match language {
        Compiled::Java => include_str!("block.java"),
        Compiled::Cpp => include_str!("block.cpp"),
    };
    template
        .replace("\r\n", "\n")
        .replace("/*COMMAND*/", &command(language, code))
        .replace("/*NAMES*/", &names.join(", "))
        .replace("/*SECONDS*/", if problem.plan().has_efficiency_tests { "3" } else { "10" })
        .replace("/*CASES*/", cases.trim_end())
}

/// The recipe of a long case. One that only resembles the case starts with `~`.
fn recipe(name: &str, probe: &Probe) -> Option<String> {
    let problem = probe.input.problem;
    let kinds = || problem.generators.iter().filter(|_| probe.json.len() > LONGEST_PRINTED);
    let size = probe.items();
    let makes_it = |kind: &&Generator| {
        problem.generate(kind, size, 1).is_ok_and(|made| made.case.args() == probe.input.case.args())
    };
    let exact = kinds().find(makes_it);
    let kind = exact.or_else(|| kinds().find(|kind| name.contains(kind.id))).or_else(|| kinds().next())?;
    Some(format!("{}{}:{size}:1", if exact.is_some() { "" } else { "~" }, kind.id))
}

/// One line of source: `"name|recipe|argument|argument|answer",`. Only the timed cases have a name.
fn case(name: &str, probe: &Probe) -> String {
    let mut values = probe.input.case.args();
    values.push(probe.expected.clone());
    let compact = |arg: &Arg| squeeze(&arg.literal().replace(' ', "")).replace('"', "'");
    let recipe = recipe(name, probe).unwrap_or_default();
    format!("    \"{name}|{recipe}|{}\",\n", values.iter().map(compact).collect::<Vec<_>>().join("|"))
}

/// Writes each long run of evenly stepped numbers as `<first:step:count>`.
fn squeeze(text: &str) -> String {
    let mut out = String::new();
    for piece in text.split_inclusive(['[', ']', '{', '}']) {
        let (items, bracket) = piece.split_at(piece.len() - 1);
        match items.split(',').map(str::parse).collect::<Result<Vec<i64>, _>>() {
            Ok(numbers) if numbers.len() > 20 => out.extend([runs(&numbers).join(",").as_str(), bracket]),
            _ => out.push_str(piece),
        }
    }
    out
}

fn runs(mut numbers: &[i64]) -> Vec<String> {
    let mut runs = Vec::new();
    while let [first, rest @ ..] = numbers {
        let step = rest.first().map_or(0, |second| second - first);
        let count = 1 + numbers.windows(2).take_while(|pair| pair[1] - pair[0] == step).count();
        let taken = if count > 8 { count } else { 1 };
        runs.push(if taken > 1 { format!("<{first}:{step}:{count}>") } else { first.to_string() });
        numbers = &numbers[taken..];
    }
    runs
}
