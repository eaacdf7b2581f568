import java.util.*;

class Solution {
  public long[] solution(long k, long[] room_number) {
    Map<Long, Long> pointer = new HashMap<>();
    long[] answer = new long[room_number.length];
    for (int i = 0; i < answer.length; i++) {
      // @ask
      long want = room_number[i];
      long room = want;
      List<Long> passed = new ArrayList<>();
      while (pointer.containsKey(room)) {
        passed.add(room);
        // @hop
        room = pointer.get(room);
      }
      answer[i] = room;
      // @give
      pointer.put(room, room + 1);
      for (long taken : passed) {
        // @repoint
        pointer.put(taken, room + 1);
      }
    }
    // @done
    return answer;
  }
}
