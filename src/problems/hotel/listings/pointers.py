def solution(k, room_number):
    pointer = {}
    answer = []
    # @ask
    for want in room_number:
        room = want
        passed = []
        while room in pointer:
            passed.append(room)
            # @hop
            room = pointer[room]
        answer.append(room)
        # @give
        pointer[room] = room + 1
        for taken in passed:
            # @repoint
            pointer[taken] = room + 1
    # @done
    return answer
