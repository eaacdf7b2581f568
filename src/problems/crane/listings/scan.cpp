#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
  vector<int> basket;
  int answer = 0, n = board.size();
  for (int move : moves) {
    // @move
    int col = move - 1, row = 0;
    while (row < n && board[row][col] == 0) {
      // @look
      row++;
    }
    if (row == n) {
      // @miss
      continue;
    }
    // @grab
    int doll = board[row][col];
    board[row][col] = 0;
    if (!basket.empty() && basket.back() == doll) {
      basket.pop_back();
      // @pop
      answer += 2;
    } else {
      // @push
      basket.push_back(doll);
    }
  }
  // @done
  return answer;
}
