//! The test cases that a player's attributes give, and the one that it shows.

use crate::{
    contract::Problem,
    error::{Error, Result},
    read::{Reading, read_each},
    text::Lang,
};

pub struct CaseChoice {
    /// A faulty case stands as its error among the good ones.
    pub(super) all: Vec<Result<Reading>>,
    pub(super) chosen: usize,
}

impl CaseChoice {
    /// From `text`, else from `recipe`, else the first official example. `case` counts from 1;
    /// without it, the first good one is taken.
    pub fn new(
        problem: &'static Problem,
        text: Option<&str>,
        recipe: Option<&str>,
        case: Option<usize>,
    ) -> Result<Self> {
        let all = match (text, recipe) {
            (Some(text), _) => read_each(problem, text)?,
            (None, None) => read_each(problem, problem.examples[0])?,
            (None, Some(recipe)) => {
                let input = problem.from_recipe(recipe)?;
                vec![Ok(Reading { notes: input.notes(), input, expected: None })]
            }
        };
        let case = case.unwrap_or_else(|| all.iter().position(Result::is_ok).unwrap_or(0) + 1);
        if !(1..=all.len()).contains(&case) {
            let message = say!(
                "case must be from 1 to {count}.",
                "case 값은 1 이상 {count} 이하여야 합니다.",
                count = all.len()
            );
            return Err(Error::new("out-of-range", message).at("case", &[]));
        }
        if let Err(fault) = &all[case - 1] {
            return Err(fault.clone());
        }
        Ok(Self { all, chosen: case - 1 })
    }

    pub fn reading(&self) -> &Reading {
        self.all[self.chosen].as_ref().expect("a faulty case is never chosen")
    }

    /// The reader's remarks on the text and its chosen case, one to a line.
    pub fn remarks(&self, lang: Lang) -> String {
        let faulty = self.all.iter().filter(|case| case.is_err()).count();
        let left_out = (faulty > 0).then(|| {
            say!(
                "This text has {faulty:faulty case|faulty cases}.",
                "오류가 있는 케이스가 {faulty}개 있습니다.",
                faulty
            )
        });
        let notes = left_out.iter().chain(&self.reading().notes);
        notes.map(|note| note.get(lang)).collect::<Vec<_>>().join("\n")
    }
}
