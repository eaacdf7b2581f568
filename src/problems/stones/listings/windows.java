class Solution {
  public int solution(int[] stones, int k) {
    int best = Integer.MAX_VALUE, n = stones.length;
    for (int start = 0; start + k <= n; start++) {
      // @window
      int top = 0;
      for (int i = start; i < start + k; i++) {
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
}
