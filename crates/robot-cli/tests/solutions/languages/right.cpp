#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols, entry;
    while (cin >> rows >> cols >> entry && rows > 0) {
        vector<string> grid(rows);
        for (string &row : grid) cin >> row;
        vector<vector<int>> reached(rows, vector<int>(cols, -1));
        int row = 0, col = entry - 1, steps = 0, before = -1;
        while (row >= 0 && row < rows && col >= 0 && col < cols && (before = reached[row][col]) < 0) {
            reached[row][col] = steps++;
            char arrow = grid[row][col];
            row += (arrow == 'S') - (arrow == 'N');
            col += (arrow == 'E') - (arrow == 'W');
        }
        if (before >= 0) cout << before << " step(s) before a loop of " << steps - before << " step(s)" << endl;
        else cout << steps << " step(s) to exit" << endl;
    }
}
