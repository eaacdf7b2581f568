//! The text that an edited input came from, and how an edit is written back into it.

use serde::Serialize;

use crate::{
    contract::{Input, Problem},
    error::Result,
    read::{Reading, read_each},
    text::{Message, Text},
    value::Arg,
};

/// The good cases of a text, one of which is being edited.
pub(super) struct EditedText {
    entries: Vec<Reading>,
    chosen: usize,
    has_faulty_cases: bool,
    /// Whether it has comments or code, which a rewrite does not keep.
    has_other_words: bool,
}

/// The text after an edit.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rewrite {
    text: String,
    /// The edited case, from 1, if there are several.
    case: Option<usize>,
    /// What the earlier text had and this one lacks.
    loss: Option<Message>,
}

impl EditedText {
    /// `case` counts from 1, faulty cases included. Without it, the first good case is chosen.
    pub fn read(problem: &'static Problem, text: &str, case: Option<usize>) -> Result<Self> {
        let mut cases = read_each(problem, text)?;
        if cases.iter().all(Result::is_err) {
            cases.swap_remove(0)?;
        }
        let count = cases.len();
        let good_before = cases.iter().take(case.unwrap_or(1).saturating_sub(1)).flatten().count();
        let entries: Vec<Reading> = cases.into_iter().flatten().collect();
        let letters = |text: &str| text.chars().filter(|letter| letter.is_alphabetic()).count();
        let kept_letters = entries.iter().map(|it| letters(&write(&it.input, it.expected.as_ref()))).sum();
        Ok(Self {
            chosen: good_before.min(entries.len() - 1),
            has_faulty_cases: entries.len() < count,
            has_other_words: letters(text) > kept_letters,
            entries,
        })
    }

    pub fn input(&self) -> &Input {
        &self.entries[self.chosen].input
    }

    /// Every good case with its stated result, and `edited` in the chosen one's place.
    pub fn rewrite(&self, edited: &Input) -> Rewrite {
        let stated = self.entries[self.chosen].expected.as_ref();
        // A stated result is true only of the values that it came with.
        let kept = stated.filter(|_| edited.case.args() == self.input().case.args());
        let blocks: Vec<String> = (self.entries.iter().enumerate())
            .map(|(index, entry)| match index == self.chosen {
                true => write(edited, kept),
                false => write(&entry.input, entry.expected.as_ref()),
            })
            .collect();
        Rewrite {
            text: blocks.join("\n\n"),
            case: (blocks.len() > 1).then_some(self.chosen + 1),
            loss: self.loss(stated.is_some() && kept.is_none()),
        }
    }

    fn loss(&self, drops_result: bool) -> Option<Message> {
        let lost: Vec<Text> = [
            (drops_result, Text("this case's expected result", "이 케이스의 기댓값")),
            (self.has_faulty_cases, Text("the faulty cases", "오류가 있는 케이스")),
            (self.has_other_words, Text("the words around the values", "값이 아닌 부분")),
        ]
        .into_iter()
        .filter_map(|(is_lost, name)| is_lost.then_some(name))
        .collect();
        let list = Message {
            en: lost.iter().map(|name| name.0).collect::<Vec<_>>().join(", "),
            ko: lost.iter().map(|name| name.1).collect::<Vec<_>>().join(", "),
        };
        (!lost.is_empty()).then(|| {
            say!(
                "The text was rewritten without: {list}. Undo brings it back.",
                "입력을 새로 쓰면서 빠진 내용이 있습니다({list}). 되돌리기를 누르면 돌아옵니다.",
                list
            )
        })
    }
}

fn write(input: &Input, expected: Option<&Arg>) -> String {
    match expected {
        Some(result) => format!("{}\nresult = {}", input.text(), result.literal()),
        None => input.text(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{problems::PROBLEMS, read::read};

    #[test]
    fn a_rewrite_reads_back_as_the_other_cases_with_their_results() {
        for problem in PROBLEMS {
            let made =
                |seed: u32| problem.from_recipe(&format!("{}:4:{seed}", problem.generators[0].id)).unwrap();
            let inputs = [made(1), made(2), made(3)];
            let blocks = inputs.each_ref().map(|input| write(input, Some(&input.case.solve())));
            let edited = read(problem, problem.examples[0]).unwrap().remove(0).input;
            for chosen in 0..inputs.len() {
                let document = EditedText::read(problem, &blocks.join("\n\n"), Some(chosen + 1)).unwrap();
                assert!(document.rewrite(&inputs[chosen]).loss.is_none());
                let rewrite = document.rewrite(&edited);
                assert_eq!((rewrite.case, rewrite.loss.is_some()), (Some(chosen + 1), true));
                let mut wanted: Vec<_> = inputs.iter().map(|it| (it.text(), Some(it.case.solve()))).collect();
                wanted[chosen] = (edited.text(), None);
                let found = read(problem, &rewrite.text).unwrap();
                assert_eq!(
                    found.into_iter().map(|it| (it.input.text(), it.expected)).collect::<Vec<_>>(),
                    wanted
                );
            }
        }
    }
}
