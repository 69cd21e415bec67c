/* Work that the library does in bulk: replays, random games and batches. */
#include <stdlib.h>

#include "bench.h"

enum { GO_PLANES = 17 };

static uint64_t board_checksum(const flipko_position *position, size_t area) {
    int8_t board[MOST_POINTS];
    uint64_t sum = 0;
    check(flipko_position_board(position, board, sizeof board, NULL));
    for (size_t i = 0; i < area; i++) {
        if (board[i] == FLIPKO_BLACK) sum += i + 1;
        if (board[i] == FLIPKO_WHITE) sum += 2 * (i + 1);
    }
    return sum;
}

Report replay(const Workload *load) {
    Report report = {0};
    flipko_position *position;
    check(flipko_position_clone(load->start, &position));
    for (size_t game = 0; game < load->game_count; game++) {
        const Line line = load->games[game];
        check(flipko_position_copy(position, load->start));
        check(flipko_position_replay(position, line.actions, line.length, NULL));
        report.checksum += board_checksum(position, load->area);
    }
    const double started = now();
    for (size_t round = 0; round < load->game_count * load->amount; round++) {
        const Line line = load->games[round % load->game_count];
        check(flipko_position_copy(position, load->start));
        check(flipko_position_replay(position, line.actions, line.length, NULL));
        report.count += line.length;
    }
    report.seconds = now() - started;
    return report;
}

/* Replays one game from the start, and gives the number of legal actions before its last move. */
static uint64_t write_masks(const Workload *load, Line line, flipko_position *position,
                            uint8_t *masks) {
    const size_t width = load->area + 1;
    const size_t len = line.length * width;
    uint64_t legal = 0;
    check(flipko_position_copy(position, load->start));
    check(flipko_position_replay_with_masks(position, line.actions, line.length, masks, len, NULL));
    for (size_t i = len - width; i < len; i++) legal += masks[i];
    return legal;
}

Report replay_with_masks(const Workload *load) {
    Report report = {0};
    uint8_t *masks = malloc(load->longest * (load->area + 1));
    flipko_position *position;
    check(flipko_position_clone(load->start, &position));
    for (size_t game = 0; game < load->game_count; game++) {
        report.checksum += write_masks(load, load->games[game], position, masks);
        report.checksum += board_checksum(position, load->area);
    }
    const double started = now();
    for (size_t round = 0; round < load->game_count * load->amount; round++) {
        const Line line = load->games[round % load->game_count];
        write_masks(load, line, position, masks);
        report.count += line.length;
    }
    report.seconds = now() - started;
    return report;
}

Report rollouts(const Workload *load) {
    Report report = {.checksum = load->amount};
    flipko_rollout_outputs out = {.struct_size = sizeof out};
    out.moves_len = load->amount;
    out.moves = calloc(out.moves_len, sizeof *out.moves);
    out.margins_len = load->amount;
    out.margins = calloc(out.margins_len, sizeof *out.margins);
    out.owners_len = load->area;
    out.owners = calloc(out.owners_len, sizeof *out.owners);
    const flipko_rollout_options options = {.struct_size = sizeof options, .threads = 1};
    const double started = now();
    check(flipko_position_rollouts(load->start, load->amount, &options, &out));
    for (size_t game = 0; game < load->amount; game++) report.count += out.moves[game];
    report.seconds = now() - started;
    return report;
}

Report perft(const Workload *load) {
    Report report = {0};
    const double started = now();
    check(flipko_game_perft(load->game, (int32_t)load->amount, 1, &report.count));
    report.seconds = now() - started;
    report.checksum = report.count;
    return report;
}

/* Counts the last board of each game, with no stone named as dead. */
Report scores(const Workload *load) {
    enum { ROUNDS = 200 };
    Report report = {.count = ROUNDS * load->game_count};
    flipko_game **games = calloc(load->game_count, sizeof *games);
    for (size_t game = 0; game < load->game_count; game++) {
        const Line line = load->games[game];
        check(flipko_game_clone(load->game, &games[game]));
        check(flipko_game_replay(games[game], line.actions, line.length, NULL));
    }
    flipko_tally black = {.struct_size = sizeof black}, white = black;
    const double started = now();
    for (size_t round = 0; round < report.count; round++) {
        check(flipko_game_score_go(games[round % load->game_count], NULL, 0, &black, &white));
    }
    report.seconds = now() - started;
    return report;
}

static Report steps(const Workload *load, int32_t ko, size_t games) {
    Report report = {.count = load->amount * games};
    flipko_rules rules = {.struct_size = sizeof rules};
    flipko_game *start;
    check(flipko_rules_named("chinese", &rules));
    rules.ko = ko;
    check(flipko_game_new_go(load->side, load->side, &rules, &start));

    int32_t *actions = calloc(games, sizeof *actions);
    flipko_batch_options options = {.struct_size = sizeof options, .auto_reset = 1};
    flipko_batch_outputs out = {.struct_size = sizeof out};
    flipko_batch *batch;
    out.planes_len = games * load->area * GO_PLANES;
    out.planes = malloc(out.planes_len);
    out.masks_len = games * (load->area + 1);
    out.masks = malloc(out.masks_len);
    check(flipko_batch_new(start, games, &options, &batch));
    check(flipko_batch_reset(batch, &out));

    const double started = now();
    for (size_t step = 0; step < load->amount; step++) {
        check(flipko_batch_random_actions(batch, actions, games));
        check(flipko_batch_step(batch, actions, games, &out, NULL));
    }
    report.seconds = now() - started;
    for (size_t game = 0; game < games; game++) report.checksum += (uint64_t)actions[game];
    return report;
}

Report large_batch(const Workload *load) { return steps(load, FLIPKO_KO_SIMPLE, 4096); }

Report simple_ko_steps(const Workload *load) { return steps(load, FLIPKO_KO_SIMPLE, 1024); }

Report superko_steps(const Workload *load) { return steps(load, FLIPKO_KO_POSITIONAL, 1024); }
