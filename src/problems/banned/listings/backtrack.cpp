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

void search(const vector<vector<int>>& fits,
            set<int>& found, size_t depth, int mask) {
  if (depth == fits.size()) {
    // @found @twin
    found.insert(mask);
    return;
  }
  // @back
  for (int user : fits[depth]) {
    // @used
    if (mask & (1 << user)) continue;
    // @pick
    search(fits, found, depth + 1, mask | (1 << user));
  }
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
  set<int> found;
  search(fits, found, 0, 0);
  // @done
  return found.size();
}
