//! Where an input leaves its parameters' official limits.

use rustc_hash::FxHashSet;

use super::param::{Letters, LimitNote, Measure, Param};
use crate::{
    text::{Message, SlotValue},
    value::{Arg, Scalar},
};

/// A note for each limit that `args` leave. Limits that share their words share one note.
pub fn notes(params: &[Param], args: &[Arg]) -> Vec<Message> {
    let (mut notes, mut said) = (Vec::new(), Vec::new());
    for (param, arg) in params.iter().zip(args) {
        for (measure, limit) in param.limits() {
            let (least, most) = (limit.least.on(params, args), limit.most.on(params, args));
            let mut outside = None;
            measure.each(arg, &mut |size| {
                if !(least as f64..=most as f64).contains(&size) {
                    outside.get_or_insert(size);
                }
            });
            let is_new = limit.note == LimitNote::Plain || !said.contains(&limit.note);
            let Some(size) = outside.filter(|_| is_new) else { continue };
            said.push(limit.note);
            notes.push(match limit.note {
                LimitNote::Plain => outside_range(subject(param, measure), (least, most), size),
                LimitNote::About(subject) => outside_range(subject, (least, most), size),
                LimitNote::Sentence(sentence) => sentence.into(),
            });
        }
    }
    for (param, arg) in params.iter().zip(args) {
        notes.extend(foreign_letter(param, arg).filter(|note| !notes.contains(note)));
        notes.extend(repeated_item(param, arg));
    }
    notes
}

pub fn outside_range(subject: impl SlotValue, (least, most): (i64, i64), size: f64) -> Message {
    say!(
        "The judge keeps {subject} from {least} to {most}; here it is {size}.",
        "공식 제한에서 {subject} 범위는 {least}~{most}인데, 이 입력에서는 {size}입니다.",
        subject,
        least,
        most,
        size
    )
}

fn subject(param: &Param, measure: Measure) -> Message {
    let (name, is_text) = (param.name, param.kind.scalar == Scalar::String);
    match (measure, param.kind.depth, is_text) {
        (Measure::Items, ..) | (Measure::Values, 0, true) => {
            say!("the length of {name}", "{name} 길이의", name)
        }
        (Measure::RowItems, ..) => say!("a row's length in {name}", "{name} 행 길이의", name),
        (Measure::Values, 0, false) => say!("{name}", "{name}의", name),
        (Measure::Values, _, true) => say!("a string's length in {name}", "{name} 문자열 길이의", name),
        (Measure::Values, _, false) => say!("an item of {name}", "{name} 원소의", name),
    }
}

fn foreign_letter(param: &Param, arg: &Arg) -> Option<Message> {
    let Letters::Among(letters, note) = param.letters else { return None };
    let mut is_foreign = false;
    arg.each_scalar(&mut |scalar| {
        is_foreign |=
            matches!(scalar, Arg::String(text) if text.chars().any(|letter| !letters.contains(letter)));
    });
    is_foreign.then(|| note.into())
}

fn repeated_item(param: &Param, arg: &Arg) -> Option<Message> {
    let items: Vec<String> = match arg {
        Arg::Numbers(numbers) if param.is_distinct => numbers.iter().map(i64::to_string).collect(),
        Arg::List(items) if param.is_distinct => items.iter().map(Arg::literal).collect(),
        _ => return None,
    };
    let mut seen = FxHashSet::default();
    let repeated = items.iter().find(|item| !seen.insert(*item))?;
    Some(say!(
        "The judge never repeats an item of {param}; here {repeated} is repeated.",
        "공식 입력에서 {param}의 원소는 모두 다른데, 이 입력에서는 {repeated} 값이 중복됩니다.",
        param = param.name,
        repeated = *repeated
    ))
}
