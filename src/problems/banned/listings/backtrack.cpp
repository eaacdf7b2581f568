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
  for (int user : fits[depth]) {
    if (mask & (1 << user)) {
      // @used
      continue;
    }
    // @pick @back
    search(fits, found, depth + 1, mask | (1 << user));
  }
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
  set<int> found;
  search(fits, found, 0, 0);
  // @done
  return found.size();
}
