def solution(stones, k):
    low, high = 0, max(stones)
    while low < high:
        # @guess
        mid = (low + high + 1) // 2
        gap = 0
        for i in range(len(stones)):
            if stones[i] >= mid:
                # @dry
                gap = 0
            else:
                # @wet
                gap += 1
                if gap == k:
                    break
        if gap < k:
            # @pass
            low = mid
        else:
            # @fail
            high = mid - 1
    # @done
    return low
