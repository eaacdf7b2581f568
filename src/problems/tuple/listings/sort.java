import java.util.*;

class Solution {
  public int[] solution(String s) {
    String inner = s.substring(2, s.length() - 2);
    List<int[]> sets = new ArrayList<>();
    for (String part : inner.split("\\},\\{")) {
      int[] numbers = Arrays.stream(part.split(","))
          .mapToInt(Integer::parseInt).toArray();
      // @read
      sets.add(numbers);
    }
    // @sort
    sets.sort((a, b) -> a.length - b.length);
    Set<Integer> seen = new HashSet<>();
    List<Integer> answer = new ArrayList<>();
    // @take
    for (int[] members : sets) {
      for (int number : members) {
        if (seen.contains(number)) {
          // @known
          continue;
        }
        seen.add(number);
        // @new
        answer.add(number);
      }
    }
    // @done
    return answer.stream().mapToInt(n -> n).toArray();
  }
}
