/* The end of a game, from C. */
#include "expect.h"

int main(void) {
    /* A wall for each player, and a white stone behind Black's. */
    SIZED(flipko_rules, rules);
    flipko_game *game;
    int32_t actions[19] = {37};
    int8_t colors[19] = {FLIPKO_WHITE};
    for (int row = 0; row < 9; row++) {
        actions[1 + row] = 9 * row + 3, colors[1 + row] = FLIPKO_BLACK;
        actions[10 + row] = 9 * row + 4, colors[10 + row] = FLIPKO_WHITE;
    }
    OK(flipko_rules_named("japanese", &rules));
    OK(flipko_game_new_go(9, 9, &rules, &game));
    OK(flipko_game_setup(game, actions, colors, 19));

    uint8_t *marks = malloc(81);
    float *owners = malloc(81 * sizeof *owners);
    size_t needed;
    int32_t is_finished = 0;
    FAILS(FLIPKO_BUFFER_TOO_SMALL, flipko_game_estimate(game, marks, owners, 80, &needed, NULL));
    EXPECT(needed == 81);
    OK(flipko_game_estimate(game, marks, NULL, 81, NULL, NULL));
    OK(flipko_game_estimate(game, marks, owners, 81, NULL, &is_finished));
    for (int action = 0; action < 81; action++) {
        EXPECT((marks[action] & FLIPKO_STONE_DEAD) == (action == 37));
        EXPECT(action % 9 <= 3 ? owners[action] > 0 : owners[action] < 0);
    }
    EXPECT(is_finished);

    flipko_record *record;
    char text[1024];
    const int32_t empty = 0;
    OK(flipko_record_new(game, NULL, 0, &record));
    OK(flipko_record_end_by_count(record, NULL, actions, 1));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_record_end_by_count(record, NULL, &empty, 1));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_record_end_by_loss(record, FLIPKO_WHITE, FLIPKO_ENDING_DRAW));
    OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, "RE[W+14.5]") && strstr(text, "TB[aa]") && strstr(text, "TW[fa]"));
    OK(flipko_record_check_marks(record));
    FAILS(FLIPKO_NULL_POINTER, flipko_record_check_marks(NULL));
    OK(flipko_record_end_by_loss(record, FLIPKO_WHITE, FLIPKO_ENDING_TIME));
    OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, "RE[B+T]") && !strstr(text, "TB["));

    flipko_record_free(record);
    flipko_game_free(game);
    free(marks);
    free(owners);
    return 0;
}
