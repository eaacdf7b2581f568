use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine},
};
use crate::contract::prelude::*;

events!(Move, Look, Grab, Miss, Push, Pop, Done);

approach! {
    id: "scan",
    name: Text("Scan the column", "위에서부터 훑기"),
    idea: Text(
        "Look down the column for the first doll, and clear its cell. The basket is a stack, so only its top matters.",
        "열을 위에서부터 훑어 첫 인형을 집고 그 칸을 0으로 만듭니다. 바구니는 스택이라 맨 위만 비교하면 됩니다.",
    ),
    time: "O(moves·n)",
    memory: "O(moves)",
    limits: Text(
        "Fast enough: at most 30,000 looks. The usual slips are counting pairs instead of dolls, and not stopping at the first doll.",
        "많아야 30,000칸을 보므로 충분히 빠릅니다. 인형 수 대신 쌍의 수를 세거나, 첫 인형에서 멈추지 않는 실수가 흔합니다.",
    ),
}

#[derive(Clone)]
struct State {
    machine: Machine,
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

    fn run(Crane { board, moves }: &Crane, tracer: &mut Tracer) -> Traced<Arg> {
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
        Ok(Arg::Number(answer))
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
                "Even the bottom cell of column {1} is empty (0), so there is no doll to lift.",
                "{1}번 열은 맨 아래 칸까지 비어 있어서(0) 집을 인형이 없습니다.",
            )),
            Look => Some(Text(
                "This cell is empty (0), so the claw goes one lower, in search of the top doll of column {1}.",
                "이 칸은 비어 있으므로(0), {1}번 열의 맨 위 인형을 찾아 한 칸 더 내려갑니다.",
            )),
            Grab if self.machine.basket.is_empty() => Some(Text(
                "Doll {2} is the first that the claw meets in column {1}, so it goes to the basket.",
                "{1}번 열에서 처음 만난 인형은 {2}번입니다. 집어서 바구니로 가져갑니다.",
            )),
            Grab => Some(Text(
                "Doll {2} is the first that the claw meets in column {1}. Lift it, to compare with the {8} on top of the basket.",
                "{1}번 열에서 처음 만난 {2}번 인형을 집습니다. 바구니 맨 위의 {8}번과 같은지 볼 차례입니다.",
            )),
            Done => Some(Text(
                "{5:pair|pairs} vanished, so the answer is {5} × 2 = {4} dolls. On the way, the claw looked into {7:empty cell|empty cells}.",
                "{5}쌍이 사라졌으므로 정답은 {5} × 2 = {4}개입니다. 그동안 빈칸을 {7}번 들여다봤습니다.",
            )),
            _ => None,
        };
        self.machine.caption(act(last), own)
    }

    fn locals(&self, last: Event) -> Vec<Variable> {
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
