function solution(stones, k) {
  let best = Infinity;
  const window = [];
  let front = 0;
  // @enter
  for (let i = 0; i < stones.length; i++) {
    while (
      window.length > front &&
      stones[window[window.length - 1]] <= stones[i]
    ) {
      // @pop
      window.pop();
    }
    // @push
    window.push(i);
    if (window[front] <= i - k) {
      // @expire
      front++;
    }
    // @keep
    if (i >= k - 1 && stones[window[front]] < best) {
      // @best
      best = stones[window[front]];
    }
  }
  // @done
  return best;
}
