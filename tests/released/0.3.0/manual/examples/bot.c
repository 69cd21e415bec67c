/* A start for a bot: it tries each legal move in random games, and plays the one that wins most.
 *
 *   cc examples/bot.c $(pkg-config --cflags --libs flipko) -o bot && ./bot
 */
#include <flipko.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 5, ROLLOUTS = 50, MOST_MOVES = 200 };

static void check(flipko_status status) {
    if (status == FLIPKO_OK) return;
    fprintf(stderr, "%s: %s\n", flipko_status_name(status), flipko_last_error());
    exit(1);
}

static int32_t choose(const flipko_game *game, const flipko_state *state, double komi) {
    int32_t actions[SIDE * SIDE + 1], margins[ROLLOUTS], best = 0;
    const flipko_rollout_options options = {.struct_size = sizeof options, .seed = state->hash};
    const flipko_rollout_outputs out = {
        .struct_size = sizeof out, .margins = margins, .margins_len = ROLLOUTS};
    size_t count;
    int most_wins = -1;
    check(flipko_game_legal_moves(game, actions, SIDE * SIDE + 1, &count));
    for (size_t i = 0; i < count; i++) {
        flipko_position *position;
        int wins = 0;
        check(flipko_position_new(game, &position));
        check(flipko_position_play(position, actions[i]));
        check(flipko_position_rollouts(position, ROLLOUTS, &options, &out));
        flipko_position_free(position);
        for (int k = 0; k < ROLLOUTS; k++) wins += (margins[k] - komi) * state->turn > 0;
        /* The pass comes last, and wins a tie. */
        if (wins >= most_wins) most_wins = wins, best = actions[i];
    }
    return best;
}

int main(void) {
    flipko_rules rules = {.struct_size = sizeof rules};
    flipko_state state = {.struct_size = sizeof state};
    flipko_tally black = {.struct_size = sizeof black}, white = black;
    flipko_game *game;
    char text[1024];

    check(flipko_rules_named("tromp-taylor", &rules));
    check(flipko_game_new_go(SIDE, SIDE, &rules, &game));
    for (int moves = 0; moves < MOST_MOVES; moves++) {
        check(flipko_game_state(game, &state));
        if (state.is_over) break;
        check(flipko_game_play(game, choose(game, &state, rules.komi)));
    }
    check(flipko_game_text(game, NULL, text, sizeof text, NULL));
    check(flipko_game_score_go(game, NULL, 0, &black, &white));
    printf("%sBlack %g, White %g\n", text, black.total, white.total);
    flipko_game_free(game);
    return 0;
}
