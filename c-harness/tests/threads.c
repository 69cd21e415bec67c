/* Threads with handles of their own, one handle that all only read, and an error for each. */
#include <pthread.h>

#include "expect.h"

enum { THREADS = 4 };

static flipko_game *start;

static void *play(void *argument) {
    uint64_t *seed_then_hash = argument;
    SIZED(flipko_state, state);
    flipko_game *game;
    flipko_rng *rng;
    int32_t action;
    OK(flipko_game_clone(start, &game));
    OK(flipko_rng_new(*seed_then_hash % 2, 0, &rng));
    for (int moves = 0; moves < 60; moves++) {
        OK(flipko_game_random_move(game, rng, &action));
        OK(flipko_game_play(game, action));
        if (*seed_then_hash % 2) {
            FAILS(FLIPKO_OFF_BOARD, flipko_game_play(game, -1));
            EXPECT(strstr(flipko_last_error(), "off the board"));
        } else {
            FAILS(FLIPKO_OCCUPIED, flipko_game_play(game, action));
            EXPECT(strstr(flipko_last_error(), "occupied"));
            EXPECT(!strcmp(flipko_status_text(FLIPKO_OCCUPIED), flipko_last_error()));
        }
    }
    OK(flipko_game_state(game, &state));
    *seed_then_hash = state.hash;
    flipko_rng_free(rng);
    flipko_game_free(game);
    return NULL;
}

int main(void) {
    pthread_t threads[THREADS];
    uint64_t results[THREADS];
    /* The first call of each is synchronised in a way that helgrind cannot see, so make it here. */
    EXPECT(flipko_simd() && flipko_status_text(FLIPKO_OCCUPIED));
    OK(flipko_game_new_go(13, 13, NULL, &start));
    for (int i = 0; i < THREADS; i++) {
        results[i] = (uint64_t)i;
        EXPECT(pthread_create(&threads[i], NULL, play, &results[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
    EXPECT(results[0] == results[2] && results[1] == results[3] && results[0] != results[1]);
    EXPECT(!flipko_last_error());
    flipko_game_free(start);
    return 0;
}
