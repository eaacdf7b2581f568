//! A trace as the controls and the exporter play it.

use serde::Serialize;

use super::{
    Document, Recorded,
    history::Action,
    mismatch::{self, Mismatch},
    picture::Picture,
    turns,
};
use crate::{
    contract::Language,
    error::Result,
    scene::Scene,
    show::{Code, Frame, Lane},
    text::{Lang, Message, Text},
};

const NARROWEST: f32 = 300.0;
const LONGEST_VALUE: usize = 2000;
const MOST_CALLS: usize = 20;

pub(crate) struct Trace {
    recorded: Recorded,
    picture: Picture,
    /// The steps after which a turn of an outermost loop starts.
    stops: Vec<usize>,
    /// The lines that run, from 0.
    marked: Vec<usize>,
    /// Whether it goes into an image, where no page shows the output or says whose code it is.
    stands_alone: bool,
    step: usize,
}

/// A step that is worth a jump.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct TraceFinding {
    /// `mismatch`, `exception`, `repeat` or `cut`.
    pub kind: &'static str,
    pub step: u32,
    pub line: usize,
    pub message: Message,
    /// The attributes of a player that starts on our round of a mismatch.
    pub ours: Vec<(&'static str, String)>,
}

/// The current step as text.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct TraceReading {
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
pub(crate) struct VariableText {
    pub name: String,
    pub value: String,
    /// Its function, or nothing for a global.
    pub owner: String,
    pub is_changed: bool,
    /// Whether the current line can see it. `solution`'s variables show even while it cannot, and so do hidden ones.
    pub is_in_scope: bool,
}

impl Trace {
    pub fn new(document: Document, stands_alone: bool) -> Result<Self> {
        let recorded = Recorded::new(document)?;
        let lines = recorded.history.steps.iter().filter_map(|step| step.line.checked_sub(1));
        let mut marked: Vec<usize> = lines.filter(|&line| line < recorded.source.lines.len()).collect();
        marked.sort_unstable();
        marked.dedup();
        let stops = turns::stops(&recorded.history, &recorded.source);
        Ok(Self {
            picture: Picture::new(&recorded, stands_alone),
            recorded,
            stops,
            marked,
            stands_alone,
            step: 0,
        })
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
                let (problem, approach) = (input.problem.id.into(), input.problem.lens().approach.into());
                let ours =
                    vec![("problem", problem), ("input", input.text()), ("approach", approach), ("at", at)];
                ("mismatch", step, message, ours)
            }
        };
        Some(TraceFinding { kind, step: step as u32, line: history.steps[step].line, message, ours })
    }

    /// None if the steps up to `step` take all the events.
    pub fn events_up_to(&self, step: u32) -> Option<usize> {
        (step < self.steps()).then(|| self.recorded.history.steps[step as usize].events)
    }

    /// The top and the bottom, in pixels, of the part of the picture that this step is about.
    pub fn focus(&self, frame: Frame) -> Option<[f32; 2]> {
        let (top, bottom) = self.picture.focus(&self.recorded, self.step, frame.width)?;
        Some([top * frame.zoom, bottom * frame.zoom])
    }

    pub fn reading(&self) -> TraceReading {
        let (recorded, at) = (&self.recorded, self.step);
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

impl Lane for Trace {
    fn steps(&self) -> u32 {
        self.recorded.history.last() as u32
    }

    fn step(&self) -> u32 {
        self.step as u32
    }

    fn seek(&mut self, step: u32) {
        self.step = step.min(self.steps()) as usize;
    }

    fn title(&self) -> Message {
        self.recorded.input.problem.title.fill(&[])
    }

    fn subtitle(&self) -> Message {
        say!("{0} code, line by line", "{0} 코드 한 줄씩 보기", self.recorded.language.name())
    }

    fn caption(&self) -> Message {
        self.recorded.caption(self.step)
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        let zoom = (width / NARROWEST).min((width / 520.0).clamp(1.0, 1.15)).max(0.1);
        let tall = self.picture.height(width / zoom);
        let zoom = height.map_or(zoom, |height| zoom.min(height / tall).max(0.1));
        Frame { width: width / zoom, height: self.picture.height(width / zoom), zoom, lang }
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.picture.draw(&self.recorded, self.step, frame)
    }

    fn code(&self, _language: Language) -> Vec<Code> {
        let Recorded { history, source, language, .. } = &self.recorded;
        // Captions name lines by number. A page numbers them itself.
        let digits = source.lines.len().to_string().len();
        let numbered = |(number, line): (usize, &String)| {
            if self.stands_alone { format!("{number:digits$}  {line}") } else { line.clone() }
        };
        vec![Code {
            name: say!("The traced code", "실행한 코드"),
            language: *language,
            lines: (1..).zip(&source.lines).map(numbered).collect(),
            marked: self.marked.clone(),
            line: history.steps[self.step].line.checked_sub(1).filter(|&line| line < source.lines.len()),
            variables: Vec::new(),
            is_own: self.stands_alone,
        }]
    }

    /// Code with no loop of its own goes step by step.
    fn stop(&self, step: u32, forward: bool) -> u32 {
        let (step, last) = (step as usize, self.recorded.history.last());
        let stop = match (self.stops.is_empty(), forward) {
            (true, true) => step + 1,
            (true, false) => step.saturating_sub(1),
            (false, true) => {
                *self.stops.get(self.stops.partition_point(|&stop| stop <= step)).unwrap_or(&last)
            }
            (false, false) => {
                *self.stops[..self.stops.partition_point(|&stop| stop < step)].last().unwrap_or(&0)
            }
        };
        stop.min(last) as u32
    }

    fn round(&self) -> Text {
        Text("Loop turn", "반복")
    }
}
