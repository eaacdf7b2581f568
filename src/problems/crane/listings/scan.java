import java.util.*;

class Solution {
  public int solution(int[][] board, int[] moves) {
    Deque<Integer> basket = new ArrayDeque<>();
    int answer = 0;
    for (int move : moves) {
      // @move
      int col = move - 1, row = 0;
      while (row < board.length && board[row][col] == 0) {
        // @look
        row++;
      }
      if (row == board.length) {
        // @miss
        continue;
      }
      // @grab
      int doll = board[row][col];
      board[row][col] = 0;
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
