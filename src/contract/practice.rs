//! What a problem provides for practice: questions on each approach's key decision.

use std::ptr;

use super::{Approach, Events, Input, Replay};
use crate::text::{Message, SlotValue};

const MOST_CHOICES: usize = 4;

pub struct Practice {
    /// One for each approach.
    pub askers: &'static [Asker],
    /// The generator and the size of a new input, small enough to work out by eye.
    pub fresh: (&'static str, usize),
}

impl Practice {
    pub fn asker_of(&self, approach: &Approach) -> Option<&'static Asker> {
        self.askers.iter().find(|asker| ptr::eq(asker.approach, approach))
    }
}

/// An approach's state that asks what comes next. It is apart from [`Replay`] so that the player links no question.
pub trait Asks: Replay {
    /// The question that belongs between two events. The state is as `last` left it.
    fn question(&self, last: Self::Event, next: Self::Event) -> Option<Question>;
}

/// An approach's [`Asks`], with its types hidden.
pub struct Asker {
    approach: &'static Approach,
    /// The approach's state at step 0.
    pub start: fn(&Input) -> Box<dyn AnyAsks>,
}

impl Asker {
    /// `S` is the state of `approach`.
    pub const fn of<S: Asks>(approach: &'static Approach) -> Self {
        Self { approach, start: |input| Box::new(S::start(input.typed())) }
    }
}

/// Takes each event by its code.
pub trait AnyAsks {
    fn advance(&mut self, event: usize);
    fn ask(&self, last: usize, next: usize) -> Option<Question>;
}

impl<S: Asks> AnyAsks for S {
    fn advance(&mut self, event: usize) {
        self.apply(S::Event::ALL[event]);
    }

    fn ask(&self, last: usize, next: usize) -> Option<Question> {
        self.question(S::Event::ALL[last], S::Event::ALL[next])
    }
}

/// A question with its choices. The right one comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// It stands in place of the caption, so it must say where the run is.
    pub prompt: Message,
    pub choices: Vec<Choice>,
    /// Whether every question of its kind has these choices, which should then keep their places.
    pub is_fixed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: Message,
    /// Why it is right, or the mistake that leads to it.
    pub reason: Message,
}

impl Question {
    pub fn new(prompt: Message, right: impl SlotValue, reason: Message) -> Self {
        Self { prompt, choices: Vec::new(), is_fixed: false }.or(right, reason)
    }

    /// A question with fixed choices, of which the one at `right` holds for this one `reason`.
    pub fn among(prompt: Message, labels: &[Message], right: usize, reason: Message) -> Self {
        let question = Self::new(prompt, labels[right].clone(), reason.clone());
        labels.iter().fold(question, |question, label| question.or(label.clone(), reason.clone())).fixed()
    }

    /// Adds what a mistake would give, unless that is a choice already: on some inputs a mistake is lucky.
    pub fn or(mut self, label: impl SlotValue, reason: Message) -> Self {
        let label = say!("{label}", "{label}", label);
        if self.choices.len() < MOST_CHOICES && self.choices.iter().all(|choice| choice.label != label) {
            self.choices.push(Choice { label, reason });
        }
        self
    }

    /// The same, for a mistake that gives nothing on some inputs.
    pub fn or_any(self, label: Option<impl SlotValue>, reason: Message) -> Self {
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
pub fn brief_list(numbers: &[u32]) -> String {
    match numbers {
        [first, second, _, _, _, .., last] => format!("{first}, {second}, …, {last}"),
        _ => numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
    }
}
