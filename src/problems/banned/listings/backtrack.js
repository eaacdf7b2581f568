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
  const found = new Set();

  function search(depth, mask) {
    if (depth === fits.length) {
      // @found @twin
      found.add(mask);
      return;
    }
    for (const user of fits[depth]) {
      if (mask & (1 << user)) {
        // @used
        continue;
      }
      // @pick @back
      search(depth + 1, mask | (1 << user));
    }
  }

  search(0, 0);
  // @done
  return found.size;
}
