function solution(k, room_number) {
  const pointer = new Map();
  const answer = [];
  // @ask
  for (const want of room_number) {
    let room = want;
    const passed = [];
    while (pointer.has(room)) {
      passed.push(room);
      // @hop
      room = pointer.get(room);
    }
    answer.push(room);
    // @give
    pointer.set(room, room + 1);
    for (const taken of passed) {
      // @repoint
      pointer.set(taken, room + 1);
    }
  }
  // @done
  return answer;
}
