def solution(stones, k):
    best = float("inf")
    top = -1
    # @window
    for start in range(len(stones) - k + 1):
        i = start + k - 1
        if start > 0 and stones[i] >= stones[top]:
            # @enter
            top = i
        # @stay
        elif top < start:
            # @lost
            top = start
            for i in range(start, start + k):
                # @look
                if stones[i] >= stones[top]:
                    # @higher
                    top = i
        # @keep
        if stones[top] < best:
            # @best
            best = stones[top]
    # @done
    return best
