//! What the Share dialog calls to edit an author's notes and listing.

use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{convert::to_js, stage::Stage};
use crate::{
    contract::listing::Listing,
    export,
    show::story::{self, NoteRound, RoundNote},
};

#[derive(Serialize, Deserialize, Tsify)]
struct OwnNote {
    /// A round's number, or `end`.
    round: String,
    text: String,
}

#[wasm_bindgen(js_name = readNotes, unchecked_return_type = "OwnNote[]")]
pub fn read_notes(text: &str) -> Result<JsValue, JsValue> {
    let own = |note: RoundNote| OwnNote { round: note.round.text(), text: note.text };
    Ok(to_js(&story::read_notes(text)?.into_iter().map(own).collect::<Vec<_>>()))
}

#[wasm_bindgen(js_name = writeNotes)]
pub fn write_notes(
    #[wasm_bindgen(unchecked_param_type = "OwnNote[]")] notes: JsValue,
) -> Result<String, JsValue> {
    let notes: Vec<OwnNote> = serde_wasm_bindgen::from_value(notes)?;
    let note = |own: OwnNote| Some(RoundNote { round: NoteRound::read(&own.round)?, text: own.text });
    let notes: Option<Vec<RoundNote>> = notes.into_iter().map(note).collect();
    Ok(story::write_notes(&notes.ok_or_else(|| JsError::new("A round is a number or `end`"))?))
}

#[wasm_bindgen(js_name = writeListing)]
pub fn write_listing(
    #[wasm_bindgen(unchecked_param_type = "Listing")] listing: JsValue,
    code: &str,
) -> Result<String, JsValue> {
    Ok(serde_wasm_bindgen::from_value::<Listing>(listing)?.text(code.parse()?))
}

/// In characters, but for the count of notes.
#[derive(Serialize, Tsify)]
struct StoryLimits {
    heading: usize,
    note: usize,
    notes: usize,
    listing: usize,
}

#[wasm_bindgen(js_name = storyLimits, unchecked_return_type = "StoryLimits")]
pub fn story_limits() -> JsValue {
    to_js(&StoryLimits {
        heading: story::LONGEST_HEADING,
        note: story::LONGEST_NOTE,
        notes: story::MOST_NOTES,
        listing: story::LONGEST_LISTING,
    })
}

#[wasm_bindgen]
impl Stage {
    /// What the markers of a listing can name.
    pub fn events(&self) -> Vec<String> {
        self.show().events().iter().map(|event| event.to_ascii_lowercase()).collect()
    }

    #[wasm_bindgen(js_name = readListing, unchecked_return_type = "Listing")]
    pub fn read_listing(&self, text: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&story::read_listing(text, self.show().events())?))
    }

    /// The events that lines can be tied to, each with what it means in our listing in the language `code`.
    #[wasm_bindgen(unchecked_return_type = "Cue[]")]
    pub fn cues(&mut self, code: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&export::cues(&mut self.projector.show, code.parse()?)))
    }
}

#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(code: &str) -> Option<String> {
    export::guess_language(code).map(|language| language.id().into())
}
