//! Runs the code on the examples alone, or on typed inputs, and says how each run ended.

use serde::Serialize;

use super::{
    probes::Probe,
    report::{Example, Finding, error_of},
    runner::{End, Job, Outcome, Program, Runner, Stopped},
    session::Failure,
    wording,
};
use crate::{
    contract::Problem,
    error,
    read::{Reading, read},
    text::{Message, shorten},
    value::Arg,
};

/// An input with few items is light while its text is no longer than this, and no number in it is larger.
const LIGHT_SIZE: usize = 2000;
const LIGHT_SECONDS: u32 = 2;
const HEAVY_SECONDS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RunMark {
    Right,
    Wrong,
    /// It did not give the right answer, but that may be the input's doing or ours.
    Unjudged,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ExampleRun {
    pub mark: RunMark,
    /// Absent where the code would end so on any input.
    pub example: Option<Example>,
    /// Why there is no answer to trust.
    pub ending: Option<Message>,
    /// The runtime's own words.
    pub error: Option<String>,
    pub line: Option<u32>,
    pub printed: String,
    pub hints: Vec<Message>,
}

/// The cases in `typed`, or else the official examples.
pub fn example_readings(problem: &'static Problem, typed: Option<&str>) -> error::Result<Vec<Reading>> {
    let mut readings = Vec::new();
    for text in typed.as_ref().map_or(problem.examples, std::slice::from_ref) {
        readings.extend(read(problem, text)?);
    }
    Ok(readings)
}

/// One run for each reading. Code that cannot start is told so once.
pub async fn run_examples(
    readings: Vec<Reading>,
    runner: &mut impl Runner,
) -> Result<Vec<ExampleRun>, Stopped> {
    let (mut runs, total) = (Vec::new(), readings.len());
    for reading in readings {
        let job = || Job {
            activity: say!("Running your code", "코드를 실행하는 중"),
            progress: runs.len() as f64 / total as f64,
            ..Job::default()
        };
        let run = run_example(reading, job, runner).await?;
        let is_last = run.example.is_none();
        runs.push(run);
        if is_last {
            break;
        }
    }
    Ok(runs)
}

async fn run_example(
    reading: Reading,
    job: impl Fn() -> Job,
    runner: &mut impl Runner,
) -> Result<ExampleRun, Stopped> {
    let args = reading.input.case.args();
    let official = Probe::new(reading.input.problem, args.clone());
    let is_official = official.is_some();
    let probe = official.unwrap_or_else(|| Probe::of(reading.input));
    let light = probe.items() <= probe.input.problem.plan().small_size
        && probe.json.len() <= LIGHT_SIZE
        && args.iter().flat_map(Arg::whole_numbers).all(|number| number.abs() <= LIGHT_SIZE as i64);
    let seconds = if light { LIGHT_SECONDS } else { HEAVY_SECONDS };
    let limit_ms = f64::from(seconds * 1000);
    let mut run = async |program| {
        let job = Job { program, inputs: vec![probe.json.clone()], limit_ms, light, ..job() };
        runner.run(job).await?.pop().ok_or(Stopped)
    };

    let (mut outcome, mut hints) = (run(Program::Learner).await?, reading.notes);
    if let Some(line) = outcome.test_call.filter(|_| !outcome.answers(&probe.expected)) {
        let without = run(Program::WithoutTestCalls).await?;
        let fails_itself = outcome.at_top_level && !without.at_top_level;
        if fails_itself || (outcome.end, &outcome.text) != (without.end, &without.text) {
            hints.push(wording::test_call_left_out(line, fails_itself));
            outcome = without;
        }
    }

    let failure = Failure::of(&probe, &outcome, light, limit_ms);
    let finding = failure.as_ref().map(|failure| failure.finding);
    // A typed language refuses a number that its parameter cannot hold.
    let is_for_any_input = matches!(finding, Some(Finding::CannotRun | Finding::Unavailable))
        && (is_official || !outcome.refuses_arguments());
    let mark = match finding {
        None => RunMark::Right,
        Some(finding) if !finding.is_fault() => RunMark::Unjudged,
        // One run cannot tell slow code from a slow runtime.
        Some(Finding::Slow) => RunMark::Unjudged,
        Some(_) if is_official || is_for_any_input => RunMark::Wrong,
        Some(_) => {
            hints.push(say!(
                "The problem rules this input out, so your code need not handle it.",
                "문제의 조건에 맞지 않는 입력이므로 처리하지 못해도 괜찮습니다."
            ));
            RunMark::Unjudged
        }
    };
    hints.extend(failure.as_ref().and_then(wording::hint));
    Ok(ExampleRun {
        mark,
        example: (!is_for_any_input).then(|| Example::of_run(&probe, &outcome)),
        ending: ending(&outcome, seconds),
        error: error_of(&outcome),
        line: outcome.line,
        printed: outcome.printed,
        hints,
    })
}

fn ending(outcome: &Outcome, seconds: u32) -> Option<Message> {
    Some(match outcome.end {
        _ if outcome.reordered.is_some() => say!(
            "The result rests on an order that C++ leaves open",
            "C++에서 정해지지 않은 순서에 따라 결과가 달라집니다"
        ),
        End::Returned => return None,
        End::Syntax if outcome.text.starts_with("error: ") => say!("Compile error", "컴파일 오류"),
        End::Syntax => say!("Syntax error", "문법 오류"),
        End::NoFunction if outcome.refuses_arguments() => {
            say!("No solution takes these arguments", "이 인자를 받는 solution이 없습니다")
        }
        End::NoFunction => say!("No function named solution", "solution 함수가 없습니다"),
        End::ReadInput => say!(
            "The code reads standard input, but the input comes as arguments",
            "입력은 인자로 전달되는데, 코드가 표준 입력을 읽습니다"
        ),
        End::MissingPackage => say!(
            "{name} is not available here",
            "여기서는 쓸 수 없는 기능입니다({name})",
            name = shorten(&outcome.text, 60)
        ),
        End::TimedOut => say!("Stopped after {seconds} s", "{seconds}초 뒤에 중단했습니다", seconds),
        End::Undefined => say!("Undefined behaviour", "정의되지 않은 동작"),
        End::Catch => say!("catch cannot run here", "여기서는 catch를 실행할 수 없습니다"),
        End::Memory | End::Heap => say!("Out of memory in this page", "이 페이지의 메모리가 부족합니다"),
        End::RuntimeStopped => say!("The runtime stopped", "실행 환경이 멈췄습니다"),
        _ if outcome.at_top_level => say!("Error outside solution", "solution 밖에서 난 오류"),
        _ => say!("Error", "오류"),
    })
}

#[cfg(test)]
mod tests;
