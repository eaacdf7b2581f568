function solution(k, room_number) {
  // @allocate
  const booked = new Array(k + 1).fill(false);
  const answer = [];
  // @ask
  for (const want of room_number) {
    let room = want;
    while (booked[room]) {
      // @taken
      room++;
    }
    // @give
    booked[room] = true;
    answer.push(room);
  }
  // @done
  return answer;
}
