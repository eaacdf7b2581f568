import java.util.*;

class Solution {
  public int solution(int[] stones, int k) {
    int low = 0;
    int high = Arrays.stream(stones).max().getAsInt();
    while (low < high) {
      // @guess
      int mid = (low + high + 1) / 2;
      int gap = 0;
      for (int i = 0; i < stones.length && gap < k; i++) {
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
}
