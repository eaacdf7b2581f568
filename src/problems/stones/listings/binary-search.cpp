#include <algorithm>
#include <vector>
using namespace std;

int solution(vector<int> stones, int k) {
  int low = 0, n = stones.size();
  int high = *max_element(stones.begin(), stones.end());
  while (low < high) {
    // @guess
    int mid = (low + high + 1) / 2;
    int gap = 0;
    for (int i = 0; i < n && gap < k; i++) {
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
