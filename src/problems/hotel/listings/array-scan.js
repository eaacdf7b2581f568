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
    answer.push(room);
    // @give
    booked[room] = true;
  }
  // @done
  return answer;
}
