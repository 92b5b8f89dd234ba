MOVES = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}

while True:
    rows, cols, entry = map(int, input().split())
    if rows == 0:
        break
    grid = [input() for _ in range(rows)]
    row, col, visited = 0, entry - 1, []
    while 0 <= row < rows and 0 <= col < cols and (row, col) not in visited:
        visited.append((row, col))
        down, right = MOVES[grid[row][col]]
        row, col = row + down, col + right
    if (row, col) in visited:
        before = visited.index((row, col))
        print(before, "step(s) before a loop of", len(visited) - before, "step(s)")
    else:
        print(len(visited), "step(s) to exit")
