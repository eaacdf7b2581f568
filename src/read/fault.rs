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
    /// The code and the template, whose slots [`Refusal::explain`] fills.
    fn words(self) -> (&'static str, Text) {
        let (code, en, ko) = match self {
            Self::Nothing => (
                "empty",
                "No input was found. Write it like this: {example}",
                "입력을 찾지 못했습니다. 이렇게 적어 주세요: {example}",
            ),
            Self::TooLong => (
                "too-large",
                "The text is over {megabytes} MB. Shorten it.",
                "입력이 {megabytes} MB를 넘습니다. 줄여 주세요.",
            ),
            Self::TooMuch => (
                "too-large",
                "The text holds too much. Keep to {values} values, {symbols} words and symbols, and {cases} cases.",
                "내용이 너무 많습니다. 값 {values}개, 단어와 기호 {symbols}개, 테스트 케이스 {cases}개 이하로 줄여 주세요.",
            ),
            Self::TooDeep => (
                "too-deep",
                "Brackets are nested more than {depth} deep. Remove the extra ones.",
                "괄호가 {depth}겹을 넘습니다. 필요 없는 괄호를 지워 주세요.",
            ),
            Self::Unclosed => (
                "syntax",
                "This {culprit} is never closed. Close it.",
                "여기서 연 {culprit} 기호가 닫히지 않았습니다. 짝을 맞춰 주세요.",
            ),
            Self::Unopened => (
                "syntax",
                "This {culprit} matches no opening bracket. Add one, or correct it.",
                "{culprit} 기호와 짝이 맞는 여는 괄호가 없습니다. 짝을 맞춰 주세요.",
            ),
            Self::NotAnItem | Self::NotAList => (
                "syntax",
                "“{culprit}” cannot be read here. Correct or remove it, and write every item in full.",
                "“{culprit}” 부분을 읽을 수 없습니다. 고치거나 지우고, 원소는 생략하지 말고 모두 적어 주세요.",
            ),
            Self::Separator => (
                "syntax",
                "Put exactly one comma between values here, and leave none empty.",
                "값 사이에는 쉼표를 하나씩만 넣고, 빠진 값이 있으면 채워 주세요.",
            ),
            Self::LeadingZero => (
                "syntax",
                "“{culprit}” starts with 0, as if it followed a thousands separator. Write numbers without separators or leading zeros.",
                "“{culprit}”처럼 0으로 시작하는 수는 천 단위 구분일 수 있습니다. 구분 기호와 앞의 0을 빼고 적어 주세요.",
            ),
            Self::Thousands => (
                "ambiguous",
                "“{culprit}” could be a value of its own, or follow a thousands separator. Put a space before it, or remove the comma.",
                "“{culprit}” 부분이 별도의 값인지 천 단위 구분인지 알 수 없습니다. 앞에 공백을 넣거나 쉼표를 지워 주세요.",
            ),
            Self::Negative => (
                "out-of-range",
                "{subject} holds {culprit}, which is negative. Use 0 or more.",
                "{subject}에 음수({culprit})가 있습니다. 0 이상으로 적어 주세요.",
            ),
            Self::Fraction => (
                "not-an-integer",
                "{subject} holds {culprit}. Write a whole number, with no decimal point.",
                "{subject}에 소수({culprit})가 있습니다. 소수점 없는 정수로 적어 주세요.",
            ),
            Self::TooBig => (
                "out-of-range",
                "{subject} holds {culprit}, which is too large to keep exactly. Use {largest} or less.",
                "{subject}의 값({culprit})이 너무 큽니다. {largest} 이하로 적어 주세요.",
            ),
            Self::Computed => (
                "computed",
                "The code at “{culprit}” computes a value, and code is not run here. Write the value itself.",
                "“{culprit}” 부분은 값을 계산하는 코드인데, 여기서는 코드를 실행하지 않습니다. 계산된 값을 직접 적어 주세요.",
            ),
            Self::Changed => (
                "computed",
                "This code may change “{culprit}”, and code is not run here. Remove it, and write the final value.",
                "“{culprit}” 값을 바꿀 수 있는 코드인데, 여기서는 코드를 실행하지 않습니다. 이 코드를 지우고 최종 값을 적어 주세요.",
            ),
            Self::Slashes => (
                "computed",
                "The // after “{culprit}” may be a division or a comment. Remove it, and write the value itself.",
                "“{culprit}” 뒤의 // 기호가 나눗셈인지 주석인지 알 수 없습니다. 그 부분을 지우고 값을 직접 적어 주세요.",
            ),
            Self::Undeclared => (
                "missing",
                "“{culprit}” has no value above this point. Write its value here.",
                "“{culprit}” 값을 앞에서 찾지 못했습니다. 이 자리에 값을 직접 적어 주세요.",
            ),
            Self::Missing => (
                "missing",
                "{subject} is missing. Add it, as in: {subject} = {sample}",
                "{subject} 값이 없습니다. 이렇게 추가해 주세요: {subject} = {sample}",
            ),
            Self::WrongShape => (
                "wrong-type",
                "This value does not fit {subject}. Write it like this: {subject} = {sample}",
                "{subject}에 맞지 않는 값입니다. 이렇게 적어 주세요: {subject} = {sample}",
            ),
            Self::Extra => (
                "ambiguous",
                "There is one value too many at “{culprit}”. Remove it, or name each value: {example}",
                "“{culprit}” 값이 들어갈 매개변수가 없습니다. 지우거나, 값마다 이름을 붙여 주세요: {example}",
            ),
            Self::CountOrValue => (
                "ambiguous",
                "{culprit} could be {subject}, or the length of the list. Name each value: {example}",
                "{culprit:이} {subject}인지 배열의 길이인지 알 수 없습니다. 값마다 이름을 붙여 주세요: {example}",
            ),
            Self::TwoLayouts => (
                "ambiguous",
                "“{culprit}” could belong to {subject}, or be a count or another value. Name each value: {example}",
                "“{culprit}” 부분이 {subject}인지, 개수나 다른 값인지 알 수 없습니다. 값마다 이름을 붙여 주세요: {example}",
            ),
            Self::NoLayout => (
                "ambiguous",
                "Nothing tells {subject} apart, or a count disagrees with its list. Give each value its own line, or its name: {example}",
                "{subject} 값을 구분할 수 없거나, 적힌 개수가 배열의 길이와 다릅니다. 값마다 줄을 나누거나 이름을 붙여 주세요: {example}",
            ),
            Self::Hole => (
                "syntax",
                "The column {subject} has an empty cell above “{culprit}”. Fill it, or move the values up.",
                "{subject} 열에서 “{culprit}” 위의 칸이 비어 있습니다. 채우거나, 아래 값들을 위로 올려 주세요.",
            ),
            Self::SecondValue => (
                "ambiguous",
                "The column {subject} takes one value, and “{culprit}” is a second. Keep one, or repeat the header above each case.",
                "{subject} 열에는 값이 하나만 들어가는데 “{culprit}” 값이 더 있습니다. 하나만 남기거나, 케이스마다 머리글 행을 다시 적어 주세요.",
            ),
            Self::Uneven => (
                "ambiguous",
                "The loop takes a value from each list, but this one has another length. Make them equal.",
                "반복문이 배열마다 값을 하나씩 꺼내는데, 이 배열만 길이가 다릅니다. 길이를 맞춰 주세요.",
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
        let message = fill!(
            template,
            culprit,
            subject,
            example,
            megabytes = MAX_TEXT_BYTES >> 20,
            values = MAX_VALUES,
            symbols = MAX_SYMBOLS,
            cases = MAX_CASES,
            depth = MAX_DEPTH,
            largest = MAX_SAFE,
            sample = param.map_or("", sample)
        );
        let (line, column) = place(text, self.start);
        let error = Error::new(code, message).placed(line, column);
        match param {
            Some(param) if code != "syntax" => error.at(param.name, &[]),
            _ => error,
        }
    }
}
