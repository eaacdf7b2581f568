#include <vector>
using namespace std;

int solution(vector<vector<int>> board, vector<int> moves) {
  int n = board.size();
  vector<vector<int>> columns(n);
  for (int row = n - 1; row >= 0; row--) {
    for (int col = 0; col < n; col++) {
      int doll = board[row][col];
      if (doll == 0) {
        // @skip
        continue;
      }
      // @stack
      columns[col].push_back(doll);
    }
  }
  vector<int> basket;
  int answer = 0;
  for (int move : moves) {
    // @move
    int col = move - 1;
    if (columns[col].empty()) {
      // @miss
      continue;
    }
    int doll = columns[col].back();
    // @grab
    columns[col].pop_back();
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
