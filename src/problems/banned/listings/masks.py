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
    masks = [0]
    seen = set()
    for users in fits:
        # @level
        grown = []
        for mask in masks:
            for user in users:
                if mask & (1 << user):
                    # @used
                    continue
                bigger = mask | (1 << user)
                if bigger in seen:
                    # @twin
                    continue
                seen.add(bigger)
                # @add
                grown.append(bigger)
        masks = grown
    # @done
    return len(masks)
