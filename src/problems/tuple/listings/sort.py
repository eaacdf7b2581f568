def solution(s):
    sets = []
    for part in s[2:-2].split("},{"):
        # @read
        sets.append([int(n) for n in part.split(",")])
    # @sort
    sets.sort(key=len)
    seen = set()
    answer = []
    # @take
    for members in sets:
        for number in members:
            if number in seen:
                # @known
                continue
            seen.add(number)
            # @new
            answer.append(number)
    # @done
    return answer
