import java.io.*;

public class NamedDirections {
    static StringBuilder sb = new StringBuilder();

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int T = Integer.parseInt(br.readLine().trim());
        for (int t = 1; t <= T; t++) {
            int n = Integer.parseInt(br.readLine().trim());
            int[][] snail = new int[n][n];
            int r = 0;
            int c = 0;
            char way = 'R';
            for (int k = 1; k <= n * n; k++) {
                snail[r][c] = k;
                if (way == 'R' && (c + 1 == n || snail[r][c + 1] != 0)) {
                    way = 'D';
                } else if (way == 'D' && (r + 1 == n || snail[r + 1][c] != 0)) {
                    way = 'L';
                } else if (way == 'L' && (c == 0 || snail[r][c - 1] != 0)) {
                    way = 'U';
                } else if (way == 'U' && snail[r - 1][c] != 0) {
                    way = 'R';
                }
                switch (way) {
                    case 'R':
                        c++;
                        break;
                    case 'D':
                        r++;
                        break;
                    case 'L':
                        c--;
                        break;
                    default:
                        r--;
                }
            }
            sb.append("#").append(t).append("\n");
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    sb.append(snail[i][j] + " ");
                }
                sb.append("\n");
            }
        }
        System.out.println(sb.toString());
    }
}
