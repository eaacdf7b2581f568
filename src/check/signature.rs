//! What the parameters of `solution` say about the problem that it was written for.

use serde::Deserialize;

use super::{
    report::{Finding, Report},
    session::Failure,
};
use crate::{
    contract::{Param, Problem},
    problems::PROBLEMS,
    text::{Message, shorten},
};

/// The `solution` that runs.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Signature {
    line: u32,
    /// Each as it is written, with any type and default value.
    parameters: Vec<String>,
    /// How many functions have that name.
    namesakes: usize,
}

/// A sign that failing code was not written for this problem.
pub enum Misfit {
    /// It cannot take the arguments, so its failure is not worth a report of its own.
    Sure(Box<Report>),
    /// A sentence to say before the report's.
    Possible(Message),
}

/// A name may have a type before or after it.
fn declares(declaration: &str, param: &Param) -> bool {
    declaration
        .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_')
        .any(|word| word == param.name)
}

impl Signature {
    pub(super) fn which_ran(&self) -> Option<Message> {
        (self.namesakes > 1).then(|| {
            say!(
                "{count} functions are named solution. This report is on the one at line {line}.",
                "solution 함수가 {count}개 있습니다. 이 결과는 {line}행의 함수를 검사한 것입니다.",
                count = self.namesakes,
                line = self.line
            )
        })
    }

    /// Learners rename parameters and add their own, so those count only against code that passes no example.
    pub(super) fn misfit(
        &self,
        problem: &Problem,
        failure: &Failure,
        passes_an_example: bool,
    ) -> Option<Misfit> {
        let is_refused = failure.outcome.refuses_arguments();
        if !is_refused && !failure.finding.is_fault_in_run() {
            return None;
        }
        let (written, given) = (&self.parameters, problem.params);
        let is_rest = |parameter: &String| parameter.starts_with(['*', '.']);
        let needed =
            written.iter().filter(|parameter| !parameter.contains('=') && !is_rest(parameter)).count();
        let takes_too_few = written.len() < given.len() && !written.iter().any(is_rest);
        let in_place = written.iter().zip(given).any(|(parameter, param)| declares(parameter, param));
        let all_named = given.iter().all(|param| written.iter().any(|parameter| declares(parameter, param)));
        let takes_others = needed > given.len() || (all_named && !in_place);

        let names: Vec<&str> = given.iter().map(|param| param.name).collect();
        let both = say!(
            "Your code declares solution({theirs}), and this problem calls solution({ours}).",
            "내 코드는 solution({theirs})인데, 이 문제는 solution({ours}) 형태로 호출합니다.",
            theirs = shorten(&written.join(", "), 120),
            ours = names.join(", ")
        );
        // With the judge's own names, the failure's text says better what is amiss.
        let is_the_judges = in_place && all_named && needed <= given.len();
        let is_miscounted = (takes_too_few || takes_others) && !passes_an_example;
        // JavaScript takes any number of arguments, so code with no foreign names may well be for this problem.
        let has_run =
            (in_place || written.is_empty()) && !failure.outcome.text.contains("positional argument");
        if (is_refused && !is_the_judges) || (is_miscounted && !has_run) {
            let title =
                say!("These parameters do not fit this problem", "매개변수가 이 문제와 맞지 않습니다");
            let summary = say!(
                "{both} If the code is for this problem, take the parameters and their types from the judge's starter code.",
                "{both} 이 문제의 풀이가 맞다면 매개변수와 타입을 프로그래머스의 기본 코드와 같게 고치세요.",
                both
            );
            let mut report = Report::new(Some(Finding::CannotRun), title, summary);
            (report.line, report.error) = (Some(self.line), is_refused.then(|| failure.outcome.text.clone()));
            return Some(Misfit::Sure(Box::new(report)));
        }
        (is_miscounted || (!passes_an_example && !in_place)).then(|| {
            Misfit::Possible(say!(
                "{both} If those parameters belong to another problem, this report does not apply.",
                "{both} 다른 문제의 풀이라면 이 결과는 의미가 없습니다.",
                both
            ))
        })
    }
}

/// The problem that `solution(parameters)` was written for, unless that is `problem` or none of ours.
pub fn other_problem(problem: &str, parameters: &str) -> Option<&'static Problem> {
    let declarations = parameters.split(',');
    let takes = |other: &Problem| {
        declarations.clone().count() == other.params.len()
            && declarations.clone().zip(other.params).all(|(declaration, param)| declares(declaration, param))
    };
    PROBLEMS.iter().copied().find(|other| other.id != problem && takes(other))
}
