/* Positions as a policy asks them, batches and forests, from C. Arrays come from malloc, so that a
 * checker sees any byte that is read before it is written. */
#include "expect.h"

static int32_t list[625];
static size_t needed;

/* A game from rows of X, O and dots, with Black to move. */
static flipko_game *game_of(int32_t width, const char *cells) {
    const size_t area = strlen(cells);
    int8_t colors[625];
    flipko_game *game;
    for (size_t i = 0; i < area; i++) {
        list[i] = (int32_t)i;
        colors[i] = cells[i] == 'X' ? FLIPKO_BLACK : cells[i] == 'O' ? FLIPKO_WHITE : FLIPKO_EMPTY;
    }
    OK(flipko_game_new_go(width, (int32_t)area / width, NULL, &game));
    OK(flipko_game_setup(game, list, colors, area));
    return game;
}

/* The last list, as bits. */
static uint64_t listed(void) {
    uint64_t bits = 0;
    for (size_t i = 0; i < needed; i++) {
        EXPECT(i == 0 || list[i - 1] < list[i]);
        bits |= (uint64_t)1 << list[i];
    }
    return bits;
}

/* Whether a set is the points marked with a star, as a list and as bits. */
static int set_is(const flipko_position *position, int32_t set, const char *stars) {
    uint64_t bits, expected = 0;
    for (size_t i = 0; stars[i]; i++) expected |= (uint64_t)(stars[i] == '*') << i;
    OK(flipko_position_bits(position, set, &bits, 1, NULL));
    OK(flipko_position_points(position, set, list, 625, &needed));
    return bits == expected && listed() == expected;
}

static void policy(void) {
    flipko_game *game = game_of(5, ".XO.."
                                   "XO.O."
                                   ".XO..");
    flipko_position *position;
    int32_t number, black, white;
    uint16_t pattern;
    OK(flipko_position_new(game, &position));
    EXPECT(set_is(position, FLIPKO_SET_EMPTY, "*..**" "..*.*" "*..**"));
    EXPECT(set_is(position, FLIPKO_SET_OWN, ".*..." "*...." ".*..."));
    EXPECT(set_is(position, FLIPKO_SET_OTHER, "..*.." ".*.*." "..*.."));
    EXPECT(set_is(position, FLIPKO_SET_OWN_ATARIS, ".*..." "....." ".*..."));
    EXPECT(set_is(position, FLIPKO_SET_OTHER_ATARIS, "....." ".*..." "....."));
    EXPECT(set_is(position, FLIPKO_SET_OWN_ATARI_LIBERTIES, "*...." "....." "*...."));
    EXPECT(set_is(position, FLIPKO_SET_OTHER_ATARI_LIBERTIES, "....." "..*.." "....."));
    EXPECT(set_is(position, FLIPKO_SET_CAPTURED, ""));
    FAILS(FLIPKO_BUFFER_TOO_SMALL,
          flipko_position_points(position, FLIPKO_SET_OWN_ATARI_LIBERTIES, list, 1, &needed));
    EXPECT(needed == 2);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_points(position, 99, list, 625, NULL));

    OK(flipko_position_play(position, 7));
    EXPECT(set_is(position, FLIPKO_SET_CAPTURED, "....." ".*..." "....."));
    EXPECT(set_is(position, FLIPKO_SET_LEGAL, "...**" "....*" "...**"));
    OK(flipko_position_is_legal(position, 6, &number));
    EXPECT(!number);
    FAILS(FLIPKO_KO, flipko_position_play(position, 6));
    EXPECT(strstr(flipko_last_error(), "ko"));
    OK(flipko_position_is_legal(position, 15, &number));
    EXPECT(number);
    OK(flipko_position_at(position, 8, &number));
    EXPECT(number == FLIPKO_WHITE);
    FAILS(FLIPKO_OFF_BOARD, flipko_position_at(position, 15, &number));
    OK(flipko_position_chain(position, 8, list, 625, &needed));
    EXPECT(listed() == 1 << 8);
    OK(flipko_position_liberties(position, 8, list, 625, &needed));
    EXPECT(listed() == (1 << 3 | 1 << 9 | 1 << 13));
    OK(flipko_position_liberties(position, 0, list, 625, &needed));
    EXPECT(needed == 0);
    /* Off the board above and to the left, Black to the right and below, and then an empty point. */
    OK(flipko_position_pattern(position, 0, &pattern));
    EXPECT(pattern == (0xFF | 1 << 8 | 3 << 10 | 1 << 12));
    OK(flipko_position_count(position, &black, &white));
    EXPECT(black == 7 && white == 8);
    OK(flipko_game_liberties(game, list, 625, &needed));
    EXPECT(needed == 15 && list[0] == 0 && list[1] == 1 && list[8] == 4);
    flipko_position_free(position);
    flipko_game_free(game);
}

static void masks_of_a_replay(flipko_game *game, const int32_t moves[3], size_t width) {
    uint8_t *masks = malloc(3 * width), *mask = malloc(width);
    flipko_position *position;
    OK(flipko_position_new(game, &position));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_replay_with_masks(position, moves, 3, masks, width, NULL));
    FAILS(FLIPKO_OCCUPIED, flipko_position_replay_with_masks(position, moves, 3, masks, 3 * width, &needed));
    EXPECT(needed == 2);
    for (size_t i = 0; i < 3; i++) {
        OK(flipko_game_legal_mask(game, mask, width, NULL));
        EXPECT(!memcmp(mask, masks + i * width, width));
        flipko_game_play(game, moves[i]);
    }
    free(masks), free(mask);
    flipko_position_free(position);
    flipko_game_free(game);
}

static uint64_t move_count(flipko_game *game) {
    SIZED(flipko_state, state);
    OK(flipko_game_state(game, &state));
    flipko_game_free(game);
    return state.move_count;
}

static void batches(flipko_game *empty, flipko_game *begun) {
    const flipko_game *starts[] = {empty, begun};
    const int32_t passes[] = {9, 9, 9};
    size_t index = 1;
    SIZED(flipko_batch_options, options);
    SIZED(flipko_batch_outputs, outputs);
    flipko_batch *batch, *loaded;
    flipko_game *game;
    uint8_t saved[1024];
    options.auto_reset = 1;
    outputs.turns = malloc(outputs.turns_len = 3);
    uint8_t *planes = malloc(outputs.planes_len = 3 * 9 * 17);
    outputs.planes = planes;
    OK(flipko_batch_new_from(starts, 2, 3, &options, &batch));
    OK(flipko_batch_observe(batch, &outputs));
    EXPECT(outputs.turns[0] == 1 && outputs.turns[1] == -1 && outputs.turns[2] == 1);
    EXPECT(planes[9 * 17 + 4 * 17 + 1] == 1 && planes[3 * 9 * 17 - 1] == 0);
    OK(flipko_batch_step(batch, passes, 3, NULL, NULL));
    OK(flipko_batch_set_game(batch, 0, empty, &outputs));
    OK(flipko_batch_reset_games(batch, &index, 1, &outputs));
    OK(flipko_batch_step(batch, passes, 3, NULL, NULL));
    OK(flipko_batch_save(batch, saved, sizeof saved, &needed));
    OK(flipko_batch_load(saved, needed, &loaded));
    OK(flipko_batch_len(loaded, &needed));
    EXPECT(needed == 3);
    OK(flipko_batch_finished(loaded, &index, 1, &needed));
    EXPECT(needed == 1 && index == 2);
    FAILS(FLIPKO_END, flipko_batch_finished_game(loaded, 0, &game));
    OK(flipko_batch_finished_game(loaded, 2, &game));
    EXPECT(move_count(game) == 2);
    OK(flipko_batch_game(loaded, 1, &game));
    EXPECT(move_count(game) == 2);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_batch_game(loaded, 3, &game));
    free(outputs.turns), free(planes);
    flipko_batch_free(batch), flipko_batch_free(loaded);
}

static void forests(flipko_game *empty, flipko_game *begun) {
    const flipko_game *games[] = {empty, begun};
    const uint64_t parents[] = {0, 1};
    int32_t actions[] = {4, 4};
    uint64_t nodes[2], root;
    SIZED(flipko_batch_outputs, outputs);
    flipko_forest *forest;
    flipko_game *game;
    outputs.masks = malloc(outputs.masks_len = 2 * 10);
    OK(flipko_forest_new(games, 2, 1, &forest));
    FAILS(FLIPKO_OCCUPIED, flipko_forest_expand(forest, parents, actions, 2, nodes, &outputs, &needed));
    EXPECT(needed == 1);
    actions[1] = 0;
    OK(flipko_forest_expand(forest, parents, actions, 2, nodes, &outputs, NULL));
    EXPECT(outputs.masks[0] && !outputs.masks[4] && !outputs.masks[10] && outputs.masks[19]);
    OK(flipko_forest_reroot(forest, &nodes[1], 1));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_forest_observe(forest, nodes, 2, &outputs));
    OK(flipko_forest_add(forest, games, 1, &root));
    OK(flipko_forest_len(forest, &needed));
    EXPECT(needed == 2 && root != 0 && (uint32_t)root == 0);
    OK(flipko_forest_game(forest, nodes[1], &game));
    EXPECT(move_count(game) == 2);
    free(outputs.masks);
    flipko_forest_free(forest);
}

static void rollouts(flipko_game *game) {
    SIZED(flipko_rollout_options, options);
    SIZED(flipko_rollout_outputs, out);
    flipko_position *position;
    int32_t black, white;
    size_t longest;
    float total = 0;
    OK(flipko_position_new(game, &position));
    OK(flipko_position_max_moves(position, &longest));
    options.seed = 5;
    out.moves = malloc((out.moves_len = 2) * sizeof *out.moves);
    out.margins = malloc((out.margins_len = 2) * sizeof *out.margins);
    out.owners = malloc((out.owners_len = 9) * sizeof *out.owners);
    out.actions = malloc((out.actions_len = 2 * longest) * sizeof *out.actions);
    out.boards = malloc(out.boards_len = 2 * 9);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_rollouts(position, 3, &options, &out));
    OK(flipko_position_rollouts(position, 2, &options, &out));
    OK(flipko_position_replay(position, out.actions + longest, out.moves[1], NULL));
    OK(flipko_position_count(position, &black, &white));
    EXPECT(longest == 36 && black - white == out.margins[1] && out.actions[2 * longest - 1] == -1);
    for (int32_t action = 0; action < 9; action++) {
        OK(flipko_position_at(position, action, &black));
        EXPECT(out.boards[9 + action] == black);
        total += out.owners[action];
    }
    EXPECT(2 * total == (float)(out.margins[0] + out.margins[1]));
    free(out.moves), free(out.margins), free(out.owners), free(out.actions), free(out.boards);
    flipko_position_free(position);
}

int main(void) {
    static const int32_t go_moves[] = {0, 80, 0}, reversi_moves[] = {37, 43, 37};
    flipko_game *game, *begun;
    policy();
    OK(flipko_game_new_go(9, 9, NULL, &game));
    masks_of_a_replay(game, go_moves, 82);
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &game));
    masks_of_a_replay(game, reversi_moves, 65);

    OK(flipko_game_new_go(3, 3, NULL, &game));
    OK(flipko_game_clone(game, &begun));
    OK(flipko_game_play(begun, 4));
    batches(game, begun);
    forests(game, begun);
    rollouts(begun);
    flipko_game_free(game), flipko_game_free(begun);
    return 0;
}
