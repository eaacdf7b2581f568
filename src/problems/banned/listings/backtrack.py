import re


def solution(user_id, banned_id):
    fits = [[] for _ in banned_id]
    for depth, pattern in enumerate(banned_id):
        regex = pattern.replace("*", ".")
        for user, name in enumerate(user_id):
            # @differ
            if re.fullmatch(regex, name):
                # @match
                fits[depth].append(user)
    found = set()

    def search(depth, mask):
        if depth == len(fits):
            # @found @twin
            found.add(mask)
            return
        for user in fits[depth]:
            if mask & (1 << user):
                # @used
                continue
            # @pick @back
            search(depth + 1, mask | (1 << user))

    search(0, 0)
    # @done
    return len(found)
