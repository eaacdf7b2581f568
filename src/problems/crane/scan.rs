use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine},
};
use crate::contract::prelude::*;

events! {
    Move("Move the claw", "집게 이동"),
    Look("Pass an empty cell", "빈칸 지나치기"),
    Grab("Grab a doll", "인형 집기"),
    Miss("Find the column empty", "빈 열 확인"),
    Push("A doll stays in the basket", "바구니에 쌓기"),
    Pop("A pair vanishes", "인형 사라짐"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "scan",
    name: Text("Scan the column", "위에서부터 훑기"),
    about: About {
        idea: Text(
            "Look down for the first doll; it vanishes if it matches the basket's top.",
            "열을 위에서부터 훑어 집은 인형이 바구니 맨 위와 같으면 둘 다 사라집니다.",
        ),
        time: "O(moves·n)",
        memory: "O(moves)",
        limits: Text(
            "Fast enough: at most 30,000 looks. The usual slips are counting pairs instead of dolls, and not stopping at the first doll.",
            "많아야 30,000칸을 보므로 충분히 빠릅니다. 인형 수 대신 쌍의 수를 세거나, 첫 인형에서 멈추지 않는 실수가 흔합니다.",
        ),
    },
    listings: listings!("scan"),
    engine: Engine::of::<State>(),
};

#[derive(Clone)]
pub struct State {
    pub machine: Machine,
    /// The empty cells that this move has passed.
    looked: usize,
}

fn act(event: Event) -> Act {
    match event {
        Start => Act::Wait,
        Look => Act::Look,
        Move => Act::Travel,
        Grab => Act::Grab,
        Miss => Act::Miss,
        Push => Act::Push,
        Pop => Act::Pop,
        Done => Act::Finish,
    }
}

impl Replay for State {
    type Case = Crane;
    type Event = Event;

    const WHY_SLOWER: Text = Text(
        "On every move it looks through the column's empty cells again.",
        "이동할 때마다 그 열의 빈칸을 위에서부터 다시 훑기 때문입니다.",
    );

    fn run(Crane { board, moves }: &Crane, tracer: &mut Tracer) -> Traced<u64> {
        let (mut board, mut basket, mut answer) = (board.clone(), Vec::new(), 0);
        for column in moves {
            let (col, mut row) = (*column as usize - 1, 0);
            tracer.round(Move)?;
            while row < board.len() && board[row][col] == 0 {
                tracer.step(Look)?;
                row += 1;
            }
            if row == board.len() {
                tracer.step(Miss)?;
                continue;
            }
            let doll = board[row][col];
            board[row][col] = 0;
            tracer.step(Grab)?;
            if basket.last() == Some(&doll) {
                basket.pop();
                answer += 2;
                tracer.step(Pop)?;
            } else {
                basket.push(doll);
                tracer.step(Push)?;
            }
        }
        tracer.phase(Done)?;
        Ok(answer)
    }

    fn start(case: Rc<Crane>) -> Self {
        Self { machine: Machine::new(case), looked: 0 }
    }

    fn apply(&mut self, event: Event) {
        match event {
            Move => (self.machine.row, self.looked) = (0, 0),
            Look => (self.machine.row, self.looked) = (self.looked, self.looked + 1),
            Grab => self.machine.row = self.looked,
            _ => {}
        }
        self.machine.apply(act(event));
    }

    fn weight(&self) -> usize {
        self.machine.weight()
    }

    fn caption(&self, last: Event) -> Message {
        let own = match last {
            Start => Some(Text(
                "Each move drops a column's top doll in the basket. Two alike in a row vanish: count them.",
                "열의 맨 위 인형을 바구니에 담다가, 같은 인형끼리 만나 사라진 개수를 셉니다.",
            )),
            Look if self.looked == self.machine.side() => Some(Text(
                "Column {column} is empty down to its last cell, so it has no doll for the basket.",
                "{column}열은 맨 아래 칸까지 비어 있어, 바구니에 담을 인형이 없습니다.",
            )),
            Look if self.looked == 1 => Some(Text(
                "The top cell of column {column} is empty, so the claw goes further down to find a doll.",
                "{column}열 맨 위 칸은 비어 있어서, 집게가 인형을 찾아 더 내려갑니다.",
            )),
            Look => Some(Text(
                "The {depth} cell down in column {column} is empty too, so the claw goes further to find a doll.",
                "{column}열은 위에서 {depth} 칸도 비어 있어, 집게가 인형을 찾아 더 내려갑니다.",
            )),
            Grab if self.machine.basket.is_empty() => Some(Text(
                "Doll {doll} is the topmost in column {column}, so the claw takes it to the empty basket.",
                "{column}열에서는 {doll}번 인형이 맨 위에 있으므로, 집어서 빈 바구니로 가져갑니다.",
            )),
            Grab => Some(Text(
                "Doll {doll} is the topmost in column {column}, so the claw takes it to compare with the basket's {top}.",
                "{column}열 맨 위의 {doll}번 인형을 집어, 바구니 맨 위의 {top}번 인형과 같은지 봅니다.",
            )),
            Done if self.machine.pairs.is_empty() => Some(Text(
                "No pair formed, so the answer is 0. The claw looked into {empty:empty cell|empty cells}.",
                "사라진 인형이 없어 정답은 0개입니다. 빈칸은 {empty}회 확인했습니다.",
            )),
            Done => Some(Text(
                "{pairs:pair|pairs} vanished, so the answer is {answer}. The claw looked into {empty:empty cell|empty cells}.",
                "{pairs}쌍이 사라져 정답은 {answer}개입니다. 빈칸은 {empty}회 확인했습니다.",
            )),
            _ => None,
        };
        self.machine.caption(act(last), own)
    }

    fn locals(&self, last: Event, _: Language) -> Vec<Local> {
        match last {
            Start => Vec::new(),
            _ => self.machine.locals(act(last), Some(self.looked as u32)),
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.machine.draw(scene, act(last), None);
    }

    fn locate(&self, share: f32) -> Position {
        self.machine.locate(share)
    }
}
