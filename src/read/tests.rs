//! Good cases beside a faulty one. All that the public reader does is tested in `tests/read`.

use super::{read, read_each};
use crate::contract::Problem;

/// Each case's answer, or its error's code and line.
fn each(problem: &str, text: &str) -> String {
    let problem = Problem::find(problem).unwrap();
    assert!(read(problem, text).is_err(), "{text}");
    let Ok(cases) = read_each(problem, text) else { return "refused".into() };
    let cases = cases.iter().map(|case| match case {
        Ok(reading) => reading.input.case.solve().literal(),
        Err(error) => format!("{}:{}", error.code, error.place.unwrap().0),
    });
    cases.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_case_that_breaks_a_rule_leaves_the_others() {
    assert_eq!(each("hotel", "9, [1, 1]\n5, [5, 5]\n3, [2]"), "[1, 2] no-room:2 [2]");
}

#[test]
fn so_does_a_call_that_cannot_be_read() {
    let text = "solution([7], 1)\nsolution([1] * 200000, 3)\nsolution([4], 1)\nsolution([4])";
    assert_eq!(each("stones", text), "7 computed:2 4 missing:4");
}

#[test]
fn so_does_a_row_or_a_record_with_a_slip() {
    assert_eq!(each("stones", "stones\tk\n[7]\t1\n[4, x]\t1\n[5]\t1"), "7 syntax:3 5");
    assert_eq!(each("stones", "[7], 1\n[4]\n[5], 1"), "7 missing:2 5");
    assert_eq!(each("stones", "stones = [7]\nk = 1\n\nstones = [4]\n\nstones = [5]\nk = 1"), "7 missing:4 5");
    assert_eq!(each("stones", "[{\"stones\": [4]},\n{\"k\": 1, \"stones\": [5]}]"), "missing:1 5");
}

#[test]
fn a_single_faulty_case_is_not_split_into_a_good_one() {
    for text in
        ["stones = [7]\nk = 1\nk += 1", "[7], 1, 7, 1", "stones = [7]\nk = 1\nsolution(stones, k - 1)"]
    {
        assert_eq!(each("stones", text), "refused", "{text}");
    }
}
