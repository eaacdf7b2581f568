#include <climits>
#include <vector>
using namespace std;

int solution(vector<int> stones, int k) {
  int best = INT_MAX, n = stones.size();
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
