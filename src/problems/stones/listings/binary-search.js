function solution(stones, k) {
  let low = 0;
  let high = stones.reduce((a, b) => Math.max(a, b));
  while (low < high) {
    // @guess
    const mid = Math.floor((low + high + 1) / 2);
    let gap = 0;
    for (let i = 0; i < stones.length && gap < k; i++) {
      if (stones[i] >= mid) {
        // @dry
        gap = 0;
      } else {
        // @wet
        gap++;
      }
    }
    if (gap < k) {
      // @pass
      low = mid;
    } else {
      // @fail
      high = mid - 1;
    }
  }
  // @done
  return low;
}
