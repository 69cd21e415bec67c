/* Whole games of Go with the policy "capture, else escape an atari, else random". */
#include "bench.h"


/* The caller's own generator: the high bits of a 64-bit linear congruence. */
static size_t below(uint64_t *state, size_t bound) {
    *state = *state * 6364136223846793005u + 1442695040888963407u;
    return (size_t)((*state >> 32) * bound >> 32);
}

/* Plays a point drawn uniformly from the legal ones of a set. Gives 0 if none is legal. */
static inline int play_one_of(flipko_position *position, int32_t set, uint64_t *state) {
    int32_t points[MOST_POINTS];
    size_t left;
    check(flipko_position_points(position, set, points, MOST_POINTS, &left));
    while (left > 0) {
        const size_t drawn = below(state, left);
        const flipko_status status = flipko_position_play(position, points[drawn]);
        if (status == FLIPKO_OK) return 1;
        if (status < FLIPKO_ILLEGAL) fail();
        points[drawn] = points[--left];
    }
    return 0;
}

/* Plays to the end, and gives the number of moves. */
static size_t play_game(flipko_position *position, size_t area, flipko_rng *rng, uint64_t *state) {
    size_t moves = 0;
    for (int passes = 0; passes < 2 && moves < 4 * area; moves++) {
        if (play_one_of(position, FLIPKO_SET_OTHER_ATARI_LIBERTIES, state) ||
            play_one_of(position, FLIPKO_SET_OWN_ATARI_LIBERTIES, state)) {
            passes = 0;
            continue;
        }
        int32_t action;
        check(flipko_position_random_move(position, rng, &action));
        check(flipko_position_play(position, action));
        passes = (size_t)action == area ? passes + 1 : 0;
    }
    return moves;
}

Report policy_games(const Workload *load) {
    Report report = {.checksum = load->amount};
    uint64_t state = 1;
    flipko_rng *rng;
    flipko_position *position;
    check(flipko_rng_new(1, 0, &rng));
    check(flipko_position_clone(load->start, &position));
    const double started = now();
    for (size_t game = 0; game < load->amount; game++) {
        int32_t black, white;
        check(flipko_position_copy(position, load->start));
        report.count += play_game(position, load->area, rng, &state);
        check(flipko_position_count(position, &black, &white));
    }
    report.seconds = now() - started;
    return report;
}

