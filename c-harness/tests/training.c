/* Chosen planes, ladders and shuffled samples, from C. */
#include "expect.h"

enum { AREA = 81, DEPTH = 4, ROWS = 4 };

static const char GAMES[] = "(;SZ[9]RE[B+R];B[ba];W[aa];B[ee])(;SZ[9];B[cc];W[dd])(;SZ[9];B[gg])";

/* The samples of one shard. Gives their number, and adds up their actions. */
static size_t sample(const flipko_features *features, size_t shard, int32_t *sum) {
    SIZED(flipko_sampler_options, options);
    SIZED(flipko_sampler_outputs, out);
    flipko_reader *reader;
    flipko_sampler *sampler;
    options.shuffle = 100;
    OK(flipko_reader_new_bytes("games", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_reader_keep_shard(reader, 2, 2));
    OK(flipko_reader_keep_shard(reader, shard, 2));
    OK(flipko_reader_shuffle_files(reader, 1));
    OK(flipko_sampler_new(FLIPKO_GO, 9, 9, NULL, &options, &sampler));
    OK(flipko_sampler_set_features(sampler, features));

    float *planes = malloc(ROWS * DEPTH * AREA * sizeof *planes);
    uint8_t masks[ROWS * (AREA + 1)], has_outcome[ROWS];
    int32_t actions[ROWS], numbers[ROWS];
    float outcomes[ROWS];
    out.planes = planes, out.planes_len = ROWS * DEPTH * AREA * sizeof *planes;
    out.masks = masks, out.masks_len = sizeof masks;
    out.actions = actions, out.actions_len = ROWS;
    out.outcomes = outcomes, out.outcomes_len = ROWS;
    out.has_outcome = has_outcome, out.has_outcome_len = ROWS;
    out.move_numbers = numbers, out.move_numbers_len = ROWS;

    size_t count = 0;
    FAILS(FLIPKO_END, flipko_sampler_fill(sampler, reader, &out, &count));
    EXPECT(count == 0);
    OK(flipko_sampler_drain(sampler));
    flipko_status status = flipko_sampler_fill(sampler, NULL, &out, &count);
    EXPECT(status == (count == ROWS ? FLIPKO_OK : FLIPKO_END));
    for (size_t row = 0; row < count; row++) {
        float stones = 0;
        for (int at = 0; at < 2 * AREA; at++) stones += planes[row * DEPTH * AREA + at];
        EXPECT(stones == numbers[row]);
        *sum += actions[row];
    }
    uint64_t skipped = 1;
    OK(flipko_sampler_skipped_anti_othello(sampler, &skipped));
    EXPECT(skipped == 0);
    free(planes);
    flipko_sampler_free(sampler);
    flipko_reader_free(reader);
    return count;
}

/* Each shard sees the first record, and then has its turn at readers and at single records. */
static void sources_are_shared_out(void) {
    for (uint32_t shard = 0; shard < 2; shard++) {
        SIZED(flipko_sampler_options, options);
        SIZED(flipko_progress, progress);
        flipko_reader *reader;
        flipko_record *record;
        flipko_sampler *sampler;
        options.shard = shard, options.shards = 2;
        OK(flipko_reader_new_bytes("games", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
        OK(flipko_reader_peek(reader, &record));
        flipko_record_free(record);
        OK(flipko_sampler_new(FLIPKO_GO, 9, 9, NULL, &options, &sampler));
        OK(flipko_sampler_begin(sampler, reader));
        OK(flipko_reader_next(reader, &record));
        OK(flipko_reader_progress(reader, &progress));
        EXPECT(progress.index == shard);
        EXPECT(flipko_sampler_begin(sampler, NULL) == (shard ? FLIPKO_OK : FLIPKO_END));
        flipko_record_free(record);
        flipko_sampler_free(sampler);
        flipko_reader_free(reader);
    }
}

/* Gives the actions of an epoch of nine samples, of which the games have six. It goes on from `saved` if
 * `*len` is not 0, stops after `most`, and saves its place there. */
static size_t epoch(int32_t *actions, size_t most, uint8_t saved[200], size_t *len) {
    SIZED(flipko_sampler_options, options);
    SIZED(flipko_sampler_outputs, out);
    flipko_sampler *sampler;
    options.shuffle = 2, options.length = 9;
    out.actions = actions, out.actions_len = most;
    OK(flipko_sampler_new(FLIPKO_GO, 9, 9, NULL, &options, &sampler));
    if (*len) {
        FAILS(FLIPKO_INVALID_ARGUMENT, flipko_sampler_resume(sampler, saved, *len - 1));
        OK(flipko_sampler_resume(sampler, saved, *len));
    }
    size_t count = 0;
    for (int32_t wants_more = 1; wants_more && count < most;) {
        flipko_reader *reader;
        flipko_record *record;
        OK(flipko_reader_new_bytes("games", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
        OK(flipko_sampler_begin(sampler, reader));
        while (count < most && flipko_reader_next(reader, &record) == FLIPKO_OK) {
            OK(flipko_sampler_load_from(sampler, reader, record));
            flipko_record_free(record);
            flipko_status status = flipko_sampler_fill(sampler, NULL, &out, &count);
            EXPECT(status == (count == most ? FLIPKO_OK : FLIPKO_END));
        }
        flipko_reader_free(reader);
        OK(flipko_sampler_wants_more(sampler, &wants_more));
    }
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_sampler_save(sampler, count + 1, saved, 200, len));
    OK(flipko_sampler_save(sampler, count, saved, 200, len));
    flipko_sampler_free(sampler);
    return count;
}

static void an_epoch_is_resumed(void) {
    int32_t whole[20], parts[20];
    uint8_t saved[200];
    size_t len = 0;
    EXPECT(epoch(whole, 20, saved, &len) == 9);
    for (size_t first = 1; first < 9; first++) {
        len = 0;
        EXPECT(epoch(parts, first, saved, &len) == first);
        EXPECT(epoch(parts + first, 20 - first, saved, &len) == 9 - first);
        EXPECT(!memcmp(whole, parts, 9 * sizeof *whole));
    }
}

static void policies_are_turned(void) {
    const float policies[] = {1, 2, 3, 4, 5, 1, 2, 3, 4, 5}, expected[] = {3, 1, 4, 2, 5, 2, 1, 4, 3, 5};
    const int32_t turns[] = {FLIPKO_ROTATE_90, FLIPKO_FLIP_LEFT_RIGHT};
    float out[10];
    OK(flipko_transform(2, 2, 1, sizeof(float), 1, turns, 2, policies, out, sizeof out));
    EXPECT(!memcmp(out, expected, sizeof out));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_transform(2, 2, 1, sizeof(float), 0, turns, 2, policies, out, sizeof out));
}

static void ids_are_those_of_images(const flipko_game *game) {
    uint64_t ids[2];
    for (int turned = 0; turned < 2; turned++) {
        flipko_game *image;
        flipko_record *record;
        OK(flipko_game_transformed(game, turned ? FLIPKO_ROTATE_90 : FLIPKO_IDENTITY, &image));
        OK(flipko_record_new(image, NULL, 0, &record));
        OK(flipko_record_id(record, &ids[turned]));
        flipko_record_free(record);
        flipko_game_free(image);
    }
    EXPECT(ids[0] == ids[1] && ids[0] != 0);
}

static void files_are_listed_unopened(void) {
    const char *paths[] = {"first.sgf", "second.sgf"};
    char name[100];
    flipko_reader *reader;
    OK(flipko_reader_new_paths(paths, 2, NULL, &reader));
    for (int file = 0; file < 2; file++) {
        OK(flipko_reader_next_file(reader));
        OK(flipko_reader_file(reader, name, sizeof name, NULL));
        EXPECT(!strcmp(name, paths[file]));
    }
    FAILS(FLIPKO_END, flipko_reader_next_file(reader));
    flipko_reader_free(reader);
}

int main(void) {
    SIZED(flipko_features, features);
    features.history = 1;
    features.ladders = 1;
    features.channels_first = 1;
    features.element = FLIPKO_ELEMENT_FLOAT;
    int32_t shape[3];
    char names[100];
    OK(flipko_features_shape(&features, FLIPKO_GO, 9, 9, shape, 3, NULL));
    EXPECT(shape[0] == DEPTH && shape[1] == 9 && shape[2] == 9);
    OK(flipko_features_names(&features, FLIPKO_GO, names, sizeof names, NULL));
    EXPECT(!strcmp(names, "own_0\nother_0\nwhite\nladders"));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_features_names(&features, FLIPKO_REVERSI, names, 100, NULL));

    /* A white stone in the corner, with a black one beside it and another that bars its way. */
    flipko_game *game;
    const int32_t moves[] = {1, 0, 10};
    int8_t ladders[AREA];
    uint8_t bytes[DEPTH * AREA];
    float *planes = malloc(DEPTH * AREA * sizeof *planes);
    OK(flipko_game_new_go(9, 9, NULL, &game));
    OK(flipko_game_replay(game, moves, 3, NULL));
    OK(flipko_game_ladders(game, ladders, AREA, NULL));
    OK(flipko_game_float_features(game, &features, FLIPKO_EMPTY, FLIPKO_IDENTITY, planes, DEPTH * AREA, NULL));
    for (int at = 0; at < AREA; at++) {
        EXPECT(ladders[at] == (at == 0) && planes[3 * AREA + at] == (at == 0));
    }
    FAILS(FLIPKO_INVALID_ARGUMENT,
          flipko_game_features(game, &features, FLIPKO_EMPTY, FLIPKO_IDENTITY, bytes, sizeof bytes, NULL));

    flipko_batch *batch;
    SIZED(flipko_batch_outputs, outputs);
    float *stepped = malloc(DEPTH * AREA * sizeof *stepped);
    outputs.planes = stepped, outputs.planes_len = DEPTH * AREA * sizeof *stepped;
    OK(flipko_batch_new(game, 1, NULL, &batch));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_batch_observe(batch, &outputs));
    OK(flipko_batch_set_features(batch, &features));
    OK(flipko_batch_observe(batch, &outputs));
    EXPECT(!memcmp(planes, stepped, DEPTH * AREA * sizeof *planes));

    flipko_forest *forest;
    const flipko_game *roots[] = {game};
    const uint64_t root = 0;
    OK(flipko_forest_new(roots, 1, 1, &forest));
    OK(flipko_forest_set_features(forest, &features));
    memset(stepped, 0, DEPTH * AREA * sizeof *stepped);
    OK(flipko_forest_observe(forest, &root, 1, &outputs));
    EXPECT(!memcmp(planes, stepped, DEPTH * AREA * sizeof *planes));
    flipko_forest_free(forest);

    ids_are_those_of_images(game);
    files_are_listed_unopened();
    sources_are_shared_out();
    an_epoch_is_resumed();
    policies_are_turned();
    int32_t sum = 0;
    EXPECT(sample(&features, 0, &sum) == 4 && sample(&features, 1, &sum) == 2);
    EXPECT(sum == 1 + 0 + 40 + 20 + 30 + 60);

    flipko_batch_free(batch);
    flipko_game_free(game);
    free(stepped);
    free(planes);
    return 0;
}
