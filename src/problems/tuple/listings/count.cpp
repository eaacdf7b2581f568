#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

vector<int> solution(string s) {
  unordered_map<int, int> counts;
  string digits;
  for (char c : s.substr(1)) {
    // @open
    if (c == '{') continue;
    if (c != ',' && c != '}') {
      digits += c;
    } else if (!digits.empty()) {
      int number = stoi(digits);
      // @count
      counts[number]++;
      digits.clear();
    }
  }
  vector<int> answer;
  for (auto& entry : counts) answer.push_back(entry.first);
  // @pick
  sort(answer.begin(), answer.end(), [&](int a, int b) {
    return counts[a] > counts[b];
  });
  // @done
  return answer;
}
