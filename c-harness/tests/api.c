/* Every flipko_ function, from C. It is compiled against the frozen header as well as the current
 * one, so it stands for programs already written: test a new function in a new file. */
#include "expect.h"

static char text[1 << 16];
static int8_t board[625];
static int32_t numbers[700];
static uint8_t bytes[1 << 14];
static size_t needed;

static void play(flipko_game *game, const char *move, flipko_status expected) {
    int32_t action;
    OK(flipko_game_parse_move(game, move, &action));
    EXPECT(flipko_game_play(game, action) == expected);
}

static flipko_state state_of(const flipko_game *game) {
    SIZED(flipko_state, state);
    OK(flipko_game_state(game, &state));
    return state;
}

static int equal(const flipko_game *game, const flipko_game *other) {
    int32_t same;
    OK(flipko_game_equal(game, other, &same));
    return same;
}

static void exercises(void) {
    SIZED(flipko_go_replay_options, options);
    options.width = 2, options.explain = 1, options.ko = FLIPKO_KO_VACATED;
    OK(flipko_go_replay("2 1 1", 5, &options, text, sizeof text, &needed));
    EXPECT(!strcmp(text, "line 1: Black at (1, 1) captures nothing\n 1 2\n1 # +\n2 + +\n"));
    EXPECT(needed == strlen(text) + 1);
    FAILS(FLIPKO_BUFFER_TOO_SMALL, flipko_go_replay(NULL, 0, NULL, NULL, 0, &needed));
    EXPECT(needed == 200);
    options.layout = 7;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_go_replay("", 0, &options, text, sizeof text, NULL));
    FAILS(FLIPKO_UNREADABLE, flipko_reversi_replay("x o", 3, text, sizeof text, NULL));
}

static void statuses(void) {
    EXPECT(!strcmp(flipko_status_name(FLIPKO_NO_FLIPS), "no_flips"));
    EXPECT(!strcmp(flipko_status_text(FLIPKO_NO_FLIPS), "the move flips no disc"));
    EXPECT(!strcmp(flipko_status_name(-5), "unknown"));
    for (flipko_status status = -1; status < 200; status++) {
        int is_known = (status >= FLIPKO_OK && status <= FLIPKO_SYSTEM) ||
                       (status >= FLIPKO_ILLEGAL && status <= FLIPKO_NO_LIBERTY);
        EXPECT(is_known == !!strcmp(flipko_status_name(status), "unknown"));
        EXPECT(is_known == !strstr(flipko_status_text(status), "unknown"));
        for (flipko_status earlier = 0; is_known && earlier < status; earlier++)
            EXPECT(strcmp(flipko_status_text(status), flipko_status_text(earlier)));
    }
}

static void versions(void) {
    snprintf(text, sizeof text, "%d.%d.%d", FLIPKO_VERSION_MAJOR, FLIPKO_VERSION_MINOR,
             FLIPKO_VERSION_PATCH);
    EXPECT(!strcmp(flipko_version(), FLIPKO_VERSION) && strstr(FLIPKO_VERSION, text));
    EXPECT(*flipko_simd());
#if FLIPKO_VERSION_NUMBER / 1000 != FLIPKO_VERSION_MAJOR * 1000 + FLIPKO_VERSION_MINOR
#error "FLIPKO_VERSION_NUMBER is not the version"
#endif
}

static void rules_and_options(void) {
    struct {
        flipko_rules rules;
        uint64_t later_fields[16];
    } grown = {{.struct_size = sizeof grown}, {0}};
    SIZED(flipko_rules, rules);
    flipko_game *game = NULL;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_rules_named("old chinese", &rules));
    OK(flipko_rules_named("AGA", &grown.rules));
    OK(flipko_rules_name(&grown.rules, text, sizeof text, NULL));
    EXPECT(!strcmp(text, "aga") && grown.rules.ko == FLIPKO_KO_SITUATIONAL);
    grown.later_fields[15] = 1;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_go(9, 9, &grown.rules, &game));
    rules.ko = FLIPKO_KO_VACATED;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_go(9, 9, &rules, &game));
    rules.ko = 0, rules.komi = 0.3;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_go(9, 9, &rules, &game));
    rules.komi = 0, rules.struct_size = 0;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_go(9, 9, &rules, &game));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_go(26, -1, NULL, &game));
    FAILS(FLIPKO_NULL_POINTER, flipko_game_new_go(9, 9, NULL, NULL));
    EXPECT(!game);
}

static void go(void) {
    static const int32_t wall[] = {1, 3, 5, 6, 7, 8, 9}, dead[] = {12};
    static const int8_t blacks[] = {1, 1, 1, 1, 1, 1, 1};
    SIZED(flipko_rules, rules);
    SIZED(flipko_tally, black);
    SIZED(flipko_tally, white);
    flipko_game *game, *other;
    int32_t action;
    OK(flipko_game_new_go(5, 4, NULL, &game));
    FAILS(FLIPKO_END, flipko_game_undo(game, NULL));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_fixed_handicap(game, 2));
    OK(flipko_game_free_handicap(game, wall, 2));
    OK(flipko_game_setup(game, wall, blacks, 7));
    play(game, "A4", FLIPKO_SUICIDE);
    play(game, "C2", FLIPKO_OK);
    OK(flipko_game_chain(game, 12, board, 20, NULL));
    EXPECT(board[12] == 1 && board[11] == 2 && board[7] == 0);
    OK(flipko_game_pass_alive(game, FLIPKO_BLACK, board, 20, NULL));
    EXPECT(board[0] == 2 && board[1] == 1 && board[19] == 0);
    OK(flipko_game_score_go(game, dead, 1, &black, &white));
    EXPECT(black.stones == 7 && black.total == 20 && white.compensation == 2 && white.total == 2.5);
    OK(flipko_game_owners(game, NULL, 0, board, 20, NULL));
    EXPECT(board[0] == FLIPKO_BLACK && board[12] == FLIPKO_WHITE && board[19] == FLIPKO_EMPTY);
    FAILS(FLIPKO_WRONG_KIND, flipko_game_score_reversi(game, 0, &black, &white));

    OK(flipko_game_play_as(game, FLIPKO_WHITE, 20));
    play(game, "pass", FLIPKO_OK);
    play(game, "A1", FLIPKO_GAME_OVER);
    OK(flipko_game_resume(game));
    OK(flipko_game_set_turn(game, FLIPKO_BLACK));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_set_turn(game, 2));
    OK(flipko_game_rules(game, &rules));
    EXPECT(rules.komi == 0.5 && state_of(game).handicap == 2 && state_of(game).move_count == 3);

    FAILS(FLIPKO_BUFFER_TOO_SMALL, flipko_game_save(game, bytes, 4, &needed));
    OK(flipko_game_save(game, bytes, needed, NULL));
    FAILS(FLIPKO_UNREADABLE, flipko_game_load(bytes, needed - 1, &other));
    OK(flipko_game_load(bytes, needed, &other));
    EXPECT(equal(game, other));
    OK(flipko_game_undo(other, &action));
    EXPECT(action == 20 && !equal(game, other));
    flipko_game_free(other);
    flipko_game_free(game);
}

static void reversi(void) {
    static const int32_t moves[] = {37, 43, 0};
    SIZED(flipko_tally, black);
    SIZED(flipko_tally, white);
    SIZED(flipko_picture_options, picture);
    flipko_game *game, *image;
    int32_t action;
    uint64_t leaves;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_new_reversi(4, board, 15, FLIPKO_BLACK, &game));
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &game));
    OK(flipko_game_perft(game, 5, 1, &leaves));
    OK(flipko_game_legal_moves(game, numbers, 4, &needed));
    EXPECT(leaves == 1396 && needed == 4 && numbers[0] == 19);
    OK(flipko_game_legal_mask(game, bytes, 65, NULL));
    EXPECT(bytes[19] && !bytes[64]);
    FAILS(FLIPKO_MUST_MOVE, flipko_game_play(game, 64));
    FAILS(FLIPKO_WRONG_TURN, flipko_game_play_as(game, FLIPKO_WHITE, 20));
    FAILS(FLIPKO_WRONG_KIND, flipko_game_set_turn(game, FLIPKO_BLACK));
    FAILS(FLIPKO_NO_FLIPS, flipko_game_replay(game, moves, 3, &needed));
    EXPECT(needed == 2);
    OK(flipko_game_moves(game, numbers, 4, NULL));
    OK(flipko_game_format_move(game, numbers[3], text, 5, NULL));
    EXPECT(numbers[2] == FLIPKO_WHITE && !strcmp(text, "d6"));
    OK(flipko_game_score_reversi(game, 1, &black, &white));
    EXPECT(black.stones == 3 && black.territory == 29 && white.total == 32);

    OK(flipko_game_transformed(game, FLIPKO_ROTATE_90, &image));
    OK(flipko_game_transform_move(game, FLIPKO_ROTATE_90, 37, &action));
    OK(flipko_game_board(image, board, 64, NULL));
    EXPECT(action == 43 && board[43] == FLIPKO_BLACK);
    flipko_game_free(image);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_transformed(game, 8, &image));
    OK(flipko_game_planes(game, FLIPKO_WHITE, FLIPKO_IDENTITY, bytes, 128, NULL));
    EXPECT(bytes[2 * 43] && bytes[2 * 37 + 1]);
    picture.black_name = "<Ann>";
    OK(flipko_game_svg(game, &picture, text, sizeof text, NULL));
    EXPECT(strstr(text, "&lt;Ann&gt;"));
    OK(flipko_game_text(game, NULL, text, sizeof text, NULL));
    EXPECT(strstr(text, "Move 2: White d6"));
    flipko_game_free(game);
}

static void positions(void) {
    SIZED(flipko_state, state);
    flipko_game *game;
    flipko_position *position, *copy;
    flipko_rng *rng, *twin;
    int32_t action, margin, symmetry;
    uint32_t length;
    OK(flipko_game_new_reversi(6, NULL, 0, FLIPKO_BLACK, &game));
    OK(flipko_position_new(game, &position));
    OK(flipko_position_clone(position, &copy));
    const flipko_rollout_options options = {.struct_size = sizeof options, .seed = 9};
    const flipko_rollout_outputs out = {
        .struct_size = sizeof out, .moves = &length, .moves_len = 1, .margins = &margin, .margins_len = 1};
    OK(flipko_position_rollouts(position, 1, &options, &out));
    OK(flipko_rng_new(9, 0, &rng));
    OK(flipko_rng_clone(rng, &twin));
    for (uint32_t i = 0; i < length; i++) {
        OK(flipko_position_random_move(position, rng, &numbers[i]));
        OK(flipko_game_random_move(game, twin, &action));
        OK(flipko_position_legal_mask(position, bytes, 37, NULL));
        EXPECT(action == numbers[i] && bytes[action]);
        OK(flipko_position_play(position, action));
        OK(flipko_game_play(game, action));
    }
    OK(flipko_position_replay(copy, numbers, length, NULL));
    OK(flipko_position_state(copy, &state));
    EXPECT(state.is_over && state.hash == state_of(game).hash);
    OK(flipko_position_board(copy, board, 36, NULL));
    for (int i = 0; i < 36; i++) margin -= board[i];
    EXPECT(margin == 0);

    OK(flipko_game_canonical(game, &symmetry));
    OK(flipko_position_transform(position, symmetry));
    OK(flipko_position_copy(copy, position));
    OK(flipko_position_canonical(copy, &symmetry));
    EXPECT(symmetry == FLIPKO_IDENTITY);
    flipko_rng_free(rng), flipko_rng_free(twin);
    flipko_position_free(position), flipko_position_free(copy);
    flipko_game_free(game);
}

static void batches(void) {
    SIZED(flipko_batch_options, options);
    SIZED(flipko_batch_outputs, outputs);
    flipko_game *game;
    flipko_batch *batch;
    float rewards[6];
    options.max_moves = 3;
    outputs.masks = bytes, outputs.masks_len = 3 * 10;
    outputs.rewards = rewards, outputs.rewards_len = 6;
    OK(flipko_game_new_go(3, 3, NULL, &game));
    OK(flipko_batch_new(game, 3, &options, &batch));
    OK(flipko_batch_reset(batch, &outputs));
    OK(flipko_batch_random_actions(batch, numbers, 3));
    numbers[0] = 4, numbers[1] = 9, numbers[2] = 10;
    FAILS(FLIPKO_OFF_BOARD, flipko_batch_step(batch, numbers, 3, &outputs, &needed));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_batch_step(batch, numbers, 2, &outputs, NULL));
    EXPECT(needed == 2 && bytes[29] == 1);
    numbers[2] = 0;
    OK(flipko_batch_step(batch, numbers, 3, &outputs, NULL));
    numbers[0] = numbers[1] = 9, numbers[2] = 8;
    OK(flipko_batch_step(batch, numbers, 3, &outputs, NULL));
    EXPECT(rewards[0] == 0 && rewards[2] == -1 && bytes[19] == 0 && bytes[29] == 1);
    numbers[2] = 9;
    OK(flipko_batch_step(batch, numbers, 3, &outputs, NULL));
    EXPECT(rewards[0] == 1 && rewards[1] == -1 && rewards[4] == 0 && bytes[29] == 0);
    flipko_batch_free(batch);
    flipko_game_free(game);
}

static const char GAMES[] = "(;SZ[3]PB[Ann]KM[2.5]RE[W+R];B[aa]C[hm];W[bb])(;SZ[99])(;SZ[3];B[aa];W[aa])(;)";

static void records(void) {
    static const char *const texts[] = {NULL, "Bo"};
    SIZED(flipko_info, facts);
    SIZED(flipko_progress, progress);
    flipko_reader *reader;
    flipko_record *record, *other;
    flipko_game *game;
    OK(flipko_reader_new_bytes("mine", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
    OK(flipko_reader_next(reader, &other));
    OK(flipko_record_clone(other, &record));
    flipko_record_free(other);
    OK(flipko_record_info(record, &facts));
    OK(flipko_record_text(record, FLIPKO_TEXT_BLACK_NAME, text, sizeof text, NULL));
    EXPECT(facts.width == 3 && facts.komi == 2.5 && facts.outcome == -1 && !strcmp(text, "Ann"));
    OK(flipko_record_moves(record, numbers, 4, NULL));
    OK(flipko_record_lost(record, "triples", text, sizeof text, NULL));
    EXPECT(numbers[3] == 4 && strstr(text, "comments"));
    FAILS(FLIPKO_UNWRITABLE, flipko_record_write(record, "pgn", text, sizeof text, NULL));
    OK(flipko_record_game(record, NULL, 1, &game));
    flipko_record_free(record);
    OK(flipko_record_new(game, texts, 2, &record));
    OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, "PW[Bo]") && strstr(text, ";B[aa])"));
    flipko_record_free(record);
    flipko_game_free(game);

    FAILS(FLIPKO_UNREADABLE, flipko_reader_next(reader, &record));
    OK(flipko_reader_progress(reader, &progress));
    OK(flipko_reader_file(reader, text, sizeof text, NULL));
    EXPECT(progress.index == 1 && !strcmp(text, "mine"));
    OK(flipko_reader_next(reader, &record));
    FAILS(FLIPKO_OCCUPIED, flipko_record_check(record, NULL, &needed));
    EXPECT(needed == 1);
    flipko_record_free(record);
    flipko_reader_free(reader);

    OK(flipko_reader_new_path("no such file", NULL, &reader));
    FAILS(FLIPKO_UNREADABLE, flipko_reader_next(reader, &record));
    FAILS(FLIPKO_END, flipko_reader_next(reader, &record));
    flipko_reader_free(reader);
}

static void samples(void) {
    uint8_t masks[4 * 10], known[4];
    float outcomes[4];
    SIZED(flipko_sampler_outputs, outputs);
    outputs.planes = bytes, outputs.planes_len = 4 * 9 * 17;
    outputs.masks = masks, outputs.masks_len = 40;
    outputs.actions = numbers, outputs.actions_len = 4;
    outputs.outcomes = outcomes, outputs.outcomes_len = 4;
    outputs.has_outcome = known, outputs.has_outcome_len = 4;
    flipko_reader *reader;
    flipko_record *record;
    flipko_sampler *sampler;
    size_t count = 0;
    uint64_t skipped;
    OK(flipko_reader_new_bytes("", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
    OK(flipko_sampler_new(FLIPKO_GO, 3, 3, NULL, NULL, &sampler));
    OK(flipko_reader_next(reader, &record));
    OK(flipko_sampler_load(sampler, record));
    FAILS(FLIPKO_UNREADABLE, flipko_sampler_fill(sampler, reader, &outputs, &count));
    FAILS(FLIPKO_OCCUPIED, flipko_sampler_fill(sampler, reader, &outputs, &count));
    FAILS(FLIPKO_END, flipko_sampler_fill(sampler, reader, &outputs, &count));
    OK(flipko_sampler_skipped(sampler, &skipped));
    EXPECT(count == 2 && skipped == 1 && numbers[1] == 4 && outcomes[1] == 1 && !masks[10]);
    outputs.masks_len--;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_sampler_fill(sampler, NULL, &outputs, &count));
    flipko_sampler_free(sampler);
    flipko_record_free(record);
    flipko_reader_free(reader);
}

int main(void) {
    exercises();
    statuses();
    versions();
    rules_and_options();
    go();
    reversi();
    positions();
    batches();
    records();
    samples();
    return 0;
}
