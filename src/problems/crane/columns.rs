use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine},
};
use crate::contract::prelude::*;

events!(Stack, Skip, Move, Grab, Miss, Push, Pop, Done);

approach! {
    id: "columns",
    name: Text("A stack per column", "열마다 스택"),
    idea: Text(
        "First turn each column into a stack, from the bottom up. A move then pops one doll, with no searching.",
        "먼저 각 열을 아래에서부터 스택으로 만들어 둡니다. 그러면 이동할 때마다 찾을 필요 없이 하나만 꺼내면 됩니다.",
    ),
    time: "O(n² + moves)",
    memory: "O(n²)",
    limits: Text(
        "Holds on any input. The usual slips are stacking from the top row, and popping an empty column.",
        "어떤 입력에서도 빠릅니다. 맨 윗줄부터 쌓거나, 빈 열에서 꺼내려는 실수가 흔합니다.",
    ),
}

#[derive(Clone)]
struct State {
    machine: Machine,
    /// The cells read so far, from the bottom left.
    stacked: usize,
    heights: Vec<u32>,
}

fn act(event: Event) -> Act {
    match event {
        Start | Stack | Skip => Act::Wait,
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
        "It first reads the whole board into stacks, which only many moves pay back.",
        "스택을 만들려고 격자 전체를 먼저 읽기 때문입니다.",
    );

    fn run(Crane { board, moves }: &Crane, tracer: &mut Tracer) -> Traced<Arg> {
        let mut columns = vec![Vec::new(); board.len()];
        for cells in board.iter().rev() {
            for (col, &doll) in cells.iter().enumerate() {
                let event = if doll == 0 { Skip } else { Stack };
                if col == 0 {
                    tracer.phase(event)?
                } else {
                    tracer.step(event)?
                }
                if doll > 0 {
                    columns[col].push(doll);
                }
            }
        }
        let (mut basket, mut answer) = (Vec::new(), 0);
        for &column in moves {
            tracer.round(Move)?;
            let Some(doll) = columns[column as usize - 1].pop() else {
                tracer.step(Miss)?;
                continue;
            };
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
        let mut machine = Machine::new(case);
        machine.row = machine.side() - 1;
        Self { heights: vec![0; machine.side()], machine, stacked: 0 }
    }

    fn apply(&mut self, event: Event) {
        let (machine, side) = (&mut self.machine, self.heights.len());
        if matches!(event, Stack | Skip) {
            (machine.row, machine.col) = (side - 1 - self.stacked / side, self.stacked % side);
            self.stacked += 1;
        }
        machine.apply(act(event));
        let (col, height) = (machine.col, &mut self.heights[machine.col]);
        match event {
            // A doll above a gap falls onto its stack.
            Stack => {
                machine.held = std::mem::take(machine.cell(machine.row, col));
                *height += 1;
                *machine.cell(side - *height as usize, col) = machine.held;
            }
            Move => machine.row = side - (*height as usize).max(1),
            Grab => *height -= 1,
            _ => {}
        }
    }

    fn weight(&self) -> usize {
        self.machine.weight() + 4 * self.heights.len()
    }

    fn caption(&self, last: Event) -> Message {
        let own = match last {
            Start => Some(Text(
                "Read the board once, from the bottom up, into a stack for each column. Then no move has to search for its doll.",
                "격자를 아래에서부터 한 번만 읽어 열마다 스택을 만듭니다. 그러면 이동할 때 인형을 찾아 내려갈 필요가 없습니다.",
            )),
            Stack => Some(Text(
                "Put doll {2} on the stack of column {1}. Reading upwards leaves the doll to be lifted first on top.",
                "{2}번 인형을 {1}번 열의 스택에 쌓습니다. 아래부터 쌓으므로 먼저 뽑힐 인형이 맨 위에 옵니다.",
            )),
            Skip => Some(Text(
                "This cell is empty, so it stays out of the stack of column {1}. No move will have to look at it again.",
                "빈칸은 {1}번 열의 스택에 넣지 않습니다. 그래서 이동할 때 이 칸을 다시 볼 일이 없습니다.",
            )),
            Grab if self.machine.depth() == 0 => Some(Text(
                "Doll {2} is on top of the stack of column {1}, so one pop takes it for the basket.",
                "{1}번 열의 스택 맨 위에 있는 {2}번 인형을 바로 꺼내 바구니로 가져갑니다.",
            )),
            Grab => Some(Text(
                "One pop takes doll {2} off the stack of column {1}, for the basket. A scan would first look into {6:empty cell|empty cells}.",
                "{1}번 열의 스택에서 {2}번 인형을 바로 꺼내 바구니로 가져갑니다. 위에서부터 훑었다면 빈칸 {6}개를 봐야 했습니다.",
            )),
            Done => Some(Text(
                "{5:pair|pairs} vanished, so the answer is {5} × 2 = {4} dolls. Once built, the stacks saved {7:look|looks} into empty cells.",
                "{5}쌍이 사라졌으므로 정답은 {5} × 2 = {4}개입니다. 스택을 만들어 둔 덕에 빈칸 확인을 {7}번 아꼈습니다.",
            )),
            _ => None,
        };
        self.machine.caption(act(last), own)
    }

    fn locals(&self, last: Event) -> Vec<Variable> {
        let machine = &self.machine;
        let (col, side) = (machine.col, machine.side());
        let doll_at = |level: usize| machine.kind(machine.cells[(side - 1 - level) * side + col]).into();
        let stack = ("columns[col]", list_text(self.heights[col] as usize, &doll_at));
        match last {
            Start => Vec::new(),
            Stack | Skip => {
                vec![number("col", col), number("doll", machine.case.board[machine.row][col]), stack]
            }
            Move | Grab | Miss => {
                let mut locals = machine.locals(act(last), None);
                locals.insert(2, stack);
                locals
            }
            Push | Pop | Done => machine.locals(act(last), None),
        }
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.machine.draw(scene, act(last), Some(self.stacked));
    }

    fn locate(&self, share: f32) -> Position {
        self.machine.locate(share)
    }
}
