/* A solution of the Go exercise, for testing the grader. Its argument names a bug to have. */
#include <stdio.h>
#include <string.h>

enum { SIDE = 9, AREA = SIDE * SIDE };

static const char *bug = "";
static int board[AREA];

static int has(const char *name) { return !strcmp(bug, name); }

/* The point on one side of another, or -1 off the board. */
static int beside(int at, int side) {
    static const int DOWN[] = {-1, 0, 1, 0, 1}, RIGHT[] = {0, 1, 0, -1, 1};
    int row = at / SIDE + DOWN[side], col = at % SIDE + RIGHT[side];
    int is_in_row = has("flat-index") || (col >= 0 && col < SIDE);
    return is_in_row && row * SIDE + col >= 0 && row * SIDE + col < AREA ? row * SIDE + col : -1;
}

/* Lists the chain at a point, and gives its length if it has no liberty; otherwise 0. */
static int dead_chain(int at, int chain[AREA]) {
    int seen[AREA] = {0}, length = 1;
    chain[0] = at;
    seen[at] = 1;
    for (int next = 0; next < length; next++) {
        for (int side = 0; side < (has("diagonals") ? 5 : 4); side++) {
            int other = beside(chain[next], side);
            if (other < 0 ? has("edge-is-liberty") : !board[other] && side < 4) return 0;
            if (other < 0 || board[other] != board[at] || seen[other]) continue;
            if (has("short-chains") && length == 12) return 0;
            seen[other] = 1;
            chain[length++] = other;
        }
    }
    return length;
}

static int ko = -1, ko_color;

static void play(int color, int at) {
    int chain[AREA], taken = 0, last = -1, is_alone = 1;
    if (has("skip-lifts-ko") && board[at]) ko = -1;
    if (board[at] && !has("overwrites")) return;
    if (at == ko && (color == ko_color || has("ko-bars-both")) && !has("no-ko")) return;
    board[at] = color;
    int is_early_suicide = has("suicide-first") && dead_chain(at, chain);
    for (int side = 0; side < 4 && !is_early_suicide; side++) {
        int other = beside(at, side);
        if (other < 0) continue;
        is_alone &= board[other] == 3 - color;
        if (board[other] != 3 - color || (taken && has("one-chain"))) continue;
        for (int length = dead_chain(other, chain); length > 0; taken++) board[last = chain[--length]] = 0;
    }
    int lost = dead_chain(at, chain);
    if (lost && !has("suicide-stays")) {
        board[at] = 0;
        while (has("suicide-takes-chain") && lost > 0) board[chain[--lost]] = 0;
        return;
    }
    int stones = 0;
    for (int side = 0; side < 4; side++) stones += beside(at, side) >= 0 && board[beside(at, side)] == color;
    int is_ko = has("ko-after-any-capture") ? taken > 0 : taken == 1;
    is_ko &= has("snapback-is-ko") || (!stones && (is_alone || has("ko-after-any-capture")));
    if (is_ko || !has("ko-for-ever")) ko = is_ko ? last : -1, ko_color = 3 - color;
}

int main(int argc, char **argv) {
    int color, row, col, before = 0, moves = 0;
    if (argc > 1) bug = argv[1];
    while (scanf("%d %d %d", &color, &row, &col) == 3) {
        if (has("alternates") && color == before) continue;
        /* No named case has so many moves. */
        if (has("few-moves") && ++moves > 50) break;
        play(before = color, has("transposed") ? (col - 1) * SIDE + row - 1 : (row - 1) * SIDE + col - 1);
    }
    for (col = 1; col <= SIDE; col++) printf(" %d", col);
    for (int at = 0; at < AREA; at++) {
        if (at % SIDE == 0) printf("\n%d", at / SIDE + 1);
        printf(" %c", "+o#"[board[at]]);
    }
    puts("");
    return 0;
}
