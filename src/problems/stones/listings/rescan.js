function solution(stones, k) {
  let best = Infinity;
  let top = -1;
  // @window
  for (let start = 0; start + k <= stones.length; start++) {
    let i = start + k - 1;
    if (start > 0 && stones[i] >= stones[top]) {
      // @enter
      top = i;
      // @stay
    } else if (top < start) {
      // @lost
      top = start;
      for (i = start; i < start + k; i++) {
        // @look
        if (stones[i] >= stones[top]) {
          // @higher
          top = i;
        }
      }
    }
    // @keep
    if (stones[top] < best) {
      // @best
      best = stones[top];
    }
  }
  // @done
  return best;
}
