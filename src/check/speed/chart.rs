//! The report's one chart: cost against size, as measured and as forecast, on two logarithmic axes.

use serde::Serialize;

use super::{
    Evidence, Speed,
    curve::{Curve, Growth},
    wording::{amount, duration},
};
use crate::{
    check::report::Finding,
    scene::{Role, Scene, Theme, svg},
    text::{Lang, Message, Text},
};

const WIDTH: f32 = 320.0;
const HEIGHT: f32 = 176.0;
const LEFT: f32 = 14.0;
const RIGHT: f32 = 218.0;
const TOP: f32 = 60.0;
const BOTTOM: f32 = 148.0;
const LABEL_SIZE: f32 = 11.5;
/// The labels at two lines' ends keep this far apart.
const LABEL_GAP: f32 = 32.0;

/// An SVG for each theme and language, since the page can change both under a finished report.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Chart {
    pub title: Message,
    light: Message,
    dark: Message,
}

struct Line {
    name: Text,
    colour: Role,
    /// Each size with its cost.
    measured: Vec<(f64, f64)>,
    top_cost: f64,
}

impl Line {
    fn new(name: Text, colour: Role, curve: &Curve, growth: Growth) -> Self {
        let points = curve.rungs.iter().map(|rung| (rung.size as f64, growth.cost(rung)));
        let measured = points.filter(|&(_, cost)| cost > 0.0).collect();
        Self { name, colour, measured, top_cost: curve.at_top(growth) }
    }
}

const YOURS: Text = Text("Your code", "내 코드");

impl Speed {
    /// Of code that is too slow, beside ours. Of code that passed, its dearest kind of input.
    pub fn chart(&self, finding: Option<Finding>) -> Option<Chart> {
        let Some(finding) = finding else {
            let turns = |curve: &&Curve| curve.at_top(curve.all_turns()) as u64;
            let dearest = self.by_size().map(|climbed| &climbed.curve).max_by_key(turns)?;
            return chart(dearest, false, vec![Line::new(YOURS, Role::Done, dearest, dearest.all_turns())]);
        };
        let Evidence::Grows { theirs, ours, growth } = self.evidence_of(finding)? else { return None };
        let [their_growth, our_growth] =
            if growth.is_timed { [theirs.timed(), ours.timed()] } else { [*growth, ours.all_turns()] };
        let lines = vec![
            Line::new(YOURS, Role::Reject, theirs, their_growth),
            Line::new(Text("Our solution", "예시 풀이"), Role::Done, ours, our_growth),
        ];
        chart(theirs, growth.is_timed, lines)
    }
}

fn chart(curve: &Curve, is_timed: bool, mut lines: Vec<Line>) -> Option<Chart> {
    lines.retain(|line| !line.measured.is_empty());
    if lines.first()?.measured.len() < 2 || curve.stopped_ms.is_some() {
        return None;
    }
    let title = match is_timed {
        true => say!("Time: {kind}", "실행 시간: {kind}", kind = curve.ladder.name),
        false => say!("Loop turns: {kind}", "반복 횟수: {kind}", kind = curve.ladder.name),
    };
    let label = if is_timed { duration } else { amount };
    let scenes = [Lang::En, Lang::Ko].map(|lang| draw(curve, &title, &lines, label, lang));
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| {
        let [en, ko] = scenes.each_ref().map(|scene| svg::paint(scene, theme, 1.0, title.get(scene.lang)));
        Message { en, ko }
    });
    Some(Chart { title, light, dark })
}

/// Places a value between `from` and `to`, as its logarithm lies among those of `values`.
fn log_scale(values: impl Iterator<Item = f64>, from: f32, to: f32) -> impl Fn(f64) -> f32 {
    let (least, most) =
        values.fold((f64::MAX, 0.0_f64), |(least, most), value| (least.min(value), most.max(value)));
    move |value| from + (to - from) * ((value / least).ln() / (most / least).ln().max(1.0)) as f32
}

fn draw(curve: &Curve, title: &Message, lines: &[Line], label: fn(f64) -> Message, lang: Lang) -> Scene {
    let top = curve.ladder.top as f64;
    let points = || lines.iter().flat_map(|line| line.measured.iter().copied().chain([(top, line.top_cost)]));
    let x = log_scale(points().map(|(size, _)| size), LEFT, RIGHT);
    let y = log_scale(points().map(|(_, cost)| cost), BOTTOM - 6.0, TOP);
    let mut scene = Scene::new(WIDTH, lang);
    scene.height = HEIGHT;
    scene.layer("chart");
    scene.text(LEFT, 16.0, title, 12.5, Role::Ink).bold().start().fit(WIDTH - 3.0 * LEFT);
    let key =
        Text("Dots are measured, dashes forecast. Log scales.", "점은 측정값, 점선은 추정값 (로그 눈금)");
    scene.text(LEFT, 33.0, &key, 10.5, Role::Muted).start().fit(WIDTH - 2.0 * LEFT);
    scene.line(&[LEFT, BOTTOM, RIGHT, BOTTOM], Role::Line, 1.0);
    scene.line(&[RIGHT, TOP - 6.0, RIGHT, BOTTOM], Role::Line, 1.0);
    let least = points().map(|(size, _)| size as u64).min().unwrap_or(0);
    scene.text(LEFT, BOTTOM + 14.0, &curve.ladder.at(least), LABEL_SIZE, Role::Muted).start().fit(100.0);
    scene.text(RIGHT, BOTTOM + 14.0, &curve.ladder.at(curve.ladder.top), LABEL_SIZE, Role::Muted).fit(190.0);

    let mut above = f32::MIN;
    for line in lines {
        let path: Vec<f32> = line.measured.iter().flat_map(|&(size, cost)| [x(size), y(cost)]).collect();
        let end = y(line.top_cost);
        scene.line(&path, line.colour, 2.2);
        scene.line(&[&path[path.len() - 2..], &[RIGHT, end]].concat(), line.colour, 1.8).dashed(true);
        for point in path.chunks(2) {
            scene.circle(point[0], point[1], 3.0, line.colour);
        }
        above = end.min(BOTTOM - 14.0).max(above + LABEL_GAP);
        let room = WIDTH - RIGHT - 14.0;
        scene.text(RIGHT + 10.0, above - 7.0, &line.name, LABEL_SIZE, Role::Muted).start().fit(room);
        scene
            .text(RIGHT + 10.0, above + 8.0, &label(line.top_cost), 13.0, line.colour)
            .bold()
            .start()
            .fit(room);
    }
    scene
}
