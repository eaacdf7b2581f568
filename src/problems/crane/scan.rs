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
    Miss("Empty column", "빈 열"),
    Push("Into the basket", "바구니에 넣기"),
    Pop("A pair vanishes", "인형 사라짐"),
    Done("Return the answer", "정답 반환"),
}

pub static APPROACH: Approach = Approach {
    id: "scan",
    name: Text("Scan the column", "위에서부터 훑기"),
    about: About {
        idea: Text(
            "Look down for the first doll; it vanishes if it matches the basket's top.",
            "열을 훑어 집은 첫 인형이 바구니 맨 위와 같으면 둘 다 사라집니다.",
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
                "For each move, look down the column for its first doll and drop it in the basket. Two alike in a row vanish.",
                "이동할 때마다 열을 위에서부터 훑어 첫 인형을 바구니에 담습니다. 같은 인형이 연달아 담기면 둘 다 사라집니다.",
            )),
            Look if self.looked == self.machine.side() => Some(Text(
                "Even the bottom cell of column {column} is empty. No doll goes to the basket, so none can vanish.",
                "{column}번 열은 맨 아래 칸까지 비었습니다. 바구니에 담을 인형이 없으니 사라질 인형도 없습니다.",
            )),
            Look if self.machine.basket.is_empty() => Some(Text(
                "This cell is empty, so look lower. The basket needs a doll before any pair can vanish.",
                "빈칸이라 한 칸 더 내려갑니다. 바구니에 인형을 담아야 짝을 지어 사라질 수 있습니다.",
            )),
            Look => Some(Text(
                "This cell is empty, so look lower. Finding a doll {top}, like the basket's top, would make a pair vanish.",
                "빈칸이라 한 칸 더 내려갑니다. 바구니 맨 위와 같은 {top}번 인형을 찾으면 한 쌍이 사라집니다.",
            )),
            Grab if self.machine.basket.is_empty() => Some(Text(
                "Doll {doll} is the first in column {column}. It goes to the empty basket, to wait for a match to vanish with.",
                "{column}번 열에서 처음 만난 {doll}번 인형을 집습니다. 빈 바구니에서 함께 사라질 짝을 기다리게 됩니다.",
            )),
            Grab => Some(Text(
                "Doll {doll} is the first in column {column}, so lift it. Will it vanish with the doll on top of the basket?",
                "{column}번 열에서 처음 만난 {doll}번 인형을 집습니다. 바구니 맨 위 인형과 함께 사라질까요?",
            )),
            Done => Some(Text(
                "{pairs:pair|pairs} vanished, so the answer is {pairs} × 2 = {answer} dolls. On the way, the claw looked into {empty:empty cell|empty cells}.",
                "{pairs}쌍이 사라졌으므로 정답은 {pairs} × 2 = {answer}개입니다. 그동안 빈칸을 {empty}번 들여다봤습니다.",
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
