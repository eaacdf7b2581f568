from collections import Counter


def solution(s):
    counts = Counter()
    # @open
    for part in s[2:-2].split("},{"):
        for number in map(int, part.split(",")):
            # @count
            counts[number] += 1
    # @pick
    answer = sorted(counts, key=counts.get, reverse=True)
    # @done
    return answer
