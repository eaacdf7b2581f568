from collections import deque


def solution(stones, k):
    best = float("inf")
    window = deque()
    # @enter
    for i in range(len(stones)):
        while window and stones[window[-1]] <= stones[i]:
            # @pop
            window.pop()
        # @push
        window.append(i)
        if window[0] <= i - k:
            # @expire
            window.popleft()
        # @keep
        if i >= k - 1 and stones[window[0]] < best:
            # @best
            best = stones[window[0]]
    # @done
    return best
