def value(n, i, j):
    ring = min(i, j, n - 1 - i, n - 1 - j)
    side = n - 2 * ring
    before = n * n - side * side
    steps = i + j - 2 * ring
    if i <= j:
        return before + steps + 1
    return before + 4 * (side - 1) - steps + 1


for case in range(int(input())):
    size = int(input())
    table = [[None] * size for _ in range(size)]
    for a in range(size):
        for b in range(size):
            table[a][b] = value(size, a, b)
    print("#{}".format(case + 1))
    for a in range(size):
        print(" ".join(str(v) for v in table[a]))
