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

fn subject(show: &Show, lang: Lang) -> String {
    let mut out = [show.problem().title.get(lang), ": ", &subtitle(show, lang)].concat();
    if let Some(run) = show.lanes.first() {
        let named = run.input.problem.params.iter().zip(run.input.case.args());
        let values: Vec<_> = named.map(|(param, arg)| [param.name, " = ", &arg.brief()].concat()).collect();
        out.extend([" (", &values.join(", "), ")"]);
    }
    out
}

pub fn of_step(show: &Show, lang: Lang) -> String {
    let text = Text("{0}. Step {1} of {2}: {3}", "{0}. 전체 {2}단계 중 {1}단계: {3}");
    text.fill(&[&subject(show, lang), &show.step(), &show.steps(), &show.caption()]).get(lang).into()
}

/// The show stands at the film's last step.
pub fn of_film(show: &Show, first: u32, lang: Lang) -> String {
    let text = Text(
        "{0}. An animation of steps {1} to {2}, which ends: {3}",
        "{0}. {1}단계부터 {2}단계까지의 애니메이션. 마지막 장면: {3}",
    );
    text.fill(&[&subject(show, lang), &first, &show.step(), &show.caption()]).get(lang).into()
}

pub fn of_sheet(show: &mut Show, steps: &[u32], lang: Lang) -> String {
    let mut out = subject(show, lang) + ".";
    for &step in steps {
        show.seek(step);
        out.push_str(say!(" Step {0}: {1}", " {0}단계: {1}", step, show.caption()).get(lang));
    }
    out
}
