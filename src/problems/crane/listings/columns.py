def solution(board, moves):
    columns = [[] for _ in board]
    for cells in reversed(board):
        for col, doll in enumerate(cells):
            if doll == 0:
                # @skip
                continue
            # @stack
            columns[col].append(doll)
    basket = []
    answer = 0
    for move in moves:
        # @move
        col = move - 1
        if not columns[col]:
            # @miss
            continue
        # @grab
        doll = columns[col].pop()
        if basket and basket[-1] == doll:
            basket.pop()
            # @pop
            answer += 2
        else:
            # @push
            basket.append(doll)
    # @done
    return answer
