import java.util.*;

class Solution {
  public int solution(int[] stones, int k) {
    int best = Integer.MAX_VALUE;
    Deque<Integer> window = new ArrayDeque<>();
    // @enter
    for (int i = 0; i < stones.length; i++) {
      while (!window.isEmpty()
          && stones[window.peekLast()] <= stones[i]) {
        // @pop
        window.pollLast();
      }
      // @push
      window.addLast(i);
      if (window.peekFirst() <= i - k) {
        // @expire
        window.pollFirst();
      }
      // @keep
      if (i >= k - 1 && stones[window.peekFirst()] < best) {
        // @best
        best = stones[window.peekFirst()];
      }
    }
    // @done
    return best;
  }
}
