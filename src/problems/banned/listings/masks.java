import java.util.*;

class Solution {
  public int solution(String[] user_id,
                      String[] banned_id) {
    List<List<Integer>> fits = new ArrayList<>();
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
    List<Integer> masks = List.of(0);
    Set<Integer> seen = new HashSet<>();
    for (List<Integer> users : fits) {
      // @level
      List<Integer> grown = new ArrayList<>();
      for (int mask : masks) {
        for (int user : users) {
          if ((mask & (1 << user)) != 0) {
            // @used
            continue;
          }
          int bigger = mask | (1 << user);
          if (seen.contains(bigger)) {
            // @twin
            continue;
          }
          seen.add(bigger);
          // @add
          grown.add(bigger);
        }
      }
      masks = grown;
    }
    // @done
    return masks.size();
  }
}
