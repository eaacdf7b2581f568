function solution(s) {
  const sets = [];
  for (const part of s.slice(2, -2).split("},{")) {
    // @read
    sets.push(part.split(",").map(Number));
  }
  // @sort
  sets.sort((a, b) => a.length - b.length);
  const seen = new Set();
  const answer = [];
  // @take
  for (const members of sets) {
    for (const number of members) {
      if (seen.has(number)) {
        // @known
        continue;
      }
      seen.add(number);
      // @new
      answer.push(number);
    }
  }
  // @done
  return answer;
}
