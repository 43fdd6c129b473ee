t = int(input())
for case in range(t):
    n = int(input())
    board = [[0 for _ in range(n)] for _ in range(n)]
    row = 0
    col = 0
    way = "right"
    for number in range(1, n * n + 1):
        board[row][col] = number
        if way == "right":
            if col == n - 1 or board[row][col + 1] != 0:
                way = "down"
                row += 1
            else:
                col += 1
        elif way == "down":
            if row == n - 1 or board[row + 1][col] != 0:
                way = "left"
                col -= 1
            else:
                row += 1
        elif way == "left":
            if col == 0 or board[row][col - 1] != 0:
                way = "up"
                row -= 1
            else:
                col -= 1
        elif board[row - 1][col] != 0:
            way = "right"
            col += 1
        else:
            row -= 1
    print("#" + str(case + 1))
    for line in board:
        for value in line:
            print(value, end=" ")
        print()
