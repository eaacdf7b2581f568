#include <climits>
#include <deque>
#include <vector>
using namespace std;

int solution(vector<int> stones, int k) {
  int best = INT_MAX, n = stones.size();
  deque<int> window;
  // @enter
  for (int i = 0; i < n; i++) {
    while (!window.empty()
        && stones[window.back()] <= stones[i]) {
      // @pop
      window.pop_back();
    }
    // @push
    window.push_back(i);
    if (window.front() <= i - k) {
      // @expire
      window.pop_front();
    }
    // @keep
    if (i >= k - 1 && stones[window.front()] < best) {
      // @best
      best = stones[window.front()];
    }
  }
  // @done
  return best;
}
