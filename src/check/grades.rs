//! The judge's two answers: correctness, and then efficiency.

use serde::Serialize;

use super::{report::Finding, runner::Runner, session::Session};
use crate::text::{Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum GradeMark {
    Passed,
    Failed,
    Unknown,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grade {
    pub mark: GradeMark,
    /// A few words.
    pub note: Message,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Grades {
    pub correctness: Grade,
    pub efficiency: Grade,
}

const NO_ANSWER: Text = Text("no answer in time", "시간 초과");

fn failed(note: Text) -> Grade {
    Grade { mark: GradeMark::Failed, note: note.into() }
}

fn unknown() -> Grade {
    Grade { mark: GradeMark::Unknown, note: say!("not judged", "판정하지 않음") }
}

impl<R: Runner> Session<'_, R> {
    pub fn grades(&self, finding: Option<Finding>) -> Grades {
        let correctness = match finding {
            Some(Finding::WrongAnswer) => failed(Text("wrong answer", "오답")),
            Some(Finding::Exception) => failed(Text("runtime error", "런타임 에러")),
            Some(Finding::Endless) => failed(NO_ANSWER),
            Some(Finding::Order | Finding::Unset | Finding::Catch | Finding::CutShort) => unknown(),
            _ if !self.is_correct => unknown(),
            _ => Grade {
                mark: GradeMark::Passed,
                note: say!("{count:input|inputs}", "입력 {count}개", count = self.passed()),
            },
        };
        let efficiency = match finding {
            Some(Finding::Slow) if self.speed.has_gone_astray() => failed(NO_ANSWER),
            Some(Finding::Slow) => failed(Text("too slow", "너무 느림")),
            Some(Finding::Memory) => failed(Text("out of memory", "메모리 초과")),
            Some(Finding::TooLarge) => failed(Text("error on a large input", "큰 입력에서 오류")),
            None => Grade { mark: GradeMark::Passed, note: self.speed.reach().unwrap_or_default() },
            Some(_) => unknown(),
        };
        Grades { correctness, efficiency }
    }
}
