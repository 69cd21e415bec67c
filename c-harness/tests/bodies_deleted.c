/* A caller with no functions of its own, or with -DKEEP its own PlaceStone and PrintBoard. */
#include <stdio.h>

void CreateBoard(char cells[8][8]);
void PlaceStone(char cells[8][8]);
void UpdateBoardInDir(char own, char other, int row, int col, int down, int right,
                      char cells[8][8]);
void PrintBoard(char cells[8][8]);

#ifdef KEEP
void PlaceStone(char cells[8][8]) {
    char own;
    int row, col;
    if (scanf(" %c %d %d", &own, &row, &col) != 3) return;
    cells[row][col] = own;
    for (int way = 0; way < 9; way++) {
        if (way != 4) UpdateBoardInDir(own, own ^ 'x' ^ 'o', row, col, way / 3 - 1, way % 3 - 1, cells);
    }
}

void PrintBoard(char cells[8][8]) { printf("own %.64s\n", (const char *)cells); }
#endif

int main(void) {
    char cells[8][8];
    CreateBoard(cells);
    PlaceStone(cells);
    PrintBoard(cells);
    return 0;
}
