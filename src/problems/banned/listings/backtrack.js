function solution(user_id, banned_id) {
  const fits = banned_id.map((pattern) => {
    const regex = `^${pattern.replace(/\*/g, ".")}$`;
    const users = [];
    for (let user = 0; user < user_id.length; user++) {
      // @differ
      if (user_id[user].match(regex)) {
        // @match
        users.push(user);
      }
    }
    return users;
  });
  const found = new Set();

  function search(depth, mask) {
    if (depth === fits.length) {
      // @found @twin
      found.add(mask);
      return;
    }
    // @back
    for (const user of fits[depth]) {
      // @used
      if (mask & (1 << user)) continue;
      // @pick
      search(depth + 1, mask | (1 << user));
    }
  }

  search(0, 0);
  // @done
  return found.size;
}
