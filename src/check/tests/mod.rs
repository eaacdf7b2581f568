//! The checker's decisions, with Rust functions standing in for a learner's code and a clock that we set.

mod described;
mod growth;

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use super::{
    Checked,
    block::{Compiled, block},
    examine,
    probes::{Probe, stages},
    quiz::{Mark, Row, quiz},
    report::{Finding, Report, Verdict},
    runner::{End, Job, Outcome, Program, Runner, Stopped},
};
use crate::{Arg, Problem, contract::plan::Prediction, problems::PROBLEMS, value::Data};

/// What the learner's code does on an input, with the milliseconds that it takes; and how its failures end.
struct Fake<F>(&'static Problem, F, End);

impl<F: FnMut(&[Arg], &Arg) -> (Prediction, f64)> Runner for Fake<F> {
    async fn run(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        let mut outcomes = Vec::new();
        for json in &job.inputs {
            let probe =
                Probe::from_text(self.0, &format!("solution({})", &json[1..json.len() - 1])).expect(json);
            let (result, ms) = match job.program {
                Program::Listing => {
                    (Prediction::Returns(probe.expected.clone()), probe.items() as f64 / 20_000.0)
                }
                _ => (self.1)(&probe.input.case.args(), &probe.expected),
            };
            let (end, text) = match result {
                _ if ms > job.limit_ms => (End::TimedOut, String::new()),
                Prediction::Returns(value) => (End::Returned, value.literal()),
                _ => (self.2, "Error".into()),
            };
            outcomes.push(Outcome { end, text, ms: ms.min(job.limit_ms), ..Outcome::default() });
            if end == End::TimedOut {
                break;
            }
        }
        Ok(outcomes)
    }
}

fn run(problem: &str, learner: impl FnMut(&[Arg], &Arg) -> (Prediction, f64)) -> Report {
    run_failing_with(End::Threw, problem, learner)
}

fn run_failing_with(
    end: End,
    problem: &str,
    learner: impl FnMut(&[Arg], &Arg) -> (Prediction, f64),
) -> Report {
    let problem = Problem::find(problem).unwrap();
    report_of(problem, &mut Fake(problem, learner, end))
}

fn report_of(problem: &'static Problem, runner: &mut impl Runner) -> Report {
    checked_by(problem, runner).report
}

fn checked_by(problem: &'static Problem, runner: &mut impl Runner) -> Checked {
    match pin!(examine(problem, None, runner)).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(checked) => checked.unwrap(),
        Poll::Pending => unreachable!("the fake never waits"),
    }
}

fn numbers(args: &[Arg]) -> &[i64] {
    args.iter().find_map(|arg| if let Arg::Numbers(numbers) = arg { Some(numbers) } else { None }).unwrap()
}

/// The shrunk parameters for code that fails just where `fails` says.
fn shrunk(problem: &str, fails: impl Fn(&[i64]) -> bool) -> Vec<String> {
    let report = run(problem, |args, right| {
        (if fails(numbers(args)) { Prediction::Fails } else { Prediction::Returns(right.clone()) }, 0.0)
    });
    assert!(report.cause.is_none(), "no model fits, so no cause may be claimed");
    report.example.unwrap().params.into_iter().map(|param| param.value).collect()
}

#[test]
fn every_stage_has_inputs_and_no_named_one_is_outside_the_limits() {
    for &problem in PROBLEMS {
        let counts: Vec<usize> = stages().iter().map(|stage| (stage.probes)(problem).len()).collect();
        assert_eq!(counts[0], problem.examples.len());
        assert!((1000..=2000).contains(&counts[1]), "{}: {counts:?}", problem.id);
        assert!(counts[2] > 600 && counts[3] > 100 && counts[4] > 300, "{}: {counts:?}", problem.id);
        let limits = (problem.plan().edges)().into_iter().map(|(_, args)| args);
        for args in limits.chain((problem.plan().timed)().into_iter().map(|(_, args)| args)) {
            assert!(Probe::new(problem, args).is_some(), "{}", problem.id);
        }
    }
}

#[test]
fn every_trap_exposes_its_mistake_and_the_quiz_names_it() {
    for &problem in PROBLEMS {
        for trap in problem.plan().traps {
            let model = trap.models.first().expect(trap.id);
            let predict = |text: &str| {
                let probe = Probe::from_text(problem, text).expect(trap.id);
                (model.of(&probe.input), probe.expected)
            };
            let (predicted, right) = predict(trap.input);
            let returned =
                if let Prediction::Returns(value) = &predicted { Some(value.literal()) } else { None };
            assert_eq!(returned.as_deref(), trap.wrong, "{}", trap.id);
            assert!(
                predicted != Prediction::Returns(right) && predicted != Prediction::Unknown,
                "{}",
                trap.id
            );

            let answer = |row: &Row| match predict(&row.example.text).0 {
                Prediction::Returns(value) => value.literal(),
                Prediction::Fails => "런타임 에러".into(),
                Prediction::Unknown => String::new(),
            };
            let typed: Vec<String> = quiz(problem, &[]).rows.iter().map(answer).collect();
            let named: Vec<&str> = quiz(problem, &typed).causes.iter().map(|cause| cause.id).collect();
            assert_eq!(named, [trap.id]);
        }
    }
}

#[test]
fn the_quiz_reads_results_as_people_type_them() {
    let mark = |problem, text: &str| quiz(Problem::find(problem).unwrap(), &[text.into()]).rows[0].mark;
    for text in ["[1,2,3]", " 1 2 3 ", "1, 2, 3", "{1,2,3}", "(1.0, 2.0, 3.0)"] {
        assert_eq!(mark("hotel", text), Mark::Right, "{text}");
    }
    for text in ["-1", "2", "9223372036854775807", "IndexError", "시간 초과"] {
        assert_eq!(mark("stones", text), Mark::Wrong, "{text}");
    }
    assert_eq!([mark("stones", "one"), mark("stones", "1 1")], [Mark::Unreadable; 2]);
    assert_eq!(mark("stones", " "), Mark::Blank);
}

#[test]
fn every_model_is_caught_and_named() {
    for &problem in PROBLEMS {
        for trap in problem.plan().traps {
            for model in trap.models {
                let learner = |args: &[Arg], _: &Arg| (model.of(&problem.input(args.to_vec()).unwrap()), 0.0);
                let report = run_failing_with(End::Memory, problem.id, learner);
                assert_eq!(report.cause.map(|cause| cause.id), Some(trap.id));
            }
        }
    }
}

#[test]
fn failures_shrink_to_the_exact_edge() {
    assert_eq!(shrunk("stones", |stones| stones.iter().any(|&stone| stone > 123_456)), ["[123457]", "1"]);
    assert_eq!(
        shrunk("hotel", |rooms| rooms.iter().any(|&room| room >> 31 > 0)),
        ["2147483648", "[2147483648]"]
    );
    let long = shrunk("stones", |stones| stones.len() > 1000);
    assert!(long == [Arg::Numbers(vec![1; 1001]).literal(), "1".into()]);
}

#[test]
fn a_mistake_that_needs_six_distinct_items_shrinks_to_six() {
    let six_distinct = |items: &[i64]| items.iter().collect::<std::collections::HashSet<_>>().len() >= 6;
    assert_eq!(shrunk("stones", six_distinct)[0].split(',').count(), 6);
    assert_eq!(shrunk("hotel", six_distinct)[1].split(',').count(), 6);
}

#[test]
fn an_endless_loop_is_shrunk_too() {
    let report = run("stones", |args, right| {
        (Prediction::Returns(right.clone()), if numbers(args).len() > 1 { f64::INFINITY } else { 0.0 })
    });
    assert_eq!(report.finding, Some(Finding::Endless));
    assert_eq!(report.example.unwrap().params[0].value, "[1, 1]");
}

#[test]
fn code_that_cannot_be_profiled_is_judged_by_its_time() {
    let timed = |ms: fn(f64) -> f64| {
        run("stones", |args, right| (Prediction::Returns(right.clone()), ms(numbers(args).len() as f64)))
    };
    assert_eq!(timed(|size| size * size.log2() / 2000.0).verdict, Verdict::Correct);
    let quadratic = timed(|size| size * size / 1e6);
    assert_eq!((quadratic.finding, quadratic.line), (Some(Finding::Slow), None));
    assert!(quadratic.summary.en.starts_with("10 times the stones, 100 times the work."));

    // The machine stalls once on a tiny input, and once on the largest.
    let mut stalls = vec![200_000, 3];
    let stalled = run("stones", |args, right| {
        let stalls_now = stalls.pop_if(|size| *size == numbers(args).len()).is_some();
        (Prediction::Returns(right.clone()), if stalls_now { 60_000.0 } else { 0.0 })
    });
    assert!(stalls.is_empty());
    assert_eq!(stalled.finding, None);
}

#[test]
fn an_input_at_the_limits_is_named_for_the_value_that_it_tries() {
    let summary = |is_huge: fn(&[Arg]) -> bool| {
        let learner = |args: &[Arg], right: &Arg| {
            (if is_huge(args) { Prediction::Fails } else { Prediction::Returns(right.clone()) }, 0.0)
        };
        run_failing_with(End::Memory, "hotel", learner).summary.en
    };
    assert!(summary(|args| args[0] == Arg::Number(1_000_000_000_000)).contains("“k = 1,000,000,000,000”"));
    assert!(summary(|args| numbers(args)[0] >> 31 > 0).contains("“room numbers of 1,000,000,000,000”"));
}

#[test]
fn values_that_a_float_or_32_bits_take_for_equal_are_asked() {
    let narrowings: [fn(i64) -> i64; 2] = [|room| room as f32 as i64, |room| (room as i32).into()];
    for narrow in narrowings {
        let collides = |rooms: &[i64]| matches!(*rooms, [first, second, third] if first == second && third < first && narrow(first) == third);
        assert_eq!(shrunk("hotel", collides)[1].split(',').count(), 3);
    }
}

#[test]
fn only_running_out_of_memory_is_evidence_of_allocating_every_room() {
    let cause = |end| {
        let report = run_failing_with(end, "hotel", |args, right| {
            let is_huge = args[0] == Arg::Number(1_000_000_000_000);
            (if is_huge { Prediction::Fails } else { Prediction::Returns(right.clone()) }, 0.0)
        });
        report.cause.map(|cause| cause.id)
    };
    assert_eq!([End::Memory, End::TimedOut, End::Threw].map(cause), [Some("all-rooms"), None, None]);

    let named = |typed: &str| {
        let typed = ["1 2 3", "1 33", typed].map(String::from);
        quiz(Problem::find("hotel").unwrap(), &typed).causes.len()
    };
    assert_eq!(["메모리 초과", "runtime error", "시간 초과", "TimeoutError"].map(named), [1, 1, 0, 0]);
}

#[test]
fn a_limit_of_ours_is_incomplete_and_hides_no_fault() {
    for (end, finding) in [
        (End::Catch, Finding::Catch),
        (End::Heap, Finding::Heap),
        (End::Stack, Finding::Deep),
        (End::RuntimeStopped, Finding::RuntimeStopped),
    ] {
        let report = run_failing_with(end, "crane", |args, right| {
            let is_rare = numbers(args) == [1; 1000];
            (if is_rare { Prediction::Fails } else { Prediction::Returns(right.clone()) }, 0.0)
        });
        assert_eq!((report.verdict, report.finding), (Verdict::Incomplete, Some(finding)));
        assert!(report.tallies.iter().all(|tally| tally.passed == tally.run));
    }
    let also_wrong = run_failing_with(End::Catch, "stones", |args, right| match numbers(args).len() {
        ..5 => (Prediction::Fails, 0.0),
        200_000 => (Prediction::of(0_u64), 0.0),
        _ => (Prediction::Returns(right.clone()), 0.0),
    });
    assert_eq!(also_wrong.verdict, Verdict::Wrong);
}

#[test]
fn our_small_heap_is_the_codes_fault_only_where_no_heap_would_do() {
    let finding = |problem, is_huge: fn(&[Arg]) -> bool| {
        let learner = |args: &[Arg], right: &Arg| {
            (if is_huge(args) { Prediction::Fails } else { Prediction::Returns(right.clone()) }, 0.0)
        };
        run_failing_with(End::Heap, problem, learner).finding
    };
    assert_eq!(finding("hotel", |args| args[0] == Arg::Number(1_000_000_000_000)), Some(Finding::Memory));
    assert_eq!(finding("hotel", |args| numbers(args).len() == 200_000), Some(Finding::Heap));
    assert_eq!(finding("stones", |args| numbers(args).contains(&200_000_000)), Some(Finding::Heap));
}

#[test]
fn a_stage_that_runs_under_a_tenth_of_its_inputs_is_no_pass() {
    let finding = |ms| run("crane", |_, right| (Prediction::Returns(right.clone()), ms)).finding;
    assert_eq!([finding(20.0), finding(200.0)], [None, Some(Finding::CutShort)]);
}

/// The most that `measure` gives on any input of a check.
fn largest(problem: &str, measure: impl Fn(&[Arg], &Arg) -> i64) -> i64 {
    let mut most = 0;
    run(problem, |args, right| {
        most = most.max(measure(args, right));
        (Prediction::Returns(right.clone()), 0.0)
    });
    most
}

#[test]
fn a_check_reaches_the_true_maximum_of_what_arrays_are_sized_by() {
    let number = |arg: &Arg| if let Arg::Number(number) = arg { *number } else { 0 };
    let list = |arg: &Arg| numbers(std::slice::from_ref(arg)).to_vec();

    let left_in_basket = |args: &[Arg], vanished: &Arg| {
        let board = Vec::<Vec<i64>>::from_arg(args[0].clone()).unwrap();
        let lifted = |column: usize| {
            let asked = numbers(args).iter().filter(|&&asked| asked == column as i64 + 1).count();
            board.iter().filter(|row| row[column] > 0).count().min(asked) as i64
        };
        (0..board.len()).map(lifted).sum::<i64>() - number(vanished)
    };
    assert_eq!(largest("crane", left_in_basket), 900);
    assert_eq!(largest("crane", |_, vanished| number(vanished)), 900);

    assert_eq!(largest("tuple", |_, tuple| list(tuple).len() as i64 * list(tuple)[0]), 500 * 100_000);

    assert_eq!(largest("banned", |_, sets| number(sets)), 70);
    assert_eq!(
        largest("banned", |args, _| Vec::<String>::from_arg(args[1].clone()).unwrap().concat().len() as i64),
        64
    );

    let longest_walk = |args: &[Arg], given: &Arg| {
        list(given).iter().zip(numbers(args)).map(|(given, asked)| given - asked).max().unwrap()
    };
    assert_eq!(largest("hotel", longest_walk), 199_999);
    assert_eq!(largest("hotel", |_, given| list(given).into_iter().max().unwrap()), 1_000_000_000_000);

    let longest_deque = |args: &[Arg], _: &Arg| {
        let falls = numbers(args).chunk_by(|left, right| left > right).map(<[i64]>::len);
        number(&args[1]).min(falls.max().unwrap() as i64)
    };
    assert_eq!(largest("stones", longest_deque), 200_000);
    assert_eq!(largest("stones", |_, friends| number(friends)), 200_000_000);
}

#[test]
fn every_block_holds_its_cases_and_recipes_that_play() {
    for &problem in PROBLEMS {
        let block = block(problem, Compiled::Java, "");
        let cases: Vec<Vec<&str>> = block
            .lines()
            .filter(|line| line.starts_with("    \""))
            .map(|line| line.split('|').collect())
            .collect();
        assert!(cases.len() > 100, "{}", problem.id);
        for recipe in cases.iter().map(|fields| fields[1]).filter(|recipe| !recipe.is_empty()) {
            assert!(problem.from_recipe(recipe.trim_start_matches('~')).is_ok(), "{recipe}");
        }
    }
}
