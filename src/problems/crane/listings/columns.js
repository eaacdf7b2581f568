function solution(board, moves) {
  const n = board.length;
  const columns = board.map(() => []);
  for (let row = n - 1; row >= 0; row--) {
    for (let col = 0; col < n; col++) {
      const doll = board[row][col];
      if (doll === 0) {
        // @skip
        continue;
      }
      // @stack
      columns[col].push(doll);
    }
  }
  const basket = [];
  let answer = 0;
  for (const move of moves) {
    // @move
    const col = move - 1;
    if (columns[col].length === 0) {
      // @miss
      continue;
    }
    // @grab
    const doll = columns[col].pop();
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
