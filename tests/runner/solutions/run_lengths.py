import sys

sys.stdin = open("input.txt", "r")

T = int(input())
for test_case in range(1, T + 1):
    n = int(input())
    snail = [[0] * n for _ in range(n)]
    y = 0
    x = -1
    sign = 1
    length = n
    k = 0
    while length > 0:
        for _ in range(length):
            x += sign
            k += 1
            snail[y][x] = k
        length -= 1
        for _ in range(length):
            y += sign
            k += 1
            snail[y][x] = k
        sign = -sign
    print("#%d" % test_case)
    for i in range(n):
        for j in range(n):
            print(snail[i][j], end=" ")
        print()
