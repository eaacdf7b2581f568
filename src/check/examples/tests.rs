use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

use super::*;

struct Fake<F>(F);

impl<F: FnMut(&Job) -> Outcome> Runner for Fake<F> {
    async fn run(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        Ok(vec![self.0(&job)])
    }
}

fn ended(end: End, text: &str) -> Outcome {
    Outcome { end, text: text.into(), ..Outcome::default() }
}

fn runs(problem: &str, typed: Option<&str>, learner: impl FnMut(&Job) -> Outcome) -> Vec<ExampleRun> {
    let readings = example_readings(Problem::find(problem).unwrap(), typed).unwrap();
    match pin!(run_examples(readings, &mut Fake(learner))).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(runs) => runs.unwrap(),
        Poll::Pending => unreachable!("the fake never waits"),
    }
}

#[test]
fn each_example_is_marked_against_the_statements_answer() {
    let marks: Vec<RunMark> =
        runs("banned", None, |_| ended(End::Returned, "2")).iter().map(|run| run.mark).collect();
    assert_eq!(marks, [RunMark::Right, RunMark::Right, RunMark::Wrong]);
}

#[test]
fn code_that_cannot_start_is_told_once() {
    let runs = runs("banned", None, |_| ended(End::Syntax, "error: ';' expected"));
    assert_eq!(runs.len(), 1);
    assert!(runs[0].example.is_none());
    assert_eq!(runs[0].error.as_deref(), Some("error: ';' expected"));
}

#[test]
fn an_input_outside_the_limits_runs_but_blames_nobody() {
    let mark = |answer| {
        let learner = |job: &Job| {
            assert_eq!(job.inputs, ["[[300000000, 300000001], 1]"]);
            ended(End::Returned, answer)
        };
        runs("stones", Some("stones = [300000000, 300000001], k = 1"), learner)[0].mark
    };
    assert_eq!([mark("300000000"), mark("200000000")], [RunMark::Right, RunMark::Unjudged]);
}

#[test]
fn a_time_out_is_a_fault_only_on_a_light_input() {
    let mark = |typed| runs("hotel", Some(typed), |_| ended(End::TimedOut, ""))[0].mark;
    assert_eq!([mark("10, [1, 1]"), mark("1000000000000, [1, 1]")], [RunMark::Wrong, RunMark::Unjudged]);
}

#[test]
fn a_failing_test_call_is_left_out_and_named() {
    let runs = runs("stones", None, |job| match job.program {
        Program::Learner => Outcome { at_top_level: true, test_call: Some(7), ..ended(End::Threw, "Error") },
        _ => ended(End::Returned, "3"),
    });
    assert_eq!(runs[0].mark, RunMark::Right);
    assert!(runs[0].hints[0].en.contains("line 7"));
}
