#include <climits>
#include <vector>
using namespace std;

int solution(vector<int> stones, int k) {
  int best = INT_MAX, n = stones.size();
  int top = -1;
  // @window
  for (int start = 0; start + k <= n; start++) {
    int i = start + k - 1;
    if (start > 0 && stones[i] >= stones[top]) {
      // @enter
      top = i;
      // @stay
    } else if (top < start) {
      // @lost
      top = start;
      for (i = start; i < start + k; i++) {
        // @look
        if (stones[i] >= stones[top]) {
          // @higher
          top = i;
        }
      }
    }
    // @keep
    if (stones[top] < best) {
      // @best
      best = stones[top];
    }
  }
  // @done
  return best;
}
