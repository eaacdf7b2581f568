//! Judging growth, with formulas standing in for a learner's loops, on machines of our choosing.

use super::{checked_by, numbers};
use crate::{
    Arg, Problem,
    check::{
        Checked,
        grades::GradeMark::{self, Failed, Passed, Unknown},
        probes::Probe,
        report::{Finding, Verdict},
        runner::{End, Job, Outcome, Program, Runner, Stopped, Work},
    },
    random::Random,
};

/// What right code does on an input: turns on line 4, items that a call on line 5 goes over, and bytes.
#[derive(Default)]
struct Cost {
    turns: f64,
    hidden: f64,
    bytes: f64,
}

fn turns(turns: f64) -> Cost {
    Cost { turns, ..Cost::default() }
}

const NATIVE_MS: f64 = 1e-5;
const INTERPRETED_MS: f64 = 1e-3;

struct Machine<F> {
    problem: &'static Problem,
    cost: F,
    ms_a_turn: f64,
    /// How many times longer than it should each run takes.
    load: Box<dyn FnMut() -> f64>,
    waited_ms: f64,
    largest: usize,
    /// The two marks of each report so far, with the largest input that had run by then.
    heard: Vec<(GradeMark, GradeMark, usize)>,
}

impl<F: Fn(&Probe) -> Cost> Runner for Machine<F> {
    async fn run(&mut self, job: Job) -> Result<Vec<Outcome>, Stopped> {
        let json = &job.inputs[0];
        let probe = Probe::from_text(self.problem, &json[1..json.len() - 1]).unwrap();
        let cost = match job.program {
            Program::Listing => turns(probe.items() as f64 * 3.0),
            _ => (self.cost)(&probe),
        };
        let pace = self.ms_a_turn * (self.load)();
        let (hidden_ms, whole_ms) = (cost.hidden * pace / 10.0, (cost.turns + cost.hidden / 10.0) * pace);
        let share = (job.limit_ms / whole_ms).min(1.0);
        let work = [(4, cost.turns, 0.0), (5, 0.0, hidden_ms)].map(|(line, turns, ms)| Work {
            line,
            turns: (turns * share).floor(),
            ms: ms * share,
        });
        self.waited_ms += whole_ms * share;
        self.largest = self.largest.max(probe.items());
        Ok(vec![Outcome {
            end: if share < 1.0 { End::TimedOut } else { End::Returned },
            text: probe.expected.literal(),
            line: (share < 1.0).then_some(4),
            ms: whole_ms * share,
            work: if job.profiling { work.into() } else { Vec::new() },
            held_bytes: job.weighs.then_some(cost.bytes * share),
            ..Outcome::default()
        }])
    }

    fn hear(&mut self, known: &Checked) {
        let grades = known.report.grades.as_ref().unwrap();
        self.heard.push((grades.correctness.mark, grades.efficiency.mark, self.largest));
    }

    fn slowdown(&self) -> f64 {
        if self.ms_a_turn >= INTERPRETED_MS { 20.0 } else { 1.0 }
    }
}

fn machine<F: Fn(&Probe) -> Cost>(problem: &str, ms_a_turn: f64, cost: F) -> Machine<F> {
    let (problem, load) = (Problem::find(problem).unwrap(), Box::new(|| 1.0));
    Machine { problem, cost, ms_a_turn, load, waited_ms: 0.0, largest: 0, heard: Vec::new() }
}

impl<F: Fn(&Probe) -> Cost> Machine<F> {
    fn check(&mut self) -> Checked {
        let checked = checked_by(self.problem, self);
        assert!(self.waited_ms < 20_000.0, "{} ms", self.waited_ms);
        checked
    }
}

fn size(probe: &Probe) -> f64 {
    probe.items() as f64
}

fn single(probe: &Probe) -> f64 {
    probe.input.case.args().iter().find_map(Arg::number).unwrap() as f64
}

/// The doors that guests pass, if each walks up from the room that they want.
fn walk(probe: &Probe) -> Cost {
    let (given, args) = (probe.expected.whole_numbers(), probe.input.case.args());
    turns(given.iter().zip(numbers(&args)).map(|(given, wanted)| (given - wanted) as f64).sum())
}

fn windows(probe: &Probe) -> f64 {
    (size(probe) - single(probe) + 1.0) * single(probe)
}

fn summary(checked: &Checked) -> String {
    checked.report.summary.en.replace('\u{a0}', " ")
}

fn lead(checked: &Checked) -> (&str, usize) {
    let lead = checked.lead.as_ref().filter(|lead| lead.is_like_theirs).unwrap();
    (lead.approach, lead.hint)
}

#[test]
fn a_quadratic_loop_gets_the_same_sentence_on_any_machine() {
    for ms_a_turn in [NATIVE_MS, INTERPRETED_MS, INTERPRETED_MS * 8.0] {
        let mut machine = machine("hotel", ms_a_turn, walk);
        let checked = machine.check();
        assert_eq!(
            summary(&checked),
            "Line 4: 10 times the guests, 100 times the work. At 200,000 guests that is about 20 billion turns."
        );
        assert_eq!((checked.report.finding, checked.report.line), (Some(Finding::Slow), Some(4)));
        assert_eq!(lead(&checked), ("array-scan", 2));
        assert!(checked.report.chart.is_some() && machine.largest < 200_000);
    }
}

#[test]
fn correctness_is_told_before_any_large_input_runs() {
    let mut machine = machine("hotel", NATIVE_MS, walk);
    let grades = machine.check().report.grades.unwrap();
    assert_eq!((grades.correctness.mark, grades.efficiency.mark), (Passed, Failed));
    assert_eq!(machine.heard[0].0, Unknown);
    let passed = machine.heard.iter().find(|heard| heard.0 == Passed).unwrap();
    assert!(passed.1 == Unknown && passed.2 <= machine.problem.plan().medium_size, "{passed:?}");
}

#[test]
fn a_loop_that_hides_in_a_call_is_found_by_its_time() {
    let slices = |probe: &Probe| Cost { hidden: windows(probe), ..turns(size(probe)) };
    for ms_a_turn in [NATIVE_MS, INTERPRETED_MS] {
        let checked = machine("stones", ms_a_turn, slices).check();
        assert!(
            summary(&checked)
                .starts_with("Line 5: 10 times the stones, 100 times the work. The loop is hidden")
        );
        assert_eq!(lead(&checked), ("windows", 3));
    }
}

#[test]
fn work_or_memory_that_grows_with_a_value_is_found_on_small_values() {
    let counts = machine("hotel", INTERPRETED_MS, |probe| turns(single(probe))).check();
    assert_eq!(
        summary(&counts),
        "Line 4: 10 times k, 10 times the work. At k = 1,000,000,000,000 that is about 1 trillion turns, for just 1 guest."
    );
    let fills = |probe: &Probe| Cost { bytes: single(probe) * 48.0, ..turns(single(probe) * size(probe)) };
    let checked = machine("hotel", INTERPRETED_MS / 100.0, fills).check();
    assert_eq!(
        summary(&checked),
        "10 times k, 10 times the memory. At k = 1,000,000,000,000 that is about 48 TB."
    );
    assert_eq!(lead(&checked), ("map-scan", 0));
    assert_eq!(checked.report.cause.map(|cause| cause.id), Some("all-rooms"));

    let friends = |probe: &Probe| turns(size(probe) * probe.expected.number().unwrap() as f64);
    let checked = machine("stones", INTERPRETED_MS / 10.0, friends).check();
    assert!(summary(&checked).contains("10 times the values in stones"), "{}", summary(&checked));
    assert_eq!(lead(&checked), ("simulate", 0));
}

#[test]
fn a_heavy_constant_on_a_busy_machine_is_never_called_slow() {
    let tree_map =
        |probe: &Probe| Cost { hidden: size(probe) * size(probe).log2() * 50.0, ..turns(size(probe)) };
    for seed in 0..6 {
        let mut machine = machine("hotel", INTERPRETED_MS * 2.0, tree_map);
        let mut random = Random::new(seed);
        machine.load = Box::new(move || if random.index(5) == 0 { 4.0 } else { 1.0 });
        assert_ne!(checked_by(machine.problem, &mut machine).report.verdict, Verdict::Slow, "seed {seed}");
    }
    let report = machine("hotel", INTERPRETED_MS * 2.0, tree_map).check().report;
    assert_eq!(report.verdict, Verdict::Correct);
    assert!(report.grades.unwrap().efficiency.note.en.starts_with("forecast from"));
}

#[test]
fn work_that_is_quadratic_only_in_short_blocks_passes() {
    let blocks = |probe: &Probe| turns(windows(probe).min(size(probe) * 200.0));
    assert_eq!(machine("stones", INTERPRETED_MS / 10.0, blocks).check().report.finding, None);
}

#[test]
fn many_turns_that_grow_slowly_are_left_undecided() {
    let report = machine("stones", INTERPRETED_MS / 20.0, |probe| turns(size(probe) * 2000.0)).check().report;
    assert_eq!((report.verdict, report.finding), (Verdict::Incomplete, Some(Finding::Undecided)));
}

#[test]
fn a_run_that_never_ends_is_held_against_smaller_ones() {
    let check = |is_endless: fn(&Probe) -> bool| {
        let cost = |probe: &Probe| turns(if is_endless(probe) { 1e18 } else { size(probe) });
        let report = machine("hotel", NATIVE_MS, cost).check().report;
        assert_eq!((&*report.title.en, report.line), ("Did not finish on this input", Some(4)));
        (report.finding.unwrap(), report.grades.unwrap().correctness.mark)
    };
    assert_eq!(check(|probe| size(probe) > 100_000.0), (Finding::Slow, Passed));
    assert_eq!(check(|probe| single(probe) > 4e9), (Finding::Slow, Passed));
    assert_eq!(check(|probe| size(probe) == 15.0), (Finding::Endless, Failed));
}

#[test]
fn a_run_far_past_its_turns_is_no_hidden_loop_however_the_clock_wavers() {
    for seed in 0..8 {
        let cost = |probe: &Probe| turns(if single(probe) > 2e10 { 1e18 } else { size(probe) });
        let mut machine = machine("hotel", NATIVE_MS, cost);
        let mut random = Random::new(seed);
        machine.load = Box::new(move || if random.index(2) == 0 { 20.0 } else { 1.0 });
        let report = machine.check().report;
        assert_eq!(
            (&*report.title.en, report.line),
            ("Did not finish on this input", Some(4)),
            "seed {seed}"
        );
    }
}

#[test]
fn a_call_that_turns_slow_only_past_some_size_is_found() {
    // The largest run is stopped; and it ends, late.
    for (power, divisor) in [(2.0, 12.0), (1.7, 0.42)] {
        let shifts = |probe: &Probe| Cost {
            hidden: if size(probe) > 50_000.0 { size(probe).powf(power) / divisor } else { 0.0 },
            ..turns(size(probe) * 20.0)
        };
        let checked = machine("stones", NATIVE_MS, shifts).check();
        assert_eq!((checked.report.finding, checked.report.line), (Some(Finding::Slow), Some(5)), "{power}");
        assert!(
            summary(&checked).ends_with("At 200,000 stones we stopped it after 2 s."),
            "{}",
            summary(&checked)
        );
    }
}

#[test]
fn without_efficiency_tests_a_brute_force_passes_on_any_machine() {
    let orders = |probe: &Probe| {
        let [ids, patterns] = [0, 1].map(|at| probe.input.case.args()[at].length().unwrap());
        turns((ids - patterns + 1..=ids).product::<usize>() as f64)
    };
    let searches =
        |probe: &Probe| Cost { hidden: size(probe).powi(3) / 3.0, ..turns(size(probe).powi(2) / 2.0) };
    for times in [1.0, 3.0, 10.0] {
        let report = machine("banned", INTERPRETED_MS * 20.0 * times, orders).check().report;
        assert!(report.finding.is_none() && report.tallies[4].passed > 40, "{times}: {}", report.summary.en);
        assert_eq!(
            machine("tuple", INTERPRETED_MS * times, searches).check().report.finding,
            None,
            "{times}"
        );
    }
}
