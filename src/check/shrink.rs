//! Makes a failing input as small as it can be, within the official limits.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    inputs::passes,
    probes::{Probe, seeded},
    report::Finding,
    runner::{End, Runner, Stopped},
    session::{BATCH_BYTES, Failure, MS_PER_BYTE, Session},
};
use crate::contract::plan::{Magnitude, shrinking::FEW};

/// Few enough items to follow by hand.
const HANDFUL: usize = 6;
const BUDGET_MS: f64 = 2500.0;
const ENDLESS_BUDGET_MS: f64 = 900.0;
const ENDLESS_LIMIT_MS: f64 = 25.0;

struct Shrinking {
    best: Failure,
    tried: FxHashSet<u64>,
    left_ms: f64,
}

impl Shrinking {
    fn new(best: Failure) -> Self {
        // Code stuck in a built-in takes seconds to end, which leaves nothing for shrinking.
        let left_ms =
            if best.finding == Finding::Endless { ENDLESS_BUDGET_MS - best.outcome.ms } else { BUDGET_MS };
        Self { best, tried: FxHashSet::default(), left_ms }
    }

    /// The next candidates to run. A batch is short, since those after its first failure are run for nothing.
    fn batch(&self, candidates: &mut dyn Iterator<Item = Probe>) -> Vec<Probe> {
        let room = (BATCH_BYTES / self.best.probe.json.len()).clamp(1, 16);
        let is_new = |probe: &Probe| !self.tried.contains(&FxBuildHasher.hash_one(&probe.json));
        candidates.filter(|probe| probe.rank() < self.best.probe.rank() && is_new(probe)).take(room).collect()
    }

    fn limit_ms(&self) -> f64 {
        match self.best.finding {
            Finding::Endless => ENDLESS_LIMIT_MS,
            _ => (self.best.outcome.ms * 5.0).max(200.0),
        }
    }
}

impl<R: Runner> Session<'_, R> {
    /// Shrinks a failure. Cutting can get stuck, so if more than a handful of items remain, fresh short inputs are tried too.
    pub async fn minimise(&mut self, failure: Failure) -> Result<Failure, Stopped> {
        let failure = self.shrink(failure).await?;
        if !(HANDFUL + 1..=FEW).contains(&failure.probe.items()) {
            return Ok(failure);
        }
        let mut short = seeded(self.problem, 3000, 3..=HANDFUL, Magnitude::Small);
        if !failure.light {
            short.extend(seeded(self.problem, 2000, 2..=HANDFUL, Magnitude::Any));
        }
        let mut state = Shrinking::new(failure);
        if self.improve(&mut state, &mut short.into_iter()).await? {
            return self.shrink(state.best).await;
        }
        Ok(state.best)
    }

    pub async fn shrink(&mut self, failure: Failure) -> Result<Failure, Stopped> {
        self.activity = say!("Shrinking the failing input", "반례를 줄이는 중");
        let problem = self.problem;
        let mut state = Shrinking::new(failure);
        // A pass is repeated while it helps. The work ends when all passes in a row have failed to.
        let (mut turn, mut idle) = (0, 0);
        let mut all = passes(&state.best.probe.input);
        while state.left_ms > 0.0 && idle < all.len() {
            turn %= all.len();
            let mut candidates = all[turn].by_ref().filter_map(|args| Probe::new(problem, args));
            if self.improve(&mut state, &mut candidates).await? {
                (all, idle) = (passes(&state.best.probe.input), 0);
            } else {
                (turn, idle) = (turn + 1, idle + 1);
            }
        }
        Ok(state.best)
    }

    /// Takes the first candidate that is smaller and fails in the same way.
    async fn improve(
        &mut self,
        state: &mut Shrinking,
        candidates: &mut dyn Iterator<Item = Probe>,
    ) -> Result<bool, Stopped> {
        let mut waiting = Vec::new();
        while state.left_ms > 0.0 {
            if waiting.is_empty() {
                waiting = state.batch(candidates);
            }
            if waiting.is_empty() {
                break;
            }
            let outcomes = self.run(self.program, &waiting, state.limit_ms()).await?;
            for (probe, outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                state.tried.insert(FxBuildHasher.hash_one(&probe.json));
                state.left_ms -= outcome.cost_ms() + probe.json.len() as f64 * MS_PER_BYTE;
                // After these, the runtime takes seconds to start again.
                if matches!(outcome.end, End::Heap | End::RuntimeStack | End::RuntimeStopped) {
                    state.left_ms -= BUDGET_MS / 2.0;
                }
                let best = &state.best;
                let is_alike = |failure: &Failure| {
                    (failure.finding, failure.outcome.end) == (best.finding, best.outcome.end)
                };
                if let Some(failure) = self.observe(&probe, &outcome, best.limit_ms).filter(is_alike) {
                    state.best = failure;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
