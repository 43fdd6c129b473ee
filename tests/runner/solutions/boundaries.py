import sys

input = sys.stdin.readline


def snail(n):
    board = [[0 for _ in range(n)] for _ in range(n)]
    top, bottom = 0, n - 1
    left, right = 0, n - 1
    cnt = 1
    while top <= bottom and left <= right:
        for j in range(left, right + 1):
            board[top][j] = cnt
            cnt += 1
        top += 1
        for i in range(top, bottom + 1):
            board[i][right] = cnt
            cnt += 1
        right -= 1
        for j in range(right, left - 1, -1):
            board[bottom][j] = cnt
            cnt += 1
        bottom -= 1
        for i in range(bottom, top - 1, -1):
            board[i][left] = cnt
            cnt += 1
        left += 1
    return board


answer = []
for t in range(int(input())):
    answer.append("#" + str(t + 1))
    for line in snail(int(input())):
        answer.append(" ".join(map(str, line)))
print("\n".join(answer))
