use std::rc::Rc;

use super::{
    input::Crane,
    machine::{Act, Machine, drop_in},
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
    [Act::Wait, Act::Wait, Act::Wait, Act::Travel, Act::Grab, Act::Miss, Act::Push, Act::Pop, Act::Finish]
        [event as usize]
}

impl Replay for State {
    type Case = Crane;
    type Event = Event;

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
            answer += drop_in(tracer, &mut basket, doll, [Push, Pop])?;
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
        let machine = &self.machine;
        let text = match last {
            Start => Text(
                "First make a stack of each column, reading the board from its bottom row up.",
                "먼저 격자를 맨 아랫줄부터 읽어 열마다 스택을 만듭니다.",
            ),
            Stack => {
                Text("Put doll {2} on the stack of column {1}.", "{2}번 인형을 {1}번 열의 스택에 쌓습니다.")
            }
            Skip => Text(
                "Row {0} of column {1} is empty. Skip it.",
                "{1}번 열의 {0}번째 칸은 비어 있어 건너뜁니다.",
            ),
            _ => return machine.caption(act(last)),
        };
        text.fill(&[&(machine.row + 1), &(machine.col + 1), &machine.kind(machine.held)])
    }

    fn variables(&self) -> Vec<Variable> {
        self.machine.variables()
    }

    fn draw(&self, last: Event, scene: &mut Scene) {
        self.machine.draw(scene, act(last), Some(self.stacked));
    }

    fn locate(&self, share: f32) -> Position {
        self.machine.locate(share)
    }
}
