use crate::{
    contract::{
        Case,
        param::{Bound, Letters, Limit, Param},
        rules::{check_count, check_not_empty},
    },
    error::{Error, Result},
    text::{Message, Text, shorten},
    value::Type,
};

pub const MAX_WORDS: usize = 16;
pub const MAX_LETTERS: usize = 32;
pub const OFFICIAL_IDS: usize = 8;
pub const OFFICIAL_LETTERS: usize = 8;

const LENGTH: Limit = Limit::new(1..=OFFICIAL_LETTERS as i64).about(Text("an id's length", "아이디 길이의"));
const PLAIN_LETTERS: Text = Text(
    "The judge's ids use only a–z and 0–9.",
    "공식 입력의 아이디는 영문 소문자와 숫자로만 이루어집니다.",
);

pub const PARAMS: &[Param] = &[
    Param {
        items: Some(Limit::new(1..=OFFICIAL_IDS as i64).about(Text("the number of ids", "아이디 개수의"))),
        values: Some(LENGTH),
        letters: Letters::Among("abcdefghijklmnopqrstuvwxyz0123456789", PLAIN_LETTERS),
        is_distinct: true,
        most_taken: MAX_WORDS,
        ..Param::new("user_id", Type::STRING.list())
    },
    Param {
        items: Some(Limit::between(Bound::Fixed(1), Bound::Param("user_id")).saying(Text(
            "There are more patterns than ids, which the judge never asks. No set can be made.",
            "패턴이 아이디보다 많습니다. 공식 입력에는 없는 경우이며, 가능한 목록이 없습니다.",
        ))),
        values: Some(LENGTH),
        letters: Letters::Among("*abcdefghijklmnopqrstuvwxyz0123456789", PLAIN_LETTERS),
        most_taken: MAX_WORDS,
        ..Param::new("banned_id", Type::STRING.list())
    },
];

/// Ids and patterns that have passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Banned {
    pub(super) ids: Vec<String>,
    pub(super) patterns: Vec<String>,
}

pub(super) fn check_rules(ids: &[impl AsRef<str>], patterns: &[impl AsRef<str>]) -> Result<()> {
    check_words("user_id", ids)?;
    check_words("banned_id", patterns)?;
    let repeats = |&index: &usize| ids[..index].iter().any(|id| id.as_ref() == ids[index].as_ref());
    let Some(index) = (1..ids.len()).find(repeats) else { return Ok(()) };
    let message = say!(
        "The id “{id}” is listed twice. Remove one.",
        "아이디가 중복됩니다: “{id}”. 하나를 지워 주세요.",
        id = ids[index].as_ref()
    );
    Err(Error::new("duplicate", message).at("user_id", &[index]))
}

/// Whether `pattern` can stand for `id`: a star hides exactly one character.
pub fn fits(pattern: &str, id: &str) -> bool {
    let mut letters = id.chars();
    pattern.chars().all(|wanted| letters.next().is_some_and(|letter| wanted == '*' || wanted == letter))
        && letters.next().is_none()
}

fn check_words(field: &'static str, words: &[impl AsRef<str>]) -> Result<()> {
    check_not_empty(field, words.len())?;
    check_count(field, words.len(), MAX_WORDS)?;
    // Bytes that could not be decoded all become this one letter, so different ids would match.
    if let Some(index) =
        words.iter().position(|word| word.as_ref().chars().any(|letter| letter == '\u{fffd}'))
    {
        let message = say!(
            "This id has garbled letters. Save its file as UTF-8.",
            "아이디의 글자가 깨졌습니다. 파일을 UTF-8로 저장해 주세요."
        );
        return Err(Error::new("syntax", message).at(field, &[index]));
    }
    let is_bad = |word: &str| {
        word.is_empty()
            || word.chars().enumerate().any(|(at, letter)| at == MAX_LETTERS || letter.is_control())
    };
    let Some(index) = words.iter().position(|word| is_bad(word.as_ref())) else { return Ok(()) };
    let message = say!(
        "Item {item} of {field}, “{word}”, must have 1 to {limit} characters, with no tab or line break.",
        "{field}의 {item}번 원소(“{word}”)는 탭이나 줄바꿈 없이 1~{limit}자여야 합니다.",
        field,
        item = index + 1,
        word = shorten(words[index].as_ref(), 40),
        limit = MAX_LETTERS
    );
    Err(Error::new("out-of-range", message).at(field, &[index]))
}

impl Case for Banned {
    type Args = (Vec<String>, Vec<String>);
    type Answer = u64;

    fn check((ids, patterns): Self::Args) -> Result<Self> {
        check_rules(&ids, &patterns)?;
        Ok(Self { ids, patterns })
    }

    fn args(&self) -> Self::Args {
        (self.ids.clone(), self.patterns.clone())
    }

    fn solve(&self) -> u64 {
        super::solver::count_sets(&self.ids, &self.patterns).into()
    }

    fn broken_promises(&self) -> Vec<Message> {
        let starless = self.patterns.iter().find(|pattern| !pattern.contains('*'));
        Vec::from_iter(starless.map(|pattern| {
            say!(
                "The pattern “{pattern}” has no *. If it came from a post, Markdown may have eaten its stars.",
                "“{pattern}” 패턴에 *가 없습니다. 블로그에서 복사했다면 마크다운이 별표를 지웠을 수 있습니다.",
                pattern = *pattern
            )
        }))
    }

    fn shows_its_order(&self) -> bool {
        !self.ids[0].contains('*') && self.patterns[0].contains('*')
    }
}
