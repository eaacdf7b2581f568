function solution(k, room_number) {
  const booked = new Map();
  for (let room = 1; room <= k; room++) {
    // @fill
    booked.set(room, false);
  }
  const answer = [];
  // @ask
  for (const want of room_number) {
    let room = want;
    if (booked.get(want)) {
      room = k;
      for (const r of booked.keys()) {
        // @skip
        if (r > want && !booked.get(r)) {
          // @candidate
          room = Math.min(room, r);
        }
      }
    }
    answer.push(room);
    // @give
    booked.set(room, true);
  }
  // @done
  return answer;
}
