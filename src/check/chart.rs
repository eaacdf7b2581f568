//! A small chart of time against size. The page's style sheet colours it.

use super::speed::{Point, Series};
use crate::text::grouped;

const LEFT: f64 = 52.0;
const RIGHT: f64 = 268.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 108.0;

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

pub fn chart(series: &Series, ceiling_ms: f64) -> String {
    let largest = series.family.size;
    let x = |point: &Point| (LEFT + (RIGHT - LEFT) * point.size as f64 / largest as f64) as i32;
    let y = |ms: f64| (BOTTOM - (BOTTOM - TOP) * ms / ceiling_ms) as i32;
    let (left, right) = (LEFT as i32, RIGHT as i32);
    let mut svg = String::from(r#"<svg viewBox="0 0 280 130" aria-hidden="true">"#);
    for ms in [0.0, ceiling_ms / 2.0, ceiling_ms] {
        let label = if ms == 0.0 { "0".into() } else { duration(ms) };
        let y = y(ms);
        svg += &format!(r#"<path class="grid" d="M{left} {y}H{right}"/>"#);
        svg += &format!(r#"<text x="{}" y="{}" text-anchor="end">{label}</text>"#, left - 6, y + 4);
    }
    for (x, anchor, size) in [(left, "start", 0), (right, "end", largest as u64)] {
        svg += &format!(r#"<text x="{x}" y="126" text-anchor="{anchor}">{}</text>"#, grouped(size));
    }
    let line = |class: &str, ms: fn(&Point) -> f64| {
        let points: Vec<String> =
            series.points.iter().map(|point| format!("{},{}", x(point), y(ms(point)))).collect();
        format!(r#"<polyline class="{class}" points="{}"/>"#, points.join(" "))
    };
    svg += &line("ours", |point| point.listing_ms);
    svg += &line("yours", |point| point.ms);
    for point in &series.points {
        let (x, y) = (x(point), y(point.ms));
        svg += &match point.finding {
            None => format!(r#"<circle class="dot" cx="{x}" cy="{y}" r="3"/>"#),
            Some(_) => format!(r#"<path class="cross" d="M{} {}l10 10m0-10l-10 10"/>"#, x - 5, y - 5),
        };
    }
    svg + "</svg>"
}
