//! A trace as the controls and the exporter play it.

use std::{cell::OnceCell, rc::Rc};

use serde::Serialize;

use super::{
    Document, Recorded,
    by_turns::ByTurns,
    history::Action,
    mismatch::{self, Mismatch},
    picture::Picture,
    tour::{Summary, Tour},
    turns,
};
use crate::{
    contract::{Approach, Problem},
    error::Result,
    scene::Scene,
    show::{Code, Frame, Genre, Show, Subject, Synopsis},
    text::{Lang, Message, Text},
    timeline::Run,
};

const NARROWEST: f32 = 300.0;
const LONGEST_VALUE: usize = 2000;
const MOST_CALLS: usize = 20;

pub struct Trace {
    recorded: Recorded,
    picture: Picture,
    /// The lines that run, from 0.
    marked: Vec<usize>,
    /// Whether it goes into an image, where no page shows the output or says whose code it is.
    stands_alone: bool,
    /// Found when an image first needs it.
    tour: OnceCell<Option<Tour>>,
}

/// A step that is worth a jump.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TraceFinding {
    /// `mismatch`, `exception`, `repeat` or `cut`.
    pub kind: &'static str,
    pub step: u32,
    pub line: usize,
    pub message: Message,
    /// The attributes of a player that starts on our round of a mismatch.
    pub ours: Vec<(&'static str, String)>,
}

/// A step as text.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TraceReading {
    pub line: usize,
    /// That line's text.
    pub source: String,
    /// The innermost first.
    pub stack: Vec<String>,
    /// The innermost function's first.
    pub variables: Vec<VariableText>,
    /// None if the run never prints.
    pub printed: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct VariableText {
    pub name: String,
    pub value: String,
    /// Its function, or nothing for a global.
    pub owner: String,
    pub is_changed: bool,
    /// Whether the current line can see it. `solution`'s variables show even while it cannot, and so do hidden ones.
    pub is_in_scope: bool,
}

impl Trace {
    pub fn new(problem: &'static Problem, document: Document, stands_alone: bool) -> Result<Self> {
        let recorded = Recorded::new(problem, document)?;
        let lines = recorded.history.steps.iter().filter_map(|step| step.line.checked_sub(1));
        let mut marked: Vec<usize> = lines.filter(|&line| line < recorded.source.lines.len()).collect();
        marked.sort_unstable();
        marked.dedup();
        Ok(Self {
            picture: Picture::new(&recorded, stands_alone),
            recorded,
            marked,
            stands_alone,
            tour: OnceCell::new(),
        })
    }

    /// Its rounds are the turns of the outermost loops. Code with no loop of its own goes step by step.
    pub fn show(self: &Rc<Self>) -> Show {
        let Recorded { history, source, input, language, .. } = &self.recorded;
        let synopsis = Synopsis {
            genre: Genre::Trace,
            title: input.problem.title,
            subtitle: say!(
                "{language} code, line by line",
                "{language} 코드 한 줄씩 보기",
                language = language.name()
            ),
            round: Text("Loop turn", "반복"),
            steps: history.last() as u32,
            stops: turns::stops(history, source).into_iter().map(|step| step as u32).collect(),
        };
        Show::of(self.clone(), synopsis)
    }

    fn tour(&self) -> Option<&Tour> {
        self.tour.get_or_init(|| Tour::new(&self.recorded)).as_ref()
    }

    pub(super) fn summary(&self, step: u32) -> Option<Summary> {
        self.tour()?.summary(&self.recorded, step as usize)
    }

    pub fn finding(&self) -> Option<TraceFinding> {
        let Recorded { history, input, .. } = &self.recorded;
        let last = history.last();
        let (kind, step, message, ours) = match (&self.recorded.repeat, &history.steps[last].action) {
            (Some(repeat), _) => {
                ("repeat", repeat.turn.start, self.recorded.repeat_message(repeat), Vec::new())
            }
            (_, Action::Stopped) => ("cut", last, self.recorded.last_words(), Vec::new()),
            (_, Action::Threw(_)) => ("exception", last, self.recorded.caption(last), Vec::new()),
            _ => {
                let Mismatch { step, round, message } = mismatch::find(&self.recorded)?;
                let at = round.map_or("end".into(), |round| round.to_string());
                let beside = |approach: &Approach| {
                    let (problem, approach) = (input.problem.id.into(), approach.id.into());
                    vec![("problem", problem), ("input", input.text()), ("approach", approach), ("at", at)]
                };
                let ours = input.problem.trace_guide().approach.map(beside).unwrap_or_default();
                ("mismatch", step, message, ours)
            }
        };
        Some(TraceFinding { kind, step: step as u32, line: history.steps[step].line, message, ours })
    }

    /// None if the steps up to `step` take all the events.
    pub fn events_up_to(&self, step: u32) -> Option<usize> {
        let (history, step) = (&self.recorded.history, step as usize);
        (step < history.last()).then(|| history.steps[step].events)
    }

    /// The top and the bottom, in pixels, of the part of the picture that `step` is about.
    pub fn focus(&self, step: u32, frame: Frame) -> Option<[f32; 2]> {
        let (top, bottom) = self.picture.focus(&self.recorded, step as usize, frame.width)?;
        Some([top * frame.zoom, bottom * frame.zoom])
    }

    pub fn reading_at(&self, step: u32) -> TraceReading {
        let (recorded, at) = (&self.recorded, step as usize);
        let history = &recorded.history;
        let step = &history.steps[at];
        let mut variables: Vec<VariableText> = Vec::new();
        for call in history.shown_calls(step.call).into_iter().rev() {
            for variable in &history.calls[call].variables {
                let Some(value) = variable.at(at) else { continue };
                let text = history.write(value, at, LONGEST_VALUE);
                variables.push(VariableText {
                    name: variable.name.to_string(),
                    is_changed: at > 0
                        && (variable.changes_at(at) || history.write(value, at - 1, LONGEST_VALUE) != text),
                    value: text,
                    owner: recorded.function_name(call),
                    is_in_scope: history.is_in_scope(variable, at),
                });
            }
        }
        TraceReading {
            line: step.line,
            source: recorded
                .source
                .lines
                .get(step.line.wrapping_sub(1))
                .map_or("", |line| line.trim())
                .into(),
            stack: history
                .stack(step.call)
                .take(MOST_CALLS)
                .map(|call| recorded.signature(call, 40))
                .collect(),
            variables,
            printed: (!history.prints.is_empty()).then(|| history.printed(at).into()),
        }
    }
}

impl Subject for Trace {
    fn caption(&self, _runs: &[Run], step: u32) -> Message {
        self.recorded.caption(step as usize)
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        let zoom = (width / NARROWEST).min((width / 520.0).clamp(1.0, 1.15)).max(0.1);
        let tall = self.picture.height(width / zoom);
        let zoom = height.map_or(zoom, |height| zoom.min(height / tall).max(0.1));
        Frame { width: width / zoom, height: self.picture.height(width / zoom), zoom, lang }
    }

    fn scene(&self, _runs: &[Run], step: u32, frame: Frame) -> Scene {
        self.picture.draw(&self.recorded, step as usize, frame)
    }

    fn code(&self, step: u32) -> Option<Code> {
        let Recorded { history, source, language, .. } = &self.recorded;
        // Captions name lines by number. A page numbers them itself.
        let digits = source.lines.len().to_string().len();
        let numbered = |(number, line): (usize, &String)| {
            if self.stands_alone { format!("{number:digits$}  {line}") } else { line.clone() }
        };
        Some(Code {
            name: say!("The traced code", "실행한 코드"),
            language: *language,
            lines: (1..).zip(&source.lines).map(numbered).collect(),
            marked: self.marked.clone(),
            line: history.steps[step as usize].line.checked_sub(1).filter(|&line| line < source.lines.len()),
            variables: Vec::new(),
            is_own: self.stands_alone,
        })
    }

    // Only an image goes by turns, so a post's script need not carry the tour.
    #[cfg(any(test, feature = "export"))]
    fn by_turns(self: Rc<Self>) -> Option<(Rc<dyn Subject>, Message)> {
        self.tour()?;
        let language = self.recorded.language.name();
        Some((
            Rc::new(ByTurns(self)),
            say!("{language} code, turn by turn", "{language} 코드의 실행 흐름", language),
        ))
    }

    #[cfg(any(test, feature = "export"))]
    fn key_steps(&self, first: u32, last: u32, count: u32) -> Option<Vec<u32>> {
        let steps = self.tour()?.key_steps(&self.recorded, first as usize, last as usize, count as usize);
        Some(steps.into_iter().map(|step| step as u32).collect())
    }
}
