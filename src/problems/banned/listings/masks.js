function solution(user_id, banned_id) {
  const fits = banned_id.map(() => []);
  for (const [depth, pattern] of banned_id.entries()) {
    const regex = `^${pattern.replace(/\*/g, ".")}$`;
    for (const [user, name] of user_id.entries()) {
      // @differ
      if (name.match(regex)) {
        // @match
        fits[depth].push(user);
      }
    }
  }
  let masks = [0];
  const seen = new Set();
  for (const users of fits) {
    // @level
    const grown = [];
    for (const mask of masks) {
      for (const user of users) {
        if (mask & (1 << user)) {
          // @used
          continue;
        }
        const bigger = mask | (1 << user);
        if (seen.has(bigger)) {
          // @twin
          continue;
        }
        seen.add(bigger);
        // @add
        grown.push(bigger);
      }
    }
    masks = grown;
  }
  // @done
  return masks.length;
}
