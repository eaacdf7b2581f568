//! What an image says to somebody who cannot see it.

use crate::{
    show::Show,
    text::{Lang, Text},
};

/// The approach, the two that race, or the kind of chart.
pub fn subtitle(show: &Show, lang: Lang) -> String {
    let names: Vec<_> = show.lanes.iter().map(|run| run.approach.name.get(lang)).collect();
    match names.is_empty() {
        true => Text("Operations by input size", "입력 크기별 연산 횟수").get(lang).into(),
        false => names.join(" vs "),
    }
}

/// The title, then `story`, then the input.
fn describe(show: &Show, story: &str, lang: Lang) -> String {
    let mut out = [show.problem().title.get(lang), ": ", &subtitle(show, lang), ".", story].concat();
    if let Some(run) = show.lanes.first() {
        let named = run.input.problem.params.iter().zip(run.input.case.args());
        let values: Vec<_> = named.map(|(param, arg)| [param.name, " = ", &arg.brief()].concat()).collect();
        out.push_str(say!(" (Input: {0})", " (입력: {0})", values.join("; ")).get(lang));
    }
    out
}

pub fn of_steps(show: &mut Show, steps: &[u32], lang: Lang) -> String {
    let mut story = String::new();
    for &step in steps {
        show.seek(step);
        story.push_str(say!(" Step {0}: {1}", " {0}단계: {1}", show.step(), show.caption()).get(lang));
    }
    describe(show, &story, lang)
}

pub fn of_film(show: &mut Show, first: u32, last: u32, lang: Lang) -> String {
    show.seek(last);
    let text = Text(
        " An animation of steps {0} to {1}, which ends: {2}",
        " {0}단계부터 {1}단계까지의 애니메이션. 마지막 장면: {2}",
    );
    describe(show, text.fill(&[&first, &last, &show.caption()]).get(lang), lang)
}
