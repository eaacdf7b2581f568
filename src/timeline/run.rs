use crate::{
    contract::{AnyState, Approach, Input, Language, Position, Recording, Tracer, locals::Local},
    scene::{Scene, Tone},
    text::{Message, Text, grouped},
    value::{Arg, MAX_SAFE},
};

const SNAPSHOT_BYTES: usize = 32_000_000;
const MOST_SNAPSHOTS: usize = 400;
const SHORTEST_INTERVAL: u32 = 2048;
/// Replaying a step takes about as long as copying this much into fresh memory, so closer snapshots save nothing.
const BYTES_A_STEP: usize = 16;

/// One approach on one input, recorded, with a cursor that can reach any step.
pub struct Run {
    pub(crate) input: Input,
    pub(crate) approach: &'static Approach,
    /// What the approach itself computed, if it was recorded to its end.
    pub answer: Option<Arg>,
    /// The steps that the whole run takes, recorded or not.
    pub(crate) operations: f64,
    obstacle: Option<Message>,
    /// The solver's answer, for a run that has none of its own.
    solved: Option<String>,
    recording: Recording,
    state: Box<dyn AnyState>,
    step: u32,
    /// The state at every `interval` steps, as far as a seek has come.
    snapshots: Vec<Box<dyn AnyState>>,
    interval: u32,
}

impl Approach {
    /// Whether it needs too much memory to start on `input`.
    pub fn is_blocked(&self, input: &Input) -> bool {
        (self.engine.obstacle)(input).is_some()
    }

    /// The steps that a run on `input` takes: by formula where there is one, else by running it.
    pub fn operations(&self, input: &Input) -> f64 {
        (self.engine.count)(input).unwrap_or_else(|| {
            let mut counter = Tracer::new(false, false);
            // A tracer that only counts never stops a run.
            let _ = (self.engine.run)(input, &mut counter);
            counter.finish().1 as f64
        })
    }
}

impl Run {
    /// `approach` must be one of the input's problem's.
    pub(crate) fn new(input: Input, approach: &'static Approach) -> Self {
        let engine = &approach.engine;
        let obstacle = (engine.obstacle)(&input);
        let counted = (engine.count)(&input);
        let mut tracer = Tracer::new(true, counted.is_some());
        let answer = if obstacle.is_none() { (engine.run)(&input, &mut tracer).ok() } else { None };
        let (recording, traced) = tracer.finish();
        let answer = answer.filter(|_| traced == u64::from(recording.steps()));
        let state = (engine.start)(&input);
        // Every state is a snapshot or the cursor's own; the one at step 0 is not optional.
        let snapshots = (SNAPSHOT_BYTES / state.weight().max(1)).clamp(1, MOST_SNAPSHOTS);
        let shortest = SHORTEST_INTERVAL.max((state.weight() / BYTES_A_STEP) as u32);
        Self {
            solved: answer.is_none().then(|| input.case.solve().brief()),
            operations: counted.unwrap_or(traced as f64),
            interval: (recording.steps() / snapshots as u32 + 1).max(shortest),
            snapshots: vec![state.snapshot()],
            step: 0,
            input,
            approach,
            answer,
            obstacle,
            recording,
            state,
        }
    }

    /// Step 0 is the start, and this step the end.
    pub(crate) fn steps(&self) -> u32 {
        self.recording.steps()
    }

    pub(crate) fn step(&self) -> u32 {
        self.step
    }

    /// Moves to `step`, or to the end if that comes first.
    pub(crate) fn seek(&mut self, step: u32) {
        let target = step.min(self.steps());
        let nearest = (target / self.interval).min(self.snapshots.len() as u32 - 1);
        let covered = nearest * self.interval..self.snapshots.len() as u32 * self.interval;
        if target < self.step || !covered.contains(&self.step) {
            self.state = self.snapshots[nearest as usize].snapshot();
            self.step = nearest * self.interval;
        }
        while self.step < target {
            let next_snapshot = self.snapshots.len() as u32 * self.interval;
            let events = self.recording.events(self.step, target.min(next_snapshot));
            self.state.replay(events);
            self.step += events.len() as u32;
            if self.step == next_snapshot {
                self.snapshots.push(self.state.snapshot());
            }
        }
    }

    /// Frees the snapshots, which later seeks take again.
    pub(crate) fn shed(&mut self) {
        self.snapshots.truncate(1);
    }

    pub(crate) fn step_at(&self, position: Position) -> u32 {
        self.recording.step_at(position)
    }

    pub(crate) fn position(&self, step: u32) -> Position {
        self.recording.position(step.min(self.steps()))
    }

    /// The nearest step after or before `step` at which round-by-round play pauses.
    pub(crate) fn stop(&self, step: u32, forward: bool) -> u32 {
        self.recording.stop(step, forward)
    }

    /// The step at which the action is at `share` of the overview strip.
    pub(crate) fn locate(&self, share: f32) -> u32 {
        self.step_at(self.state.locate(share.clamp(0.0, 0.999_999)))
    }

    /// The event that led to this step.
    pub(crate) fn event(&self) -> &'static str {
        self.approach.engine.events[self.state.last_event()]
    }

    /// The code of the event that leads to `step`, wherever the cursor is.
    pub(crate) fn event_code(&self, step: u32) -> usize {
        self.recording.event_at(step)
    }

    pub(crate) fn locals_in(&self, language: Language) -> Vec<Local> {
        self.state.locals(language)
    }

    #[cfg(test)]
    pub(crate) fn locals(&self) -> Vec<Local> {
        self.locals_in(Language::Python)
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.obstacle.is_some()
    }

    /// Whether this is the last step of a run that reached its answer.
    pub(crate) fn has_finished(&self) -> bool {
        self.answer.is_some() && self.step == self.steps()
    }

    /// Whether this is the last step of a run that the budget of steps ended before its answer.
    pub(crate) fn is_cut_short(&self) -> bool {
        self.answer.is_none() && !self.is_blocked() && self.step == self.steps()
    }

    pub(crate) fn caption(&self) -> Message {
        match (&self.solved, &self.obstacle) {
            (Some(answer), Some(obstacle)) => {
                say!(
                    "{obstacle} The answer is {answer}.",
                    "{obstacle} 정답: {answer}",
                    obstacle = *obstacle,
                    answer = *answer
                )
            }
            (Some(answer), None) if self.is_cut_short() => say!(
                "Stopped at {steps} steps: finishing would take {operations} operations. The answer is {answer}.",
                "{steps}단계에서 멈췄습니다. 끝까지 가려면 연산이 {operations}회 필요합니다. 정답: {answer}",
                steps = self.step,
                operations = operations_text(self.operations),
                answer = *answer
            ),
            _ => self.state.caption(),
        }
    }

    pub(crate) fn draw(&self, scene: &mut Scene) {
        if self.has_finished() {
            scene.badge(false, Text("Operations", "연산 횟수"), &self.step, Tone::Plain);
        }
        self.state.draw(scene);
    }
}

/// A count in full while it is exact, else as `≈ 2.0 × 10^17`.
pub fn operations_text(count: f64) -> String {
    if count <= MAX_SAFE as f64 {
        return grouped(count as u64);
    }
    let (mut tenths, mut power) = (count, 1);
    while tenths >= 99.5 {
        tenths /= 10.0;
        power += 1;
    }
    let tenths = (tenths + 0.5) as u64;
    format!("≈ {}.{} × 10^{power}", tenths / 10, tenths % 10)
}
