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
    masks = {0}
    for users in fits:
        # @level
        grown = set()
        for mask in masks:
            for user in users:
                if mask & (1 << user):
                    # @used
                    continue
                # @add @twin
                grown.add(mask | (1 << user))
        masks = grown
    # @done
    return len(masks)
