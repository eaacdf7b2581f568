//! What a problem provides for practice: questions on each approach's key decision.

use std::{any::Any, rc::Rc};

use super::{Case, Input};
use crate::text::{Message, Value};

const MOST_CHOICES: usize = 4;

pub(crate) struct Practice {
    /// A coach at step 0 of the approach with this id.
    pub coach: fn(input: &Input, approach: &str) -> Box<dyn Coach>,
    /// The generator and the size of a new input, small enough to work out by eye.
    pub fresh: (&'static str, usize),
}

/// Follows one run by the names of its events, and asks what comes next.
pub(crate) trait Coach {
    fn follow(&mut self, event: &str);
    /// The question that belongs after `last`, the event that was followed last.
    fn ask(&self, last: &str) -> Option<Poser>;

    /// A question that the picture of the event `next` would answer, so that it must come before it.
    fn ask_before(&self, _next: &str) -> Option<Poser> {
        None
    }
}

/// The input as its own problem's type.
pub(crate) fn case_of<C: Case>(input: &Input) -> Rc<C> {
    let case: Rc<dyn Any> = input.case.clone();
    case.downcast().expect("a coach follows its own problem")
}

/// A question with its choices. The right one comes first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Poser {
    /// It stands in place of the caption, so it must say where the run is.
    pub prompt: Message,
    pub choices: Vec<Choice>,
    /// Whether every question of its kind has these choices, which should then keep their places.
    pub is_fixed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choice {
    pub label: Message,
    /// Why it is right, or the mistake that leads to it.
    pub reason: Message,
}

impl Poser {
    pub fn new(prompt: Message, right: impl Value, reason: Message) -> Self {
        Self { prompt, choices: Vec::new(), is_fixed: false }.or(right, reason)
    }

    /// A question with fixed choices, of which the one at `right` holds for this one `reason`.
    pub fn among(prompt: Message, labels: &[Message], right: usize, reason: Message) -> Self {
        let poser = Self::new(prompt, labels[right].clone(), reason.clone());
        labels.iter().fold(poser, |poser, label| poser.or(label.clone(), reason.clone())).fixed()
    }

    /// Adds what a mistake would give, unless that is a choice already: on some inputs a mistake is lucky.
    pub fn or(mut self, label: impl Value, reason: Message) -> Self {
        let label = say!("{0}", "{0}", label);
        if self.choices.len() < MOST_CHOICES && self.choices.iter().all(|choice| choice.label != label) {
            self.choices.push(Choice { label, reason });
        }
        self
    }

    /// The same, for a mistake that gives nothing on some inputs.
    pub fn or_any(self, label: Option<impl Value>, reason: Message) -> Self {
        match label {
            Some(label) => self.or(label, reason),
            None => self,
        }
    }

    pub fn fixed(self) -> Self {
        Self { is_fixed: true, ..self }
    }
}

/// Numbers for a button, with the middle of a long list left out.
pub(crate) fn brief_list(numbers: &[u32]) -> String {
    match numbers {
        [first, second, _, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
    }
}
