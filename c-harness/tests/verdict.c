/* A game that knows its end, from C. */
#include <math.h>

#include "expect.h"

enum { STRAY = 37, PASS = 81 };

/* A wall for each player, and a white stone behind Black's. */
static flipko_game *walls(const char *name) {
    SIZED(flipko_rules, rules);
    flipko_game *game;
    int32_t actions[19] = {STRAY};
    int8_t colors[19] = {FLIPKO_WHITE};
    for (int row = 0; row < 9; row++) {
        actions[1 + row] = 9 * row + 3, colors[1 + row] = FLIPKO_BLACK;
        actions[10 + row] = 9 * row + 4, colors[10 + row] = FLIPKO_WHITE;
    }
    OK(flipko_rules_named(name, &rules));
    OK(flipko_game_new_go(9, 9, &rules, &game));
    OK(flipko_game_setup(game, actions, colors, 19));
    return game;
}

static int ends(const flipko_game *game, int32_t ending, int32_t winner, double margin) {
    SIZED(flipko_verdict, verdict);
    OK(flipko_game_verdict(game, &verdict));
    return verdict.ending == ending && verdict.winner == winner && verdict.margin == margin &&
           verdict.has_margin == (ending == FLIPKO_ENDING_MARGIN || ending == FLIPKO_ENDING_DRAW);
}

static void marks(void) {
    flipko_game *game = walls("japanese");
    SIZED(flipko_count, count);
    SIZED(flipko_tally, black);
    SIZED(flipko_tally, white);
    int32_t dead[2] = {0}, is_marked;
    size_t len;
    EXPECT(ends(game, FLIPKO_ENDING_UNKNOWN, FLIPKO_EMPTY, 0));
    OK(flipko_game_settle(game, &count, &black, &white, NULL, 0, NULL, 0));
    EXPECT(count.dead_from == FLIPKO_DEAD_FROM_PASS_ALIVE && count.dead_count == 0);
    OK(flipko_game_play(game, PASS));
    OK(flipko_game_play(game, PASS));
    OK(flipko_game_settle(game, &count, &black, &white, dead, 2, NULL, 0));
    EXPECT(count.dead_from == FLIPKO_DEAD_FROM_ESTIMATE && count.dead_count == 1);
    EXPECT(dead[0] == STRAY && count.margin == -14.5 && black.territory == 27);
    OK(flipko_game_score_go(game, NULL, 0, &black, &white));
    EXPECT(black.prisoners == 1);
    OK(flipko_game_score_go(game, dead, 0, &black, &white));
    EXPECT(black.prisoners == 0);

    OK(flipko_game_set_dead(game, dead, 0));
    OK(flipko_game_dead(game, NULL, 0, &len, &is_marked));
    EXPECT(len == 0 && is_marked);
    OK(flipko_game_set_dead(game, dead, 1));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_set_dead(game, dead, 2));
    OK(flipko_game_dead(game, dead + 1, 1, &len, NULL));
    EXPECT(len == 1 && dead[1] == STRAY);
    OK(flipko_game_set_komi(game, -9));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_set_komi(game, 0.25));
    EXPECT(ends(game, FLIPKO_ENDING_MARGIN, FLIPKO_BLACK, 1));
    OK(flipko_game_set_dead(game, NULL, 0));
    OK(flipko_game_dead(game, NULL, 0, &len, &is_marked));
    EXPECT(len == 0 && !is_marked);
    flipko_game_free(game);
}

/* The walls leave E9 open, and it is Black's turn. */
static void added_moves(void) {
    static const char text[] = "(;SZ[9]RU[Chinese]PL[B]AB[da:di]AW[eb:ei][fa:fb])";
    flipko_reader *reader;
    flipko_record *record;
    flipko_game *game;
    SIZED(flipko_count, count);
    SIZED(flipko_tally, black);
    SIZED(flipko_tally, white);
    int32_t added[3] = {7, 7, 7};
    OK(flipko_reader_new_bytes("open", (const uint8_t *)text, sizeof text - 1, NULL, &reader));
    OK(flipko_reader_next(reader, &record));
    OK(flipko_record_game(record, NULL, SIZE_MAX, &game));
    OK(flipko_game_settle(game, &count, &black, &white, NULL, 0, added, 1));
    EXPECT(count.added_count == 1 && added[0] == FLIPKO_BLACK && added[1] == 7);
    OK(flipko_game_settle(game, &count, &black, &white, NULL, 0, added, 3));
    EXPECT(added[1] == 4 && added[2] == 7 && black.total == 37 && white.total == 44);
    flipko_game_free(game);
    flipko_record_free(record);
    flipko_reader_free(reader);
}

static void given_ends(flipko_game *game) {
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_end_by_loss(game, FLIPKO_BLACK, FLIPKO_ENDING_WIN));
    OK(flipko_game_end_by_loss(game, FLIPKO_BLACK, FLIPKO_ENDING_TIME));
    FAILS(FLIPKO_GAME_OVER, flipko_game_end_by_draw(game));
    FAILS(FLIPKO_GAME_OVER, flipko_game_play(game, 19));
    EXPECT(ends(game, FLIPKO_ENDING_TIME, FLIPKO_WHITE, 0));

    flipko_position *position;
    uint32_t moves = 9;
    SIZED(flipko_rollout_outputs, outputs);
    outputs.moves = &moves, outputs.moves_len = 1;
    OK(flipko_position_new(game, &position));
    OK(flipko_position_rollouts(position, 1, NULL, &outputs));
    EXPECT(moves == 0);
    OK(flipko_position_transform(position, FLIPKO_ROTATE_90));
    OK(flipko_position_rollouts(position, 1, NULL, &outputs));
    EXPECT(moves == 0);
    flipko_position_free(position);

    OK(flipko_game_resume(game));
    OK(flipko_game_end_by_draw(game));
    EXPECT(ends(game, FLIPKO_ENDING_DRAW, FLIPKO_EMPTY, 0));
    OK(flipko_game_resume(game));
    OK(flipko_game_end_without_result(game));
    EXPECT(ends(game, FLIPKO_ENDING_VOID, FLIPKO_EMPTY, 0));
    flipko_game_free(game);
}

static void handicap_and_last_move(void) {
    flipko_game *game;
    SIZED(flipko_rules, rules);
    SIZED(flipko_state, state);
    int32_t color, action, taken;
    char name[16];
    size_t len;
    OK(flipko_rules_named("Korean rules", &rules));
    OK(flipko_game_new_go(3, 3, &rules, &game));
    EXPECT(flipko_game_last_move(game, &color, &action) == FLIPKO_END);
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_declare_handicap(game, 1));
    OK(flipko_game_declare_handicap(game, 2));
    OK(flipko_game_rules(game, &rules));
    OK(flipko_rules_name(&rules, name, sizeof name, NULL));
    EXPECT(rules.komi == 0.5 && !strcmp(name, "korean"));
    OK(flipko_game_play(game, 1));
    OK(flipko_game_state(game, &state));
    EXPECT(state.handicap_left == 1 && state.turn == FLIPKO_BLACK);
    OK(flipko_game_replay(game, (const int32_t[]){8, 0, 3}, 3, NULL));
    OK(flipko_game_last_move(game, &color, &action));
    OK(flipko_game_last_taken(game, &taken, 1, &len));
    EXPECT(color == FLIPKO_BLACK && action == 3 && len == 1 && taken == 0);

    /* The words follow a replay that is refused half way. */
    const int64_t *words = (const int64_t *)game;
    EXPECT(words[FLIPKO_WORD_TURN] == FLIPKO_WHITE && !words[FLIPKO_WORD_IS_OVER]);
    FAILS(FLIPKO_GAME_OVER, flipko_game_replay(game, (const int32_t[]){9, 9, 9}, 3, NULL));
    EXPECT(words[FLIPKO_WORD_IS_OVER] == 1 && words[FLIPKO_WORD_MOVE_COUNT] == 6);
    flipko_game_release(&game);
    EXPECT(game == NULL);
    flipko_game_release(&game);
}

/* The komi of given rules replaces the record's, unless it is NAN. */
static void komi_of_given_rules(double given, double komi, const char *facts) {
    flipko_game *game = walls("japanese"), *replayed;
    flipko_record *record;
    SIZED(flipko_rules, rules);
    char text[1024];
    OK(flipko_record_new(game, NULL, 0, &record));
    OK(flipko_rules_named("chinese", &rules));
    rules.komi = given;
    OK(flipko_record_end_by_count(record, &rules, NULL, 0));
    OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, facts) && strstr(text, "RU[Chinese]"));
    OK(flipko_record_game(record, NULL, SIZE_MAX, &replayed));
    EXPECT(ends(replayed, FLIPKO_ENDING_MARGIN, FLIPKO_WHITE, 36 - 45 - komi));
    flipko_game_free(replayed);

    rules.komi = given + 1;
    OK(flipko_record_game(record, &rules, SIZE_MAX, &replayed));
    OK(flipko_game_rules(replayed, &rules));
    EXPECT(rules.komi == komi + !isnan(given));
    EXPECT(ends(replayed, FLIPKO_ENDING_MARGIN, FLIPKO_WHITE, 36 - 45 - rules.komi));
    flipko_game_free(replayed);
    flipko_record_free(record);
    flipko_game_free(game);
}

/* After one pass the game is cut off, or a second pass ends it. */
static void steps(int32_t max_moves, int32_t estimate, float reward, float margin) {
    flipko_game *game = walls("chinese");
    flipko_batch *batch;
    flipko_forest *forest;
    SIZED(flipko_batch_options, of_batch);
    SIZED(flipko_forest_options, of_forest);
    of_batch.max_moves = of_forest.max_moves = max_moves;
    of_batch.estimate = of_forest.estimate = estimate;
    OK(flipko_batch_new(game, 1, &of_batch, &batch));
    OK(flipko_forest_new_with((const flipko_game *[]){game}, 1, &of_forest, &forest));
    for (int is_forest = 0; is_forest < 2; is_forest++) {
        const int32_t pass = PASS;
        float rewards[2], found;
        int8_t owners[81];
        uint8_t truncated;
        uint64_t node = 0;
        SIZED(flipko_batch_outputs, out);
        out.rewards = rewards, out.rewards_len = 2, out.margins = &found, out.margins_len = 1;
        out.owners = owners, out.owners_len = 81, out.truncated = &truncated, out.truncated_len = 1;
        for (int move = 0; move < max_moves; move++) {
            const uint64_t parent = node;
            OK(is_forest ? flipko_forest_expand(forest, &parent, &pass, 1, &node, &out, NULL)
                         : flipko_batch_step(batch, &pass, 1, &out, NULL));
        }
        EXPECT(rewards[0] == reward && found == margin && truncated == (max_moves == 1));
        EXPECT(owners[STRAY] == (estimate ? FLIPKO_BLACK : FLIPKO_WHITE));
    }
    flipko_forest_free(forest);
    flipko_batch_free(batch);
    flipko_game_free(game);
}

int main(void) {
    flipko_game *reversi;
    marks();
    added_moves();
    given_ends(walls("aga"));
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &reversi));
    given_ends(reversi);
    handicap_and_last_move();
    komi_of_given_rules(2.5, 2.5, "KM[2.5]");
    komi_of_given_rules(NAN, 6.5, "KM[6.5]");
    steps(2, 0, -1, 9 - 46 - 7.5f);
    steps(2, 1, -1, 36 - 45 - 7.5f);
    steps(1, 1, 0, 36 - 45 - 7.5f);
    return 0;
}
