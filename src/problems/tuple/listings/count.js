function solution(s) {
  const counts = new Map();
  // @open
  for (const part of s.slice(2, -2).split("},{")) {
    for (const number of part.split(",").map(Number)) {
      // @count
      counts.set(number, (counts.get(number) || 0) + 1);
    }
  }
  const answer = [...counts.keys()];
  // @pick
  answer.sort((a, b) => counts.get(b) - counts.get(a));
  // @done
  return answer;
}
