def solution(board, moves):
    basket = []
    answer = 0
    for move in moves:
        # @move
        col, row = move - 1, 0
        while row < len(board) and board[row][col] == 0:
            # @look
            row += 1
        if row == len(board):
            # @miss
            continue
        # @grab
        doll = board[row][col]
        board[row][col] = 0
        if basket and basket[-1] == doll:
            basket.pop()
            # @pop
            answer += 2
        else:
            # @push
            basket.append(doll)
    # @done
    return answer
