//! How many ids fit a pattern, and then each approach's own questions.

mod backtrack;
mod masks;

use super::{
    input::{Banned, fits},
    matching::{Matching, users},
};
use crate::{
    contract::practice::{Asker, Practice, Question},
    text::shorten,
};

pub static PRACTICE: Practice = Practice {
    askers: &[
        Asker::of::<super::backtrack::State>(&super::backtrack::APPROACH),
        Asker::of::<super::masks::State>(&super::masks::APPROACH),
    ],
    fresh: ("random", 5),
};

impl Banned {
    fn id_label(&self, user: usize) -> String {
        shorten(&self.ids[user], 16)
    }

    fn pattern_label(&self, row: usize) -> String {
        shorten(&self.patterns[row], 16)
    }

    /// The ids in a bitmask, as `{frodo, abc123}`.
    fn list_label(&self, mask: u32) -> String {
        let ids: Vec<String> = users(mask).map(|user| self.id_label(user)).collect();
        format!("{{{}}}", shorten(&ids.join(", "), 40))
    }
}

impl Matching {
    /// Asked before each pattern's first comparison.
    fn how_many_fit(&self) -> Option<Question> {
        let (ids, row) = (&self.case.ids, self.compared / self.case.ids.len());
        let pattern = self.case.patterns.get(row).filter(|_| self.compared.is_multiple_of(ids.len()))?;
        let count = |test: &dyn Fn(&str) -> bool| ids.iter().filter(|id| test(id)).count();
        let label = |count: usize| say!("{count:id|ids}", "{count}개", count);
        let letters_agree = |id: &str| {
            pattern.chars().zip(id.chars()).all(|(wanted, letter)| wanted == '*' || wanted == letter)
        };
        let right = count(&|id| fits(pattern, id));
        let prompt = say!(
            "Pattern {pattern} is next. How many of these ids fit it? {ids}",
            "다음 패턴은 {pattern}입니다. 이 중 맞는 아이디는 몇 개일까요? {ids}",
            pattern = self.case.pattern_label(row),
            ids = (0..ids.len()).map(|user| self.case.id_label(user)).collect::<Vec<_>>().join(", ")
        );
        let reason = say!(
            "An id fits if it is as long, and every character that shows is the same.",
            "길이가 같고, 가려지지 않은 글자가 모두 같아야 패턴에 맞습니다."
        );
        let question = Question::new(prompt, label(right), reason.clone())
            .or(
                label(count(&letters_agree)),
                say!(
                    "That ignores the lengths. A * hides exactly one character.",
                    "길이를 비교하지 않았습니다. *는 정확히 한 글자를 가립니다."
                ),
            )
            .or(
                label(count(&|id| id.chars().count() == pattern.chars().count())),
                say!(
                    "So many are as long, but the characters that show must agree too.",
                    "길이만 같은 아이디의 수입니다. 보이는 글자도 같아야 합니다."
                ),
            )
            .or(
                label(right.min(1)),
                say!(
                    "That stops at the first fit. Any id that fits may be the one.",
                    "처음 맞는 아이디에서 멈췄습니다. 맞는 아이디는 모두 후보입니다."
                ),
            );
        Some(question.or(label(usize::from(right == 0)), reason))
    }
}
