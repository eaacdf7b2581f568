//! Several steps as the panels of one image.

use super::{
    Still, Style, alt,
    caption::{self, Caption},
    figure::unscaled,
    heading,
    listing::{self, CodePanel},
};
use crate::{
    error::{Error, Result},
    scene::{Area, MIN_WIDTH, Role, Scene, widgets::MARGIN},
    show::{Code, Genre, Show},
};

pub const MOST_PANELS: usize = 12;
const PANEL_WIDTH: f32 = MIN_WIDTH + 20.0;
const LABEL: f32 = 32.0;
const CAPTION_SIZE: f32 = 14.5;
const CODE_GAP: f32 = 5.0;

/// Up to `count` steps from `first` to `last`, evenly apart, and at the ends of rounds where those are near.
fn spread(show: &Show, first: u32, last: u32, count: u32) -> Vec<u32> {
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

/// About `count` steps and no more than `most`: one for each of the author's captions, and others spread
/// over the range.
pub fn key_steps(show: &Show, first: u32, last: u32, count: u32, most: usize) -> Vec<u32> {
    // A round's last step shows what came of it.
    let outcome = |start: u32| {
        let end = show.stop(start.saturating_sub(1), true).min(last);
        if show.note_at(end) == show.note_at(start) { end } else { start }
    };
    let in_range = show.note_steps().into_iter().map(outcome).filter(|step| (first..=last).contains(step));
    let mut steps: Vec<u32> = in_range.take(most - 2).collect();
    let count = count.saturating_sub(steps.len() as u32);
    let others = show.turn_steps(first, last, count).unwrap_or_else(|| spread(show, first, last, count));
    let is_new = |&step: &u32| {
        let repeats =
            |&other: &u32| show.note_at(step).is_some() && show.note_at(other) == show.note_at(step);
        step == last || !steps.iter().any(repeats)
    };
    let others: Vec<u32> = others.into_iter().filter(is_new).collect();
    steps.extend(others);
    steps.sort_unstable();
    steps.dedup();
    steps
}

pub fn sheet(show: &mut Show, style: Style, steps: &[u32]) -> Result<Still> {
    if !(1..=MOST_PANELS).contains(&steps.len()) {
        let message = say!(
            "Choose from 1 to {limit} steps.",
            "단계를 1개 이상 {limit}개 이하로 골라 주세요.",
            limit = MOST_PANELS
        );
        return Err(Error::new("bad-sheet", message));
    }
    let mut by_turns = show.by_turns();
    let (show, lang) = (by_turns.as_mut().unwrap_or(show), style.lang);
    let across = ((style.width / PANEL_WIDTH) as usize).max(1);
    // A race's two lanes take a row to themselves.
    let (columns, panel_width) = match show.synopsis.genre {
        Genre::Race if across > 1 => (1, 2.0 * PANEL_WIDTH + MARGIN),
        _ => (across.min(steps.len()), PANEL_WIDTH),
    };
    let (frame, inner) = (unscaled(show, panel_width, lang), panel_width - 16.0);
    let words = if style.captions { caption::height(show, steps, CAPTION_SIZE, inner, lang) } else { 0.0 };
    let line = line_height(show, style, steps, inner);
    let code = (line + CODE_GAP) * lit_codes(show, style).len() as f32;
    let panel_height = LABEL + frame.height + 4.0 + code + words + 8.0;

    let mut scene = Scene::new(MARGIN + (panel_width + MARGIN) * columns as f32, lang);
    let top = heading::height(show, scene.width, lang);
    scene.height = top + (panel_height + MARGIN) * steps.len().div_ceil(columns) as f32;
    // The panels show a line each. Readers cannot look the rest of an author's code up, so it follows them.
    let own = style.code.and_then(|language| show.code(language).into_iter().find(|code| code.is_own));
    let own = own.map(|code| Code { marked: Vec::new(), line: None, ..code });
    let code_panel =
        own.as_ref().map(|code| CodePanel::new(code, MARGIN, scene.height, scene.width - 2.0 * MARGIN, 0));
    scene.height = code_panel.as_ref().map_or(scene.height, |code_panel| code_panel.bottom() + MARGIN);
    scene.layer("sheet");
    scene.rect(0.0, 0.0, scene.width, scene.height + 1.0, 0.0, Role::Panel);
    heading::draw(&mut scene, show);
    if let Some((code_panel, code)) = code_panel.zip(own) {
        code_panel.draw(&mut scene, &code);
    }
    for (index, &step) in steps.iter().enumerate() {
        show.seek(step);
        let x = MARGIN + (panel_width + MARGIN) * (index % columns) as f32;
        let y = top + (panel_height + MARGIN) * (index / columns) as f32;
        scene.group("panel", index as u64, x, y);
        scene.rect(0.0, 0.0, panel_width, panel_height, 14.0, Role::Paper).stroke(Role::Line, 1.0);
        scene.circle(23.0, 20.0, 11.0, Role::Chosen);
        scene.text(23.0, 20.0, &(index + 1), 12.5, Role::Paper).bold();
        let label = show.label().unwrap_or_else(|| {
            say!("Step {step} of {steps}", "{step} / {steps}단계", step = show.step(), steps = show.steps())
        });
        scene.text(42.0, 20.0, &label, 13.0, Role::Muted).start();
        let row =
            |y: f32, height: f32| Area { x: 8.0, y: LABEL + frame.height + 4.0 + y, width: inner, height };
        for (place, code) in lit_codes(show, style).iter().enumerate() {
            listing::draw_line(&mut scene, row((line + CODE_GAP) * place as f32, line), code);
        }
        if style.captions {
            Caption::of(show, lang).draw(&mut scene, row(code, words), CAPTION_SIZE);
        }
        scene.insert(show.scene(frame), index, x, y + LABEL);
    }
    Ok(Still { scene, style, alt: alt::of_steps(show, steps, style) })
}

/// Room for the longest line that is lit at any of `steps`.
fn line_height(show: &mut Show, style: Style, steps: &[u32], width: f32) -> f32 {
    let codes = steps.iter().flat_map(|&step| {
        show.seek(step);
        lit_codes(show, style)
    });
    codes.map(|code| listing::line_height(&code, width)).fold(0.0, f32::max)
}

/// The listings in which some step lights a line.
fn lit_codes(show: &Show, style: Style) -> Vec<Code> {
    let codes = style.code.map(|language| show.code(language)).unwrap_or_default();
    codes.into_iter().filter(|code| !code.marked.is_empty()).collect()
}
