/* Tree search from C: the loop as one call and as two halves, which must find the same. */
#include <math.h>

#include "expect.h"

enum { GAMES = 3, LEAVES = 2, ROOM = GAMES * LEAVES, ACTIONS = 17, PLANES = 32, SIMULATIONS = 24 };

/* A network that counts discs. It stops the search once `*calls_left` has run out. */
static int32_t evaluate(void *calls_left, size_t rows, const flipko_batch_outputs *leaves, float *logits,
                        float *values) {
    const float *planes = leaves->planes;
    if (calls_left && --*(int *)calls_left < 0) return 1;
    EXPECT(leaves->masks_len >= rows * ACTIONS && leaves->planes_len >= rows * PLANES * sizeof(float));
    for (size_t row = 0; row < rows; row++) {
        values[row] = 0;
        for (int at = 0; at < PLANES; at++) values[row] += planes[row * PLANES + at] * (at % 2 ? -1 : 1) / 16;
        for (int action = 0; action < ACTIONS; action++) logits[row * ACTIONS + action] = action % 3;
    }
    return 0;
}

typedef struct {
    int32_t actions[GAMES];
    float policies[GAMES * ACTIONS], values[GAMES];
    uint32_t visits[GAMES * ACTIONS];
} Found;

static flipko_found_outputs outputs_of(Found *found) {
    SIZED(flipko_found_outputs, outputs);
    outputs.actions = found->actions, outputs.actions_len = GAMES;
    outputs.policies = found->policies, outputs.policies_len = GAMES * ACTIONS;
    outputs.values = found->values, outputs.values_len = GAMES;
    outputs.visits = found->visits, outputs.visits_len = GAMES * ACTIONS;
    return outputs;
}

static flipko_search *new_search(int32_t method) {
    flipko_game *game;
    flipko_search *search;
    OK(flipko_game_new_reversi(4, NULL, 0, FLIPKO_BLACK, &game));
    const flipko_game *games[GAMES] = {game, game, game};
    SIZED(flipko_search_options, options);
    options.noise = 2;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_search_new(games, GAMES, &options, &search));
    options.method = method, options.leaves = LEAVES, options.symmetries = options.auto_reset = 1;
    options.noise = 0.25, options.temperature = options.gumbel_scale = 1;
    OK(flipko_search_new(games, GAMES, &options, &search));
    flipko_game_free(game);
    SIZED(flipko_features, features);
    features.element = FLIPKO_ELEMENT_FLOAT;
    OK(flipko_search_set_features(search, &features));
    return search;
}

static void in_halves(flipko_search *search, Found *found) {
    float planes[ROOM * PLANES], logits[ROOM * ACTIONS], values[ROOM];
    uint8_t masks[ROOM * ACTIONS];
    SIZED(flipko_batch_outputs, leaves);
    leaves.planes = planes, leaves.planes_len = sizeof planes;
    leaves.masks = masks, leaves.masks_len = sizeof masks;
    flipko_found_outputs outputs = outputs_of(found);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_search_found(search, &outputs));
    OK(flipko_search_start(search, SIMULATIONS));
    for (size_t rows;;) {
        OK(flipko_search_leaves(search, &leaves, &rows));
        if (!rows) break;
        evaluate(NULL, rows, &leaves, logits, values);
        float last = values[rows - 1];
        values[rows - 1] = NAN;
        FAILS(FLIPKO_INVALID_ARGUMENT, flipko_search_backup(search, logits, rows * ACTIONS, values, rows));
        values[rows - 1] = last;
        FAILS(FLIPKO_INVALID_ARGUMENT, flipko_search_backup(search, logits, rows, values, rows));
        OK(flipko_search_backup(search, logits, rows * ACTIONS, values, rows));
    }
    OK(flipko_search_found(search, &outputs));
}

static void self_play(int32_t method) {
    flipko_search *whole = new_search(method), *halved = new_search(method);
    Found found, again;
    flipko_found_outputs outputs = outputs_of(&found);
    uint8_t terminated[GAMES];
    int8_t turns[GAMES];
    SIZED(flipko_batch_outputs, step);
    step.terminated = terminated, step.terminated_len = GAMES;
    step.turns = turns, step.turns_len = GAMES;
    FAILS(FLIPKO_NULL_POINTER, flipko_search_run(whole, SIMULATIONS, NULL, NULL, &outputs));

    int ended = 0;
    for (int move = 0; move < 20; move++) {
        if (!move) {
            int calls_left = 3;
            FAILS(FLIPKO_INTERRUPTED, flipko_search_run(whole, SIMULATIONS, evaluate, &calls_left, &outputs));
        }
        OK(flipko_search_run(whole, SIMULATIONS, evaluate, NULL, &outputs));
        in_halves(halved, &again);
        EXPECT(!memcmp(&found, &again, sizeof found));

        size_t refused;
        again.actions[1] = 5;
        FAILS(FLIPKO_OCCUPIED, flipko_search_play(whole, again.actions, GAMES, &step, &refused));
        EXPECT(refused == 1);
        OK(flipko_search_play(halved, found.actions, GAMES, NULL, NULL));
        OK(flipko_search_play(whole, found.actions, GAMES, &step, NULL));
        for (int game = 0; game < GAMES; game++) ended += terminated[game];
    }
    EXPECT(ended >= GAMES);

    flipko_game *game;
    OK(flipko_search_observe(whole, &step));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_search_game(whole, GAMES, &game));
    OK(flipko_search_game(whole, 2, &game));
    EXPECT(((const int64_t *)game)[FLIPKO_WORD_TURN] == turns[2]);
    flipko_game_free(game);
    flipko_search_free(whole);
    flipko_search_free(halved);
}

int main(void) {
    self_play(FLIPKO_METHOD_PUCT);
    self_play(FLIPKO_METHOD_GUMBEL);
    return 0;
}
