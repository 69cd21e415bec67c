/* Times examples/solver.c: timed FILE.obf. With -DPLAIN it runs on plain.h instead of flipko.
 * The checksum covers each position's move, margin and nodes, so both must search the same tree. */
#define _POSIX_C_SOURCE 200809L
#include <flipko.h>
#include <time.h>

#ifdef PLAIN
#include "plain.h"
#define flipko_reversi_moves plain_moves
#define flipko_reversi_flips plain_flips
#endif

#define main example_main
#include "../../examples/solver.c"
#undef main

int main(int argc, char **argv) {
    FILE *positions = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!positions) return 1;
    char line[1024];
    unsigned long long checksum = 0;
    const clock_t started = clock();
    while (fgets(line, sizeof line, positions)) {
        Board board;
        int action;
        if (!parse(line, &board)) continue;
        const int margin = solve(board, &action);
        checksum = ((checksum * 131 + (unsigned)(margin + 64)) * 131 + (unsigned)action) * 131 + nodes;
    }
    printf("%llu %llu %f\n", checksum, nodes, (double)(clock() - started) / CLOCKS_PER_SEC);
    return fclose(positions);
}
