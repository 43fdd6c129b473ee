import java.io.*;
import java.util.*;

public class InRange {
    static int N;
    static int[] dx = {0, 1, 0, -1};
    static int[] dy = {1, 0, -1, 0};

    static boolean inRange(int x, int y) {
        return 0 <= x && x < N && 0 <= y && y < N;
    }

    public static void main(String[] args) throws IOException {
        System.setIn(new FileInputStream("input.txt"));
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine());
        for (int tc = 1; tc <= T; tc++) {
            N = Integer.parseInt(br.readLine());
            int[][] map = new int[N][N];
            int x = 0, y = 0, d = 0;
            int num = 2;
            map[0][0] = 1;
            while (num <= N * N) {
                int nx = x + dx[d];
                int ny = y + dy[d];
                if (!inRange(nx, ny)
                        || map[nx][ny] > 0) {
                    d = d == 3 ? 0 : d + 1;
                    continue;
                }
                map[nx][ny] = num++;
                x = nx;
                y = ny;
            }
            StringBuilder sb = new StringBuilder();
            sb.append("#" + tc + "\n");
            for (int i = 0; i < N; i++) {
                for (int j = 0; j < N; j++) {
                    sb.append(map[i][j]).append(" ");
                }
                sb.append("\n");
            }
            System.out.print(sb);
        }
    }
}
