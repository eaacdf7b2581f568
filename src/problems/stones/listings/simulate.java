class Solution {
  public int solution(int[] stones, int k) {
    int crossed = 0;
    while (true) {
      // @friend
      int life = k;
      for (int i = 0; i < stones.length; i++) {
        if (stones[i] > 0) {
          life = k;
          // @step
          stones[i]--;
        } else {
          // @dead
          life--;
          if (life == 0) {
            // @done
            return crossed;
          }
        }
      }
      // @cross
      crossed++;
    }
  }
}
