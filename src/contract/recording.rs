//! Events, one byte each, in chunks: a growing `Vec` would need several times the memory.

use super::{Events, Position};

pub const STEP_BUDGET: u32 = 16_000_000;
const CHUNK: usize = 16_000;

const STARTS_ROUND: u8 = 0x80;
const STARTS_PHASE: u8 = 0x40;
pub(crate) const EVENT_BITS: u8 = 0x3f;

/// The run reached the step budget.
pub struct Stopped;

pub type Traced<T> = Result<T, Stopped>;

/// What an approach reports its steps to. Each step is one operation.
pub struct Tracer {
    current: Box<[u8; CHUNK]>,
    filled: usize,
    rounds: u32,
    operations: u64,
    /// Chunks to keep. Past them, the tracer stops the run or only counts.
    room: usize,
    stops_when_full: bool,
    recording: Recording,
}

impl Tracer {
    pub(crate) fn new(records: bool, stops_when_full: bool) -> Self {
        let room = if records { STEP_BUDGET as usize / CHUNK } else { 0 };
        let recording = Recording { chunks: Vec::new(), steps: 0 };
        Self {
            current: Box::new([0; CHUNK]),
            filled: 0,
            rounds: 0,
            operations: 0,
            room,
            stops_when_full,
            recording,
        }
    }

    #[inline(always)]
    pub fn step(&mut self, event: impl Events) -> Traced<()> {
        self.push(event.code())
    }

    /// Up to `count` steps. `step` gives each one's event and whether to break off there, which this returns.
    /// It suits a loop that uses up the budget, since it checks for room once a chunk rather than once a step.
    #[inline(always)]
    pub fn steps<E: Events>(
        &mut self,
        count: usize,
        mut step: impl FnMut(usize) -> (E, bool),
    ) -> Traced<bool> {
        let mut done = 0;
        while done < count {
            self.make_room()?;
            let (bytes, mut at) = (&mut *self.current, self.filled);
            let (end, mut breaks) = (CHUNK.min(at + count - done), false);
            while at < end && !breaks {
                let event;
                (event, breaks) = step(done);
                bytes[at] = event.code();
                (at, done) = (at + 1, done + 1);
            }
            self.filled = at;
            if breaks {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A step that begins a round. Links name rounds, so where they begin must never change.
    pub fn round(&mut self, event: impl Events) -> Traced<()> {
        self.push(event.code() | STARTS_ROUND | STARTS_PHASE)?;
        self.rounds += 1;
        Ok(())
    }

    /// A step before which round-by-round play pauses, though no round begins.
    pub fn phase(&mut self, event: impl Events) -> Traced<()> {
        self.push(event.code() | STARTS_PHASE)
    }

    #[inline(always)]
    fn push(&mut self, byte: u8) -> Traced<()> {
        self.make_room()?;
        self.current[self.filled] = byte;
        self.filled += 1;
        Ok(())
    }

    #[inline(always)]
    fn make_room(&mut self) -> Traced<()> {
        if self.filled >= CHUNK {
            self.flush();
            if self.stops_when_full && self.recording.chunks.len() == self.room {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    #[cold]
    fn flush(&mut self) {
        if self.filled > 0 && self.recording.chunks.len() < self.room {
            let events = self.current[..self.filled].to_vec();
            self.recording.chunks.push(Chunk { events, rounds_by_end: self.rounds });
            self.recording.steps += self.filled as u32;
        }
        self.operations += self.filled as u64;
        self.filled = 0;
    }

    /// The recording, and the number of steps that were reported.
    pub(crate) fn finish(mut self) -> (Recording, u64) {
        self.flush();
        (self.recording, self.operations)
    }
}

struct Chunk {
    events: Vec<u8>,
    rounds_by_end: u32,
}

/// Step `n` is the state after `n` events.
pub(crate) struct Recording {
    chunks: Vec<Chunk>,
    pub steps: u32,
}

impl Recording {
    /// The events that follow step `from`, up to step `to` or their chunk's end.
    pub fn events(&self, from: u32, to: u32) -> &[u8] {
        let events = &self.chunks[from as usize / CHUNK].events[from as usize % CHUNK..];
        &events[..events.len().min((to - from) as usize)]
    }

    /// The step that `round` begins with, or one past the last step if there is no such round.
    fn round_start(&self, round: u32) -> u32 {
        if round == 0 {
            return 0;
        }
        let index = self.chunks.partition_point(|chunk| chunk.rounds_by_end < round);
        let Some(chunk) = self.chunks.get(index) else { return self.steps + 1 };
        let mut starts = chunk.events.iter().enumerate().rev().filter(|(_, byte)| *byte & STARTS_ROUND != 0);
        let at = starts.nth((chunk.rounds_by_end - round) as usize).map_or(0, |(at, _)| at);
        (index * CHUNK + at + 1) as u32
    }

    pub fn step_at(&self, position: Position) -> u32 {
        let end = self.round_start(position.round.saturating_add(1)) - 1;
        self.round_start(position.round).saturating_add(position.offset).min(end)
    }

    pub fn position(&self, step: u32) -> Position {
        let round = match self.chunks.get(step as usize / CHUNK) {
            Some(chunk) => {
                let later =
                    chunk.events[step as usize % CHUNK..].iter().filter(|&byte| byte & STARTS_ROUND != 0);
                chunk.rounds_by_end - later.count() as u32
            }
            None => self.chunks.last().map_or(0, |chunk| chunk.rounds_by_end),
        };
        Position { round, offset: step - self.round_start(round) }
    }

    /// The nearest step after or before `step` that ends a round or a phase.
    pub fn stop(&self, mut step: u32, forward: bool) -> u32 {
        loop {
            step = if forward { step + 1 } else { step.saturating_sub(1) };
            let (chunk, at) = (step as usize / CHUNK, step as usize % CHUNK);
            if step == 0 || step >= self.steps || self.chunks[chunk].events[at] & STARTS_PHASE != 0 {
                return step.min(self.steps);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Events for u8 {
        const ALL: &[Self] = &[];
        const NAMES: &[&str] = &[];
        fn code(self) -> u8 {
            self
        }
    }

    #[test]
    fn a_loop_of_steps_records_what_single_steps_would() {
        let event = |index: usize| (index % 61) as u8;
        let (never, budget) = (usize::MAX, STEP_BUDGET as usize);
        let loops = [0, 1, CHUNK - 1, CHUNK, 2 * CHUNK + 1]
            .into_iter()
            .flat_map(|count| [0, CHUNK - 2, CHUNK - 1, CHUNK, never].map(|last| (count, last)));
        for (count, last) in loops.chain([(budget - 1, never), (budget, never)]) {
            let [together, singly] = [true, false].map(|together| {
                let mut tracer = Tracer::new(true, true);
                assert!(tracer.round(1).is_ok());
                let broke = if together {
                    tracer.steps(count, |index| (event(index), index == last))
                } else {
                    let mut reached = (0..count).take_while(|&index| index <= last);
                    reached.try_for_each(|index| tracer.step(event(index))).map(|()| last < count)
                };
                let (recording, operations) = tracer.finish();
                let chunks: Vec<_> = recording.chunks.into_iter().map(|chunk| chunk.events).collect();
                (broke.ok(), operations, chunks)
            });
            assert!(together == singly, "{count} steps, breaking off at {last}");
        }
    }
}
