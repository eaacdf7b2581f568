use crate::{
    problems::PROBLEMS,
    read::{MAX_CASES, MAX_DEPTH, MAX_PASSED, MAX_SYMBOLS, MAX_TEXT_BYTES, MAX_VALUES, read},
};

use super::outcome;

#[test]
fn the_largest_official_inputs_read_back() {
    for problem in PROBLEMS {
        let generator = &problem.generators[0];
        let input = problem.generate(generator, generator.official_size, 1).unwrap();
        assert!(read(problem, &input.text()).unwrap()[0].input.case.args() == input.case.args());
    }
}

#[test]
fn a_long_list_may_have_one_item_on_each_line() {
    let text = format!("50000 2\n{}", "7\n".repeat(50_000));
    assert!(outcome("stones", &text) == format!("[{}7] 2", "7,".repeat(49_999)));
}

#[test]
fn an_odd_item_deep_in_a_long_list_keeps_its_place() {
    let list = |item| format!("[{}{item},7]", "7,".repeat(1500));
    assert_eq!(outcome("stones", &(list("0x10") + ", 1")), list("16") + " 1");
    assert_eq!(outcome("stones", &(list("08") + ", 1")), "syntax - 1:3002");
}

#[test]
fn a_long_run_of_separators_means_what_a_short_one_does() {
    let tabs = "\t".repeat(500);
    let stones = |text: &str| outcome("stones", &text.replace('~', &tabs));
    assert_eq!(stones("[7,~\r\n8], 1"), "[7,8] 1");
    assert_eq!(stones("2 1\r\n7~\r\n8"), "[7,8] 1");
    assert_eq!(stones("~\n```python3 5\n[7], 1\n```"), "[7] 1");
    assert_eq!(stones("[7,~,8], 1"), "syntax - 1:505");
    for update in ["|=", "||="] {
        let refusal = stones(&format!("stones = [7]\nk = 1\nk~{update} 2"));
        assert!(refusal.starts_with("computed"), "{refusal}");
    }
}

#[test]
fn marks_stop_at_the_limit() {
    assert_eq!(outcome("stones", &(">\n".repeat(MAX_PASSED) + "[7], 1")), "[7] 1");
    for mark in [">\n", "//\n", "```\n", "a'"] {
        assert!(outcome("stones", &(mark.repeat(MAX_PASSED + 1) + "\n[7], 1")).starts_with("too-large"));
    }
}

#[test]
fn nesting_stops_at_the_limit() {
    let nested = |depth: usize| format!("{}[7], 1{}", "(".repeat(depth - 1), ")".repeat(depth - 1));
    assert_eq!(outcome("stones", &nested(MAX_DEPTH)), "[7] 1");
    assert_eq!(outcome("stones", &nested(MAX_DEPTH + 1)), "too-deep - 1:33");
}

#[test]
fn cases_stop_at_the_limit() {
    assert_eq!(outcome("stones", &"[7], 1, 7\n".repeat(MAX_CASES)).split(" & ").count(), MAX_CASES);
    assert!(outcome("stones", &"[7], 1, 7\n".repeat(MAX_CASES + 1)).starts_with("too-large"));
}

#[test]
fn too_much_is_refused() {
    let list = |count| format!("[{}], 1", "1,".repeat(count));
    assert_eq!(outcome("stones", &" ".repeat(MAX_TEXT_BYTES + 1)), "too-large - 1:1");
    assert_eq!(outcome("stones", &list(2_000_001)), "too-large stones 1:1");
    assert!(outcome("stones", &list(MAX_VALUES)).starts_with("too-large"));
    assert!(outcome("stones", &"a ".repeat(MAX_SYMBOLS + 1)).starts_with("too-large"));
    let reused = format!("a = [{}]\n{}", "1,".repeat(100_000), "solution(a, 1)\n".repeat(100));
    assert!(outcome("stones", &reused).starts_with("too-large"));
}
