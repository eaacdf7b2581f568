//! A small chart of time against size.

use serde::Serialize;

use super::{
    report::Finding,
    speed::{Point, Series},
};
use crate::{
    scene::{Role, Scene, Theme, svg},
    text::Lang,
};

const WIDTH: f32 = 280.0;
const HEIGHT: f32 = 130.0;
const LEFT: f32 = 52.0;
const RIGHT: f32 = 268.0;
const TOP: f32 = 12.0;
const BOTTOM: f32 = 108.0;
const LABEL_SIZE: f32 = 12.0;

/// A chart in each theme, since the page can change its own under a finished report.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ThemedSvg {
    light: String,
    dark: String,
}

/// `0.4 ms`, `35 ms`, `1.2 s`.
pub fn duration(ms: f64) -> String {
    let tenths = |value: f64| match (value * 10.0).round() as u64 {
        tenths if tenths.is_multiple_of(10) => format!("{}", tenths / 10),
        tenths => format!("{}.{}", tenths / 10, tenths % 10),
    };
    match ms {
        ..0.1 => "< 0.1 ms".into(),
        ..10.0 => tenths(ms) + " ms",
        ..999.5 => format!("{} ms", ms.round() as u64),
        _ => tenths(ms / 1000.0) + " s",
    }
}

/// A round time above every point. The charts share it, so that the input that hurts stands out.
pub fn ceiling_ms(all: &[Series]) -> f64 {
    let points = all.iter().flat_map(|series| &series.points);
    let longest = points.map(|point| point.ms.max(point.listing_ms)).fold(0.0, f64::max);
    let mut round = (0..6).flat_map(|power| [1.0, 2.0, 4.0, 6.0].map(|lead| lead * 10_f64.powi(power)));
    round.find(|&ms| ms >= longest).unwrap_or(longest)
}

pub fn chart(series: &Series, ceiling_ms: f64) -> ThemedSvg {
    let scene = draw(series, ceiling_ms);
    let [light, dark] = [Theme::Light, Theme::Dark].map(|theme| svg::paint(&scene, theme, 1.0, ""));
    ThemedSvg { light, dark }
}

fn draw(series: &Series, ceiling_ms: f64) -> Scene {
    let largest = series.family.size;
    let x = |point: &Point| LEFT + (RIGHT - LEFT) * point.size as f32 / largest as f32;
    let y = |ms: f64| BOTTOM - (BOTTOM - TOP) * (ms / ceiling_ms) as f32;
    let curve = |ms: fn(&Point) -> f64| -> Vec<f32> {
        series.points.iter().flat_map(|point| [x(point), y(ms(point))]).collect()
    };
    // It holds only numbers, which read the same in both languages.
    let mut scene = Scene::new(WIDTH, Lang::En);
    scene.height = HEIGHT;
    scene.layer("chart");
    for ms in [0.0, ceiling_ms / 2.0, ceiling_ms] {
        let label = if ms == 0.0 { "0".into() } else { duration(ms) };
        scene.line(&[LEFT, y(ms), RIGHT, y(ms)], Role::Line, 0.8);
        scene.text(LEFT - 6.0, y(ms), &label, LABEL_SIZE, Role::Muted).end();
    }
    scene.text(LEFT, BOTTOM + 14.0, &"0", LABEL_SIZE, Role::Muted).start();
    scene.text(RIGHT, BOTTOM + 14.0, &largest, LABEL_SIZE, Role::Muted).end();
    scene.line(&curve(|point| point.listing_ms), Role::Muted, 2.0).dashed(true);
    scene.line(&curve(|point| point.ms), Role::Chosen, 2.5);
    for point in &series.points {
        let (x, y) = (x(point), y(point.ms));
        match point.finding {
            None => _ = scene.circle(x, y, 3.0, Role::Chosen),
            Some(finding) => draw_cross(&mut scene, x, y, finding),
        }
    }
    scene
}

/// Rose where the code failed, and amber where it was only too slow or met a limit.
fn draw_cross(scene: &mut Scene, x: f32, y: f32, finding: Finding) {
    let has_failed = matches!(finding, Finding::WrongAnswer | Finding::Exception | Finding::Memory);
    let colour = if has_failed { Role::Reject } else { Role::Look };
    for slope in [-5.0, 5.0] {
        scene.line(&[x - 5.0, y - slope, x + 5.0, y + slope], colour, 3.0);
    }
}
