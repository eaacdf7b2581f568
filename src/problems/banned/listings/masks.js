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
  let masks = new Set([0]);
  for (const users of fits) {
    // @level
    const grown = new Set();
    for (const mask of masks) {
      for (const user of users) {
        // @used
        if (mask & (1 << user)) continue;
        // @add @twin
        grown.add(mask | (1 << user));
      }
    }
    masks = grown;
  }
  // @done
  return masks.size;
}
