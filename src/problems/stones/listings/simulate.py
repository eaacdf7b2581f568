def solution(stones, k):
    crossed = 0
    while True:
        # @friend
        life = k
        for i in range(len(stones)):
            if stones[i] > 0:
                life = k
                # @step
                stones[i] -= 1
            else:
                # @dead
                life -= 1
                if life == 0:
                    # @done
                    return crossed
        # @cross
        crossed += 1
