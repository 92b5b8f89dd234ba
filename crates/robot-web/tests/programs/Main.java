import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            int rows = in.nextInt(), cols = in.nextInt(), col = in.nextInt() - 1;
            if (rows == 0) return;
            String[] grid = new String[rows];
            for (int i = 0; i < rows; i++) grid[i] = in.next();
            int[][] stepAt = new int[rows][cols];
            int row = 0, steps = 0;
            while (row >= 0 && row < rows && col >= 0 && col < cols && stepAt[row][col] == 0) {
                stepAt[row][col] = ++steps;
                switch (grid[row].charAt(col)) {
                    case 'N': row--; break;
                    case 'S': row++; break;
                    case 'E': col++; break;
                    default: col--;
                }
            }
            // printf writes a line in pieces, so the terminal's echo can come between them.
            if (row < 0 || row >= rows || col < 0 || col >= cols) {
                System.out.printf("%d step(s) to exit%n", steps);
            } else {
                int before = stepAt[row][col] - 1;
                System.out.printf("%d step(s) before a loop of %d step(s)%n", before, steps - before);
            }
        }
    }
}
