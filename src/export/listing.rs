//! A run's code as shapes: the lines around the current one, and the variables.

use crate::{
    contract::listing::Listing,
    scene::{Area, Role, Scene, typeset},
    timeline::Run,
};

const ROW: f32 = 16.5;
const PADDING: f32 = 7.0;
const VARIABLES: f32 = 38.0;

pub fn height(rows: usize) -> f32 {
    rows as f32 * ROW + 2.0 * PADDING + VARIABLES
}

/// The first line in view. It stays put if all the lines that can light up fit.
fn top(listing: &Listing, current: Option<usize>, rows: usize) -> usize {
    let marked = || listing.marks.iter().map(|&(_, line)| line);
    let (first, last) = (marked().min().unwrap_or(0), marked().max().unwrap_or(0));
    let middle = if last - first < rows { (first + last).div_ceil(2) } else { current.unwrap_or(first) };
    middle.saturating_sub(rows / 2).min(listing.lines.len().saturating_sub(rows))
}

pub fn draw(scene: &mut Scene, area: Area, run: &Run, language: usize) {
    let listing = Listing::new(run.approach.listings[language]);
    let current = listing.line_of(run.event());
    let rows = ((area.height - height(0)) / ROW + 0.01) as usize;
    let (left, room) = (area.x + 12.0, area.width - 22.0);
    let longest = listing.lines.iter().map(|line| typeset::width(line, 1.0, true)).fold(1.0, f32::max);
    let size = (room / longest).min(12.5);
    scene.rect(area.x, area.y, area.width, area.height, 10.0, Role::Paper).stroke(Role::Line, 1.0);
    let in_view = listing.lines.iter().enumerate().skip(top(&listing, current, rows)).take(rows);
    for (row, (number, line)) in in_view.enumerate() {
        let (y, is_current) = (area.y + PADDING + ROW * row as f32, current == Some(number));
        if is_current {
            scene.rect(area.x + 4.0, y, area.width - 8.0, ROW, 3.0, Role::LookSoft);
            scene.rect(area.x + 4.0, y, 3.0, ROW, 1.5, Role::Look);
        }
        let ink = if is_current { Role::Ink } else { Role::Muted };
        scene.text(left, y + ROW / 2.0, line, size, ink).mono().start();
    }
    let y = area.y + area.height - VARIABLES;
    scene.line(&[area.x, y, area.x + area.width, y], Role::Line, 1.0);
    let lines = variables(run, room);
    for (index, line) in lines.iter().enumerate() {
        let y = y + VARIABLES / 2.0 + (index as f32 - (lines.len() - 1) as f32 / 2.0) * 15.0;
        scene.text(left, y, line, 11.5, Role::Ink).mono().start().fit(room);
    }
}

/// On one line, or on two if they need them.
fn variables(run: &Run, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (name, value) in if run.step() > 0 { run.variables() } else { Vec::new() } {
        let (pair, is_last_line) = ([name, " = ", &value].concat(), lines.len() == 2);
        match lines.last_mut() {
            Some(line)
                if is_last_line || typeset::width(&[line, "   ", &pair].concat(), 11.5, true) <= room =>
            {
                line.extend(["   ", &pair]);
            }
            _ => lines.push(pair),
        }
    }
    lines
}

/// Only the line that has just run, for a panel of a sheet.
pub fn draw_line(scene: &mut Scene, area: Area, run: &Run, language: usize) {
    let listing = Listing::new(run.approach.listings[language]);
    let Some(line) = listing.line_of(run.event()) else { return };
    scene.rect(area.x, area.y, area.width, area.height, 6.0, Role::LookSoft);
    let (x, y) = (area.x + 10.0, area.y + area.height / 2.0);
    scene.text(x, y, &listing.lines[line].trim(), 12.5, Role::Ink).mono().start().fit(area.width - 20.0);
}
