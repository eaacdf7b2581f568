#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>
using namespace std;

vector<int> solution(string s) {
  vector<vector<int>> sets;
  vector<int> numbers;
  string digits;
  for (char c : s) {
    if (c >= '0' && c <= '9') {
      digits += c;
    } else if (!digits.empty()) {
      numbers.push_back(stoi(digits));
      digits.clear();
      if (c == '}') {
        // @read
        sets.push_back(numbers);
        numbers.clear();
      }
    }
  }
  // @sort
  sort(sets.begin(), sets.end(), [](auto& a, auto& b) {
    return a.size() < b.size();
  });
  unordered_set<int> seen;
  vector<int> answer;
  // @take
  for (auto& members : sets) {
    for (int number : members) {
      if (seen.count(number)) {
        // @known
        continue;
      }
      seen.insert(number);
      // @new
      answer.push_back(number);
    }
  }
  // @done
  return answer;
}
