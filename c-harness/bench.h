/* What the parts of the benchmark's C program share. See benches/README.md. */
#ifndef BENCH_H
#define BENCH_H

#include <flipko.h>

enum { MOST_POINTS = 625 };

typedef struct {
    int32_t *actions;
    size_t length;
} Line;

typedef struct {
    int32_t side;
    size_t area;
    size_t amount;
    Line *games;
    size_t game_count;
    size_t longest;
    /* The start of a game of this kind and size, in both forms. */
    flipko_game *game;
    flipko_position *start;
} Workload;

typedef struct {
    uint64_t checksum;
    uint64_t count;
    double seconds;
} Report;

void fail(void);
double now(void);

static inline void check(flipko_status status) {
    if (status != FLIPKO_OK) fail();
}

/* bench_games.c */
Report replay(const Workload *load);
Report replay_with_masks(const Workload *load);
Report rollouts(const Workload *load);
Report perft(const Workload *load);
Report scores(const Workload *load);
Report large_batch(const Workload *load);
Report simple_ko_steps(const Workload *load);
Report superko_steps(const Workload *load);

/* bench_calls.c */
Report legal_moves(const Workload *load);
Report occupied_moves(const Workload *load);
Report barred_moves(const Workload *load);
Report boards(const Workload *load);
Report canonicals(const Workload *load);

#endif
