import java.util.*;

class Solution {
  List<List<Integer>> fits;
  Set<Integer> found;

  public int solution(String[] user_id,
                      String[] banned_id) {
    fits = new ArrayList<>();
    for (int depth = 0; depth < banned_id.length; depth++) {
      String regex = banned_id[depth].replace('*', '.');
      fits.add(new ArrayList<>());
      for (int user = 0; user < user_id.length; user++) {
        // @differ
        if (user_id[user].matches(regex)) {
          // @match
          fits.get(depth).add(user);
        }
      }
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
    for (int user : fits.get(depth)) {
      if ((mask & (1 << user)) != 0) {
        // @used
        continue;
      }
      // @pick @back
      search(depth + 1, mask | (1 << user));
    }
  }
}
