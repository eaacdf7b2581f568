//! Tap a column to add a move; add, change and remove dolls; resize the board.

use std::rc::Rc;

use super::{
    cabinet::{BASKET, BOARD, CARRY, Cabinet, ROOF, column_name, doll_scale, draw_claw, draw_doll},
    input::{Crane, MAX_SIDE},
    machine::{Act, Machine},
    tally::move_width,
};
use crate::{
    contract::{
        editor::{Control, Editor, EditorSheet, TOUCH, Viewport, refuse},
        prelude::*,
    },
    error::Result,
    scene::{
        Area,
        kit::{FADED, Room},
    },
};

const FLOOR: f32 = 313.0;
const SMALLEST_CELL: f32 = 32.0;
/// The room for the rows' numbers.
const GUTTER: f32 = 22.0;
const MOVES: Text = Text("Moves", "이동");

#[derive(Clone, Copy, Default, PartialEq)]
enum Tool {
    #[default]
    Claw,
    Eraser,
    Doll(u32),
}

#[derive(Clone, Default)]
pub struct CraneEditor {
    tool: Tool,
    /// Until it is panned, the board shows its bottom rows.
    first_row: Option<u64>,
    first_col: u64,
    first_move: u64,
}

impl Editor for CraneEditor {
    type Case = Crane;

    fn draw(&self, case: &Rc<Crane>, sheet: &mut EditorSheet<Self>) -> Message {
        let (side, room) = (case.board.len() as u64, sheet.room() - GUTTER - BASKET);
        let rows =
            Viewport::new(self.first_row.unwrap_or(side), side, ((FLOOR - BOARD) / SMALLEST_CELL) as usize);
        let cols = Viewport::new(self.first_col, side, (room / SMALLEST_CELL) as usize);
        let cabinet =
            Cabinet::part(&sheet.scene, FLOOR, case.board.len(), [rows.items(), cols.items()], GUTTER);
        self.draw_tools(sheet);
        self.draw_machine(&mut sheet.scene, &play(case), &cabinet);
        match self.tool {
            Tool::Claw => sheet.group(Text("Columns", "열"), |sheet| add_columns(sheet, &cabinet)),
            tool => sheet.group(Text("Board", "격자"), |sheet| add_cells(sheet, case, &cabinet, tool)),
        }
        sheet.row(FLOOR + 22.0);

        let space =
            Room::new(MARGIN + 4.0, sheet.room() - 8.0, move_width(case.board.len()) + 4.0..=52.0).packed();
        let moves = Viewport::new(self.first_move, case.moves.len() as u64, space.capacity());
        sheet.group(MOVES, |sheet| draw_moves(sheet, case, moves, space, &cabinet));
        sheet.stepper("side", &Text("Board size", "격자 크기"), (side, 1..=MAX_SIDE as u64), side, resize);
        sheet.tool("clear", Text("Clear moves", "이동 모두 삭제"), |_, case| {
            case.moves.clear();
            Ok(say!("Removed every move.", "이동을 모두 삭제했습니다."))
        });
        sheet.pager("moves", MOVES, moves, 1, |editor| &mut editor.first_move);
        sheet.pager("cols", Text("Columns", "열"), cols, 1, |editor| &mut editor.first_col);
        sheet.pager("rows", Text("Rows", "행"), rows, 1, |editor| editor.first_row.insert(0));
        match self.tool {
            Tool::Claw => say!(
                "Tap a column to add a move; the doll it takes fades. To change dolls, pick one at the top.",
                "열을 누르면 이동이 추가되고 뽑힌 인형은 흐려집니다. 인형을 바꾸려면 위에서 인형을 고르세요."
            ),
            Tool::Eraser => say!("Tap a doll to remove it.", "인형을 누르면 지워집니다."),
            Tool::Doll(doll) => say!(
                "Tap an empty cell to drop doll {doll} in, or another doll to change it.",
                "빈칸을 누르면 {doll}번 인형이 쌓이고, 다른 인형을 누르면 {doll}번으로 바뀝니다.",
                doll
            ),
        }
    }
}

/// The machine after every move.
fn play(case: &Rc<Crane>) -> Machine {
    let mut machine = Machine::new(case.clone());
    for _ in &case.moves {
        machine.apply(Act::Travel);
        let Some(row) = (0..machine.side()).find(|&row| *machine.cell(row, machine.col) > 0) else {
            continue;
        };
        machine.row = row;
        machine.apply(Act::Grab);
        let is_twin = machine.in_basket(0) == Some(machine.kind(machine.held));
        machine.apply(if is_twin { Act::Pop } else { Act::Push });
    }
    machine
}

impl CraneEditor {
    fn draw_tools(&self, sheet: &mut EditorSheet<Self>) {
        let dolls = (((sheet.room() - 36.0) / TOUCH) as u32 - 2).min(9);
        let held = if let Tool::Doll(doll) = self.tool { doll } else { 0 };
        let width = (TOUCH * (dolls + 2) as f32 + 64.0).min(sheet.room() + 16.0);
        let mut bar = Area::around(sheet.scene.width / 2.0, ROOF / 2.0, width, TOUCH);
        let palette = (1..=dolls).map(|doll| Tool::Doll(if doll == dolls { doll.max(held) } else { doll }));
        sheet.group(Text("Tools", "도구"), |sheet| {
            for (place, tool) in (0..).zip([Tool::Claw, Tool::Eraser].into_iter().chain(palette)) {
                let (key, area) = (Control::key("tool", place), bar.take(TOUCH));
                sheet.face(&key, area, if tool == self.tool { Tone::Chosen } else { Tone::Faint });
                let label = draw_tool(&mut sheet.scene, tool, area);
                let choose = move |editor: &mut Self, _: &mut Crane| {
                    editor.tool = tool;
                    Ok(Message::default())
                };
                sheet.spot(key, area, &label, choose).pressed(tool == self.tool);
            }
        });
        let (label, doll) =
            (Text("Any doll, by number", "번호로 인형 고르기"), if held > 0 { held } else { dolls + 1 });
        sheet.number_field("doll", bar, &label, (doll.into(), 1..=u32::MAX.into()), |editor, _, doll| {
            editor.tool = Tool::Doll(doll as u32);
            Ok(Message::default())
        });
    }

    fn draw_machine(&self, scene: &mut Scene, machine: &Machine, cabinet: &Cabinet) {
        let (grid, basket) = (&cabinet.grid, cabinet.basket(machine.basket.len()));
        cabinet.draw(scene, &basket, None);
        cabinet.draw_board(scene);
        grid.number_rows(scene, &|row| (row + 1).to_string());
        for col in grid.columns.items() {
            self.draw_pile(scene, machine, cabinet, col);
        }
        let is_over_board = self.tool == Tool::Claw && machine.moved > 0 && grid.columns.shows(machine.col);
        for place in basket.axis.items() {
            let (doll, scale) = (machine.basket[place], doll_scale(basket.axis.pitch));
            let is_newest = is_over_board && doll == machine.held && grid.rows.shows(machine.row);
            draw_doll(scene, ("kept", doll.into()), machine.kind(doll), basket.at(place), scale).origin =
                is_newest.then(|| grid.at(machine.row, machine.col));
        }
        let claw = if is_over_board { (cabinet.x(machine.col), CARRY) } else { cabinet.rest() };
        draw_claw(scene, claw, cabinet.scale().min(1.0), false);
    }

    fn draw_pile(&self, scene: &mut Scene, machine: &Machine, cabinet: &Cabinet, col: usize) {
        let (side, rows) = (machine.side(), &cabinet.grid.rows);
        let doll_in = |row: usize| machine.case.board[row][col];
        for row in rows.items().rev().filter(|&row| doll_in(row) > 0) {
            // A doll is keyed by its number and how many like it lie below, so that it falls when one goes.
            let doll = doll_in(row);
            let twins = (row + 1..side).filter(|&below| doll_in(below) == doll).count();
            let key = (u64::from(doll) << 16) + (col * MAX_SIDE + twins) as u64;
            let group = draw_doll(scene, ("doll", key), doll, cabinet.grid.at(row, col), cabinet.scale());
            let is_taken = self.tool == Tool::Claw && machine.cells[row * side + col] == 0;
            group.alpha = if is_taken { FADED } else { 1.0 };
            group.origin = (self.tool == Tool::Doll(doll)).then(|| (cabinet.x(col), CARRY));
        }
        let below = (rows.view().end..side).filter(|&row| doll_in(row) > 0).count();
        if below > 0 && rows.items().all(|row| doll_in(row) == 0) {
            scene.group("below", col as u64, cabinet.x(col), FLOOR - 9.0);
            scene.text(0.0, 0.0, &format!("↓{below}"), 10.0, Role::Ink);
        }
    }
}

/// Draws a tool on its button, and gives its name.
fn draw_tool(scene: &mut Scene, tool: Tool, area: Area) -> Message {
    match tool {
        Tool::Claw => {
            scene.line(&[0.0, -12.0, 0.0, -4.0], Role::Chosen, 2.2);
            for side in [-1.0, 1.0] {
                let arm = [0.0, -4.0, side * 14.0, -2.0, side * 6.0, 11.0];
                scene.path("MQ", &arm, Role::None).stroke(Role::Chosen, 2.4);
            }
            scene.circle(0.0, -4.0, 3.0, Role::Paper).stroke(Role::Chosen, 2.0);
            say!("Claw: add moves", "집게: 이동 추가")
        }
        Tool::Eraser => {
            let body = [-11.0, 3.0, 2.0, -10.0, 11.0, -1.0, 1.0, 9.0, -5.0, 9.0];
            scene.path("MLLLLZ", &body, Role::RejectSoft).stroke(Role::Reject, 1.8);
            scene
                .path("MLML", &[-5.0, -3.0, 4.0, 6.0, 1.0, 9.0, 11.0, 9.0], Role::None)
                .stroke(Role::Reject, 1.8);
            say!("Eraser: remove dolls", "지우개: 인형 삭제")
        }
        Tool::Doll(doll) => {
            let (x, y) = area.middle();
            scene.group("sample", doll.into(), x, y + 1.5).scale = 0.85;
            critter::draw(scene, doll.into());
            say!("Doll {doll}", "{doll}번 인형", doll)
        }
    }
}

fn add_columns(sheet: &mut EditorSheet<CraneEditor>, cabinet: &Cabinet) {
    let (width, y) = (cabinet.grid.columns.pitch, CARRY - 20.0);
    for col in cabinet.grid.columns.items() {
        let area = Area { x: cabinet.x(col) - width / 2.0, y, width, height: FLOOR + 20.0 - y };
        let label = say!("Add a move to column {column}", "{column}열로 이동 추가", column = col + 1);
        sheet.spot(Control::key("column", col as u64 + 1), area, &label, move |editor, case| {
            case.moves.push(col as u32 + 1);
            editor.first_move = u64::MAX;
            Ok(say!(
                "Move {turn} goes to column {column}.",
                "{turn}회차 이동은 {column}열입니다.",
                turn = case.moves.len(),
                column = col + 1
            ))
        });
    }
}

fn add_cells(sheet: &mut EditorSheet<CraneEditor>, case: &Crane, cabinet: &Cabinet, tool: Tool) {
    let (rows, columns) = (&cabinet.grid.rows, &cabinet.grid.columns);
    let shown = Viewport::new(rows.view().start as u64, case.board.len() as u64, rows.view().len());
    for (row, col) in rows.items().flat_map(|row| columns.items().map(move |col| (row, col))) {
        let label = match case.board[row][col] {
            0 => say!(
                "Row {row}, column {column}: empty",
                "{row}행 {column}열: 빈칸",
                row = row + 1,
                column = col + 1
            ),
            doll => say!(
                "Row {row}, column {column}: doll {doll}",
                "{row}행 {column}열: {doll}번 인형",
                row = row + 1,
                column = col + 1,
                doll
            ),
        };
        let key = Control::key(&Control::key("cell", row as u64 + 1), col as u64 + 1);
        let area = Area::around(columns.at(col), rows.at(row), columns.pitch, rows.pitch);
        sheet.spot(key, area, &label, move |editor, case| {
            let Tool::Doll(doll) = tool else { return remove_doll(&mut case.board, row, col) };
            let board = &mut case.board;
            if board[row][col] > 0 {
                board[row][col] = doll;
                return Ok(say!(
                    "Row {row}, column {column} is now doll {doll}.",
                    "{row}행 {column}열을 {doll}번 인형으로 바꿨습니다.",
                    row = row + 1,
                    column = col + 1,
                    doll
                ));
            }
            let landing = (row..board.len()).take_while(|&row| board[row][col] == 0).last().unwrap_or(row);
            board[landing][col] = doll;
            if shown.count < shown.total {
                editor.first_row = Some(shown.showing(landing as u64));
            }
            Ok(say!(
                "Dropped doll {doll} into column {column}.",
                "{column}열에 {doll}번 인형을 넣었습니다.",
                doll,
                column = col + 1
            ))
        });
    }
}

/// Removes a doll. Those above it fall by one cell.
fn remove_doll(board: &mut [Vec<u32>], row: usize, col: usize) -> Result<Message> {
    let doll = board[row][col];
    if doll == 0 {
        return Err(refuse(say!("This cell has no doll to remove.", "이 칸에는 지울 인형이 없습니다.")));
    }
    for row in (0..=row).rev() {
        board[row][col] = if row > 0 { board[row - 1][col] } else { 0 };
    }
    Ok(say!(
        "Removed doll {doll} from column {column}.",
        "{column}열에서 {doll}번 인형을 지웠습니다.",
        doll,
        column = col + 1
    ))
}

/// Resizes the board, and keeps its bottom left corner.
fn resize(editor: &mut CraneEditor, case: &mut Crane, side: u64) -> Result<Message> {
    let (side, moves) = (side as usize, case.moves.len());
    case.board.reverse();
    case.board.resize(side, Vec::new());
    case.board.reverse();
    for row in &mut case.board {
        row.resize(side, 0);
    }
    case.moves.retain(|&col| col as usize <= side);
    editor.first_row = None;
    Ok(match moves - case.moves.len() {
        0 => say!("The board is now {side} × {side}.", "격자가 {side} × {side:이} 되었습니다.", side),
        lost => say!(
            "The board is now {side} × {side}, so {lost:move|moves} past its edge went too.",
            "격자가 {side} × {side:이} 되어, 범위를 벗어난 이동 {lost}회도 삭제했습니다.",
            side,
            lost
        ),
    })
}

fn draw_moves(
    sheet: &mut EditorSheet<CraneEditor>,
    case: &Crane,
    moves: Viewport,
    space: Room,
    cabinet: &Cabinet,
) {
    let mut row = sheet.row(TOUCH + 26.0);
    (row.y, row.height) = (row.y + 26.0, TOUCH);
    sheet.title(
        "moves",
        Area { y: row.y - 3.0, ..row },
        &say!("{count:move|moves}", "이동 {count}회", count = case.moves.len()),
    );
    let answer = say!("✓ Answer {answer}", "✓ 정답 {answer}", answer = super::solver::vanished(case));
    sheet.scene.group("answer", 0, row.x + row.width - 3.0, row.y - 11.0);
    sheet.scene.text(0.0, 0.0, &answer, 14.0, Role::Done).bold().end();
    let axis = space.run(case.moves.len(), moves.items());
    for index in axis.items() {
        let (col, width) = (case.moves[index] as usize - 1, axis.pitch - 4.0);
        let area = Area { x: axis.at(index) - axis.pitch / 2.0, width: axis.pitch, ..row };
        let is_newest = index + 1 == case.moves.len() && cabinet.grid.columns.shows(col);
        sheet.scene.group("move", index as u64, axis.at(index), row.middle().1 + 2.0).origin =
            is_newest.then(|| (cabinet.x(col), FLOOR + 10.0));
        sheet.scene.rect(-width / 2.0, -14.0, width, 28.0, 14.0, Role::Panel);
        sheet.scene.text(0.0, 0.0, &column_name(col), 11.0, Role::Ink);
        sheet.remove_mark(width / 2.0 - 4.0, -14.0);
        let label = say!(
            "Remove move {turn}, to column {column}",
            "{turn}회차 이동({column}열) 삭제",
            turn = index + 1,
            column = col + 1
        );
        let remove = move |editor: &mut CraneEditor, case: &mut Crane| {
            case.moves.remove(index);
            editor.first_move = moves.first;
            Ok(say!("Removed move {turn}.", "{turn}회차 이동을 삭제했습니다.", turn = index + 1))
        };
        sheet.spot(Control::key("move", index as u64 + 1), area, &label, remove).removes();
    }
}
