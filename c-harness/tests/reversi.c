/* Reversi by value, against flipko_position. */
#include "expect.h"

static void expect_same(const flipko_position *position, uint64_t black, uint64_t white) {
    int8_t board[64];
    OK(flipko_position_board(position, board, sizeof board, NULL));
    for (int square = 0; square < 64; square++)
        EXPECT(board[square] == (int)(black >> square & 1) - (int)(white >> square & 1));
}

static void a_whole_game(void) {
    uint64_t own = 0x0000000810000000, other = 0x0000001008000000;
    flipko_game *game;
    flipko_position *position;
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &game));
    OK(flipko_position_new(game, &position));
    for (int ply = 0; flipko_reversi_moves(own, other) | flipko_reversi_moves(other, own); ply++) {
        int32_t symmetry, action = 64;
        OK(flipko_position_canonical(position, &symmetry));
        EXPECT(flipko_reversi_canonical(own, other) == symmetry);
        if (ply % 2 == 0) {
            SIZED(flipko_state, state);
            OK(flipko_position_state(position, &state));
            EXPECT(flipko_reversi_hash(own, other) == state.hash);
        }

        OK(flipko_position_transform(position, ply % 8));
        own = flipko_reversi_transform(own, ply % 8);
        other = flipko_reversi_transform(other, ply % 8);
        expect_same(position, ply % 2 ? other : own, ply % 2 ? own : other);

        for (int32_t square = 0; square < 64; square++) {
            const int is_legal = flipko_reversi_moves(own, other) >> square & 1;
            EXPECT(is_legal == (flipko_reversi_flips(own, other, square) != 0));
            if (is_legal) action = square;
        }
        OK(flipko_position_replay(position, &action, 1, NULL));
        const uint64_t flips = flipko_reversi_flips(own, other, action);
        const uint64_t mover = own | flips | (action < 64 ? (uint64_t)1 << action : 0);
        EXPECT((flips & flipko_reversi_stable(other, own)) == 0);
        own = other ^ flips;
        other = mover;
    }
    EXPECT(__builtin_popcountll(own | other) > 50);
    flipko_position_free(position);
    flipko_game_free(game);
}

static void any_arguments(void) {
    const int32_t actions[] = {INT32_MIN, -64, -1, 64, 128, 256, INT32_MAX};
    FAILS(FLIPKO_NULL_POINTER, flipko_position_state(NULL, NULL));
    EXPECT(flipko_reversi_flips(4, 2, 0) == 2);
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++) {
        EXPECT(flipko_reversi_flips(4, 2, actions[i]) == 0);
        EXPECT(flipko_reversi_transform(1, actions[i]) == 0);
    }
    EXPECT(flipko_reversi_flips(5, 2, 0) == 0 && flipko_reversi_flips(4, 3, 0) == 0);
    EXPECT(flipko_reversi_moves(UINT64_MAX, UINT64_MAX) == 0 && flipko_reversi_moves(0, 0) == 0);
    EXPECT(flipko_reversi_stable(UINT64_MAX, UINT64_MAX) == UINT64_MAX);
    EXPECT(flipko_reversi_stable(0x13, 0) == 3);
    EXPECT(flipko_last_error());
}

int main(void) {
    any_arguments();
    a_whole_game();
    return 0;
}
