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
            # @candidate
            room = min(
                r for r in booked
                # @skip
                if r > want and not booked[r]
            )
        # @give
        booked[room] = True
        answer.append(room)
    # @done
    return answer
