import java.util.*;

class Solution {
  List<List<Integer>> fits;
  Set<Integer> found;

  public int solution(String[] user_id,
                      String[] banned_id) {
    fits = new ArrayList<>();
    for (String pattern : banned_id) {
      String regex = pattern.replace('*', '.');
      List<Integer> users = new ArrayList<>();
      for (int user = 0; user < user_id.length; user++) {
        // @differ
        if (user_id[user].matches(regex)) {
          // @match
          users.add(user);
        }
      }
      fits.add(users);
    }
    found = new HashSet<>();
    search(0, 0);
    // @done
    return found.size();
  }

  void search(int depth, int mask) {
    if (depth == fits.size()) {
      // @found @twin
      found.add(mask);
      return;
    }
    // @back
    for (int user : fits.get(depth)) {
      // @used
      if ((mask & (1 << user)) != 0) continue;
      // @pick
      search(depth + 1, mask | (1 << user));
    }
  }
}
