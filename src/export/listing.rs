//! Code as shapes: the lines around the current one, over our variables or under the author's label.

use super::caption::chop;
use crate::{
    scene::{Area, Role, Scene, typeset},
    show::Code,
    text::Text,
};

const ROW: f32 = 16.5;
const PADDING: f32 = 7.0;
const INSET: f32 = 11.0;
const LABEL: f32 = 22.0;
const VARIABLES: f32 = 38.0;
const VARIABLE_SIZE: f32 = 11.5;
/// Letters shrink to fit the longest line, but only this far. Past it, long lines wrap.
const SMALLEST: f32 = 11.0;
const LARGEST: f32 = 12.5;
/// Code in which nothing lights up never scrolls, so it gets more room.
const MOST_UNLIT_ROWS: usize = 36;
/// An author's line may be of any length, and a sheet shows all of their code under its panels anyway.
const MOST_LIT_ROWS: usize = 6;

/// A line of code, or a part of one that wraps.
struct CodeRow {
    line: usize,
    text: String,
}

/// One listing, set in rows, and the place where some of them show.
pub struct CodePanel {
    area: Area,
    rows: Vec<CodeRow>,
    visible: usize,
    size: f32,
}

/// The height that the rows leave to the label or the variables.
fn margins(code: &Code) -> f32 {
    2.0 * PADDING + if code.is_own { LABEL } else { VARIABLES }
}

impl CodePanel {
    /// With room for about `visible` rows. An author's code has no variables, and takes their room too.
    pub fn new(code: &Code, x: f32, y: f32, width: f32, visible: usize) -> Self {
        let room = width - 2.0 * INSET;
        let longest =
            |lines: &[String]| lines.iter().map(|line| typeset::width(line, 1.0, true)).fold(1.0, f32::max);
        let is_cramped = longest(&code.lines) * SMALLEST > room;
        let lines = if is_cramped { narrow_indents(&code.lines) } else { code.lines.clone() };
        let size = (room / longest(&lines)).clamp(SMALLEST, LARGEST);
        let set = |(line, text): (usize, &String)| {
            wrap(text, size, room).into_iter().map(move |text| CodeRow { line, text })
        };
        let rows: Vec<CodeRow> = lines.iter().enumerate().flat_map(set).collect();
        let visible = match (code.is_own, code.marked.is_empty()) {
            (true, true) => MOST_UNLIT_ROWS,
            (true, false) => visible + 1,
            (false, _) => visible,
        };
        let visible = visible.min(rows.len());
        Self { area: Area { x, y, width, height: margins(code) + ROW * visible as f32 }, rows, visible, size }
    }

    /// At least as tall as `area`.
    pub fn filling(code: &Code, area: Area) -> Self {
        let visible = ((area.height - margins(code)) / ROW) as usize;
        let mut panel = Self::new(code, area.x, area.y, area.width, visible);
        panel.area.height = panel.area.height.max(area.height);
        panel
    }

    pub fn bottom(&self) -> f32 {
        self.area.y + self.area.height
    }

    /// The first row in view. It stays put if all the lines that can light up fit.
    fn top(&self, code: &Code) -> usize {
        let row_of = |line: usize| self.rows.partition_point(|row| row.line < line);
        let first = code.marked.iter().min().map_or(0, |&line| row_of(line));
        let end = code.marked.iter().max().map_or(0, |&line| row_of(line + 1));
        let lit = code.line.map(|line| (row_of(line) + row_of(line + 1) - 1) / 2);
        let middle = if end - first <= self.visible { (first + end) / 2 } else { lit.unwrap_or(first) };
        middle.saturating_sub(self.visible / 2).min(self.rows.len() - self.visible)
    }

    pub fn draw(&self, scene: &mut Scene, code: &Code) {
        let Area { x, y, width, height } = self.area;
        let in_view = &self.rows[self.top(code)..][..self.visible];
        let edge = if code.is_own { Role::Chosen } else { Role::Line };
        scene.rect(x, y, width, height, 10.0, Role::Paper).stroke(edge, 1.0);
        let mut y = y + PADDING;
        if code.is_own {
            self.draw_label(scene, code, in_view);
            y += LABEL;
        } else {
            self.draw_variables(scene, code);
        }
        for row in in_view {
            let is_lit = code.line == Some(row.line);
            if is_lit {
                scene.rect(x + 4.0, y, width - 8.0, ROW, 3.0, Role::LookSoft);
                scene.rect(x + 4.0, y, 3.0, ROW, 1.5, Role::Look);
            }
            let ink = if is_lit || code.marked.is_empty() { Role::Ink } else { Role::Muted };
            scene.text(x + INSET, y + ROW / 2.0, &row.text, self.size, ink).mono().start();
            y += ROW;
        }
    }

    fn draw_label(&self, scene: &mut Scene, code: &Code, in_view: &[CodeRow]) {
        let (left, right, y) =
            (self.area.x + INSET, self.area.x + self.area.width - INSET, self.area.y + 15.0);
        scene.text(left, y, &Text("Author’s code", "글쓴이의 코드"), 11.5, Role::Chosen).bold().start();
        if let [first, .., last] = in_view
            && self.visible < self.rows.len()
        {
            let (first, last, all) = (first.line + 1, last.line + 1, code.lines.len());
            let part = say!("Lines {first}–{last} of {all}", "{all}줄 중 {first}~{last}줄", first, last, all);
            scene.text(right, y, &part, 11.0, Role::Muted).end();
        }
    }

    /// On one line, or on two if they need them.
    fn draw_variables(&self, scene: &mut Scene, code: &Code) {
        let (x, y, room) = (self.area.x, self.bottom() - VARIABLES, self.area.width - 2.0 * INSET);
        scene.line(&[x, y, x + self.area.width, y], Role::Line, 1.0);
        let pairs: Vec<_> = code.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        let fits = |count: &usize| typeset::width(&pairs[..*count].join("   "), VARIABLE_SIZE, true) <= room;
        let (upper, lower) = pairs.split_at((1..=pairs.len()).rfind(fits).unwrap_or(pairs.len().min(1)));
        let lines: Vec<_> = [upper, lower].into_iter().filter(|pairs| !pairs.is_empty()).collect();
        for (index, pairs) in lines.iter().enumerate() {
            let y = y + VARIABLES / 2.0 + (index as f32 - (lines.len() - 1) as f32 / 2.0) * 15.0;
            scene.text(x + INSET, y, &pairs.join("   "), VARIABLE_SIZE, Role::Ink).mono().start().fit(room);
        }
    }
}

/// Code that is indented by fours, indented by twos.
fn narrow_indents(lines: &[String]) -> Vec<String> {
    let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let is_by_fours = lines.iter().all(|line| indent(line) % 4 == 0);
    lines.iter().map(|line| line[if is_by_fours { indent(line) / 2 } else { 0 }..].into()).collect()
}

/// Breaks a long line after a space where it can, and sets the rest further in.
fn wrap(line: &str, size: f32, room: f32) -> Vec<String> {
    let width = |text: &str| typeset::width(text, size, true);
    if width(line) <= room + 0.1 {
        return vec![line.into()];
    }
    // Very deep code gives up some of its indentation, to leave room for the words.
    let indent = " ".repeat((line.len() - line.trim_start().len()).min(20));
    let hanging = format!("{indent}    ");
    let words = line.trim_start().split_inclusive(' ');
    let (mut rows, mut row) = (Vec::new(), indent);
    for piece in words.flat_map(|word| chop(word, size, room - width(&hanging), true)) {
        if width(&row) + width(piece.trim_end()) > room + 0.1 {
            rows.push(std::mem::replace(&mut row, hanging.clone()).trim_end().into());
        }
        row += &piece;
    }
    rows.push(row);
    rows
}

/// The line that has just run, wrapped for a strip of this width.
fn lit_rows(code: &Code, width: f32) -> Vec<String> {
    let text = code.line.map(|line| code.lines[line].trim());
    // A strip has no room for a wide gap, such as the indentation after a line's number.
    let unindented = |text: &str| {
        text.split_once("  ").map_or(text.into(), |(start, rest)| format!("{start}  {}", rest.trim_start()))
    };
    let mut rows = text.map_or(Vec::new(), |text| wrap(&unindented(text), SMALLEST, width - 20.0));
    if rows.len() > MOST_LIT_ROWS {
        rows.truncate(MOST_LIT_ROWS);
        rows[MOST_LIT_ROWS - 1] = "    …".into();
    }
    rows
}

/// The height that [`draw_line`] needs.
pub fn line_height(code: &Code, width: f32) -> f32 {
    ROW * lit_rows(code, width).len().max(1) as f32 + 8.5
}

/// Only the line that has just run, for a panel of a sheet.
pub fn draw_line(scene: &mut Scene, area: Area, code: &Code) {
    let rows = lit_rows(code, area.width);
    if !rows.is_empty() {
        scene.rect(area.x, area.y, area.width, area.height, 6.0, Role::LookSoft);
    }
    let size = if rows.len() > 1 { SMALLEST } else { LARGEST };
    for (index, row) in rows.iter().enumerate() {
        let y = area.y + area.height / 2.0 + (index as f32 - (rows.len() - 1) as f32 / 2.0) * ROW;
        scene.text(area.x + 10.0, y, row, size, Role::Ink).mono().start().fit(area.width - 20.0);
    }
}
