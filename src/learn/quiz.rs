//! Practice on one run: the steps at which it asks, and each question as the reader sees it.

#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::{
    contract::{
        Input,
        practice::{AnyAsks, Asker, Choice, Practice, Question},
    },
    error::{Error, Result},
    random::Random,
    text::Message,
    timeline::Run,
};

const MOST_QUESTIONS: usize = 12;
/// A long run asks only near its start, so that practice opens at once.
const QUESTIONS_SEARCHED: usize = 1200;
const STEPS_SEARCHED: usize = 100_000;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct QuizQuestion {
    pub prompt: Message,
    pub choices: Vec<QuizChoice>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct QuizChoice {
    pub label: Message,
    pub is_right: bool,
    /// What the reader is told on choosing it.
    pub reply: Message,
}

pub struct PracticeRun {
    run: Run,
    practice: &'static Practice,
    asker: &'static Asker,
    state: Box<dyn AnyAsks>,
    /// The step that `state` has come to. It cannot go back, but only start again.
    step: u32,
}

impl PracticeRun {
    /// An empty `approach` is the problem's default.
    pub fn new(input: &Input, approach: &str) -> Result<Self> {
        let approach = input.problem.approach("approach", approach)?;
        let missing = || {
            let message =
                say!("This problem has no practice questions.", "이 문제에는 연습 문제가 없습니다.");
            Error::new("unknown-name", message).at("quiz", &[])
        };
        let practice = input.problem.lesson().and_then(|lesson| lesson.practice).ok_or_else(missing)?;
        let asker = practice.asker_of(approach).ok_or_else(missing)?;
        let run = Run::new(input.clone(), approach);
        Ok(Self { run, practice, asker, state: (asker.start)(input), step: 0 })
    }

    /// The steps from `first` up to `last` at which practice asks: a few, spread evenly over the questions that it finds.
    pub fn plan(&mut self, first: u32, last: u32) -> Vec<u32> {
        let steps = (first..last).take(STEPS_SEARCHED);
        let all: Vec<u32> = steps.filter(|&step| self.ask(step).is_some()).take(QUESTIONS_SEARCHED).collect();
        let count = all.len().min(MOST_QUESTIONS);
        (0..count).map(|index| all[index * (all.len() - 1) / (count - 1).max(1)]).collect()
    }

    /// The same question always has its choices in the same order, which says nothing of the right one.
    pub fn question(&mut self, step: u32) -> Option<QuizQuestion> {
        let Question { prompt, choices, is_fixed } = self.ask(step)?;
        let mut offered: Vec<QuizChoice> = choices.iter().map(|choice| offer(choice, &choices[0])).collect();
        if is_fixed {
            offered.sort_by(|one, other| one.label.en.cmp(&other.label.en));
        } else {
            Random::new(u64::from(self.run.steps()) << 32 | u64::from(step)).shuffle(&mut offered);
        }
        Some(QuizQuestion { prompt, choices: offered })
    }

    /// The recipe of another small input.
    pub fn fresh_recipe(&self, seed: u32) -> String {
        let (generator, size) = self.practice.fresh;
        format!("{generator}:{size}:{seed}")
    }

    fn ask(&mut self, step: u32) -> Option<Question> {
        if step >= self.run.steps() {
            return None;
        }
        if step < self.step {
            (self.state, self.step) = ((self.asker.start)(&self.run.input), 0);
        }
        while self.step < step {
            self.step += 1;
            self.state.advance(self.run.event_code(self.step));
        }
        let question = self.state.ask(self.run.event_code(step), self.run.event_code(step + 1));
        // Where every mistake happens to give the right choice, there is nothing to ask.
        question.filter(|question| question.choices.len() > 1)
    }
}

fn offer(choice: &Choice, right: &Choice) -> QuizChoice {
    let is_right = choice == right;
    let reply = if is_right {
        say!("Right. {reason}", "맞습니다. {reason}", reason = choice.reason)
    } else {
        say!(
            "{reason} Answer: {answer}.",
            "{reason} 정답: {answer}",
            reason = choice.reason,
            answer = right.label
        )
    };
    QuizChoice { label: choice.label.clone(), is_right, reply }
}
