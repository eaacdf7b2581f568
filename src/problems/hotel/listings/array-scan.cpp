#include <vector>
using namespace std;

vector<long long> solution(long long k,
                           vector<long long> room_number) {
  // @allocate
  vector<bool> booked(k + 1);
  vector<long long> answer;
  // @ask
  for (long long want : room_number) {
    long long room = want;
    while (booked[room]) {
      // @taken
      room++;
    }
    answer.push_back(room);
    // @give
    booked[room] = true;
  }
  // @done
  return answer;
}
