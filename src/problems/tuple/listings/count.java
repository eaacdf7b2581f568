import java.util.*;

class Solution {
  public int[] solution(String s) {
    String inner = s.substring(2, s.length() - 2);
    Map<Integer, Integer> counts = new HashMap<>();
    // @open
    for (String part : inner.split("\\},\\{")) {
      for (String digits : part.split(",")) {
        int number = Integer.parseInt(digits);
        // @count
        counts.merge(number, 1, Integer::sum);
      }
    }
    int[] answer = counts.keySet().stream()
        // @pick
        .sorted((a, b) -> counts.get(b) - counts.get(a))
        .mapToInt(n -> n).toArray();
    // @done
    return answer;
  }
}
