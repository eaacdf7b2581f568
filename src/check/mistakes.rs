//! Models of common mistakes. One is named only if it explains every answer that we saw.

use serde::Serialize;

use super::probes::Probe;
use crate::{
    contract::{
        Problem, Trap,
        plan::{Model, Prediction},
    },
    text::Text,
};

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cause {
    pub id: &'static str,
    pub name: Text,
    pub lesson: Text,
}

/// The models that agree with everything so far, and whether each has foretold a failure.
pub struct Suspects(Vec<(&'static Model, bool)>);

impl Suspects {
    pub fn new(problem: &Problem) -> Self {
        Self(problem.plan().models.iter().map(|model| (model, false)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `seen` is `Unknown` for a returned value that is neither a number nor a list of numbers.
    pub fn observe(&mut self, probe: &Probe, seen: &Prediction) {
        if self.is_empty() {
            return;
        }
        let args = probe.input.case.args();
        let failed = !matches!(seen, Prediction::Returns(value) if *value == probe.expected);
        self.0.retain_mut(|(model, foretold)| match (model.predict)(&args, &probe.expected) {
            Prediction::Unknown => true,
            predicted => {
                *foretold |= failed;
                predicted == *seen
            }
        });
    }

    /// The mistakes that explain all that was seen.
    pub fn causes(&self, problem: &Problem) -> Vec<Cause> {
        let explains =
            |trap: &&Trap| self.0.iter().any(|(model, foretold)| *foretold && model.trap == trap.id);
        let cause = |trap: &Trap| Cause { id: trap.id, name: trap.name, lesson: trap.lesson };
        problem.traps().iter().filter(explains).map(cause).collect()
    }
}
