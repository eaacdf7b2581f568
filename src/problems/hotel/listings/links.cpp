#include <unordered_map>
#include <vector>
using namespace std;

vector<long long> solution(long long k,
                           vector<long long> room_number) {
  unordered_map<long long, long long> pointer;
  vector<long long> answer;
  // @ask
  for (long long want : room_number) {
    long long room = want;
    while (pointer.count(room)) {
      // @hop
      room = pointer[room];
    }
    answer.push_back(room);
    // @give
    pointer[room] = room + 1;
  }
  // @done
  return answer;
}
