#include <algorithm>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;

vector<int> solution(string s) {
  unordered_map<int, int> counts;
  string digits;
  for (char c : s.substr(1)) {
    if (c == '{') {
      // @open
      continue;
    }
    if (c != ',' && c != '}') {
      digits += c;
    } else if (!digits.empty()) {
      int number = stoi(digits);
      // @count
      counts[number]++;
      digits.clear();
    }
  }
  vector<pair<int, int>> byCount;
  for (auto [number, count] : counts) {
    byCount.push_back({count, number});
  }
  sort(byCount.rbegin(), byCount.rend());
  vector<int> answer;
  for (auto [count, number] : byCount) {
    // @pick
    answer.push_back(number);
  }
  // @done
  return answer;
}
