function solution(s) {
  const counts = new Map();
  // @open
  for (const part of s.slice(2, -2).split("},{")) {
    for (const number of part.split(",").map(Number)) {
      // @count
      counts.set(number, (counts.get(number) || 0) + 1);
    }
  }
  const byCount = [...counts].sort((a, b) => b[1] - a[1]);
  const answer = [];
  for (const [number] of byCount) {
    // @pick
    answer.push(number);
  }
  // @done
  return answer;
}
