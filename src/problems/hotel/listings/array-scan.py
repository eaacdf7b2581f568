def solution(k, room_number):
    # @allocate
    booked = [False] * (k + 1)
    answer = []
    # @ask
    for want in room_number:
        room = want
        while booked[room]:
            # @taken
            room += 1
        answer.append(room)
        # @give
        booked[room] = True
    # @done
    return answer
