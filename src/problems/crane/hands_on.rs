//! The reader works the crane, and tries to set off a chain in the basket.

use super::{
    input::Crane,
    picture::{BOARD, CARRY, ROOF, draw_burst, draw_claw},
    solver::vanished,
};
use crate::contract::hands_on::prelude::*;

pub static FIGURES: &[Figure] = &[Figure {
    id: "chain",
    task: Text(
        "Press a column to lift its top doll. Can you pop one pair right after another?",
        "열을 누르면 맨 위 인형을 집습니다. 한 쌍에 이어 다음 쌍까지 연달아 터뜨려 보세요.",
    ),
    height: FLOOR + 34.0,
    example: "[[0,0,0,0],[1,0,3,0],[3,2,2,1],[5,4,5,4]], []",
    limits: Text("Use a board of at most 5 × 5.", "격자는 5 × 5 이하로 적어 주세요."),
    open: &Typed(open),
}];

const FLOOR: f32 = 278.0;
const BASKET: f32 = WIDTH - MARGIN - 36.0;
/// The height of a doll in the basket, and how many of the top ones are in view.
const SEAT: f32 = 29.0;
const SEATS: usize = 5;

fn open(case: &Crane) -> Option<Box<dyn Playable>> {
    let board = case.board.clone();
    (board.len() <= 5).then(|| Box::new(ChainGame::new(Crane { board, moves: Vec::new() })) as _)
}

#[derive(Clone, Copy)]
struct Doll {
    /// The cell that it began in, which it is known by.
    cell: usize,
    kind: u32,
}

/// The beats of one move.
#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Rest,
    Grab,
    Drop,
    Pop,
}

struct ChainGame {
    /// The board, and the reader's moves.
    played: Crane,
    /// Each column's dolls, from the bottom.
    piles: Vec<Vec<Doll>>,
    basket: Vec<Doll>,
    /// The doll that the last move took, if there was one.
    taken: Option<Doll>,
    /// How many moves in a row have popped a pair, and the most so far.
    chain: u32,
    longest: u32,
    beat: Beat,
}

impl ChainGame {
    fn new(played: Crane) -> Self {
        let side = played.board.len();
        let pile = |col: usize| {
            let dolls =
                (0..side).rev().map(|row| Doll { cell: row * side + col, kind: played.board[row][col] });
            dolls.filter(|doll| doll.kind > 0).collect()
        };
        let piles = (0..side).map(pile).collect();
        Self { played, piles, basket: Vec::new(), taken: None, chain: 0, longest: 0, beat: Beat::Rest }
    }

    fn column(&self) -> Option<usize> {
        self.played.moves.last().map(|&column| column as usize - 1)
    }

    fn pitch(&self) -> f32 {
        (230.0 / self.piles.len() as f32).min(64.0)
    }

    fn on_board(&self, col: usize, height: usize) -> (f32, f32) {
        let tall = ((FLOOR - BOARD) / self.piles.len() as f32).min(44.0);
        (MARGIN + 8.0 + (col as f32 + 0.5) * self.pitch(), FLOOR - (height as f32 + 0.5) * tall)
    }

    /// How many of the basket's dolls are below the view. One that is just landing pushes none down.
    fn buried(&self) -> usize {
        self.basket.len().saturating_sub(SEATS + usize::from(matches!(self.beat, Beat::Drop | Beat::Pop)))
    }

    fn in_basket(&self, place: usize) -> (f32, f32) {
        (BASKET, FLOOR - ((place - self.buried()) as f32 + 0.5) * SEAT - 2.0)
    }

    fn draw_cabinet(&self, scene: &mut Scene) {
        scene.layer("cabinet");
        scene.rect(MARGIN, ROOF, WIDTH - 2.0 * MARGIN, FLOOR + 28.0 - ROOF, 12.0, Role::Sky);
        scene.rect(MARGIN + 10.0, ROOF + 8.0, WIDTH - 2.0 * MARGIN - 20.0, 4.0, 2.0, Role::Line);
        scene
            .rect(BASKET - 25.0, BOARD - 6.0, 50.0, FLOOR - BOARD + 8.0, 10.0, Role::Wood)
            .stroke(Role::WoodEdge, 1.6);
        let name = match self.buried() {
            0 => say!("Basket", "바구니"),
            buried => say!("{buried} below", "아래 {buried}개", buried),
        };
        scene.text(BASKET, FLOOR + 15.0, &name, 11.5, Role::Muted);
        for (col, pile) in self.piles.iter().enumerate() {
            let (x, width) = (self.on_board(col, 0).0, self.pitch() - 5.0);
            scene.group("lane", col as u64, x, FLOOR + 14.0);
            scene.rect(-width / 2.0, BOARD - FLOOR - 14.0, width, FLOOR - BOARD, 7.0, Role::Paper);
            scene.chip(&(col + 1), width, 20.0, if pile.is_empty() { Tone::Faint } else { Tone::Chosen });
        }
    }
}

fn draw_doll(scene: &mut Scene, doll: Doll, (x, y): (f32, f32), scale: f32) {
    let group = scene.group("doll", doll.cell as u64, x, y);
    (group.scale, group.route) = (scale, Route::Over(CARRY));
    critter::draw(scene, doll.kind.into());
}

impl Playable for ChainGame {
    fn act(&mut self, action: FigureAction) {
        if let FigureAction::Pick(col) = action {
            self.played.moves.push(col as u32 + 1);
            (self.taken, self.beat) = (self.piles[col].pop(), Beat::Grab);
            return;
        }
        let mut moves = std::mem::take(&mut self.played.moves);
        moves.pop();
        *self = Self::new(self.played.clone());
        for column in moves {
            self.act(FigureAction::Pick(column as usize - 1));
            while self.advance() {}
        }
    }

    fn advance(&mut self) -> bool {
        self.beat = match (self.beat, self.taken, &self.basket[..]) {
            (Beat::Rest, ..) => return false,
            (Beat::Grab, Some(doll), _) => {
                self.basket.push(doll);
                Beat::Drop
            }
            (Beat::Drop, _, [.., under, top]) if under.kind == top.kind => {
                self.chain += 1;
                self.longest = self.longest.max(self.chain);
                Beat::Pop
            }
            (Beat::Pop, ..) => {
                self.basket.truncate(self.basket.len() - 2);
                Beat::Rest
            }
            _ => {
                self.chain = 0;
                Beat::Rest
            }
        };
        true
    }

    fn draw(&self, scene: &mut Scene, controls: &mut FigureControls) {
        let is_pending = matches!(self.beat, Beat::Grab | Beat::Drop);
        let moves = self.played.moves[..self.played.moves.len() - usize::from(is_pending)].to_vec();
        let gone = vanished(&Crane { moves, ..self.played.clone() });
        scene.badge(false, Text("Vanished", "사라진 인형"), &gone, Tone::Chosen);
        let tone = if self.longest > 1 { Tone::Done } else { Tone::Plain };
        scene.badge(true, Text("Longest chain", "최고 연쇄"), &self.longest, tone);
        self.draw_cabinet(scene);
        let scale = if self.piles.len() < 5 { 1.2 } else { 1.0 };
        for (col, pile) in self.piles.iter().enumerate() {
            for (height, &doll) in pile.iter().enumerate() {
                draw_doll(scene, doll, self.on_board(col, height), scale);
            }
        }
        let claw = match (self.beat, self.column()) {
            (Beat::Grab, Some(col)) => self.on_board(col, self.piles[col].len()),
            (Beat::Drop, _) => self.in_basket(self.basket.len() - 1),
            _ => (BASKET, CARRY),
        };
        if self.beat == Beat::Pop {
            let (x, y) = self.in_basket(self.basket.len() - 1);
            draw_burst(scene, self.played.moves.len(), (x, y + SEAT / 2.0), SEAT + 4.0);
        }
        for (place, &doll) in self.basket.iter().enumerate().skip(self.buried()) {
            draw_doll(scene, doll, self.in_basket(place), 0.95);
        }
        if let (Beat::Grab, Some(doll)) = (self.beat, self.taken) {
            draw_doll(scene, doll, claw, scale);
        }
        draw_claw(scene, claw, 1.0, matches!(self.beat, Beat::Grab | Beat::Drop));
        for (col, pile) in self.piles.iter().enumerate() {
            let label = match pile.last() {
                Some(doll) => {
                    say!(
                        "Column {column}: doll {doll} on top",
                        "{column}번 열: 맨 위는 {doll}번 인형",
                        column = col + 1,
                        doll = doll.kind
                    )
                }
                None => say!("Column {column}: empty", "{column}번 열: 비어 있음", column = col + 1),
            };
            let (x, width) = (self.on_board(col, 0).0, self.pitch());
            let area = Area { x: x - width / 2.0, y: BOARD - 2.0, width, height: FLOOR + 28.0 - BOARD };
            controls.spot(col, area, &label).enabled(!pile.is_empty());
        }
        controls.undo(self.taken.is_some());
    }

    fn caption(&self) -> Message {
        let kind = self.taken.map_or(0, |doll| doll.kind);
        let under = |places: usize| self.basket.iter().rev().nth(places).map(|doll| doll.kind);
        let text = match (self.chain, under(0), under(1)) {
            _ if self.taken.is_none() => Text(
                "The basket is empty. Two equal dolls vanish when one lands right on the other.",
                "바구니는 비어 있습니다. 같은 인형이 바로 위에 놓이면 둘 다 사라집니다.",
            ),
            _ if self.piles.iter().all(Vec::is_empty) => Text(
                "The board is empty: {vanished:doll|dolls} vanished, and your longest chain was {longest}. Only the basket's top doll ever mattered.",
                "인형을 모두 집었습니다. {vanished}개가 사라졌고 최고 {longest}연쇄입니다. 매번 본 것은 바구니의 맨 위 인형뿐입니다.",
            ),
            (0, _, None) => Text(
                "Doll {doll} waits in the basket. Pop it now, or cover it and come back for it.",
                "{doll}번 인형이 바구니에서 기다립니다. 바로 터뜨려도 되고, 덮어 두었다가 나중에 터뜨려도 됩니다.",
            ),
            (0, ..) => Text(
                "Doll {doll} covers doll {under}. That one cannot pop until the {doll} above it is gone.",
                "{doll}번 인형이 {under}번을 덮었습니다. 위의 {doll}번이 사라지기 전에는 {under}번을 터뜨릴 수 없습니다.",
            ),
            (1, None, _) => Text(
                "The two {doll}s vanish, and the basket is empty. For a chain, leave another doll waiting under the pair.",
                "{doll}번 한 쌍이 사라져 바구니가 비었습니다. 연쇄를 만들려면 그 아래에 다른 인형을 깔아 두세요.",
            ),
            (1, ..) => Text(
                "The two {doll}s vanish, and doll {top} is on top again. Bring another {top} next for a chain.",
                "{doll}번 한 쌍이 사라지자 {top}번이 다시 맨 위가 됐습니다. 이어서 {top}번을 가져오면 연쇄입니다.",
            ),
            _ => Text(
                "A chain of {chain}! The covered {doll} came back to the top and met its pair. The last doll in is the first to go.",
                "{chain}연쇄! 덮여 있던 {doll}번이 다시 맨 위로 나와 짝을 만났습니다. 나중에 넣은 인형이 먼저 사라집니다.",
            ),
        };
        let (top, second) = (under(0).unwrap_or(0), under(1).unwrap_or(0));
        fill!(
            text,
            doll = kind,
            top,
            under = second,
            vanished = vanished(&self.played),
            longest = self.longest,
            chain = self.chain
        )
    }
}
