//! An author's captions, stored one to a line as `round: text`.

use super::{check_length, one_line};
use crate::{
    error::{Error, Result},
    text::{Message, shorten},
};

pub const LONGEST_NOTE: usize = 300;
pub const MOST_NOTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoteRound {
    Number(u32),
    /// The last step alone.
    End,
}

impl NoteRound {
    pub fn read(text: &str) -> Option<Self> {
        match text.trim() {
            text if text.eq_ignore_ascii_case("end") => Some(Self::End),
            text => text.parse().ok().map(Self::Number),
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Number(round) => round.to_string(),
            Self::End => "end".into(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundNote {
    pub round: NoteRound,
    pub text: String,
}

/// The notes in the order of their rounds. Blank lines and blank notes are skipped.
pub fn read_notes(text: &str) -> Result<Vec<RoundNote>> {
    let mut notes: Vec<RoundNote> = Vec::new();
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        let note = read_note(line)?;
        if note.text.is_empty() {
            continue;
        }
        let Err(place) = notes.binary_search_by_key(&note.round, |other| other.round) else {
            let message = say!(
                "notes has two captions for round {round}. Join them on one line.",
                "notes에 {round} 라운드의 설명이 두 개 있습니다. 한 줄로 합쳐 주세요.",
                round = note.round.text()
            );
            return Err(refusal("bad-attribute", message));
        };
        if notes.len() == MOST_NOTES {
            let message = say!(
                "A figure can have at most {limit} captions.",
                "설명은 {limit}개까지 쓸 수 있습니다.",
                limit = MOST_NOTES
            );
            return Err(refusal("too-long", message));
        }
        notes.insert(place, note);
    }
    Ok(notes)
}

fn read_note(line: &str) -> Result<RoundNote> {
    let parts = line.split_once([':', '：']).and_then(|(round, text)| Some((NoteRound::read(round)?, text)));
    let Some((round, text)) = parts else {
        let message = say!(
            "Each line of notes must start with a round and a colon, as in “4: text”, unlike “{line}”.",
            "notes의 각 줄은 “4: 설명”처럼 라운드 번호와 콜론으로 시작해야 합니다. 잘못된 줄: “{line}”",
            line = shorten(line, 40)
        );
        return Err(refusal("bad-attribute", message));
    };
    let text = one_line(text);
    let name = say!("The caption of round {round}", "{round} 라운드 설명", round = round.text());
    check_length("notes", name, &text, LONGEST_NOTE)?;
    Ok(RoundNote { round, text })
}

fn refusal(code: &'static str, message: Message) -> Error {
    Error::new(code, message).at("notes", &[])
}

/// The stored form. A line break inside a note becomes a space.
pub fn write_notes(notes: &[RoundNote]) -> String {
    let written = notes.iter().filter(|note| !note.text.trim().is_empty());
    let lines = written.map(|note| format!("{}: {}", note.round.text(), one_line(&note.text)));
    lines.collect::<Vec<_>>().join("\n")
}
