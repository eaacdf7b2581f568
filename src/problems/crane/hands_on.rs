//! The reader works the crane, and tries to set off a chain in the basket.
//!
//! It stands among a lesson's rules, so it tells only what happened: neither how to make a chain, nor the method.

use super::{
    cabinet::{BOARD, Cabinet, FOOT, doll_scale, draw_burst, draw_claw, draw_doll},
    input::Crane,
    solver::vanished,
};
use crate::contract::hands_on::prelude::*;

pub static FIGURES: &[Figure] = &[Figure {
    id: "chain",
    task: Text(
        "Press a column to lift its top doll. Can you pop one pair right after another?",
        "열을 누르면 맨 위 인형을 집습니다. 한 쌍에 이어 다음 쌍까지 연달아 터뜨려 보세요.",
    ),
    height: FLOOR + FOOT + 6.0,
    example: "[[0,0,0,0],[1,0,3,0],[3,2,2,1],[5,4,5,4]], []",
    limits: Text("Use a board of at most 5 × 5.", "격자는 5 × 5 이하로 적어 주세요."),
    open: &Typed(open),
}];

const FLOOR: f32 = 286.0;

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

    fn draw_machine(&self, scene: &mut Scene, cabinet: &Cabinet) {
        let basket = cabinet.basket(self.basket.len());
        let on_board = |col: usize, height: usize| cabinet.grid.at(self.piles.len() - 1 - height, col);
        let draw = |scene: &mut Scene, doll: Doll, at, scale| {
            draw_doll(scene, ("doll", doll.cell as u64), doll.kind, at, scale);
        };
        cabinet.draw(scene, &basket, None);
        cabinet.draw_board(scene);
        for (col, pile) in self.piles.iter().enumerate() {
            for (height, &doll) in pile.iter().enumerate() {
                draw(scene, doll, on_board(col, height), cabinet.scale());
            }
        }
        if self.beat == Beat::Pop {
            draw_burst(scene, self.played.moves.len(), &basket, self.basket.len() - 1);
        }
        for place in basket.axis.items() {
            draw(scene, self.basket[place], basket.at(place), doll_scale(basket.axis.pitch));
        }
        if let (Beat::Grab, Some(col), Some(doll)) = (self.beat, self.column(), self.taken) {
            let claw = on_board(col, self.piles[col].len());
            draw(scene, doll, claw, cabinet.scale());
            draw_claw(scene, claw, cabinet.scale(), true);
        } else {
            draw_claw(scene, cabinet.rest(), 1.0, false);
        }
    }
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
        scene.badge(true, Text("Longest chain", "최다 연속"), &self.longest, tone);
        let cabinet = Cabinet::whole(scene, FLOOR, self.piles.len());
        self.draw_machine(scene, &cabinet);
        for (col, pile) in self.piles.iter().enumerate() {
            let label = match pile.last() {
                Some(doll) => {
                    say!(
                        "Column {column}: doll {doll} on top",
                        "{column}열: 맨 위는 {doll}번 인형",
                        column = col + 1,
                        doll = doll.kind
                    )
                }
                None => say!("Column {column}: empty", "{column}열: 비어 있음", column = col + 1),
            };
            let (x, width) = (cabinet.x(col), cabinet.grid.columns.pitch);
            let area = Area { x: x - width / 2.0, y: BOARD - 2.0, width, height: FLOOR + FOOT + 2.0 - BOARD };
            controls.spot(col, area, &label).enabled(!pile.is_empty());
        }
        controls.undo(self.taken.is_some());
    }

    fn caption(&self) -> Message {
        let kind = self.taken.map_or(0, |doll| doll.kind);
        let under = self.basket.iter().rev().nth(1).map(|doll| doll.kind);
        let text = match (self.chain, under) {
            _ if self.taken.is_none() => Text(
                "The basket is empty. Two equal dolls vanish when one lands right on the other.",
                "바구니는 비어 있습니다. 같은 인형이 바로 위에 놓이면 둘 다 사라집니다.",
            ),
            _ if self.piles.iter().all(Vec::is_empty) => Text(
                "The board is empty: {vanished:doll|dolls} vanished, and your longest chain was {longest}.",
                "인형을 모두 집었습니다. {vanished}개가 사라졌고, 연달아 터뜨린 기록은 {longest}쌍입니다.",
            ),
            (0, None) => {
                Text("Doll {doll} lands in the empty basket.", "{doll}번 인형이 빈 바구니에 담겼습니다.")
            }
            (0, _) => Text(
                "Doll {doll} lands on doll {under}. They differ, so both stay.",
                "{doll}번 인형이 {under}번 인형 위에 놓였습니다. 서로 달라서 둘 다 남습니다.",
            ),
            (1, _) => Text(
                "Doll {doll} lands on another {doll}, so both vanish.",
                "{doll}번 인형끼리 만나 둘 다 사라졌습니다.",
            ),
            _ => Text(
                "The two {doll}s vanish too: a chain of {chain}!",
                "{doll}번 인형도 사라졌습니다. 연달아 {chain}쌍 성공!",
            ),
        };
        fill!(
            text,
            doll = kind,
            under = under.unwrap_or(0),
            vanished = vanished(&self.played),
            longest = self.longest,
            chain = self.chain
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn no_play_gives_away_the_hints_or_the_next_move() {
        let spoilers =
            ["top", "last", "next", "bring", "cover", "stack", "맨 위", "나중", "가져오", "덮", "스택"];
        let mut random = Random::new(1);
        let mut longest = 0;
        for _ in 0..200 {
            let board = (0..3).map(|_| (0..3).map(|_| random.between(1, 2) as u32).collect()).collect();
            let mut game = ChainGame::new(Crane { board, moves: Vec::new() });
            for _ in 0..20 {
                let said = format!("{:?}", game.caption()).to_lowercase();
                assert!(!spoilers.iter().any(|word| said.contains(word)), "{said}");
                game.act(FigureAction::Pick(random.index(3)));
                while game.advance() {}
            }
            longest = longest.max(game.longest);
        }
        assert!(longest > 1);
    }
}
