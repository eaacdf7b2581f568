//! The picture editors, driven through their controls as the page drives them.

mod monkey;

use crate::{
    Problem, Result,
    contract::{
        Tools,
        editor::{Control, ControlKind, Drag, Sketch},
    },
    read::read,
    text::Lang,
};

const PHONE: f32 = 340.0;

struct Hand(Box<dyn Sketch>);

impl Hand {
    fn on(problem: &str, text: &str) -> Self {
        let problem = Problem::find(problem).unwrap();
        Self((Tools::find(problem.id).unwrap().editor)(read(problem, text).unwrap().remove(0).input))
    }

    fn control(&mut self, key: &str) -> Option<Control> {
        self.0.draw(PHONE, Lang::En).controls.into_iter().find(|control| control.key == key)
    }

    /// One gesture through `values`. Gives what the last of them said.
    fn gesture(&mut self, key: &str, values: &[&str]) -> Result<String> {
        assert!(self.control(key).is_some(), "{key} is not on the picture");
        self.0.begin(key);
        let mut said: Vec<_> = values.iter().map(|value| self.0.apply(value)).collect();
        let last = said.pop().unwrap();
        self.0.end(last.is_ok());
        last.map(|said| said.en)
    }

    fn set(&mut self, key: &str, value: &str) -> &mut Self {
        self.gesture(key, &[value]).unwrap();
        self
    }

    fn press(&mut self, key: &str) -> &mut Self {
        self.set(key, "")
    }

    fn refusal(&mut self, key: &str, value: &str) -> String {
        let before = self.values();
        let error = self.gesture(key, &[value]).unwrap_err();
        assert_eq!(self.values(), before);
        error.to_string()
    }

    fn values(&self) -> String {
        let literals: Vec<_> = self.0.input().case.args().iter().map(|arg| arg.literal()).collect();
        literals.join(" ").replace(", ", ",")
    }

    fn answer(&self) -> String {
        self.0.input().case.solve().literal()
    }
}

#[test]
fn each_blank_can_be_built_on() {
    let blank = |id| {
        let Tools { problem, blank, .. } = Tools::find(id).unwrap();
        // The catalog gives it with its parameters' names.
        Hand::on(id, &read(problem, blank).unwrap()[0].input.text())
    };
    let mut crane = blank("crane");
    crane.press("tool-2").press("cell-1-1").press("cell-1-1").press("tool-0");
    assert_eq!(crane.press("column-1").press("column-1").answer(), "2");
    assert_eq!(blank("tuple").set("tuple", "2, 1").answer(), "[2, 1]");
    assert_eq!(blank("banned").press("add-id").set("id-2", "b").answer(), "2");
    assert_eq!(blank("hotel").press("door-2").press("door-2").answer(), "[2, 3]");
    assert_eq!(blank("stones").press("height-more").press("add").values(), "[2,2] 1");
}

#[test]
fn crane_moves_are_added_and_removed() {
    let mut hand = Hand::on("crane", "[[0,0],[1,1]], [1]");
    assert_eq!(hand.press("column-2").press("column-2").values(), "[[0,0],[1,1]] [1,2,2]");
    assert_eq!(hand.press("move-1").values(), "[[0,0],[1,1]] [2,2]");
    assert_eq!(hand.press("clear").values(), "[[0,0],[1,1]] []");
}

#[test]
fn dolls_fall_when_dropped_and_when_one_under_them_goes() {
    let mut hand = Hand::on("crane", "[[0,0,0],[0,0,0],[0,0,0]], [1]");
    hand.press("tool-2").press("cell-1-1").press("tool-3").press("cell-1-1");
    assert_eq!(hand.values(), "[[0,0,0],[2,0,0],[1,0,0]] [1]");
    assert_eq!(hand.set("doll", "77").press("cell-2-1").values(), "[[0,0,0],[77,0,0],[1,0,0]] [1]");
    assert_eq!(hand.press("tool-1").press("cell-3-1").values(), "[[0,0,0],[0,0,0],[77,0,0]] [1]");
    assert_eq!(hand.refusal("cell-1-1", ""), "This cell has no doll to remove.");
}

#[test]
fn a_resized_board_keeps_its_bottom_left_corner() {
    let mut hand = Hand::on("crane", "[[1,2],[3,4]], [2,1]");
    assert_eq!(hand.press("side-more").values(), "[[0,0,0],[1,2,0],[3,4,0]] [2,1]");
    assert!(hand.gesture("side", &["1"]).unwrap().contains("1 move past its edge"));
    assert_eq!(hand.values(), "[[3]] [1]");
    assert_eq!(hand.refusal("side-less", ""), "Use a whole number from 1 to 100.");
    assert_eq!(hand.refusal("side", "4000000000"), "Use a whole number from 1 to 100.");
}

#[test]
fn values_passed_on_the_way_leave_no_trace() {
    let mut hand = Hand::on("crane", "[[1,2],[3,4]], [2,1]");
    hand.gesture("side", &["", "1", "12", "1", "2"]).unwrap();
    assert_eq!(hand.values(), "[[1,2],[3,4]] [2,1]");
    hand.gesture("side", &["1", "1x"]).unwrap_err();
    assert_eq!(hand.values(), "[[1,2],[3,4]] [2,1]");
}

#[test]
fn stones_are_set_added_and_removed() {
    let mut hand = Hand::on("stones", "[2,4,5], 2");
    assert_eq!(hand.set("stone-1", "7").press("height-more").press("add").values(), "[2,8,8,5] 2");
    assert_eq!(hand.set("height", "1,000").press("k-more").values(), "[2,8,1000,5] 3");
    assert_eq!(hand.press("remove").values(), "[2,8,5] 3");
    assert!(hand.refusal("remove", "").contains("everyone jumps the whole river"));
    assert!(hand.refusal("k", "0").contains("at least 1"));
    for typed in ["1,0", "1.5", "-1", "4294967296", "1 2"] {
        assert_eq!(hand.refusal("height", typed), "Use a whole number from 0 to 4,294,967,295.");
    }
}

#[test]
fn a_new_stone_is_always_in_view_and_chosen() {
    let mut hand = Hand::on("stones", "[1], 1");
    for index in 1..30 {
        let stone = hand.press("add").control(&format!("stone-{index}")).unwrap();
        let ControlKind::Slider(slider) = stone.kind else { panic!() };
        assert!(matches!(slider.drag, Drag::Up { grip: Some(_), .. }), "stone {index}");
    }
}

#[test]
fn guests_are_queued_until_one_finds_no_room() {
    let mut hand = Hand::on("hotel", "3, [2]");
    assert_eq!(hand.press("door-2").press("door-1").answer(), "[2, 3, 1]");
    assert!(hand.refusal("door-3", "").starts_with("Guest 4 finds no room"));
    assert!(hand.refusal("k-less", "").starts_with("Guest 2 finds no room"));
    assert_eq!(hand.press("guest-0").values(), "3 [2,1]");
}

#[test]
fn any_room_of_a_huge_hotel_can_be_reached() {
    let mut hand = Hand::on("hotel", "9007199254740991, [1]");
    hand.set("seek", "9007199254740991").press("door-9007199254740991");
    hand.set("seek", "500000000000").press("door-500000000000");
    assert_eq!(hand.answer(), "[1, 9007199254740991, 500000000000]");
}

#[test]
fn paging_forward_shows_every_item() {
    for count in 11..40 {
        let mut hand = Hand::on("stones", &format!("{:?}, 1", vec![1; count]));
        for index in 0..count {
            let key = format!("stone-{index}");
            assert!(hand.control(&key).is_some() || hand.press("pan-forward").control(&key).is_some());
        }
    }
}

#[test]
fn a_letter_turns_into_a_star_and_back() {
    let mut hand = Hand::on("banned", r#"["무지","ab"], ["xyz","무*","q*"]"#);
    hand.press("letter-1-1").press("letter-1-2").press("letter-1-1").press("letter-2-2");
    assert_eq!(hand.values(), r#"["무지","ab"] ["x*z","무지","q*"]"#);
    assert!(hand.refusal("letter-3-2", "").starts_with("No id tells"));
}

#[test]
fn ids_and_patterns_are_typed_added_and_removed() {
    let mut hand = Hand::on("banned", r#"["ab"], ["a*"]"#);
    hand.press("add-id").set("id-2", "c\"\\d").press("add-pattern").press("type-1").set("pattern-1", "**");
    assert_eq!(hand.values(), r#"["ab","c\"\\d"] ["**","c\"\\*"]"#);
    assert!(hand.refusal("id-2", "ab").contains("listed twice"));
    assert!(hand.refusal("id-2", "").contains("1 to 32 characters"));
    assert_eq!(hand.press("remove-id-2").press("remove-pattern-2").values(), r#"["ab"] ["**"]"#);
    assert!(hand.refusal("remove-id-1", "").contains("at least one"));
}

#[test]
fn a_typed_tuple_becomes_a_string_that_shuffles() {
    let mut hand = Hand::on("tuple", r#""{{1}}""#);
    assert!(hand.refusal("shuffle", "").starts_with("One number"));
    for typed in ["7, 20", "(7,20)", "[7, 20]", " 7 20, "] {
        assert_eq!(hand.set("tuple", typed).answer(), "[7, 20]");
        let before = hand.values();
        assert_ne!(hand.press("shuffle").values(), before);
        assert_eq!(hand.answer(), "[7, 20]");
    }
    assert!(hand.refusal("tuple", "1, 2, 1").starts_with("1 is there twice"));
    assert!(hand.refusal("tuple", "200,000").contains("leading zero"));
    assert!(hand.refusal("tuple", &format!("{:?}", (0..2001).collect::<Vec<_>>())).contains("2,000 numbers"));
}
