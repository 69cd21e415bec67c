/* The inputs of the public networks, and the features of a saved batch, from C. */
#include "expect.h"

enum { AREA = 81, PLANES = 22 * AREA, GLOBALS = 19 };

int main(void) {
    SIZED(flipko_features, features);
    features.network = FLIPKO_NETWORK_KATAGO;
    features.channels_first = 1;
    features.element = FLIPKO_ELEMENT_FLOAT;
    size_t count;
    OK(flipko_features_globals(&features, &count));
    EXPECT(count == GLOBALS);

    /* Black has a stone in the centre, White has passed, and the komi is 7.5. */
    flipko_game *game;
    const int32_t moves[] = {40, AREA};
    static float planes[PLANES], stepped[PLANES];
    float globals[GLOBALS], stepped_globals[GLOBALS];
    const float expected[GLOBALS] = {[0] = 1, [5] = -0.375f, [14] = 1, [18] = -0.5f};
    OK(flipko_game_new_go(9, 9, NULL, &game));
    OK(flipko_game_replay(game, moves, 2, NULL));
    OK(flipko_game_float_features(game, &features, FLIPKO_EMPTY, FLIPKO_IDENTITY, planes, PLANES, NULL));
    for (int at = 0; at < AREA; at++) {
        EXPECT(planes[AREA + at] == (at == 40) && planes[10 * AREA + at] == (at == 40));
        EXPECT(planes[18 * AREA + at] == 1);
    }
    OK(flipko_game_globals(game, &features, FLIPKO_EMPTY, globals, GLOBALS, NULL));
    EXPECT(!memcmp(globals, expected, sizeof globals));
    FAILS(FLIPKO_BUFFER_TOO_SMALL, flipko_game_globals(game, &features, FLIPKO_EMPTY, globals, 18, NULL));

    flipko_batch *batch, *loaded;
    uint8_t saved[1000];
    OK(flipko_batch_new(game, 1, NULL, &batch));
    OK(flipko_batch_set_features(batch, &features));
    OK(flipko_batch_save(batch, saved, sizeof saved, &count));
    OK(flipko_batch_load(saved, count, &loaded));
    SIZED(flipko_features, kept);
    OK(flipko_batch_features(loaded, &kept));
    EXPECT(!memcmp(&kept, &features, sizeof kept));

    SIZED(flipko_batch_outputs, outputs);
    outputs.planes = stepped, outputs.planes_len = sizeof stepped;
    outputs.globals = stepped_globals, outputs.globals_len = GLOBALS;
    OK(flipko_batch_observe(loaded, &outputs));
    EXPECT(!memcmp(planes, stepped, sizeof planes));
    EXPECT(!memcmp(expected, stepped_globals, sizeof expected));

    features.ladders = 1;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_batch_set_features(batch, &features));

    flipko_batch_free(loaded);
    flipko_batch_free(batch);
    flipko_game_free(game);
    return 0;
}
