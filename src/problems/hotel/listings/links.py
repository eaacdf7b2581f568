def solution(k, room_number):
    pointer = {}
    answer = []
    # @ask
    for want in room_number:
        room = want
        while room in pointer:
            # @hop
            room = pointer[room]
        answer.append(room)
        # @give
        pointer[room] = room + 1
    # @done
    return answer
