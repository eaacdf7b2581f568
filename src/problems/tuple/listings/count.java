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
    List<Integer> order = new ArrayList<>(counts.keySet());
    order.sort((a, b) -> counts.get(b) - counts.get(a));
    int[] answer = new int[order.size()];
    for (int i = 0; i < answer.length; i++) {
      int number = order.get(i);
      // @pick
      answer[i] = number;
    }
    // @done
    return answer;
  }
}
