import java.util.Scanner;

public class Walls {
    private final int n;
    private final int[][] field;

    Walls(int size) {
        n = size;
        field = new int[n + 2][n + 2];
        for (int i = 0; i <= n + 1; i++) {
            field[0][i] = -1;
            field[n + 1][i] = -1;
            field[i][0] = -1;
            field[i][n + 1] = -1;
        }
    }

    void crawl() {
        int row = 1, col = 0;
        int num = 0;
        while (num < n * n) {
            while (field[row][col + 1] == 0) field[row][++col] = ++num;
            while (field[row + 1][col] == 0) field[++row][col] = ++num;
            while (field[row][col - 1] == 0) field[row][--col] = ++num;
            while (field[row - 1][col] == 0) field[--row][col] = ++num;
        }
    }

    void print() {
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                System.out.print(field[i][j] + " ");
            }
            System.out.println();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int T = sc.nextInt();
        for (int t = 1; t <= T; t++) {
            Walls snail = new Walls(sc.nextInt());
            snail.crawl();
            System.out.println("#" + t);
            snail.print();
        }
    }
}
