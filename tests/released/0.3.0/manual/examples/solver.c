/* Solves Reversi endgames by alpha-beta on two bitboards: solver < positions.obf
 *
 * A line of OBF is 64 squares of X, O or -, a space, and the player to move. For each, this prints
 * a best move, the final margin with perfect play, and the number of nodes searched. */
#include <flipko.h>
#include <stdio.h>
#include <string.h>

enum { PASS = 64, WORST = -65, SORT_FROM_EMPTIES = 6 };
static const uint64_t CORNERS = 0x8100000000000081;

/* `own` has the discs of the player to move. */
typedef struct { uint64_t own, other; } Board;

static unsigned long long nodes;

static int count(uint64_t squares) { return __builtin_popcountll(squares); }

static Board play(Board board, int action) {
    const uint64_t flips = flipko_reversi_flips(board.own, board.other, action);
    return (Board){board.other ^ flips, board.own | flips | (uint64_t)1 << action};
}

/* The empty squares go to the winner. */
static int final_margin(Board board) {
    const int margin = count(board.own) - count(board.other);
    const int empties = count(~(board.own | board.other));
    return margin > 0 ? margin + empties : margin < 0 ? margin - empties : 0;
}

/* Lists the moves, those that leave the fewest replies first. */
static void sort(Board board, uint64_t moves, int *actions) {
    int costs[64], listed = 0;
    for (; moves; moves &= moves - 1) {
        const int action = __builtin_ctzll(moves);
        const Board child = play(board, action);
        const uint64_t replies = flipko_reversi_moves(child.own, child.other);
        const int cost = count(replies) + count(replies & CORNERS);
        int at = listed++;
        for (; at > 0 && costs[at - 1] > cost; at--) {
            costs[at] = costs[at - 1];
            actions[at] = actions[at - 1];
        }
        costs[at] = cost;
        actions[at] = action;
    }
}

/* The margin for the player to move; only a bound if it is not between alpha and beta.
 * `best_action` may be null. */
static int search(Board board, int alpha, int beta, int *best_action) {
    nodes++;
    uint64_t moves = flipko_reversi_moves(board.own, board.other);
    if (!moves) {
        if (!flipko_reversi_moves(board.other, board.own)) return final_margin(board);
        return -search((Board){board.other, board.own}, -beta, -alpha, NULL);
    }

    /* Near the end, sorting costs more than it saves. */
    const int sorted = count(~(board.own | board.other)) >= SORT_FROM_EMPTIES;
    int actions[64], best = WORST;
    if (sorted) sort(board, moves, actions);
    for (int next = 0; moves && best < beta; next++) {
        const int action = sorted ? actions[next] : __builtin_ctzll(moves);
        moves ^= (uint64_t)1 << action;
        const int margin = -search(play(board, action), -beta, -alpha, NULL);
        if (margin > best) {
            best = margin;
            if (best_action) *best_action = action;
        }
        if (margin > alpha) alpha = margin;
    }
    return best;
}

static int solve(Board board, int *best_action) {
    *best_action = PASS;
    return search(board, -64, 64, best_action);
}

/* Gives 0 if the line is not a position. */
static int parse(const char *line, Board *board) {
    if (strspn(line, "XO-") != 64 || line[64] != ' ') return 0;
    const char mover = line[65];
    *board = (Board){0, 0};
    for (int square = 0; square < 64; square++) {
        if (line[square] == '-') continue;
        *(line[square] == mover ? &board->own : &board->other) |= (uint64_t)1 << square;
    }
    return mover == 'X' || mover == 'O';
}

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        Board board;
        int action;
        if (strchr("%\r\n", line[0])) continue; /* A comment or a blank line. */
        if (!parse(line, &board)) {
            fprintf(stderr, "not a position: %s", line);
            return 1;
        }
        nodes = 0;
        const int margin = solve(board, &action);
        if (action == PASS) printf("pass");
        else printf("%c%d", 'A' + action % 8, 1 + action / 8);
        printf(":%+d %llu\n", margin, nodes);
    }
    return 0;
}
