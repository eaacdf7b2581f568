//! An author's own heading, captions and code, laid over a lane.

mod listing;
mod notes;
#[cfg(test)]
mod tests;

pub(crate) use listing::{LONGEST_LISTING, OwnListing};
pub(crate) use notes::{LONGEST_NOTE, MOST_NOTES, Note, Round, read_notes, write_notes};

use super::{Code, Frame, Lane, Show};
use crate::{
    contract::{Language, Position},
    error::{Error, Result},
    scene::Scene,
    text::{Lang, Message, Text},
    value::Arg,
};

/// In characters, as are the other limits.
pub(crate) const LONGEST_HEADING: usize = 120;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Story {
    pub heading: Option<String>,
    /// In the order of their rounds.
    pub notes: Vec<Note>,
    pub listing: Option<OwnListing>,
}

impl Story {
    /// From the attributes of the same names, of which a blank one says nothing. Markers may name `events`.
    pub fn new(heading: &str, notes: &str, listing: &str, events: &[&str]) -> Result<Self> {
        let heading = one_line(heading);
        check_length("heading", Text("The heading", "제목"), &heading, LONGEST_HEADING)?;
        let listing = OwnListing::read(listing, events)?;
        Ok(Self {
            heading: Some(heading).filter(|heading| !heading.is_empty()),
            notes: read_notes(notes)?,
            listing: Some(listing).filter(|listing| !listing.lines.is_empty()),
        })
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_length(field: &'static str, name: impl crate::text::Value, text: &str, limit: usize) -> Result<()> {
    let length = text.chars().count();
    if length <= limit {
        return Ok(());
    }
    let message = say!(
        "{0} has {1} characters, and the limit is {2}.",
        "{0}의 길이가 {1}자입니다. {2}자까지 쓸 수 있습니다.",
        name,
        length,
        limit
    );
    Err(Error::new("too-long", message).at(field, &[]))
}

/// A lane as its author tells it. With an empty story it is the lane itself.
pub(crate) struct Told {
    pub lane: Box<dyn Lane>,
    pub story: Story,
}

impl Told {
    pub fn new(lane: Box<dyn Lane>) -> Self {
        Self { lane, story: Story::default() }
    }

    /// The step at which each note first shows. A note on a round that the run lacks has none.
    pub fn note_steps(&self) -> Vec<u32> {
        let last = self.position(self.steps()).round;
        let start = |note: &Note| match note.round {
            Round::Number(round) => (round <= last).then(|| self.step_at(Position { round, offset: 0 })),
            Round::End => Some(self.steps()),
        };
        let mut steps: Vec<u32> = self.story.notes.iter().filter_map(start).collect();
        steps.dedup();
        steps
    }
}

impl Lane for Told {
    fn heading(&self) -> Option<&str> {
        self.story.heading.as_deref()
    }

    fn note_at(&self, step: u32) -> Option<&str> {
        // The note on the end comes last, and wins over the one on the last round.
        let last = self.story.notes.last()?;
        if last.round == Round::End && step >= self.steps() {
            return Some(&last.text);
        }
        let round = Round::Number(self.position(step).round);
        self.story.notes.iter().find(|note| note.round == round).map(|note| note.text.as_str())
    }

    /// The author's code stands in for the first run's. Our variables do not go with it.
    fn code(&self, language: Language) -> Vec<Code> {
        let mut codes = self.lane.code(language);
        let run = self.as_show().and_then(|show| show.lanes.first());
        if let (Some(own), Some(run), Some(code)) = (&self.story.listing, run, codes.first_mut()) {
            code.lines = own.lines.iter().map(|line| line.replace('\t', "    ")).collect();
            code.marked = own.marks.iter().map(|&(_, line)| line).collect();
            code.line = own.line_of(run.event());
            code.variables.clear();
            code.is_own = true;
        }
        codes
    }

    fn steps(&self) -> u32 {
        self.lane.steps()
    }

    fn step(&self) -> u32 {
        self.lane.step()
    }

    fn seek(&mut self, step: u32) {
        self.lane.seek(step);
    }

    fn title(&self) -> Message {
        self.lane.title()
    }

    fn subtitle(&self) -> Message {
        self.lane.subtitle()
    }

    fn caption(&self) -> Message {
        self.lane.caption()
    }

    fn scene(&self, frame: Frame) -> Scene {
        self.lane.scene(frame)
    }

    fn frame(&self, width: f32, height: Option<f32>, lang: Lang) -> Frame {
        self.lane.frame(width, height, lang)
    }

    fn position(&self, step: u32) -> Position {
        self.lane.position(step)
    }

    fn step_at(&self, position: Position) -> u32 {
        self.lane.step_at(position)
    }

    fn stop(&self, step: u32, forward: bool) -> u32 {
        self.lane.stop(step, forward)
    }

    fn round(&self) -> Text {
        self.lane.round()
    }

    fn locate(&self, scene: &Scene, x: f32, y: f32) -> Option<u32> {
        self.lane.locate(scene, x, y)
    }

    fn answer(&self) -> Option<&Arg> {
        self.lane.answer()
    }

    fn events(&self) -> &'static [&'static str] {
        self.lane.events()
    }

    fn shed(&mut self) {
        self.lane.shed();
    }

    fn as_show(&self) -> Option<&Show> {
        self.lane.as_show()
    }
}
