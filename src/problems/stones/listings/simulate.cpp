#include <vector>
using namespace std;

int solution(vector<int> stones, int k) {
  int crossed = 0, n = stones.size();
  while (true) {
    // @friend
    int life = k;
    for (int i = 0; i < n; i++) {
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
