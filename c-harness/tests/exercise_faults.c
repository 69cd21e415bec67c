/* Where the exercise's own program would hang or write out of bounds. Each failure is one line
 * on stderr, which the test counts. */
#include "expect.h"

static const char *scratch;

static void type(const char *text) {
    FILE *file = fopen(scratch, "w");
    EXPECT(file && fputs(text, file) >= 0 && fclose(file) == 0 && freopen(scratch, "r", stdin));
}

static int failed(const char *words) {
    return flipko_last_error() && strstr(flipko_last_error(), words);
}

/* What the exercise specifies, for any characters and any step. */
static void plain_update(char own, char other, int row, int col, int down, int right,
                         char cells[8][8]) {
    int run = 0;
    for (int r = row + down, c = col + right; r >= 0 && r < 8 && c >= 0 && c < 8;
         r += down, c += right) {
        if (cells[r][c] == '_') return;
        if (cells[r][c] == other) {
            run++;
        } else if (cells[r][c] == own) {
            for (; run > 0; run--) cells[row + run * down][col + run * right] = own;
            return;
        }
    }
}

static void reversi(void) {
    static const char *const moves[] = {"", "x", "x 3", "x a b", "x 8 0", "x 0 -1",
                                        "o 99999999999999999999999 1"};
    char cells[8][8], before[8][8];
    type("x o x o");
    CreateBoard(cells);
    EXPECT(failed("after 4 of the 64"));
    memset(before, '_', sizeof before);
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
        type(moves[i]);
        PlaceStone(cells);
        EXPECT(failed("PlaceStone"));
    }
    UpdateBoardInDir('x', 'o', 3, 3, 0, 0, cells);
    EXPECT(failed("0, 0"));
    UpdateBoardInDir('x', 'o', -1, 3, 1, 0, cells);
    EXPECT(failed("off the board"));
    UpdateBoardInDir('x', 'o', 7, 7, 2147483647, -2147483647 - 1, cells);
    EXPECT(!flipko_last_error() && !memcmp(cells, before, sizeof cells));
    type("?+2\n007");
    PlaceStone(cells);
    EXPECT(!flipko_last_error() && cells[2][7] == 'o');

    for (int round = 0; round < 3000; round++) {
        const char own = "xxo_"[rand() % 4], other = "ooox"[rand() % 4];
        const int row = rand() % 8, col = rand() % 8, down = rand() % 5 - 2, right = rand() % 3 - 1;
        if (!down && !right) continue;
        for (int i = 0; i < 64; i++) cells[i / 8][i % 8] = "xxoooo_?"[rand() % 8];
        memcpy(before, cells, sizeof cells);
        plain_update(own, other, row, col, down, right, before);
        UpdateBoardInDir(own, other, row, col, down, right, cells);
        EXPECT(!memcmp(cells, before, sizeof cells));
    }
}

static void go(void) {
    char points[9][9];
    GoCreateBoard(points);
    points[0][0] = 'o', points[0][1] = '#';
    type("2 2 1\n3 1 1\n");
    GoReplay(points);
    EXPECT(failed("line 2") && points[0][0] == 'o' && points[1][0] == '+');
    type("2 2 1\n");
    GoReplay(points);
    EXPECT(!flipko_last_error() && points[0][0] == '+' && points[1][0] == '#');
    points[4][2] = 'x';
    GoReplay(points);
    EXPECT(failed("row 5, column 3"));
}

#define NULL_FAILS(call) EXPECT((call, failed("null")))

int main(int count, char **arguments) {
    EXPECT(count == 2);
    scratch = arguments[1];
    reversi();
    go();
    NULL_FAILS(CreateBoard(NULL));
    NULL_FAILS(PlaceStone(NULL));
    NULL_FAILS(UpdateBoardInDir('x', 'o', 0, 0, 1, 1, NULL));
    NULL_FAILS(PrintBoard(NULL));
    NULL_FAILS(GoCreateBoard(NULL));
    NULL_FAILS(GoReplay(NULL));
    NULL_FAILS(GoPrintBoard(NULL));
    return 0;
}
