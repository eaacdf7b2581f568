//! An author's own heading, captions and code, which a show has in place of ours.

mod notes;
#[cfg(test)]
mod tests;

pub use notes::{LONGEST_NOTE, MOST_NOTES, NoteRound, RoundNote, read_notes, write_notes};

use super::Show;
use crate::{
    contract::{Position, listing::Listing},
    error::{Error, Result},
    text::Text,
};

/// In characters, as are the other limits.
pub const LONGEST_HEADING: usize = 120;
pub const LONGEST_LISTING: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Story {
    pub heading: Option<String>,
    /// In the order of their rounds.
    pub notes: Vec<RoundNote>,
    pub listing: Option<Listing>,
}

impl Story {
    /// From the attributes of the same names, of which a blank one says nothing. Markers may name `events`.
    pub fn new(heading: &str, notes: &str, listing: &str, events: &[&str]) -> Result<Self> {
        let heading = one_line(heading);
        check_length("heading", Text("The heading", "제목"), &heading, LONGEST_HEADING)?;
        let listing = read_listing(listing, events)?;
        Ok(Self {
            heading: Some(heading).filter(|heading| !heading.is_empty()),
            notes: read_notes(notes)?,
            listing: Some(listing).filter(|listing| !listing.lines.is_empty()),
        })
    }
}

/// An author's code, with the line breaks of any system. Its markers may name `events`.
pub fn read_listing(text: &str, events: &[&str]) -> Result<Listing> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    check_length("listing", Text("The code", "코드"), &text, LONGEST_LISTING)?;
    Ok(Listing::parse(&text, &|name| events.iter().any(|event| event.eq_ignore_ascii_case(name))))
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_length(
    field: &'static str,
    name: impl crate::text::SlotValue,
    text: &str,
    limit: usize,
) -> Result<()> {
    let length = text.chars().count();
    if length <= limit {
        return Ok(());
    }
    let message = say!(
        "{name} has {length} characters, and the limit is {limit}.",
        "{name} 길이가 {length}자입니다. {limit}자까지 쓸 수 있습니다.",
        name,
        length,
        limit
    );
    Err(Error::new("too-long", message).at(field, &[]))
}

impl Show {
    /// The step at which each note first shows. A note on a round that the run lacks has none.
    pub(crate) fn note_steps(&self) -> Vec<u32> {
        let last = self.position(self.steps()).round;
        let start = |note: &RoundNote| match note.round {
            NoteRound::Number(round) => (round <= last).then(|| self.step_at(Position { round, offset: 0 })),
            NoteRound::End => Some(self.steps()),
        };
        let mut steps: Vec<u32> = self.story.notes.iter().filter_map(start).collect();
        steps.dedup();
        steps
    }

    /// The author's caption at `step`, which takes the place of ours.
    pub(crate) fn note_at(&self, step: u32) -> Option<&str> {
        // The note on the end comes last, and wins over the one on the last round.
        let last = self.story.notes.last()?;
        if last.round == NoteRound::End && step >= self.steps() {
            return Some(&last.text);
        }
        let round = NoteRound::Number(self.position(step).round);
        self.story.notes.iter().find(|note| note.round == round).map(|note| note.text.as_str())
    }
}
