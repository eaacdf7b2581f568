function solution(board, moves) {
  const basket = [];
  let answer = 0;
  for (const move of moves) {
    // @move
    let [col, row] = [move - 1, 0];
    while (row < board.length && board[row][col] === 0) {
      // @look
      row++;
    }
    if (row === board.length) {
      // @miss
      continue;
    }
    // @grab
    const doll = board[row][col];
    board[row][col] = 0;
    if (basket[basket.length - 1] === doll) {
      basket.pop();
      // @pop
      answer += 2;
    } else {
      // @push
      basket.push(doll);
    }
  }
  // @done
  return answer;
}
