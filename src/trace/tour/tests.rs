//! A shared trace is anybody's data, so its source and its events need not belong together.

use std::rc::Rc;

use serde_json::{Value as Json, json};

use crate::{
    contract::{Language, Problem},
    export::key_steps,
    random::Random,
    trace::{Document, Trace},
};

const LINES: usize = 8;
const STATEMENTS: [&str; 14] = [
    "while ( i < a . length && a [ i - 1 ] != - i ) {",
    "for ( i = 0 ; i < 9 ; i ++ )",
    "if ( ! f ( a , i ) || a . get ( i ) > 1 << i ) break ;",
    "} else if ( a . isEmpty ( ) ) {",
    "} while ( i / 0 ) ;",
    "do {",
    "}",
    "while a :",
    "for i , x in a :",
    "if not 0 <= i < len ( a ) or i not in a : return i",
    "i = ( i + a [ - 1 ] ) // 2",
    "i += a [ i ] ;",
    "a . forEach ( f ) ;",
    "continue",
];
const MARKS: [&str; 14] = ["(", ")", "[", "{", ".", "=", "++", "'", "\"\"\"", "/*", "/", "\\", "é", ","];

fn muddled_line(random: &mut Random) -> String {
    let mut words: Vec<&str> = STATEMENTS[random.index(STATEMENTS.len())].split(' ').collect();
    let at = random.index(words.len());
    match random.index(8) {
        0 => words[at] = MARKS[random.index(MARKS.len())],
        1 => drop(words.remove(at)),
        2 => words.truncate(at),
        _ => {}
    }
    " ".repeat(random.index(3)) + &words.join(" ")
}

fn random_events(random: &mut Random) -> Vec<Json> {
    let start = json!([{ "call": [0, 0] }, { "new": [1, "list", ""] }, { "set": [1, "a", [1]] }, { "set": [1, "i", 0] }]);
    let (mut events, mut length, mut depth) = (start.as_array().unwrap().clone(), 0, 1);
    for _ in 0..60 {
        events.push(match random.index(10) {
            0 => json!({ "set": [1, "i", ([-1, 0, 1, 2, 1_i64 << 53][random.index(5)])] }),
            1 => {
                length += 1;
                json!({ "items": [1, length, 0, 0, [length]] })
            }
            2 if length > 0 => {
                length -= 1;
                json!({ "items": [1, length, 0, 1, []] })
            }
            3 if random.index(2) == 0 => {
                depth += 1;
                json!({ "call": [random.index(2), 1] })
            }
            4 if depth > 1 => {
                depth -= 1;
                [json!({ "return": depth }), json!("unwind"), json!({ "yield": 1 })][random.index(3)].clone()
            }
            _ => json!({ "line": random.index(LINES + 2) }),
        });
    }
    events
}

#[test]
fn any_source_with_any_events_is_told_without_a_panic() {
    let (mut random, mut toured) = (Random::new(3), 0);
    for language in Language::ALL.into_iter().cycle().take(1200) {
        let source: Vec<String> = (0..LINES).map(|_| muddled_line(&mut random)).collect();
        let document = json!({
            "format": "stepstones-trace", "version": 1, "problem": "stones", "input": "[2], 1",
            "language": language.id(), "source": source.join("\n"), "events": random_events(&mut random),
            "functions": [{ "name": "solution", "line": 0 }, { "name": "f", "line": 0 }],
            "cut": ([None, Some("steps")][random.index(2)]), "ending": { "kind": "returned", "text": "0" },
        });
        let document = Document::parse(document.to_string().as_bytes()).unwrap();
        let show = Rc::new(Trace::new(Problem::find("stones").unwrap(), document, true).unwrap()).show();
        let (last, by_turns) = (show.steps(), show.by_turns());
        let steps = key_steps(&show, 0, last, 6, 12);
        assert!(steps.len() <= 6 && steps.is_sorted() && steps.last() == Some(&last), "{steps:?}");
        toured += usize::from(by_turns.is_some());
        for mut show in [show].into_iter().chain(by_turns) {
            for step in 0..=last {
                show.seek(step);
                assert!(!show.caption().ko.is_empty());
            }
        }
    }
    assert!(toured > 400, "{toured}");
}
