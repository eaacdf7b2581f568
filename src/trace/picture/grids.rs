//! A list of lists.

use super::{
    Painter,
    cells::{Aim, Shown, changed, wrap},
    slots::{Cells, INDEXES, NAME, VariableSlot},
};
use crate::{
    scene::{
        Area, Role, Tone,
        kit::{Grid, Room},
        typeset,
    },
    trace::value::{Contents, Difference, Entry, Kind},
};

impl Painter<'_> {
    pub fn grid(&mut self, slot: &VariableSlot, area: Area, shown: &Shown) {
        let history = &self.recorded.history;
        let Cells { pitch, across, down, left, line, .. } = slot.cells(self.room);
        let rows: Vec<(Entry, Contents, Option<Contents>)> = (shown.contents.entries())
            .filter_map(|entry| {
                let number = entry.value.object()?;
                Some((entry, history.object(number).at(self.step), self.earlier(number)))
            })
            .collect();
        let differences: Vec<Difference> = rows
            .iter()
            .map(|(_, now, before)| before.as_ref().map(|before| now.since(before)).unwrap_or_default())
            .collect();
        let empty = Contents::empty(Kind::List);
        let widest = rows.iter().map(|row| &row.1).max_by_key(|row| row.length).unwrap_or(&empty);
        let [row_aims, column_aims] =
            [(false, shown.contents), (true, widest)].map(|(is_column, contents)| {
                let mut aims = self.aims(shown.value, is_column, contents);
                aims.retain(|aim| slot.is_pointed_at && aim.0 < contents.length);
                aims
            });
        let changed_rows = rows.iter().filter(|row| row.2.is_some()).map(|row| row.0.index).take(3);
        let row_focuses: Vec<u64> =
            changed_rows.chain(changed(&shown.difference)).chain(row_aims.iter().map(|aim| aim.0)).collect();
        let column_focuses: Vec<u64> =
            differences.iter().flat_map(changed).take(3).chain(column_aims.iter().map(|aim| aim.0)).collect();
        let (start, top) = (area.x + left, area.y + NAME + INDEXES);
        let axis = |start: f32, pitch: f32, count: usize, contents: &Contents, focuses: &[u64]| {
            let room = Room::new(start, pitch * count as f32, pitch..=pitch).packed();
            wrap(room, contents, 0, focuses, 1).swap_remove(0)
        };
        let grid = Grid {
            key: shown.key.clone(),
            rows: axis(top, line, down, shown.contents, &row_focuses),
            columns: axis(start, pitch, across, widest, &column_focuses),
        };

        let Area { width, height, .. } = grid.area();
        self.backdrop(
            shown,
            0,
            &grid.columns,
            Area { x: start - 1.0, y: top - 1.0, width: width + 2.0, height: height + 3.0 },
        );
        if rows.is_empty() {
            self.scene
                .text(area.x + 4.0, top + line / 2.0, &say!("empty", "비어 있음"), 12.0, Role::Muted)
                .start();
        }
        grid.draw_row_gaps(self.scene);
        grid.number_columns(self.scene, top - 8.0, &|column| column.to_string());
        grid.number_rows(self.scene, &|row| row.to_string());
        self.point(&grid.columns.row(&format!("{} columns", shown.key), top + height, 0.0), &column_aims);
        self.point_at_rows(&grid, &row_aims);
        for (place, (entry, contents, _)) in
            rows.iter().enumerate().filter(|(_, row)| grid.rows.shows(row.0.index))
        {
            let (row, is_new) = (grid.row(entry.index), shown.difference.touches(entry.index));
            self.scene.group(&row.key, u64::MAX, start, row.y);
            // Rows that are one list, as `[[0] * n] * n` makes them, are drawn once.
            if let Some((twin, ..)) = rows[..place].iter().find(|other| other.0.value == entry.value) {
                let text = format!("= {}[{}]", slot.label(), twin.index);
                self.scene
                    .text(4.0, 0.0, &text, 11.5, Role::Chosen)
                    .mono()
                    .start()
                    .fit(area.width - left - 4.0);
                continue;
            }
            if contents.length == 0 {
                self.scene
                    .text(pitch / 2.0, 0.0, &"[ ]", 12.0, if is_new { Role::Look } else { Role::Muted })
                    .mono();
            }
            let is_aimed_at = |aims: &[Aim], index: u64| aims.iter().any(|aim| aim.0 == index);
            let tone = |column: u64| match is_aimed_at(&row_aims, entry.index)
                && is_aimed_at(&column_aims, column)
            {
                _ if is_new || differences[place].touches(column) => Tone::Look,
                true => Tone::Chosen,
                false => Tone::Plain,
            };
            let (key, difference) = (row.key.clone(), Difference::default());
            let inner = Shown { value: entry.value, contents, difference, key, ..*shown };
            self.items(&row.until(contents.length), &inner, &tone);
        }
    }

    /// The names that share a row share one pointer.
    fn point_at_rows(&mut self, grid: &Grid<u64>, aims: &[Aim]) {
        for (place, (row, first)) in aims.iter().enumerate() {
            let y = grid.rows.at(*row);
            if aims[..place].iter().any(|aim| grid.rows.at(aim.0) == y) {
                continue;
            }
            let names: Vec<&str> =
                aims.iter().filter(|aim| grid.rows.at(aim.0) == y).map(|aim| &*aim.1).collect();
            let tip = 12.0 - typeset::width(&row.to_string(), 10.0, false);
            self.scene.group(&format!("{} row {first}", grid.key), 0, grid.columns.start() - 20.0, y);
            self.scene.path("MLLZ", &[tip, 0.0, tip - 6.0, -4.5, tip - 6.0, 4.5], Role::Chosen);
            self.scene
                .text(tip - 8.0, 0.0, &names.join(","), 11.5, Role::Chosen)
                .mono()
                .bold()
                .end()
                .fit(38.0 + tip);
        }
    }
}
