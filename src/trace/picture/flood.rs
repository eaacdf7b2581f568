//! A search over a grid: the board, with the cells that are seen, those that wait, and the one in hand.

use super::{
    Painter,
    shapes::{Spot, Visited, cell},
    slots::{INDEXES, NAME, ROW_NUMBERS},
};
use crate::{
    contract::trace_guide::{Skin, SkinItem},
    scene::{
        Area, Role, Tone,
        kit::{Cell, FADED, Grid, Room},
    },
    text::Text,
    trace::value::Value,
};

const WIDEST: f32 = 42.0;
const NARROWEST: f32 = 24.0;
/// A skin's items need cells of this pitch.
const SKIN_PITCH: f32 = 36.0;
const MOST_ROWS: usize = 10;

/// From one cell to the next, in both directions.
fn pitch(visited: &Visited, room: f32) -> f32 {
    ((room - 2.0 * ROW_NUMBERS) / visited.size.0.max(visited.size.1) as f32).clamp(NARROWEST, WIDEST)
}

pub fn height(visited: &Visited, room: f32) -> f32 {
    NAME + INDEXES + 4.0 + pitch(visited, room) * visited.size.0.min(MOST_ROWS) as f32
}

impl Painter<'_> {
    pub fn flood(&mut self, visited: &Visited, area: Area) {
        let (history, step) = (&self.recorded.history, self.step);
        let waiting = visited.waiting(self.recorded, &self.picture.shapes.traffic, step);
        let taken = visited.takes.until(step).last().filter(|_| step < history.last());
        let current =
            if visited.is_recursive() { waiting.first().copied() } else { taken.map(|take| take.1) };
        let (pitch, (rows, columns)) = (pitch(visited, area.width), visited.size);
        let focus = current.or(visited.takes.at(step).or(waiting.last()).copied()).unwrap_or_default();
        let page = |room: Room, count: usize, focus: i64| {
            room.page(count, focus.clamp(0, count as i64 - 1) as usize)
        };
        let top = area.y + NAME + INDEXES + 4.0;
        let grid = Grid {
            key: "flood".into(),
            rows: page(Room::new(top, area.y + area.height - top, pitch..=pitch), rows, focus.0),
            columns: page(
                Room::new(area.x + ROW_NUMBERS, area.width - 2.0 * ROW_NUMBERS, pitch..=pitch),
                columns,
                focus.1,
            ),
        };
        self.flood_title(visited, area);
        grid.number_columns(self.scene, top - 8.0, &|column| column.to_string());
        grid.number_rows(self.scene, &|row| row.to_string());

        let board = visited.board.as_ref().map(|(board, _)| *board);
        let problem = self.recorded.input.problem;
        let input = board.and_then(|board| self.recorded.inputs.get(&board));
        let skin = input.and_then(|&input| problem.trace_guide().skin(&problem.params[input]));
        for (row, column) in
            grid.rows.items().flat_map(|row| grid.columns.items().map(move |column| (row, column)))
        {
            let spot = (row as i64, column as i64);
            let mark = visited.mark(spot, step);
            let tone = match mark {
                _ if current == Some(spot) => Tone::Look,
                _ if waiting.contains(&spot) => Tone::Chosen,
                Some(_) => Tone::Done,
                None => Tone::Plain,
            };
            let (x, y) = grid.at(row, column);
            let value = board.and_then(|board| cell(history, board, spot, step));
            let holds_marks = board == visited.marks.at(step).copied();
            let is_wall = tone == Tone::Plain
                && !holds_marks
                && value.as_ref().is_some_and(|value| !visited.open.contains(value));
            // Among the marks' numbers, one of the board's would pass for a mark.
            let is_scenery =
                is_wall && skin.is_some() && pitch >= SKIN_PITCH && value != Some(Value::Number(0));
            let is_blank = visited.has_numbers && !holds_marks && !is_scenery;
            self.scene.group(&grid.row(row).key, column as u64, x, y).alpha =
                if is_wall && !is_blank { FADED } else { 1.0 };
            match mark {
                Some((_, number)) if visited.has_numbers => self.tile(None, Some(number), pitch, tone),
                _ if is_blank => self.tile(None, None, pitch, if is_wall { Tone::Faint } else { tone }),
                _ => self.tile(skin, value.as_ref(), pitch, tone),
            }
        }
        match (current, taken) {
            // A path of calls.
            _ if visited.is_recursive() => {
                waiting.windows(2).for_each(|pair| self.spread(&grid, pair[1], pair[0]))
            }
            (Some(current), Some(&(since, _))) => {
                let before = visited.waiting(self.recorded, &self.picture.shapes.traffic, since);
                let is_new = |spot: &&Spot| !before.contains(spot);
                waiting.iter().filter(is_new).for_each(|&spot| self.spread(&grid, current, spot));
            }
            _ => {}
        }
    }

    fn flood_title(&mut self, visited: &Visited, area: Area) {
        let waits = if visited.is_recursive() { Text("path", "경로") } else { Text("waiting", "대기") };
        let legend =
            [(Tone::Look, Text("now", "현재")), (Tone::Chosen, waits), (Tone::Done, Text("visited", "방문"))];
        let legend = legend.map(|(tone, words)| (tone, words.get(self.scene.lang).into()));
        let board = visited.board.as_ref().filter(|_| !visited.has_numbers);
        let legend = &legend[usize::from(visited.takes.0.is_empty())..];
        self.title("flood", area, board.map_or(&visited.name, |(_, name)| name), legend);
    }

    fn tile(&mut self, skin: Option<&Skin>, value: Option<&Value>, pitch: f32, tone: Tone) {
        let text =
            value.map(|value| self.recorded.history.write_bare(value, self.step, 6)).unwrap_or_default();
        let Some(skin) = skin.filter(|_| pitch >= SKIN_PITCH) else {
            return Cell::item(text, tone).draw(self.scene, (pitch - 4.0, pitch - 4.0));
        };
        let (side, number) = (pitch - 4.0, value.and_then(Value::number));
        self.scene.rect(-side / 2.0, -side / 2.0, side, side, 7.0, Role::Sky);
        let largest = self.picture.largest;
        let item =
            SkinItem { index: 0, text: &text, number, largest, level: None, width: side, height: side, tone };
        (skin.item)(self.scene, &item);
    }

    /// An arrowhead on the border between two neighbours.
    fn spread(&mut self, grid: &Grid, from: Spot, to: Spot) {
        let place = |(row, column): Spot| {
            let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
            (grid.rows.shows(row) && grid.columns.shows(column)).then(|| grid.at(row, column))
        };
        let Some((start, end)) = place(from).zip(place(to)) else { return };
        if from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1 {
            let (x, y) = (6.0 * (to.1 - from.1) as f32, 6.0 * (to.0 - from.0) as f32);
            let kind = format!("flood arrow {from:?} {to:?}");
            self.scene.group(&kind, 0, (start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
            let head = [x, y, -x * 0.7 - y * 1.2, -y * 0.7 + x * 1.2, -x * 0.7 + y * 1.2, -y * 0.7 - x * 1.2];
            self.scene.path("MLLZ", &head, Role::Chosen).stroke(Role::Paper, 1.0);
        }
    }
}
