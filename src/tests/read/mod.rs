//! The reader, from text to values or to an error.

mod limits;
mod properties;
mod samples;

use crate::{Problem, read::read};

/// What a text reads as: `args => expected` for each case, or `code field line:column`.
fn outcome(problem: &str, text: &str) -> String {
    match read(Problem::find(problem).unwrap(), text) {
        Ok(readings) => {
            let cases = readings.iter().map(|reading| {
                let args: Vec<String> = reading.input.case.args().iter().map(|arg| arg.literal()).collect();
                let expected = reading.expected.as_ref().map(|arg| format!(" => {}", arg.literal()));
                (args.join(" ") + &expected.unwrap_or_default()).replace(", ", ",")
            });
            cases.collect::<Vec<_>>().join(" & ")
        }
        Err(error) => {
            let (line, column) = error.place.expect("every error has a place");
            format!("{} {} {line}:{column}", error.code, error.field.unwrap_or("-"))
        }
    }
}

fn notes(problem: &str, text: &str) -> Vec<String> {
    let mut readings = read(Problem::find(problem).unwrap(), text).unwrap();
    readings.remove(0).notes.into_iter().map(|note| note.en).collect()
}

#[test]
fn the_official_examples_read_with_no_remark() {
    for problem in crate::problems::PROBLEMS {
        for example in problem.examples {
            assert_eq!(outcome(problem.id, example), example.replace(", ", " "));
            assert!(notes(problem.id, example).is_empty());
        }
    }
}

#[test]
fn says_what_it_assumed_before_the_limits() {
    assert_eq!(notes("stones", "3 2\n7 1 9"), ["3 was taken as the length of stones."]);
    assert_eq!(notes("stones", "stones = [7]\njump = 1"), ["“jump” was taken as k."]);
    assert_eq!(
        notes("stones", "old_stones = [7]\nrocks = [1]\nk = 1"),
        ["“old_stones” was taken as stones."]
    );
    assert!(notes("stones", "stones\tk\n250,500\t1")[0].contains("thousands"));
    assert!(notes("stones", "stones: 2,500\nk: 1")[0].contains("thousands"));
    assert!(notes("stones", "[1,500, 2,300], 1")[0].contains("thousands"));
    assert!(notes("stones", "stones = [7]\nk = 1\nexpected = -1")[0].contains("expected result"));
    let commented = notes("stones", "# [0], 1");
    assert_eq!(commented[0], "The values were read from comments.");
    assert!(commented[1].starts_with("The judge keeps a stone"));
}

#[test]
fn an_ambiguity_names_both_readings() {
    let error = read(Problem::find("stones").unwrap(), "3\n7 1 9").err().unwrap();
    assert!(error.message.en.starts_with("3 could be k, or the length of the list."));
    assert!(error.message.ko.starts_with("3이 k인지 배열의 길이인지"));
}

#[test]
fn invisible_characters_change_nothing() {
    assert_eq!(
        outcome("stones", "sto\u{200b}nes = [1\u{200b}2,\u{2060} 5]\u{2028}k\u{feff} = 1"),
        "[12,5] 1"
    );
    assert_eq!(outcome("banned", "[\"mu\u{200b}zi\"], [\"****\"]"), r#"["muzi"] ["****"]"#);
    assert_eq!(outcome("stones", "[\x1b[33m7\x1b[39m], \x1b[1;33m1\x1b[0m"), "[7] 1");
    assert_eq!(outcome("tuple", "\"｛｛１\u{200b}２｝｝\""), r#""{{12}}""#);
}

#[test]
fn decomposed_hangul_is_composed() {
    let (con, answer) = ("\u{110f}\u{1169}\u{11ab}", "\u{1103}\u{1161}\u{11b8}");
    let text = format!("user_id = [\"{con}\"]\nbanned_id = [\"*\"]\n{answer}: 1");
    assert_eq!(outcome("banned", &text), r#"["콘"] ["*"] => 1"#);
}

#[test]
fn places_count_characters_and_any_line_ending() {
    assert_eq!(outcome("stones", "제목\r\n입력값 〉 [1, -1], 1"), "out-of-range stones 2:11");
    assert_eq!(outcome("stones", "[1,\r-1], 1"), "out-of-range stones 2:1");
}
