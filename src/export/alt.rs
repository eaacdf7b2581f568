//! What an image says to somebody who cannot see it.

use super::{Style, caption::Caption};
use crate::{
    show::Show,
    text::{Lang, shorten},
};

/// Alt text is read out in one go, so it quotes only this much of an author's code.
const LONGEST_CODE: usize = 400;

/// The titles, then `story`, then the input and the author's code.
fn describe(show: &Show, story: &[String], style: Style) -> String {
    let lang = style.lang;
    let name = match &show.story.heading {
        Some(heading) => format!("{heading} ({}).", show.synopsis.name(lang)),
        None => format!("{}.", show.synopsis.name(lang)),
    };
    let mut parts = vec![name];
    parts.extend_from_slice(story);
    parts.extend(input(show, lang));
    parts.extend(own_code(show, style));
    parts.join(" ")
}

fn input(show: &Show, lang: Lang) -> Option<String> {
    let input = &show.lanes.first()?.input;
    let named = input.problem.params.iter().zip(input.case.args());
    let values: Vec<_> = named.map(|(param, arg)| format!("{} = {}", param.name, arg.brief())).collect();
    Some(say!("(Input: {values})", "(입력: {values})", values = values.join("; ")).get(lang).into())
}

fn own_code(show: &Show, style: Style) -> Option<String> {
    let code = show.code(style.code?).into_iter().find(|code| code.is_own)?;
    let words: Vec<_> = code.lines.iter().flat_map(|line| line.split_whitespace()).collect();
    let quoted = shorten(&words.join(" "), LONGEST_CODE);
    Some(say!("The author's code: {quoted}", "글쓴이의 코드: {quoted}", quoted).get(style.lang).into())
}

fn sentence(show: &mut Show, step: u32, lang: Lang) -> String {
    show.seek(step);
    let label = show.label().unwrap_or_else(|| say!("Step {step}", "{step}단계", step = show.step()));
    let sentence = match Caption::of(show, lang) {
        Caption { text, is_own: false, .. } => say!("{label}: {text}", "{label}: {text}", label, text),
        Caption { text, is_own: true, .. } => {
            say!("{label}, the author says: “{text}”", "{label}, 글쓴이 메모: “{text}”", label, text)
        }
    };
    sentence.get(lang).replace('\n', " ")
}

pub fn of_steps(show: &mut Show, steps: &[u32], style: Style) -> String {
    let story: Vec<_> = steps.iter().map(|&step| sentence(show, step, style.lang)).collect();
    describe(show, &story, style)
}

/// Of the captions at `steps`, it keeps the author's and the last.
pub fn of_film(show: &mut Show, steps: &[u32], style: Style) -> String {
    let (first, last) = (steps[0], steps[steps.len() - 1]);
    let mut quoted: Vec<u32> = steps.iter().copied().filter(|&step| show.note_at(step).is_some()).collect();
    quoted.push(last);
    quoted.dedup_by_key(|step| show.note_at(*step));
    let opening = say!(
        "An animation of steps {first} to {last}.",
        "{first}단계부터 {last}단계까지의 애니메이션.",
        first,
        last
    );
    let mut story = vec![opening.get(style.lang).into()];
    story.extend(quoted.into_iter().map(|step| sentence(show, step, style.lang)));
    describe(show, &story, style)
}
