import java.util.*;

class Solution {
  public long[] solution(long k, long[] room_number) {
    Map<Long, Boolean> booked = new LinkedHashMap<>();
    for (long room = 1; room <= k; room++) {
      // @fill
      booked.put(room, false);
    }
    long[] answer = new long[room_number.length];
    for (int i = 0; i < answer.length; i++) {
      // @ask
      long want = room_number[i];
      long room = want;
      if (booked.get(want)) {
        room = k;
        for (long r : booked.keySet()) {
          // @skip
          if (r > want && !booked.get(r)) {
            // @candidate
            room = Math.min(room, r);
          }
        }
      }
      answer[i] = room;
      // @give
      booked.put(room, true);
    }
    // @done
    return answer;
  }
}
