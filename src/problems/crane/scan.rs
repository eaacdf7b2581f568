use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine, drop_in},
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
    [Act::Wait, Act::Travel, Act::Look, Act::Grab, Act::Miss, Act::Push, Act::Pop, Act::Finish]
        [event as usize]
}

impl Replay for State {
    type Case = Crane;
    type Event = Event;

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
            tracer.step(Grab)?;
            answer += drop_in(tracer, &mut basket, std::mem::take(&mut board[row][col]), [Push, Pop])?;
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
        self.machine.caption(act(last))
    }

    fn variables(&self) -> Vec<Variable> {
        let mut variables = self.machine.variables();
        variables.insert(1, number("row", self.machine.row));
        variables
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.machine.draw(scene, act(last), None);
    }

    fn locate(&self, share: f32) -> Position {
        self.machine.locate(share)
    }
}
