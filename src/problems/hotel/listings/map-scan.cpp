#include <algorithm>
#include <map>
#include <vector>
using namespace std;

vector<long long> solution(long long k,
                           vector<long long> room_number) {
  map<long long, bool> booked;
  for (long long room = 1; room <= k; room++) {
    // @fill
    booked[room] = false;
  }
  vector<long long> answer;
  // @ask
  for (long long want : room_number) {
    long long room = want;
    if (booked[want]) {
      room = k;
      for (auto [r, taken] : booked) {
        // @skip
        if (r > want && !taken) {
          // @candidate
          room = min(room, r);
        }
      }
    }
    answer.push_back(room);
    // @give
    booked[room] = true;
  }
  // @done
  return answer;
}
