//! Which id the search takes next, and whether a finished choice counts.

use super::super::{
    backtrack::{Event, State},
    matching::{has, users},
};
use crate::contract::practice::{Asks, Question};

impl Asks for State {
    fn question(&self, last: Event, _: Event) -> Option<Question> {
        match last {
            Event::Pick if self.path.len() == self.matching.table.len() => Some(self.is_it_new()),
            Event::Pick => self.which_id(),
            _ => self.matching.how_many_fit(),
        }
    }
}

impl State {
    /// Asked where an id that fits is in use, or none fits.
    fn which_id(&self) -> Option<Question> {
        let (depth, case) = (self.path.len(), &self.matching.case);
        let fitting = self.matching.table[depth];
        let (used, free): (Vec<usize>, Vec<usize>) = users(fitting).partition(|&user| has(self.mask, user));
        if used.is_empty() && !free.is_empty() {
            return None;
        }
        let prompt = say!(
            "So far the search has {list}. Which id does pattern {pattern} take first?",
            "지금까지 고른 아이디는 {list}입니다. 패턴 {pattern}에는 어느 아이디를 먼저 고를까요?",
            list = case.list_label(self.mask),
            pattern = case.pattern_label(depth)
        );
        let back = say!("None: go back", "없음: 되돌아감");
        let question = match free.first() {
            Some(&user) => Question::new(
                prompt,
                case.id_label(user),
                say!(
                    "It is the first that fits and is still free.",
                    "패턴에 맞으면서 아직 안 쓴 첫 번째 아이디입니다."
                ),
            ),
            None => Question::new(
                prompt,
                back.clone(),
                say!(
                    "No id that fits is free, so an earlier choice must change.",
                    "맞는 아이디가 남지 않아 앞의 선택을 바꿔야 합니다."
                ),
            ),
        };
        let misfit = (0..case.ids.len()).find(|&user| !has(fitting | self.mask, user));
        let question = question
            .or_any(
                used.first().map(|&user| case.id_label(user)),
                say!(
                    "An earlier pattern has it, and one user cannot stand for two.",
                    "앞의 패턴이 이미 골랐습니다. 한 아이디를 두 패턴에 쓸 수 없습니다."
                ),
            )
            .or(
                back,
                say!(
                    "An id that fits is still free, so the search goes on.",
                    "맞는 아이디가 아직 남아 있어 탐색을 계속합니다."
                ),
            );
        Some(question.or_any(
            misfit.map(|user| case.id_label(user)),
            say!(
                "It is free, but it does not fit the pattern.",
                "아직 안 쓴 아이디지만 패턴과 맞지 않습니다."
            ),
        ))
    }

    fn is_it_new(&self) -> Question {
        let prompt = say!(
            "Every pattern has an id: {list}. Does the count go up?",
            "모든 패턴에 아이디를 골랐습니다: {list}. 목록의 가짓수가 늘어날까요?",
            list = self.matching.case.list_label(self.mask)
        );
        let labels = [say!("It goes up by 1", "1 늘어남"), say!("It stays", "그대로")];
        let is_twin = self.found.contains(&self.mask);
        let reason = if is_twin {
            say!(
                "The same users were found in another order. A list counts once.",
                "순서만 다른 목록을 이미 찾았습니다. 같은 목록은 한 번만 셉니다."
            )
        } else {
            say!(
                "No earlier choice had exactly these users, so it is a new list.",
                "아이디가 똑같은 목록은 아직 없었으니 새 목록입니다."
            )
        };
        Question::among(prompt, &labels, is_twin.into(), reason)
    }
}
