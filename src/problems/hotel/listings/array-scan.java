class Solution {
  public long[] solution(long k, long[] room_number) {
    // @allocate
    boolean[] booked = new boolean[Math.toIntExact(k + 1)];
    long[] answer = new long[room_number.length];
    for (int i = 0; i < answer.length; i++) {
      // @ask
      long want = room_number[i];
      int room = (int) want;
      while (booked[room]) {
        // @taken
        room++;
      }
      answer[i] = room;
      // @give
      booked[room] = true;
    }
    // @done
    return answer;
  }
}
