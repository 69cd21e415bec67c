/* flipko as the board of a playout policy, through the public header alone. The policy gives N,
 * WORDS and u64, and its colours are 1 and 2. See benches/README.md. */
#include <flipko.h>
#include <stdlib.h>

typedef struct {
    flipko_go_view go;
    flipko_position *position;
    int me;
} Board;

static Board *board_new(void) {
    Board *b = (Board *)calloc(1, sizeof *b);
    flipko_game *game;
    if (!b || flipko_game_new_go(N, N, NULL, &game) || flipko_position_new(game, &b->position) ||
        flipko_go_look(b->position, &b->go))
        abort();
    flipko_game_free(game);
    b->me = 1;
    return b;
}

static inline void board_copy(Board *to, Board *from) {
    if (flipko_position_copy(to->position, from->position)) abort();
    to->me = from->me;
}

static inline void board_play(Board *b, int p) {
    if (flipko_position_play(b->position, p)) abort();
    b->me = 3 - b->me;
}

static inline void board_begin_turn(Board *b) { (void)b; }

static inline int board_pattern(Board *b, int p) { return (int)flipko_go_pattern(&b->go, p); }

static inline int board_is_empty(Board *b, int p) { return flipko_go_at(&b->go, p) == FLIPKO_EMPTY; }

/* To the policy, the pass is no point to play on. */
static inline int board_is_legal(Board *b, int p) { return flipko_go_is_legal(&b->go, p) & (p != N * N); }

static inline int board_in_atari(Board *b, int p, int color) {
    return flipko_go_in_atari(&b->go, p, 3 - 2 * color);
}

static inline int board_last_liberty(Board *b, int p) {
    if (flipko_go_liberty_count(&b->go, p) == 1) return flipko_go_last_liberty(&b->go, p);
    const uint64_t *liberties = flipko_go_liberties(&b->go, p);
    int word = 0;
    while (!liberties[word]) word++;
    return 64 * word + __builtin_ctzll(liberties[word]);
}

static inline void board_add_liberties(Board *b, int p, u64 *set) {
    const uint64_t *liberties = flipko_go_liberties(&b->go, p);
    for (int word = 0; word < WORDS; word++) set[word] |= liberties[word];
}

static inline void board_add_chain(Board *b, int p, u64 *set) {
    int stone = p;
    do flipko_go_insert(set, stone);
    while ((stone = flipko_go_next_stone(&b->go, stone)) != p);
}

static inline void board_empty_points(Board *b, u64 *set) {
    for (int word = 0; word < WORDS; word++) set[word] = flipko_go_empty_points(&b->go)[word];
}

static inline int board_score(Board *b) {
    int32_t black, white;
    if (flipko_position_count(b->position, &black, &white)) abort();
    return black - white;
}
