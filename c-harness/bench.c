/* The benchmark's work through the C ABI: bench WORK FILE. See docs/performance.md. */
#define _POSIX_C_SOURCE 200809L
#include <flipko.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static FILE *workload;
static uint64_t checksum, count;

static int32_t next(void) {
    int number;
    if (fscanf(workload, "%d", &number) != 1) exit(1);
    return number;
}

static void check(flipko_status status) {
    if (status != FLIPKO_OK) fprintf(stderr, "%s\n", flipko_last_error()), exit(1);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Each of these gives the time at which its clock started. */

static double replay(const flipko_position *start, size_t area, int32_t repeats) {
    const size_t games = (size_t)next();
    int32_t **actions = malloc(games * sizeof *actions);
    size_t *lengths = malloc(games * sizeof *lengths);
    flipko_position *position;
    check(flipko_position_clone(start, &position));
    for (size_t game = 0; game < games; game++) {
        int8_t board[625];
        lengths[game] = (size_t)next();
        actions[game] = malloc(lengths[game] * sizeof **actions);
        for (size_t i = 0; i < lengths[game]; i++) actions[game][i] = next();
        check(flipko_position_copy(position, start));
        check(flipko_position_replay(position, actions[game], lengths[game], NULL));
        check(flipko_position_board(position, board, sizeof board, NULL));
        for (size_t i = 0; i < area; i++) checksum += (i + 1) * (size_t)((board[i] + 3) % 3);
    }
    const double started = now();
    for (size_t round = 0; round < games * (size_t)repeats; round++) {
        const size_t game = round % games;
        check(flipko_position_copy(position, start));
        check(flipko_position_replay(position, actions[game], lengths[game], NULL));
        count += lengths[game];
    }
    return started;
}

static double playouts(const flipko_position *start, size_t games) {
    uint32_t *moves = calloc(games, sizeof *moves);
    int32_t *margins = calloc(games, sizeof *margins);
    const double started = now();
    check(flipko_position_playouts(start, 1, moves, margins, games));
    for (size_t game = 0; game < games; game++) count += moves[game];
    checksum = games;
    return started;
}

static double steps(const flipko_game *start, size_t area, int32_t amount) {
    enum { GAMES = 4096 };
    static int32_t actions[GAMES];
    flipko_batch_options options = {.struct_size = sizeof options, .auto_reset = 1};
    flipko_batch_outputs out = {.struct_size = sizeof out};
    flipko_batch *batch;
    out.planes = malloc(out.planes_len = GAMES * area * 17);
    out.masks = malloc(out.masks_len = GAMES * (area + 1));
    check(flipko_batch_new(start, GAMES, &options, &batch));
    check(flipko_batch_reset(batch, &out));
    const double started = now();
    for (; count < (uint64_t)amount * GAMES; count += GAMES) {
        check(flipko_batch_random_actions(batch, actions, GAMES));
        check(flipko_batch_step(batch, actions, GAMES, &out, NULL));
    }
    for (size_t game = 0; game < GAMES; game++) checksum += (uint64_t)actions[game];
    return started;
}

int main(int argc, char **argv) {
    if (argc != 3 || !(workload = fopen(argv[2], "r"))) return 1;
    const int32_t side = next(), amount = next();
    const size_t area = (size_t)(side * side);
    flipko_game *game;
    flipko_position *start;
    check(strstr(argv[1], "reversi") ? flipko_game_new_reversi(side, NULL, 0, FLIPKO_BLACK, &game)
                                     : flipko_game_new_go(side, side, NULL, &game));
    check(flipko_position_new(game, &start));
    const double started = strstr(argv[1], "replay")   ? replay(start, area, amount)
                           : strstr(argv[1], "random") ? playouts(start, (size_t)amount)
                                                       : steps(game, area, amount);
    printf("%llu %llu %f\n", (unsigned long long)checksum, (unsigned long long)count,
           now() - started);
    return 0;
}
