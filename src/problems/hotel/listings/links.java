import java.util.*;

class Solution {
  public long[] solution(long k, long[] room_number) {
    Map<Long, Long> pointer = new HashMap<>();
    long[] answer = new long[room_number.length];
    for (int i = 0; i < answer.length; i++) {
      // @ask
      long want = room_number[i];
      long room = want;
      while (pointer.containsKey(room)) {
        // @hop
        room = pointer.get(room);
      }
      answer[i] = room;
      // @give
      pointer.put(room, room + 1);
    }
    // @done
    return answer;
  }
}
