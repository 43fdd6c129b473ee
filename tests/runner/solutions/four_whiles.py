import sys


def make(n):
    grid = [[0] * n for _ in range(n)]
    i = j = 0
    num = 1
    grid[0][0] = num
    while num < n * n:
        while j + 1 < n and grid[i][j + 1] == 0:
            j += 1
            num += 1
            grid[i][j] = num
        while i + 1 < n and grid[i + 1][j] == 0:
            i += 1
            num += 1
            grid[i][j] = num
        while j > 0 and grid[i][j - 1] == 0:
            j -= 1
            num += 1
            grid[i][j] = num
        while i > 0 and grid[i - 1][j] == 0:
            i -= 1
            num += 1
            grid[i][j] = num
    return grid


words = iter(sys.stdin.read().split())
count = int(next(words))
sizes = [int(next(words)) for _ in range(count)]
for tc, size in enumerate(sizes, 1):
    lines = []
    lines.append(f"#{tc}")
    for row in make(size):
        lines.append(" ".join(map(str, row)))
    sys.stdout.write("\n".join(lines) + "\n")
