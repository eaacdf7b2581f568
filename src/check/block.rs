//! A block of Java or C++ to paste under a solution, which tests it on the learner's own machine.

use super::{
    probes::{Probe, stages},
    quiz::traps,
};
use crate::{contract::Problem, value::Arg};

/// How many cases the block takes from each stage, and how long one may be.
const PER_STAGE: usize = 45;
const LONGEST_CASE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiled {
    Java,
    Cpp,
}

pub fn block(problem: &'static Problem, language: Compiled) -> String {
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
        .replace("/*NAMES*/", &names.join(", "))
        .replace("/*SECONDS*/", if problem.plan().efficiency_tests { "3" } else { "10" })
        .replace("/*CASES*/\n", &cases)
}

/// One line of source: `"name|argument|argument|answer",`. Only the timed cases have a name.
fn case(name: &str, probe: &Probe) -> String {
    let mut values = probe.input.case.args();
    values.push(probe.expected.clone());
    let compact = |arg: &Arg| squeeze(&arg.literal().replace(' ', "")).replace('"', "'");
    format!("    \"{name}|{}\",\n", values.iter().map(compact).collect::<Vec<_>>().join("|"))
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
