//! Every way in which a text can fail, and how to mend each.

use std::ops::Range;

use super::{
    MAX_CASES, MAX_DEPTH, MAX_SYMBOLS, MAX_TEXT_BYTES, MAX_VALUES, Outline,
    tokens::letters::{characters, place},
};
use crate::{
    contract::{Param, Problem},
    error::Error,
    text::{Text, shorten},
    value::{MAX_SAFE, Scalar},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Nothing,
    TooLong,
    TooMuch,
    TooDeep,
    Unclosed,
    Unopened,
    NotAnItem,
    Separator,
    LeadingZero,
    Thousands,
    Negative,
    Fraction,
    TooBig,
    Computed,
    Changed,
    /// `//`, which divides in Python and starts a comment elsewhere.
    Slashes,
    Undeclared,
    Missing,
    WrongShape,
    Extra,
    CountOrValue,
    TwoLayouts,
    NoLayout,
    /// An empty cell inside a list's column.
    Hole,
    /// Two different values in a number's column.
    SecondValue,
    /// Lists that a loop takes in step differ in length.
    Uneven,
    /// Brackets that hold statements or named values, and so are no list.
    NotAList,
}

impl Fault {
    /// The code and the template, whose numbered parts [`Refusal::explain`] lists.
    fn words(self) -> (&'static str, Text) {
        let (code, en, ko) = match self {
            Self::Nothing => (
                "empty",
                "No input was found. Write it like this: {2}",
                "입력을 찾지 못했습니다. 이렇게 적어 주세요: {2}",
            ),
            Self::TooLong => (
                "too-large",
                "The text is over {3} MB. Shorten it.",
                "텍스트가 {3}MB를 넘습니다. 줄여 주세요.",
            ),
            Self::TooMuch => (
                "too-large",
                "The text holds too much. Keep to {4} values, {5} words and symbols, and {6} cases.",
                "내용이 너무 많습니다. 값 {4}개, 단어와 기호 {5}개, 테스트 케이스 {6}개 이하로 줄여 주세요.",
            ),
            Self::TooDeep => (
                "too-deep",
                "Brackets are nested more than {7} deep. Remove the extra ones.",
                "괄호가 {7}겹을 넘습니다. 필요 없는 괄호를 지워 주세요.",
            ),
            Self::Unclosed => (
                "syntax",
                "This {0} is never closed. Close it.",
                "여기서 연 {0} 기호가 닫히지 않았습니다. 짝을 맞춰 주세요.",
            ),
            Self::Unopened => (
                "syntax",
                "This {0} matches no opening bracket. Add one, or correct it.",
                "{0} 기호와 짝이 맞는 여는 괄호가 없습니다. 짝을 맞춰 주세요.",
            ),
            Self::NotAnItem | Self::NotAList => (
                "syntax",
                "“{0}” cannot be read here. Correct or remove it, and write every item in full.",
                "“{0}” 부분을 읽을 수 없습니다. 고치거나 지우고, 항목은 생략 없이 모두 적어 주세요.",
            ),
            Self::Separator => (
                "syntax",
                "Put exactly one comma between values here, and leave none empty.",
                "값 사이에는 쉼표를 하나씩만 넣고, 빈칸 없이 적어 주세요.",
            ),
            Self::LeadingZero => (
                "syntax",
                "“{0}” starts with 0, as if it followed a thousands separator. Write numbers without separators or leading zeros.",
                "“{0}”처럼 0으로 시작하는 수는 천 단위 구분일 수 있습니다. 구분 기호와 앞의 0을 빼고 적어 주세요.",
            ),
            Self::Thousands => (
                "ambiguous",
                "“{0}” could be a value of its own, or follow a thousands separator. Put a space before it, or remove the comma.",
                "“{0}” 부분이 별도의 값인지 천 단위 구분인지 알 수 없습니다. 앞에 공백을 넣거나 쉼표를 지워 주세요.",
            ),
            Self::Negative => (
                "out-of-range",
                "{1} holds {0}, which is negative. Use 0 or more.",
                "{1}에 음수({0})가 있습니다. 0 이상으로 적어 주세요.",
            ),
            Self::Fraction => (
                "not-an-integer",
                "{1} holds {0}. Write a whole number, with no decimal point.",
                "{1}에 소수({0})가 있습니다. 소수점 없는 정수로 적어 주세요.",
            ),
            Self::TooBig => (
                "out-of-range",
                "{1} holds {0}, which is too large to keep exactly. Use {8} or less.",
                "{1}의 값({0})이 너무 큽니다. {8} 이하로 적어 주세요.",
            ),
            Self::Computed => (
                "computed",
                "The code at “{0}” computes a value, and code is not run here. Write the value itself.",
                "“{0}” 부분은 값을 계산하는 코드인데, 여기서는 코드를 실행하지 않습니다. 계산된 값을 직접 적어 주세요.",
            ),
            Self::Changed => (
                "computed",
                "This code may change “{0}”, and code is not run here. Remove it, and write the final value.",
                "“{0}” 값을 바꿀 수 있는 코드인데, 여기서는 코드를 실행하지 않습니다. 이 코드를 지우고 최종 값을 적어 주세요.",
            ),
            Self::Slashes => (
                "computed",
                "The // after “{0}” may be a division or a comment. Remove it, and write the value itself.",
                "“{0}” 뒤의 // 기호가 나눗셈인지 주석인지 알 수 없습니다. 그 부분을 지우고 값을 직접 적어 주세요.",
            ),
            Self::Undeclared => (
                "missing",
                "“{0}” has no value above this point. Write its value here.",
                "“{0}”의 값이 앞에 없습니다. 이 자리에 값을 직접 적어 주세요.",
            ),
            Self::Missing => (
                "missing",
                "{1} is missing. Add it, as in: {1} = {9}",
                "{1} 값이 없습니다. 이렇게 추가해 주세요: {1} = {9}",
            ),
            Self::WrongShape => (
                "wrong-type",
                "This value does not fit {1}. Write it like this: {1} = {9}",
                "{1}에 맞지 않는 값입니다. 이렇게 적어 주세요: {1} = {9}",
            ),
            Self::Extra => (
                "ambiguous",
                "There is one value too many at “{0}”. Remove it, or name each value: {2}",
                "“{0}” 자리의 값이 하나 남습니다. 지우거나, 값마다 이름을 붙여 주세요: {2}",
            ),
            Self::CountOrValue => (
                "ambiguous",
                "{0} could be {1}, or the length of the list. Name each value: {2}",
                "{0:이} {1}인지 목록의 길이인지 알 수 없습니다. 값마다 이름을 붙여 주세요: {2}",
            ),
            Self::TwoLayouts => (
                "ambiguous",
                "“{0}” could belong to {1}, or be a count or another value. Name each value: {2}",
                "“{0}” 부분이 {1}인지, 개수나 다른 값인지 알 수 없습니다. 값마다 이름을 붙여 주세요: {2}",
            ),
            Self::NoLayout => (
                "ambiguous",
                "Nothing tells {1} apart, or a count disagrees with its list. Give each value its own line, or its name: {2}",
                "{1} 값을 구분할 수 없거나, 적힌 개수가 목록의 길이와 다릅니다. 값마다 줄을 나누거나 이름을 붙여 주세요: {2}",
            ),
            Self::Hole => (
                "syntax",
                "The column {1} has an empty cell above “{0}”. Fill it, or move the values up.",
                "{1} 열에서 “{0}” 위의 칸이 비어 있습니다. 채우거나, 아래 값들을 위로 올려 주세요.",
            ),
            Self::SecondValue => (
                "ambiguous",
                "The column {1} takes one value, and “{0}” is a second. Keep one, or repeat the header above each case.",
                "{1} 열에는 값이 하나만 들어가는데 “{0}” 값이 더 있습니다. 하나만 남기거나, 케이스마다 머리글 행을 다시 적어 주세요.",
            ),
            Self::Uneven => (
                "ambiguous",
                "The loop takes a value from each list, but this one has another length. Make them equal.",
                "반복문이 목록마다 값을 하나씩 꺼내는데, 이 목록만 길이가 다릅니다. 길이를 맞춰 주세요.",
            ),
        };
        (code, Text(en, ko))
    }
}

fn sample(param: &Param) -> &'static str {
    match (Outline::of(param), param.kind.scalar == Scalar::Bool) {
        (Outline::Number, _) => "3",
        (Outline::Numbers, _) => "[1, 2, 1]",
        (Outline::Grid, _) => "[[0, 1], [2, 1]]",
        (Outline::Sets, _) => "\"{{2},{2,1}}\"",
        (Outline::Word, false) => "\"ab\"",
        (Outline::Words, false) => "[\"ab\", \"cd\"]",
        (Outline::WordGrid, false) => "[[\"ab\", \"cd\"]]",
        (Outline::Word, true) => "true",
        (Outline::Words, true) => "[true, false]",
        (Outline::WordGrid, true) => "[[true, false]]",
    }
}

/// An error that has no words yet. Most are dropped for another reading of the text.
#[derive(Clone, Copy)]
pub struct Refusal {
    pub fault: Fault,
    start: usize,
    end: usize,
    param: Option<usize>,
}

pub type Refused<T> = Result<T, Refusal>;

impl Refusal {
    pub fn new(fault: Fault, bytes: Range<usize>) -> Self {
        Self { fault, start: bytes.start, end: bytes.end, param: None }
    }

    /// Blames a parameter, if one is known.
    pub fn of(self, param: Option<usize>) -> Self {
        Self { param, ..self }
    }

    pub fn explain(self, problem: &Problem, text: &str) -> Error {
        let param = self.param.map(|index| &problem.params[index]);
        let names: Vec<String> = problem.params.iter().map(|param| param.name.to_owned()).collect();
        let samples: Vec<String> =
            problem.params.iter().map(|param| format!("{} = {}", param.name, sample(param))).collect();
        let culprit = shorten(characters(text, self.start..self.end), 24);
        let subject = param.map_or(names.join(", "), |param| param.name.to_owned());
        let example =
            if self.fault == Fault::Nothing { problem.examples[0].to_owned() } else { samples.join(", ") };
        let (code, template) = self.fault.words();
        let message = template.fill(&[
            &culprit,
            &subject,
            &example,
            &(MAX_TEXT_BYTES >> 20),
            &MAX_VALUES,
            &MAX_SYMBOLS,
            &MAX_CASES,
            &MAX_DEPTH,
            &MAX_SAFE,
            &param.map_or("", sample),
        ]);
        let (line, column) = place(text, self.start);
        let error = Error::new(code, message).placed(line, column);
        match param {
            Some(param) if code != "syntax" => error.at(param.name, &[]),
            _ => error,
        }
    }
}
