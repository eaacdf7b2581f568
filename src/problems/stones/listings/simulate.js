function solution(stones, k) {
  let crossed = 0;
  while (true) {
    // @friend
    let life = k;
    for (let i = 0; i < stones.length; i++) {
      if (stones[i] > 0) {
        life = k;
        // @step
        stones[i]--;
      } else {
        // @dead
        life--;
        if (life === 0) {
          // @done
          return crossed;
        }
      }
    }
    // @cross
    crossed++;
  }
}
