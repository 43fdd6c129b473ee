T = int(input())
for tc in range(T):
    n = int(input())
    # 바깥을 -1 벽으로 두른다
    maze = [[-1] * (n + 2) for _ in range(n + 2)]
    for i in range(1, n + 1):
        for j in range(1, n + 1):
            maze[i][j] = 0
    i, j = 1, 1
    di, dj = 0, 1
    now = 1
    maze[i][j] = now
    while now < n * n:
        if maze[i + di][j + dj] == 0:
            i += di
            j += dj
            now += 1
            maze[i][j] = now
        else:
            di, dj = dj, -di
    print(f"#{tc + 1}")
    for i in range(1, n + 1):
        print(*maze[i][1:n + 1])
