function solution(stones, k) {
  let best = Infinity;
  for (let start = 0; start + k <= stones.length; start++) {
    // @window
    let top = 0;
    for (let i = start; i < start + k; i++) {
      // @look
      if (stones[i] > top) {
        // @higher
        top = stones[i];
      }
    }
    // @keep
    if (top < best) {
      // @best
      best = top;
    }
  }
  // @done
  return best;
}
