def solution(stones, k):
    best = float("inf")
    for start in range(len(stones) - k + 1):
        # @window
        top = 0
        for i in range(start, start + k):
            # @look
            if stones[i] > top:
                # @higher
                top = stones[i]
        # @keep
        if top < best:
            # @best
            best = top
    # @done
    return best
