/* The shape of the Reversi exercise. Its four functions do nothing here: flipko's replace them.
 *
 *   c-harness/run c-harness/reversi.c < examples/reversi.txt
 */
void CreateBoard(char cells[8][8]) { (void)cells; }
void PlaceStone(char cells[8][8]) { (void)cells; }
void PrintBoard(char cells[8][8]) { (void)cells; }

void UpdateBoardInDir(char own, char other, int row, int col, int down, int right,
                      char cells[8][8]) {
    (void)own, (void)other, (void)row, (void)col, (void)down, (void)right, (void)cells;
}

int main(void) {
    char cells[8][8];
    CreateBoard(cells);
    PlaceStone(cells);
    PrintBoard(cells);
    return 0;
}
