/* The legal moves as a list of a binding's own: here a string. */
#include "expect.h"

static char made[16];
static size_t refused;

static void *list(size_t len) {
    made[len] = 0;
    return made;
}

static void *no_list(size_t len) {
    (void)len;
    return NULL;
}

static void *item(void *table, size_t action) { return (char *)table + action; }

static int32_t put(void *list, size_t place, void *item) {
    ((char *)list)[place] = *(char *)item;
    return 0;
}

static void *refusal(size_t status) {
    refused = status;
    return &refused;
}

int main(void) {
    char names[] = "abcd-";
    flipko_list_maker maker = {sizeof maker, 0, names, list, item, put, refusal};
    flipko_game *game;
    OK(flipko_game_new_go(2, 2, NULL, &game));
    OK(flipko_game_play(game, 1));
    EXPECT(!strcmp(flipko_game_legal_list(game, &maker), "acd-"));
    OK(flipko_game_end_by_draw(game));
    EXPECT(!strcmp(flipko_game_legal_list(game, &maker), ""));

    EXPECT(flipko_game_legal_list(NULL, &maker) == &refused && refused == FLIPKO_NULL_POINTER);
    EXPECT(!flipko_game_legal_list(game, NULL) && flipko_last_error());
    maker.list = no_list;
    EXPECT(!flipko_game_legal_list(game, &maker));
    maker.list = NULL;
    EXPECT(!flipko_game_legal_list(game, &maker) && flipko_last_error());
    flipko_game_free(game);
    return 0;
}
