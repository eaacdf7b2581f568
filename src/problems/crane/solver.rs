use super::input::Crane;

/// How many dolls vanish.
pub fn solve(crane: &Crane) -> u32 {
    let side = crane.board.len();
    let mut next_row = vec![0; side];
    let mut basket = Vec::new();
    let mut vanished = 0;
    for &column in &crane.moves {
        let column = column as usize - 1;
        let Some(row) = (next_row[column]..side).find(|&row| crane.board[row][column] != 0) else {
            next_row[column] = side;
            continue;
        };
        next_row[column] = row + 1;
        let doll = crane.board[row][column];
        if basket.pop_if(|top| *top == doll).is_some() {
            vanished += 2;
        } else {
            basket.push(doll);
        }
    }
    vanished
}
