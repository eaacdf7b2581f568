from collections import Counter


def solution(s):
    counts = Counter()
    # @open
    for part in s[2:-2].split("},{"):
        for number in map(int, part.split(",")):
            # @count
            counts[number] += 1
    answer = []
    for number, _ in counts.most_common():
        # @pick
        answer.append(number)
    # @done
    return answer
