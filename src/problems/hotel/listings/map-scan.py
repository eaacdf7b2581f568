def solution(k, room_number):
    booked = {}
    for room in range(1, k + 1):
        # @fill
        booked[room] = False
    answer = []
    # @ask
    for want in room_number:
        room = want
        if booked[want]:
            room = k
            for r in booked:
                # @skip
                if r > want and not booked[r]:
                    # @candidate
                    room = min(room, r)
        answer.append(room)
        # @give
        booked[room] = True
    # @done
    return answer
