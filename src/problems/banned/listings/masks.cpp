#include <set>
#include <string>
#include <vector>
using namespace std;

bool matches(const string& pattern, const string& id) {
  if (pattern.size() != id.size()) return false;
  for (size_t i = 0; i < id.size(); i++) {
    if (pattern[i] != '*' && pattern[i] != id[i]) {
      return false;
    }
  }
  return true;
}

int solution(vector<string> user_id,
             vector<string> banned_id) {
  vector<vector<int>> fits;
  for (auto& pattern : banned_id) {
    fits.emplace_back();
    for (size_t user = 0; user < user_id.size(); user++) {
      // @differ
      if (matches(pattern, user_id[user])) {
        // @match
        fits.back().push_back(user);
      }
    }
  }
  set<int> masks = {0};
  for (auto& users : fits) {
    // @level
    set<int> grown;
    for (int mask : masks) {
      for (int user : users) {
        // @used
        if (mask & (1 << user)) continue;
        // @add @twin
        grown.insert(mask | (1 << user));
      }
    }
    masks = grown;
  }
  // @done
  return masks.size();
}
