dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def in_range(x, y):
    return 0 <= x and x < n and 0 <= y and y < n


T = int(input())
for tc in range(1, T + 1):
    n = int(input())
    answer = [[0] * n for _ in range(n)]
    x, y = 0, 0
    dir_num = 0
    answer[x][y] = 1
    for i in range(2, n * n + 1):
        nx, ny = x + dx[dir_num], y + dy[dir_num]
        if (not in_range(nx, ny)
                or answer[nx][ny] != 0):
            dir_num = (dir_num + 1) % 4
        x, y = x + dx[dir_num], y + dy[dir_num]
        answer[x][y] = i
    print("#{}".format(tc))
    for i in range(n):
        print(" ".join(map(str, answer[i])))
