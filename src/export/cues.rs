//! What helps an author to put their own code in place of ours.

use serde::Serialize;

use crate::{
    contract::{Language, listing::Listing},
    show::Show,
    text::Message,
};

/// An event that has not come up by this step goes without an example.
const SEARCHED_STEPS: u32 = 2000;

/// An event that a line can be tied to, and what it means.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Cue {
    pub event: String,
    /// What an author reads in place of `event`.
    pub label: Message,
    /// The line that it lights in our own listing.
    pub line: String,
    /// Our caption at its first step.
    pub caption: Option<Message>,
}

/// The first run's events, in the order of their lines in our listing.
pub fn cues(show: &mut Show, language: Language) -> Vec<Cue> {
    let Some(run) = show.lanes.first() else { return Vec::new() };
    let (ours, last) = (Listing::new(run.approach.listing(language)), run.steps());
    let cue = |(event, line): (String, usize)| {
        let place = show.events().iter().position(|name| name.eq_ignore_ascii_case(&event))?;
        let label = run.approach.engine.labels[place].into();
        Some(Cue { event, label, line: ours.lines[line].trim().into(), caption: None })
    };
    let mut cues: Vec<Cue> = ours.marks.into_iter().filter_map(cue).collect();
    for step in 1..=last.min(SEARCHED_STEPS) {
        show.seek(step);
        let run = &show.lanes[0];
        if let Some(cue) = cues.iter_mut().find(|cue| cue.event.eq_ignore_ascii_case(run.event())) {
            cue.caption.get_or_insert_with(|| run.caption());
        }
    }
    cues
}

/// Words that only one language's solutions are likely to hold.
const SIGNS: [(Language, &[&str]); 4] = [
    (Language::Python, &["def ", "):\n", "elif ", " in range(", "self."]),
    (
        Language::Java,
        &["import java", "public ", "static ", "int[]", "long[]", "String[]", "new Hash", "System.out"],
    ),
    (Language::Cpp, &["#include", "using namespace", "std::", "vector<", "long long", "auto "]),
    (Language::JavaScript, &["function ", "=> ", "let ", "===", "console.log", "new Map("]),
];

/// The language that `code` shows most signs of, if any.
pub fn guess_language(code: &str) -> Option<Language> {
    let counts =
        SIGNS.map(|(language, signs)| (signs.iter().filter(|sign| code.contains(**sign)).count(), language));
    let (count, language) = counts.into_iter().max_by_key(|&(count, _)| count)?;
    (count > 0).then_some(language)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{problems::PROBLEMS, read::read};

    #[test]
    fn every_listing_of_ours_is_told_by_its_language_and_has_a_cue_for_each_event() {
        for problem in PROBLEMS {
            let input = &read(problem, problem.examples[0]).unwrap()[0].input;
            for approach in problem.approaches {
                let mut show = Show::new(input, approach.id, "").unwrap();
                for language in Language::ALL {
                    let listing = approach.listing(language);
                    assert_eq!(guess_language(listing), Some(language), "{listing}");
                    let cues = cues(&mut show, language);
                    assert_eq!(cues.len(), show.events().len(), "{}", approach.id);
                    assert!(cues.iter().all(|cue| listing.contains(&cue.line)));
                    assert!(cues.iter().any(|cue| cue.caption.is_some()));
                }
            }
        }
        assert_eq!(guess_language("x = 1"), None);
    }
}
