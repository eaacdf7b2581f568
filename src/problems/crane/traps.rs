use crate::{contract::Trap, text::Text};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "pairs",
        name: Text("Counts pairs, not dolls", "인형이 아니라 쌍을 셈"),
        lesson: Text(
            "Two dolls vanish at once, so each pop adds 2.",
            "한 번 터질 때 인형이 두 개 사라지므로 2를 더해야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("1"),
    },
    Trap {
        id: "rows",
        name: Text("Reads rows as columns", "행과 열을 바꿔 읽음"),
        lesson: Text(
            "A move names a column: look down board[row][move - 1].",
            "moves의 값은 열 번호입니다. board[행][move - 1]을 위에서부터 살펴야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("0"),
    },
    Trap {
        id: "remove-by-value",
        name: Text("Removes from the basket by value", "바구니에서 값으로 삭제함"),
        lesson: Text(
            "Removing by value takes the lowest equal doll. Pop the top one instead.",
            "값으로 지우면 맨 아래의 같은 인형이 빠집니다. 맨 위 인형을 pop해야 합니다.",
        ),
        input: "[[1,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1,1,1,1]",
        wrong: Some("4"),
    },
    Trap {
        id: "empty-grab",
        name: Text("An empty grab goes into the basket", "빈 칸을 바구니에 담음"),
        lesson: Text(
            "An empty column gives nothing, so the basket must stay as it is.",
            "빈 열에서는 아무것도 집지 않으므로 바구니도 그대로여야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,1,1,0,0]], [2,1,3]",
        wrong: Some("0"),
    },
    Trap {
        id: "top-row",
        name: Text("Never clears the top row", "맨 윗줄 인형을 지우지 않음"),
        lesson: Text(
            "A doll lifted from the top row must leave the board too.",
            "맨 윗줄에서 집은 인형도 격자에서 지워야 합니다.",
        ),
        input: "[[1,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("2"),
    },
    Trap {
        id: "one-sweep",
        name: Text("Misses chain reactions", "연쇄 폭발을 놓침"),
        lesson: Text(
            "When a pair vanishes, the doll under it can pair with the next one.",
            "한 쌍이 사라지면 그 아래 인형이 다음 인형과 다시 짝이 될 수 있습니다.",
        ),
        input: "[[0,0,0,0,0],[1,0,0,0,0],[2,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0]], [1,1,1,1]",
        wrong: Some("2"),
    },
];
