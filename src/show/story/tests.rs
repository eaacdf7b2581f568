use super::*;
use crate::{contract::Language, problems::PROBLEMS, read::read};

fn show_with(problem: usize, approach: &str, notes: &str, listing: &str) -> Show {
    let input = &read(PROBLEMS[problem], PROBLEMS[problem].examples[0]).unwrap()[0].input;
    let mut show = Show::new(input, approach, "").unwrap();
    show.story = Story::new("", notes, listing, show.events()).unwrap();
    show
}

#[test]
fn notes_are_read_as_people_type_them() {
    let clean = read_notes("0: first\n4: at 10:30 {{x}}\nend: last").unwrap();
    let typed = "\r\n  END : last\r\n\r\n\t04：at  10:30 {{x}} \r7:\n0:first\n";
    assert_eq!(read_notes(typed).unwrap(), clean);
    assert_eq!(write_notes(&clean), "0: first\n4: at 10:30 {{x}}\nend: last");
}

#[test]
fn a_fault_or_a_passed_limit_names_its_attribute() {
    let refusal = |heading: &str, notes: &str, listing: &str| {
        Story::new(heading, notes, listing, &[]).err().map(|error| (error.code, error.field.unwrap()))
    };
    let notes = |count: usize| (0..count).map(|round| format!("{round}: a\n")).collect::<String>();
    let note = |length: usize| format!("1: {}", "가".repeat(length));
    for notes in ["no round", "4.2: a step", "1: a\n1: b", "-1: a"] {
        assert_eq!(refusal("", notes, ""), Some(("bad-attribute", "notes")), "{notes}");
    }
    for extra in [0, 1] {
        let past = |field| (extra > 0).then_some(("too-long", field));
        assert_eq!(refusal(&"가".repeat(LONGEST_HEADING + extra), "", ""), past("heading"));
        assert_eq!(refusal("", &note(LONGEST_NOTE + extra), ""), past("notes"));
        assert_eq!(refusal("", &notes(MOST_NOTES + extra), ""), past("notes"));
        assert_eq!(refusal("", "", &"가".repeat(LONGEST_LISTING + extra)), past("listing"));
    }
}

#[test]
fn a_note_shows_all_through_its_round_and_nowhere_else() {
    let show = show_with(0, "", "2: two\n999: never\nend: over", "");
    for step in 0..show.steps() {
        assert_eq!(show.note_at(step), (show.position(step).round == 2).then_some("two"));
    }
    assert_eq!(show.note_at(show.steps()), Some("over"));
    assert_eq!(show.note_steps(), [show.step_at(Position::new(2, 0)), show.steps()]);
}

#[test]
fn our_own_listings_light_the_same_lines_when_an_author_gives_them() {
    for (problem, approaches) in PROBLEMS.iter().map(|problem| problem.approaches).enumerate() {
        for (approach, language) in
            approaches.iter().flat_map(|it| Language::ALL.map(|language| (it, language)))
        {
            let mut show =
                show_with(problem, approach.id, "", &approach.listing(language).replace('\n', "\r\n"));
            let own = show.story.listing.clone().unwrap();
            assert_eq!(read_listing(&own.text(language), show.events()).unwrap(), own);
            let mut plain = show_with(problem, approach.id, "", "");
            for step in 0..=show.steps() {
                show.seek(step);
                plain.seek(step);
                let (theirs, ours) = (&show.code(language)[0], &plain.code(language)[0]);
                assert_eq!((&theirs.lines, theirs.line), (&ours.lines, ours.line), "{}", approach.id);
                assert!(theirs.is_own && theirs.variables.is_empty());
            }
        }
    }
}

#[test]
fn only_a_comment_that_names_events_is_a_marker() {
    let text = "\n    // @param k\n    //@Ask, @hop\n\n      go();\n    # @ask me\n  ";
    let listing = read_listing(text, &["Ask", "Hop"]).unwrap();
    assert_eq!(listing.lines, ["// @param k", "", "  go();", "# @ask me"]);
    assert_eq!((listing.line_of("Ask"), listing.line_of("Hop")), (Some(2), Some(2)));
}
