//! Tap a column to add a move; add, change and remove dolls; resize the board.

use std::rc::Rc;

use super::{
    input::{Crane, MAX_SIDE},
    machine::{Act, Machine},
    picture::{BOARD, CARRY, Layout, ROOF, draw_claw},
};
use crate::{
    contract::{
        editor::{Control, Editor, EditorSheet, TOUCH, Viewport, refuse},
        prelude::*,
    },
    error::Result,
    scene::Area,
};

const FLOOR: f32 = 313.0;
const SMALLEST_CELL: f32 = 33.0;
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
        let (side, room) = (case.board.len() as u64, sheet.room() - 84.0);
        let rows =
            Viewport::new(self.first_row.unwrap_or(side), side, ((FLOOR - BOARD) / SMALLEST_CELL) as usize);
        let cols = Viewport::new(self.first_col, side, (room / SMALLEST_CELL) as usize);
        let wide = (room / cols.count as f32).min(68.0);
        let tall = ((FLOOR - BOARD) / rows.count as f32).min(wide).min(52.0);
        let left = MARGIN + 20.0 + (room - wide * cols.count as f32) / 2.0;
        let machine = play(case);
        let layout = Layout {
            rows: rows.items(),
            cols: cols.items(),
            left,
            floor: FLOOR,
            wide,
            tall,
            basket: left + wide * cols.count as f32 + 33.0,
            buried: machine.basket.len().saturating_sub(((FLOOR - BOARD + 0.5) / tall) as usize),
            is_miniature: false,
        };
        self.draw_tools(sheet);
        self.draw_machine(&mut sheet.scene, &machine, &layout);
        match self.tool {
            Tool::Claw => sheet.group(Text("Columns", "열"), |sheet| add_columns(sheet, &layout)),
            tool => sheet.group(Text("Board", "격자"), |sheet| add_cells(sheet, case, &layout, tool)),
        }
        sheet.row(FLOOR + 22.0);

        let moves = Viewport::new(self.first_move, case.moves.len() as u64, (sheet.room() / 35.0) as usize);
        sheet.group(MOVES, |sheet| draw_moves(sheet, case, moves, &layout));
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
        let is_twin =
            machine.basket.last().is_some_and(|&top| machine.kind(top) == machine.kind(machine.held));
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

    fn draw_machine(&self, scene: &mut Scene, machine: &Machine, layout: &Layout) {
        let (side, is_claw) = (machine.side(), self.tool == Tool::Claw);
        machine.draw_cabinet(scene, layout, Act::Wait, None);
        for col in layout.cols.clone() {
            // A doll is keyed by its number and how many like it lie below, so that it falls when one goes.
            let mut below: Vec<u32> = Vec::new();
            for row in (0..side).rev() {
                let doll = machine.case.board[row][col];
                if doll > 0 && layout.rows.contains(&row) {
                    let twins = below.iter().filter(|&&other| other == doll).count();
                    let key = (u64::from(doll) << 16) + (col * MAX_SIDE + twins) as u64;
                    let group = scene.group("doll", key, layout.x(col), layout.y(row));
                    let is_taken = is_claw && machine.cells[row * side + col] == 0;
                    (group.scale, group.alpha) = (layout.scale(), if is_taken { 0.4 } else { 1.0 });
                    group.origin = (self.tool == Tool::Doll(doll)).then(|| (layout.x(col), CARRY));
                    critter::draw(scene, doll.into());
                }
                below.push(doll);
            }
        }
        let is_over_board = is_claw && machine.moved > 0 && layout.cols.contains(&machine.col);
        for (place, &doll) in machine.basket[layout.buried..].iter().enumerate() {
            let group =
                scene.group("kept", doll.into(), layout.basket, FLOOR - (place as f32 + 0.5) * layout.tall);
            (group.scale, group.route) = (layout.scale(), Route::Over(CARRY));
            let is_newest = is_over_board && doll == machine.held && layout.rows.contains(&machine.row);
            group.origin = is_newest.then(|| (layout.x(machine.col), layout.y(machine.row)));
            critter::draw(scene, machine.kind(doll).into());
        }
        let x = if is_over_board { layout.x(machine.col) } else { layout.basket };
        draw_claw(scene, (x, CARRY), layout.scale().min(1.0), false);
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

fn add_columns(sheet: &mut EditorSheet<CraneEditor>, layout: &Layout) {
    for col in layout.cols.clone() {
        let (x, y) = (layout.x(col) - layout.wide / 2.0, CARRY - 20.0);
        let area = Area { x, y, width: layout.wide, height: FLOOR + 20.0 - y };
        let label = say!("Add a move to column {column}", "{column}번 열로 이동 추가", column = col + 1);
        sheet.spot(Control::key("column", col as u64 + 1), area, &label, move |editor, case| {
            case.moves.push(col as u32 + 1);
            editor.first_move = u64::MAX;
            Ok(say!(
                "Move {turn} goes to column {column}.",
                "{turn}번째 이동은 {column}번 열입니다.",
                turn = case.moves.len(),
                column = col + 1
            ))
        });
    }
}

fn add_cells(sheet: &mut EditorSheet<CraneEditor>, case: &Crane, layout: &Layout, tool: Tool) {
    let shown = Viewport::new(layout.rows.start as u64, case.board.len() as u64, layout.rows.len());
    for (row, col) in layout.rows.clone().flat_map(|row| layout.cols.clone().map(move |col| (row, col))) {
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
        let area = Area::around(layout.x(col), layout.y(row), layout.wide, layout.tall);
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
                "{column}번 열에 {doll}번 인형을 넣었습니다.",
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
        "{column}번 열에서 {doll}번 인형을 지웠습니다.",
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
            "격자가 {side} × {side:이} 되어, 범위를 벗어난 이동 {lost}개도 삭제했습니다.",
            side,
            lost
        ),
    })
}

fn draw_moves(sheet: &mut EditorSheet<CraneEditor>, case: &Crane, moves: Viewport, layout: &Layout) {
    let mut row = sheet.row(TOUCH + 26.0);
    (row.y, row.height) = (row.y + 26.0, TOUCH);
    sheet.title(
        "moves",
        Area { y: row.y - 3.0, ..row },
        &say!("{count:move|moves}", "이동 {count}번", count = case.moves.len()),
    );
    let answer = say!("✓ Answer {answer}", "✓ 정답 {answer}", answer = super::solver::vanished(case));
    sheet.scene.group("answer", 0, row.x + row.width - 3.0, row.y - 11.0);
    sheet.scene.text(0.0, 0.0, &answer, 14.0, Role::Done).bold().end();
    let pitch = (row.width / moves.count.max(1) as f32).min(42.0);
    for index in moves.items() {
        let (area, col) = (row.take(pitch), case.moves[index]);
        let (x, y) = area.middle();
        let is_newest = index + 1 == case.moves.len() && layout.cols.contains(&(col as usize - 1));
        sheet.scene.group("move", index as u64, x, y + 2.0).origin =
            is_newest.then(|| (layout.x(col as usize - 1), FLOOR + 10.0));
        sheet.scene.chip(&col, pitch - 6.0, 30.0, Tone::Plain);
        sheet.remove_mark(pitch / 2.0 - 6.0, -14.0);
        let label = say!(
            "Remove move {turn}, to column {column}",
            "{turn}번째 이동({column}번 열) 삭제",
            turn = index + 1,
            column = col
        );
        let remove = move |editor: &mut CraneEditor, case: &mut Crane| {
            case.moves.remove(index);
            editor.first_move = moves.first;
            Ok(say!("Removed move {turn}.", "{turn}번째 이동을 삭제했습니다.", turn = index + 1))
        };
        sheet.spot(Control::key("move", index as u64 + 1), area, &label, remove).removes();
    }
}
