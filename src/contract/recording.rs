//! A run's events, one byte each, and where its rounds begin.

use super::{Events, Position};

pub const STEP_BUDGET: u32 = 16_000_000;

/// Set on an event before which round-by-round play pauses.
const PAUSE: u8 = 0x80;
pub const EVENT_BITS: u8 = !PAUSE;

/// The run reached the step budget.
pub struct BudgetSpent;

pub type Traced<T> = Result<T, BudgetSpent>;

/// What an approach reports its steps to. Each step is one operation.
pub struct Tracer {
    recording: Recording,
    /// The most steps to record. Past them, the tracer stops the run or only counts.
    budget: usize,
    stops_when_full: bool,
    unrecorded: u64,
}

impl Tracer {
    pub(crate) fn new(records: bool, stops_when_full: bool) -> Self {
        let budget = if records { STEP_BUDGET as usize } else { 0 };
        Self { recording: Recording::default(), budget, stops_when_full, unrecorded: 0 }
    }

    pub fn step(&mut self, event: impl Events) -> Traced<()> {
        self.push(event.code())
    }

    /// A step that begins a round. Links name rounds, so where they begin must never change.
    pub fn round(&mut self, event: impl Events) -> Traced<()> {
        if self.has_room() {
            self.recording.round_starts.push(self.recording.steps() + 1);
        }
        self.phase(event)
    }

    /// A step before which round-by-round play pauses, though no round begins.
    pub fn phase(&mut self, event: impl Events) -> Traced<()> {
        self.push(event.code() | PAUSE)
    }

    fn has_room(&self) -> bool {
        self.recording.events.len() < self.budget
    }

    fn push(&mut self, byte: u8) -> Traced<()> {
        if self.has_room() {
            self.recording.events.push(byte);
        } else if self.stops_when_full {
            return Err(BudgetSpent);
        } else {
            self.unrecorded += 1;
        }
        Ok(())
    }

    /// The recording, and the number of steps that were reported.
    pub(crate) fn finish(self) -> (Recording, u64) {
        let operations = u64::from(self.recording.steps()) + self.unrecorded;
        (self.recording, operations)
    }
}

/// Step `n` is the state after `n` events.
#[derive(Default)]
pub struct Recording {
    events: Vec<u8>,
    /// The first step of round 1, of round 2, and so on.
    round_starts: Vec<u32>,
}

impl Recording {
    pub fn steps(&self) -> u32 {
        self.events.len() as u32
    }

    /// The events that lead from step `from` to step `to`.
    pub fn events(&self, from: u32, to: u32) -> &[u8] {
        &self.events[from as usize..to as usize]
    }

    /// The code of the event that leads to `step`. Step 0 has code 0.
    pub fn event_at(&self, step: u32) -> usize {
        step.checked_sub(1).map_or(0, |before| (self.events(before, step)[0] & EVENT_BITS).into())
    }

    /// The step that `round` begins with, or one past the last step if there is no such round.
    fn round_start(&self, round: u32) -> u32 {
        match round {
            0 => 0,
            _ => self.round_starts.get(round as usize - 1).copied().unwrap_or(self.steps() + 1),
        }
    }

    pub fn step_at(&self, position: Position) -> u32 {
        let end = self.round_start(position.round.saturating_add(1)) - 1;
        self.round_start(position.round).saturating_add(position.offset).min(end)
    }

    pub fn position(&self, step: u32) -> Position {
        let round = self.round_starts.partition_point(|&start| start <= step) as u32;
        Position { round, offset: step - self.round_start(round) }
    }

    /// The nearest step after or before `step` that ends a round or a phase.
    pub fn stop(&self, step: u32, forward: bool) -> u32 {
        let pauses = |&step: &u32| self.events.get(step as usize).is_none_or(|event| event & PAUSE != 0);
        match forward {
            true => (step.saturating_add(1)..self.steps()).find(pauses).unwrap_or(self.steps()),
            false => (1..step).rfind(pauses).unwrap_or(0).min(self.steps()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Events for u8 {
        const ALL: &[Self] = &[];
        const NAMES: &[&str] = &[];
        const LABELS: &[crate::text::Text] = &[];
        fn code(self) -> u8 {
            self
        }
    }

    #[test]
    fn a_full_tracer_stops_the_run_or_only_counts() {
        for stops_when_full in [true, false] {
            let mut tracer = Tracer { budget: 3, ..Tracer::new(true, stops_when_full) };
            let went_on = [1, 2, 3, 4].map(|event| tracer.round(event).is_ok());
            let (recording, operations) = tracer.finish();
            assert_eq!(went_on, [true, true, true, !stops_when_full]);
            assert_eq!(operations, if stops_when_full { 3 } else { 4 });
            assert_eq!(recording.position(recording.steps()), Position::new(3, 0));
        }
    }
}
