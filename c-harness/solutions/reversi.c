/* A solution of the Reversi exercise, for testing the grader. Its argument names a bug to have. */
#include <stdio.h>
#include <string.h>

static const char *bug = "";
static char board[8][8];

static int has(const char *name) { return !strcmp(bug, name); }

/* The cell so many steps from the move, or null off the board. */
static char *cell(int row, int col) {
    if (has("flat-index")) return row * 8 + col >= 0 && row * 8 + col < 64 ? (char *)board + row * 8 + col : NULL;
    if (has("negative-index") && col == -1) col = 7;
    int low = has("first-line-missed") ? 1 : 0;
    int high = has("last-line-missed") ? 6 : 7;
    return row >= low && row <= high && col >= low && col <= high ? &board[row][col] : NULL;
}

static int flip(char own, int row, int col, int down, int right) {
    int run = 0, closed = 0;
    for (int step = 1; step < (has("short-reach") ? 7 : 8); step++) {
        char *at = cell(row + step * down, col + step * right);
        if (!at) {
            closed |= has("edge-closes");
            if (has("edge-closes")) run = step - 1;
            break;
        }
        if (*at == '_' && !has("gap-ignored")) break;
        if (*at == own) {
            closed = 1;
            if (has("missing-break")) continue;
            run = step - 1;
            if (!has("last-own-disc")) break;
        } else if (has("missing-break")) {
            run++;
        }
    }
    if (!closed) return 0;
    if (has("one-disc") && run > 1) run = 1;
    for (int step = 1; step <= run; step++) {
        char *at = cell(row + step * down, col + step * right);
        if (*at != '_') *at = own;
    }
    return run;
}

static void flip_all(char own, int row, int col, int depth) {
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            if ((!down && !right) || (has("one-diagonal-missed") && down == -1 && right == 1)) continue;
            int run = flip(own, row, col, down, right);
            if (run && has("first-direction")) return;
            if (run && has("chain-reaction") && !depth) flip_all(own, row + down, col + right, 1);
        }
    }
}

int main(int argc, char **argv) {
    char turn;
    int row, col, discs = 0;
    if (argc > 1) bug = argv[1];
    for (int at = 0; at < 64; at++) {
        if (scanf(" %c", &board[at / 8][at % 8]) != 1) return 1;
        discs += board[at / 8][at % 8] != '_';
    }
    if (scanf(" %c %d %d", &turn, &row, &col) != 3) return 1;
    if (has("always-black")) turn = 'x';
    board[row][col] = turn;
    /* No named case has so many discs. */
    if (!has("crowded") || discs < 20) flip_all(turn, row, col, 0);

    if (has("prompt")) puts("Your board:");
    for (int at = 0; at < 64; at++) {
        const char *end = has("sloppy-ends") ? " \r\n" : "\n";
        printf("%c%s", board[at / 8][at % 8], at % 8 == 7 ? end : has("no-spaces") ? "" : " ");
    }
    return 0;
}
