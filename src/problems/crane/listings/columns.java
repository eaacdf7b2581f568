import java.util.*;

class Solution {
  public int solution(int[][] board, int[] moves) {
    int n = board.length;
    List<Deque<Integer>> columns = new ArrayList<>();
    for (int col = 0; col < n; col++) {
      columns.add(new ArrayDeque<>());
    }
    for (int row = n - 1; row >= 0; row--) {
      for (int col = 0; col < n; col++) {
        int doll = board[row][col];
        if (doll == 0) {
          // @skip
          continue;
        }
        // @stack
        columns.get(col).addLast(doll);
      }
    }
    Deque<Integer> basket = new ArrayDeque<>();
    int answer = 0;
    for (int move : moves) {
      // @move
      int col = move - 1;
      if (columns.get(col).isEmpty()) {
        // @miss
        continue;
      }
      // @grab
      int doll = columns.get(col).pollLast();
      if (!basket.isEmpty() && basket.peekLast() == doll) {
        basket.pollLast();
        // @pop
        answer += 2;
      } else {
        // @push
        basket.addLast(doll);
      }
    }
    // @done
    return answer;
  }
}
