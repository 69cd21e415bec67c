/* The benchmark's work through the C ABI: bench WORK FILE. See benches/README.md. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { DECLINED = 2 };

static const struct {
    const char *name;
    Report (*run)(const Workload *load);
} WORKS[] = {
    {"reversi-replay", replay},
    {"reversi-rollouts", rollouts},
    {"reversi-perft", perft},
    {"go-replay", replay},
    {"go-score", scores},
    {"go-batch", large_batch},
    {"go-steps", simple_ko_steps},
    {"go-superko-steps", superko_steps},
    {"go-play", legal_moves},
    {"go-play-occupied", occupied_moves},
    {"go-play-barred", barred_moves},
    {"go-board", boards},
    {"go-canonical-symmetry", canonicals},
    {"go-mask-bytes", replay_with_masks},
    {"go-rollouts", rollouts},
};

void fail(void) {
    fprintf(stderr, "%s\n", flipko_last_error());
    exit(1);
}

double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static size_t next(FILE *file) {
    size_t number;
    if (fscanf(file, "%zu", &number) != 1) exit(1);
    return number;
}

static Workload read_workload(FILE *file, int is_reversi) {
    Workload load = {0};
    load.side = (int32_t)next(file);
    load.area = (size_t)(load.side * load.side);
    load.amount = next(file);
    load.game_count = next(file);
    load.games = calloc(load.game_count, sizeof *load.games);
    for (size_t game = 0; game < load.game_count; game++) {
        Line *line = &load.games[game];
        line->length = next(file);
        line->actions = calloc(line->length, sizeof *line->actions);
        for (size_t i = 0; i < line->length; i++) line->actions[i] = (int32_t)next(file);
        if (line->length > load.longest) load.longest = line->length;
    }
    check(is_reversi ? flipko_game_new_reversi(load.side, NULL, 0, FLIPKO_BLACK, &load.game)
                     : flipko_game_new_go(load.side, load.side, NULL, &load.game));
    check(flipko_position_new(load.game, &load.start));
    return load;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (!file) return 1;
    const Workload load = read_workload(file, strstr(argv[1], "reversi") != NULL);
    for (size_t i = 0; i < sizeof WORKS / sizeof *WORKS; i++) {
        if (strcmp(argv[1], WORKS[i].name) != 0) continue;
        const Report report = WORKS[i].run(&load);
        printf("%llu %llu %.9f\n", (unsigned long long)report.checksum,
               (unsigned long long)report.count, report.seconds);
        return 0;
    }
    return DECLINED;
}
