class Snail:
    def __init__(self, n):
        self.n = n
        self.cells = [[0] * n for _ in range(n)]

    def ring(self, low, start):
        high = self.n - 1 - low
        gap = high - low
        if gap == 0:
            self.cells[low][low] = start
        for k in range(gap):
            self.cells[low][low + k] = start + k
            self.cells[low + k][high] = start + gap + k
            self.cells[high][high - k] = start + 2 * gap + k
            self.cells[high - k][low] = start + 3 * gap + k
        return start + 4 * gap

    def show(self):
        for row in self.cells:
            print(" ".join(map(str, row)))


def main():
    for t in range(1, int(input()) + 1):
        snail = Snail(int(input()))
        first = 1
        for layer in range((snail.n + 1) // 2):
            first = snail.ring(layer, first)
        print("#" + str(t))
        snail.show()


if __name__ == "__main__":
    main()
