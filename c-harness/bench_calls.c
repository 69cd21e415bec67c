/* The cost of single calls, on the positions of the workload's games. Each game's positions are
 * made off the clock, which leaves them in the cache, and then the call is made once on each. */
#include <stdlib.h>

#include "bench.h"

static const double SECONDS = 0.3;

/* A position, and the action to try on it. */
typedef struct {
    flipko_position *position;
    int32_t action;
} Case;

enum { SKIP = -1 };

/* Gives the action of a position's case, or SKIP. `played` is the game's own move there. */
typedef int32_t Choose(const flipko_position *position, size_t area, int32_t played);

/* Makes the call on each case, and gives its part of the checksum. */
typedef uint64_t Call(const Case *cases, size_t len);

static size_t make_cases(const Workload *load, Line line, Choose *choose, Case *cases) {
    size_t len = 0;
    flipko_position *position;
    check(flipko_position_clone(load->start, &position));
    for (size_t i = 0; i < line.length; i++) {
        const int32_t action = choose(position, load->area, line.actions[i]);
        if (action != SKIP) {
            check(flipko_position_copy(cases[len].position, position));
            cases[len++].action = action;
        }
        check(flipko_position_play(position, line.actions[i]));
    }
    flipko_position_free(position);
    return len;
}

/* What two readings of the clock add to the time between them, at the least. */
static double clock_cost(void) {
    double least = 1;
    for (int i = 0; i < 1000; i++) {
        const double before = now();
        const double cost = now() - before;
        if (cost < least) least = cost;
    }
    return least;
}

static Report time_calls(const Workload *load, Choose *choose, Call *call) {
    Report report = {0};
    Case *cases = calloc(load->longest, sizeof *cases);
    for (size_t i = 0; i < load->longest; i++) {
        check(flipko_position_clone(load->start, &cases[i].position));
    }
    const double overhead = clock_cost();
    const double deadline = now() + SECONDS;
    do {
        report.checksum = 0;
        for (size_t game = 0; game < load->game_count; game++) {
            const size_t len = make_cases(load, load->games[game], choose, cases);
            if (len == 0) continue;
            const double started = now();
            report.checksum += call(cases, len);
            report.seconds += now() - started - overhead;
            report.count += len;
        }
    } while (now() < deadline);
    return report;
}

static int32_t as_played(const flipko_position *position, size_t area, int32_t played) {
    (void)position;
    (void)area;
    return played;
}

/* The next stone after the point played. */
static int32_t occupied(const flipko_position *position, size_t area, int32_t played) {
    int8_t board[MOST_POINTS];
    check(flipko_position_board(position, board, sizeof board, NULL));
    for (size_t i = 0; i < area; i++) {
        const size_t at = ((size_t)played + i) % area;
        if (board[at] != FLIPKO_EMPTY) return (int32_t)at;
    }
    return SKIP;
}

/* The next empty point after the point played that is suicide or ko. */
static int32_t barred(const flipko_position *position, size_t area, int32_t played) {
    int8_t board[MOST_POINTS];
    uint8_t mask[MOST_POINTS + 1];
    check(flipko_position_board(position, board, sizeof board, NULL));
    check(flipko_position_legal_mask(position, mask, sizeof mask, NULL));
    for (size_t i = 0; i < area; i++) {
        const size_t at = ((size_t)played + i) % area;
        if (board[at] == FLIPKO_EMPTY && !mask[at]) return (int32_t)at;
    }
    return SKIP;
}

static uint64_t play(const Case *cases, size_t len) {
    for (size_t i = 0; i < len; i++) {
        check(flipko_position_play(cases[i].position, cases[i].action));
    }
    return 0;
}

static uint64_t be_refused(const Case *cases, size_t len) {
    for (size_t i = 0; i < len; i++) {
        if (flipko_position_play(cases[i].position, cases[i].action) < FLIPKO_ILLEGAL) exit(1);
    }
    return 0;
}

static uint64_t read_board(const Case *cases, size_t len) {
    int8_t board[MOST_POINTS];
    for (size_t i = 0; i < len; i++) {
        check(flipko_position_board(cases[i].position, board, sizeof board, NULL));
    }
    return 0;
}

static uint64_t find_canonical(const Case *cases, size_t len) {
    uint64_t sum = 0;
    for (size_t i = 0; i < len; i++) {
        int32_t symmetry;
        check(flipko_position_canonical(cases[i].position, &symmetry));
        sum += (uint64_t)symmetry;
    }
    return sum;
}

Report legal_moves(const Workload *load) { return time_calls(load, as_played, play); }

Report occupied_moves(const Workload *load) { return time_calls(load, occupied, be_refused); }

Report barred_moves(const Workload *load) { return time_calls(load, barred, be_refused); }

Report boards(const Workload *load) { return time_calls(load, as_played, read_board); }

Report canonicals(const Workload *load) { return time_calls(load, as_played, find_canonical); }
