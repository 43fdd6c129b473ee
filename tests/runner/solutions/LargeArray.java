import java.util.*;

public class LargeArray {
    static int[][] board = new int[12][12];
    static int[][] delta = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    static boolean[][] visited;
    static int N;

    static boolean isFree(int x, int y) {
        return x >= 0 && x < N && y >= 0 && y < N && !visited[x][y];
    }

    static void fill() {
        int x = 0, y = 0;
        int dir = 0;
        int count = 1;
        while (true) {
            board[x][y] = count;
            visited[x][y] = true;
            if (count == N * N) break;
            while (!isFree(x + delta[dir][0], y + delta[dir][1])) {
                dir = (dir + 1) % 4;
            }
            x += delta[dir][0];
            y += delta[dir][1];
            count++;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int T = in.nextInt();
        for (int tc = 0; tc < T; tc++) {
            N = in.nextInt();
            visited = new boolean[N][N];
            fill();
            System.out.println("#" + (tc + 1));
            for (int i = 0; i < N; i++) {
                String line = "";
                for (int j = 0; j < N; j++) line += board[i][j] + " ";
                System.out.println(line.trim());
            }
        }
    }
}
