import java.util.*;

class Solution {
  public int solution(String[] user_id,
                      String[] banned_id) {
    List<List<Integer>> fits = new ArrayList<>();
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
    Set<Integer> masks = Set.of(0);
    for (List<Integer> users : fits) {
      // @level
      Set<Integer> grown = new HashSet<>();
      for (int mask : masks) {
        for (int user : users) {
          // @used
          if ((mask & (1 << user)) != 0) continue;
          // @add @twin
          grown.add(mask | (1 << user));
        }
      }
      masks = grown;
    }
    // @done
    return masks.size();
  }
}
