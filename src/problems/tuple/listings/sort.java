import java.util.*;

class Solution {
  public int[] solution(String s) {
    String inner = s.substring(2, s.length() - 2);
    int[][] sets = Arrays.stream(inner.split("\\},\\{"))
        .map(part -> Arrays.stream(part.split(","))
            // @read
            .mapToInt(Integer::parseInt).toArray())
        .toArray(int[][]::new);
    // @sort
    Arrays.sort(sets, (a, b) -> a.length - b.length);
    Set<Integer> seen = new HashSet<>();
    List<Integer> answer = new ArrayList<>();
    // @take
    for (int[] members : sets) {
      for (int number : members) {
        // @known
        if (seen.contains(number)) continue;
        seen.add(number);
        // @new
        answer.add(number);
      }
    }
    // @done
    return answer.stream().mapToInt(n -> n).toArray();
  }
}
