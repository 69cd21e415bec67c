/* The inline readers, against a flipko_game, which keeps no chains, through seeded random games. */
#include "expect.h"

static int has(const uint64_t *set, int point) { return set[point / 64] >> point % 64 & 1; }

static int count(const flipko_go_view *go, const uint64_t *set) {
    int total = 0;
    for (int point = 0; point < 64 * go->words; point++) total += has(set, point);
    return total;
}

static int at(const flipko_go_view *go, const int8_t *board, int row, int col) {
    const int point = row * go->width + col;
    return row < 0 || col < 0 || col >= go->width || point >= go->area ? 2 : board[point];
}

static void check_chain(const flipko_go_view *go, const flipko_game *game, int point) {
    int8_t map[625];
    int stones[625];
    uint64_t ring[FLIPKO_GO_MOST_WORDS] = {0}, liberties[FLIPKO_GO_MOST_WORDS] = {0};
    size_t len = 0;
    int next = point;
    OK(flipko_game_chain(game, point, map, 625, NULL));
    for (int i = 0; i < go->area; i++)
        if (map[i] == 1) stones[len++] = i;
    EXPECT(flipko_go_stone_count(go, point) == (int)len);
    for (size_t i = 0; i < len; i++) flipko_go_insert(ring, next = flipko_go_next_stone(go, next));
    EXPECT(next == point);
    for (size_t i = 0; i < len; i++) {
        EXPECT(has(ring, stones[i]) && flipko_go_chain(go, stones[i]) == flipko_go_chain(go, point));
        for (int side = 0; side < 4; side++) {
            next = flipko_go_beside(go, stones[i], side);
            if (flipko_go_at(go, next) == FLIPKO_EMPTY) flipko_go_insert(liberties, next);
        }
    }
    EXPECT(!memcmp(liberties, flipko_go_liberties(go, point), 8 * (size_t)go->words));
    EXPECT(count(go, liberties) != 1 || has(liberties, flipko_go_last_liberty(go, point)));
}

static void check(const flipko_go_view *go, const flipko_game *game) {
    int8_t board[625];
    uint8_t mask[626];
    int32_t liberties[625];
    SIZED(flipko_state, state);
    OK(flipko_game_state(game, &state));
    OK(flipko_game_board(game, board, 625, NULL));
    OK(flipko_game_legal_mask(game, mask, 626, NULL));
    OK(flipko_game_liberties(game, liberties, 625, NULL));
    EXPECT(flipko_go_turn(go) == state.turn);
    EXPECT(flipko_go_prisoners(go, FLIPKO_BLACK) == state.captured_by_black);
    EXPECT(flipko_go_prisoners(go, FLIPKO_WHITE) == state.captured_by_white);
    EXPECT(flipko_go_at(go, go->area) == FLIPKO_GO_OFF_BOARD && flipko_go_is_legal(go, go->area));
    EXPECT(!flipko_go_liberty_count(go, go->area) && !flipko_go_in_atari(go, go->area, FLIPKO_WHITE));
    for (int point = 0; point < go->area; point++) {
        unsigned pattern = 0;
        for (int k = 8; k >= 0; k--) {
            const int seen = at(go, board, point / go->width + k / 3 - 1, point % go->width + k % 3 - 1);
            if (k != 4) pattern = 4 * pattern + (unsigned)"\2\0\1\3"[seen + 1];
        }
        EXPECT(flipko_go_pattern(go, point) == pattern);
        EXPECT(flipko_go_at(go, point) == board[point]);
        EXPECT(flipko_go_is_legal(go, point) == mask[point]);
        EXPECT(flipko_go_liberty_count(go, point) == liberties[point]);
        EXPECT(has(flipko_go_empty_points(go), point) == !board[point]);
        for (int color = FLIPKO_WHITE; color <= FLIPKO_BLACK; color += 2) {
            const int is_caught = board[point] == color && liberties[point] == 1;
            EXPECT(flipko_go_in_atari(go, point, color) == is_caught);
            EXPECT(has(flipko_go_ataris(go, color), point) == is_caught);
        }
        if (board[point]) check_chain(go, game, point);
    }
}

static void play_at_random(int32_t width, int32_t height, int32_t suicide, int moves) {
    SIZED(flipko_rules, rules);
    flipko_game *game;
    flipko_position *position, *spare;
    flipko_go_view go, spare_go;
    OK(flipko_rules_named("chinese", &rules));
    rules.suicide = suicide;
    OK(flipko_game_new_go(width, height, &rules, &game));
    OK(flipko_position_new(game, &position));
    OK(flipko_position_clone(position, &spare));
    OK(flipko_go_look(position, &go));
    OK(flipko_go_look(spare, &spare_go));
    for (uint32_t move = 0, seed = 1; move < (uint32_t)moves; move++) {
        uint64_t foreseen[FLIPKO_GO_MOST_WORDS];
        const int32_t action = (int32_t)(((seed = seed * 1664525 + 1013904223) >> 8) % (uint32_t)(go.area + 1));
        const int left = flipko_go_liberties_after(&go, action, flipko_go_turn(&go), foreseen);
        const flipko_status status = flipko_game_play(game, action);
        EXPECT((move % 16 ? flipko_position_play(position, action)
                          : flipko_position_replay(position, &action, 1, NULL)) == status);
        flipko_game_resume(game);
        EXPECT(count(&go, foreseen) == left);
        if (status == FLIPKO_OK) EXPECT(!memcmp(foreseen, flipko_go_liberties(&go, action), 8 * (size_t)go.words));
        if (status == FLIPKO_OCCUPIED || status == FLIPKO_SUICIDE) EXPECT(left == 0);
        if (move % (uint32_t)(1 + go.area / 2)) continue;
        check(&go, game);
        OK(flipko_position_copy(spare, position));
        check(&spare_go, game);
    }
    flipko_position_free(position), flipko_position_free(spare), flipko_game_free(game);
}

/* Built programs have these numbers in them, so they are written out here and must never change. */
static void layout_1(void) {
    const int32_t moves[] = {0, 1};
    flipko_game *game;
    flipko_position *position;
    SIZED(flipko_go_view, go);
    OK(flipko_game_new_go(3, 2, NULL, &game));
    OK(flipko_position_new(game, &position));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_view(position, 2, &go));
    OK(flipko_position_view(position, 1, &go));
    OK(flipko_position_replay(position, moves, 2, NULL));
    EXPECT((go.cells[0] & 0xf000ffff) == 0x60000eff && go.cells[1] >> 28 == 0xc && go.cells[6] >> 29 == 4);
    EXPECT(*go.legality == 0xd00f0000 && (go.cells[3] & *go.legality) == 0x40000);
    const uint16_t *chain = go.chains + 4 * go.numbers[0];
    EXPECT(chain[0] == 1 && chain[1] == 1 && chain[2] == 3 && go.rings[0] == 0);
    EXPECT(go.liberties[go.numbers[1] * go.stride] == 0x14 && *go.empty == 0x3c && *go.ataris == 1);
    flipko_position_free(position), flipko_game_free(game);
}

static void a_view_never_dangles(void) {
    flipko_game *games[3];
    flipko_position *positions[3];
    flipko_go_view go;
    OK(flipko_game_new_go(3, 2, NULL, &games[0]));
    OK(flipko_game_new_go(19, 19, NULL, &games[1]));
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &games[2]));
    for (int i = 0; i < 3; i++) OK(flipko_position_new(games[i], &positions[i]));
    FAILS(FLIPKO_WRONG_KIND, flipko_go_look(positions[2], &go));
    OK(flipko_go_look(positions[0], &go));
    OK(flipko_position_play(positions[0], 0));
    FAILS(FLIPKO_OFF_BOARD, flipko_position_play(positions[0], -1));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_copy(positions[0], positions[1]));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_copy(positions[0], positions[2]));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_position_transform(positions[0], FLIPKO_ROTATE_90));
    OK(flipko_position_transform(positions[0], FLIPKO_ROTATE_180));
    EXPECT(flipko_go_at(&go, 0) == FLIPKO_EMPTY && flipko_go_at(&go, 5) == FLIPKO_BLACK);

    /* Without a view, a position that keeps chains takes any other. */
    uint16_t pattern;
    OK(flipko_position_pattern(positions[1], 360, &pattern));
    OK(flipko_position_copy(positions[1], positions[0]));
    OK(flipko_position_pattern(positions[1], 4, &pattern));
    EXPECT(pattern == flipko_go_pattern(&go, 4) && pattern == 0xfd00);
    for (int i = 0; i < 3; i++) flipko_position_free(positions[i]), flipko_game_free(games[i]);
}

int main(void) {
    const int32_t sizes[][2] = {{1, 1}, {1, 7}, {3, 2}, {5, 5}, {8, 8}, {9, 9}, {19, 19}, {25, 25}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
        play_at_random(sizes[i][0], sizes[i][1], i % 2, 400 + 4 * sizes[i][0] * sizes[i][1]);
    layout_1();
    a_view_never_dangles();
    return 0;
}
