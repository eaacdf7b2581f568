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
      room = [...booked.keys()]
        // @skip
        .filter((r) => r > want && !booked.get(r))
        // @candidate
        .reduce((a, b) => Math.min(a, b));
    }
    // @give
    booked.set(room, true);
    answer.push(room);
  }
  // @done
  return answer;
}
