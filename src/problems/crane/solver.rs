use super::input::Crane;
use crate::error::Result;

/// How many dolls vanish. `board` is square, its first row is the top, and `moves` names columns from 1.
///
/// ```
/// let board = [[0, 0, 0], [1, 0, 2], [2, 1, 3]];
/// assert_eq!(stepstones::solve_crane(&board, &[3, 1, 2, 1]), Ok(4));
/// ```
///
/// # Errors
/// With a board that is empty, not square or wider than 100, a doll above `u32::MAX`, a move that names no
/// column, or more than 100,000 moves.
pub fn solve_crane(board: &[impl AsRef<[u64]>], moves: &[u64]) -> Result<u32> {
    Ok(vanished(&Crane::new(board, moves)?))
}

pub(super) fn vanished(crane: &Crane) -> u32 {
    let side = crane.board.len();
    let mut next_row = vec![0; side];
    let mut basket = Vec::with_capacity(crane.moves.len());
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
