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
  vector<vector<int>> fits(banned_id.size());
  for (size_t depth = 0; depth < fits.size(); depth++) {
    for (size_t user = 0; user < user_id.size(); user++) {
      // @differ
      if (matches(banned_id[depth], user_id[user])) {
        // @match
        fits[depth].push_back(user);
      }
    }
  }
  vector<int> masks = {0};
  set<int> seen;
  for (auto& users : fits) {
    // @level
    vector<int> grown;
    for (int mask : masks) {
      for (int user : users) {
        if (mask & (1 << user)) {
          // @used
          continue;
        }
        int bigger = mask | (1 << user);
        if (seen.count(bigger)) {
          // @twin
          continue;
        }
        seen.insert(bigger);
        // @add
        grown.push_back(bigger);
      }
    }
    masks = grown;
  }
  // @done
  return masks.size();
}
