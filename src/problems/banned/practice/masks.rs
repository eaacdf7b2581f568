//! What comes of adding one id to one set.

use super::super::masks::{Event, State};
use crate::{
    contract::practice::{Asks, Question},
    text::Text,
};

const MOST_NAMED: usize = 3;

impl Asks for State {
    fn question(&self, _: Event, next: Event) -> Option<Question> {
        match next {
            Event::Used | Event::Add | Event::Twin => self.what_comes_of_it(),
            _ => self.matching.how_many_fit(),
        }
    }
}

impl State {
    /// The empty set takes any id, so the first level has nothing to ask. The picture leaves out the lists made
    /// so far, so the question names them, and is asked only while they are few.
    fn what_comes_of_it(&self) -> Option<Question> {
        let (at, user) = self.next_try();
        let mask = self.masks[at];
        if mask == 0 || self.grown.len() > MOST_NAMED {
            return None;
        }
        let (case, bigger) = (&self.matching.case, mask | 1 << user);
        let text = match self.grown.len() {
            0 => Text(
                "Next, {id} is added to the list {list}. What comes of it?",
                "이번에는 목록 {list}에 아이디 {id} 하나를 더해 봅니다. 어떻게 될까요?",
            ),
            _ => Text(
                "Made so far: {made}. Next, {id} is added to the list {list}. What comes of it?",
                "지금까지 만든 목록은 {made}입니다. 목록 {list}에 아이디 {id} 하나를 더하면 어떻게 될까요?",
            ),
        };
        let made: Vec<String> = self.grown.iter().map(|&list| case.list_label(list)).collect();
        let prompt =
            fill!(text, id = case.id_label(user), list = case.list_label(mask), made = made.join(", "));
        let labels = [
            say!("A new list", "새 목록이 생김"),
            say!("A list made before", "있는 목록과 합쳐짐"),
            say!("It cannot be added", "더할 수 없음"),
        ];
        let (right, reason) = if bigger == mask {
            (
                2,
                say!(
                    "The list has that id already, and one user cannot stand for two patterns.",
                    "이미 목록에 있는 아이디입니다. 한 아이디를 두 패턴에 쓸 수 없습니다."
                ),
            )
        } else if self.grown.contains(&bigger) {
            (
                1,
                say!(
                    "{list} was made in another order already, and is kept once.",
                    "{list} 목록은 다른 순서로 이미 만들었으니 하나만 남깁니다.",
                    list = case.list_label(bigger)
                ),
            )
        } else {
            (
                0,
                say!(
                    "The id is free, and {list} has not been made yet.",
                    "아직 안 쓴 아이디이고, {list} 목록은 아직 없습니다.",
                    list = case.list_label(bigger)
                ),
            )
        };
        Some(Question::among(prompt, &labels, right, reason))
    }
}
