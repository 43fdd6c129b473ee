MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def can_go(x, y):
    return 0 <= x < N and 0 <= y < N and not visited[x][y]


def dfs(x, y, way, count):
    visited[x][y] = True
    result[x][y] = count
    if count == N * N:
        return
    dx, dy = MOVES[way]
    if not can_go(x + dx, y + dy):
        way = (way + 1) % 4
        dx, dy = MOVES[way]
    dfs(x + dx, y + dy, way, count + 1)


T = int(input())
for t in range(1, T + 1):
    N = int(input())
    visited = [[False] * N for _ in range(N)]
    result = [[0] * N for _ in range(N)]
    dfs(0, 0, 0, 1)
    print("#", t, sep="")
    for line in result:
        print(*line)
