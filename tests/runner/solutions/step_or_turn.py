T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    print(f"#{tc}")
    snail = [[0] * N for _ in range(N)]
    delta = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    r, c = 0, -1
    d = 0
    cnt = 1
    while cnt <= N ** 2:
        nr = r + delta[d][0]
        nc = c + delta[d][1]
        if 0 <= nr < N and 0 <= nc < N and not snail[nr][nc]:
            snail[nr][nc] = cnt
            cnt += 1
            r, c = nr, nc
        else:
            d += 1
            if d == 4:
                d = 0
    for row in snail:
        print(*row)
