//! Several steps as the panels of one image.

use super::{
    Still, Style, alt, caption,
    figure::{HEADING, heading, unscaled},
    listing,
};
use crate::{
    error::{Error, Result},
    scene::{Area, MIN_WIDTH, Role, Scene, widgets::MARGIN},
    show::Show,
    text::Text,
};

pub const MOST_PANELS: usize = 12;
const PANEL_WIDTH: f32 = MIN_WIDTH + 20.0;
const LABEL: f32 = 32.0;
const CAPTION_SIZE: f32 = 14.5;
const CODE_ROW: f32 = 30.0;

/// Up to `count` steps from `first` to `last`, evenly apart, and at the ends of rounds where those are near.
pub fn key_steps(show: &Show, first: u32, last: u32, count: u32) -> Vec<u32> {
    let (span, gaps) = (u64::from(last.saturating_sub(first)), u64::from(count.max(2) - 1));
    let reach = (span / gaps / 2) as u32;
    let mut steps = vec![first];
    for index in 1..gaps {
        let step = first + (span * index / gaps) as u32;
        let stops = [show.stop(step.saturating_sub(1), true), show.stop(step, false)];
        let near = stops.into_iter().filter(|stop| stop.abs_diff(step) <= reach && *stop < last);
        steps.push(near.min_by_key(|stop| stop.abs_diff(step)).unwrap_or(step).max(first));
    }
    steps.push(last);
    steps.dedup();
    steps
}

pub fn sheet(show: &mut Show, style: Style, steps: &[u32]) -> Result<Still> {
    if !(1..=MOST_PANELS).contains(&steps.len()) {
        let message =
            say!("Choose from 1 to {0} steps.", "단계를 1개 이상 {0}개 이하로 골라 주세요.", MOST_PANELS);
        return Err(Error::new("bad-sheet", message));
    }
    let across = ((style.width / PANEL_WIDTH) as usize).max(1);
    // A race's two lanes take a row to themselves.
    let (columns, panel_width) = match show.lanes.len() {
        2 if across > 1 => (1, 2.0 * PANEL_WIDTH + MARGIN),
        _ => (across.min(steps.len()), PANEL_WIDTH),
    };
    let (frame, inner) = (unscaled(show, panel_width, style), panel_width - 16.0);
    let words = if style.captions { caption::height(show, steps, CAPTION_SIZE, inner, style) } else { 0.0 };
    let code = if style.code.is_some() { CODE_ROW * show.lanes.len() as f32 } else { 0.0 };
    let panel_height = LABEL + frame.height + 4.0 + code + words + 8.0;

    let mut scene = Scene::new(MARGIN + (panel_width + MARGIN) * columns as f32, style.lang);
    scene.height = HEADING + (panel_height + MARGIN) * steps.len().div_ceil(columns) as f32;
    scene.layer("sheet");
    scene.rect(0.0, 0.0, scene.width, scene.height + 1.0, 0.0, Role::Panel);
    heading(&mut scene, show);
    for (index, &step) in steps.iter().enumerate() {
        show.seek(step);
        let x = MARGIN + (panel_width + MARGIN) * (index % columns) as f32;
        let y = HEADING + (panel_height + MARGIN) * (index / columns) as f32;
        scene.group("panel", index as u64, x, y);
        scene.rect(0.0, 0.0, panel_width, panel_height, 14.0, Role::Paper).stroke(Role::Line, 1.0);
        scene.circle(23.0, 20.0, 11.0, Role::Chosen);
        scene.text(23.0, 20.0, &(index + 1), 12.5, Role::Paper).bold();
        let label = Text("Step {0} of {1}", "{0} / {1}단계").fill(&[&show.step(), &show.steps()]);
        scene.text(42.0, 20.0, &label, 13.0, Role::Muted).start();
        let row =
            |y: f32, height: f32| Area { x: 8.0, y: LABEL + frame.height + 4.0 + y, width: inner, height };
        if let Some(language) = style.code {
            for (lane, run) in show.lanes.iter().enumerate() {
                listing::draw_line(&mut scene, row(CODE_ROW * lane as f32, CODE_ROW - 5.0), run, language);
            }
        }
        if style.captions {
            caption::draw(
                &mut scene,
                row(code, words),
                show.caption().get(style.lang),
                CAPTION_SIZE,
                Role::Ink,
            );
        }
        scene.insert(show.scene(frame), index, x, y + LABEL);
    }
    Ok(Still { scene, style, alt: alt::of_steps(show, steps, style.lang) })
}
