/* These functions make no call and check nothing. `go` must have been filled in by flipko_go_look.
 * `point` must be an action of that board: from 0 to go->area, which is the pass and also stands
 * for every point off the board. `color` is FLIPKO_BLACK or FLIPKO_WHITE.
 *
 * A set has go->words words, and point p is bit p % 64 of word p / 64. A pointer to one is good
 * until the position changes.
 */

/** What flipko_go_at gives off the board. */
#define FLIPKO_GO_OFF_BOARD (-2)
/** The words that hold a set on any board. */
#define FLIPKO_GO_MOST_WORDS 10

/**
 * Fills `go` in, so that it shows `position`, a position of Go, as it stands at any later time
 * until it is freed. See flipko_position_view.
 */
static inline flipko_status flipko_go_look(flipko_position *position, flipko_go_view *go) {
    go->struct_size = sizeof *go;
    return flipko_position_view(position, FLIPKO_GO_LAYOUT, go);
}

/** The player to move. */
static inline int flipko_go_turn(const flipko_go_view *go) {
    return 1 - 2 * (int)(*go->legality >> 20 & 1);
}

/** The stones that `color` has taken, in the game that the position came from and since. */
static inline uint32_t flipko_go_prisoners(const flipko_go_view *go, int color) {
    return go->prisoners[color < 0];
}

/** FLIPKO_BLACK, FLIPKO_WHITE, FLIPKO_EMPTY or FLIPKO_GO_OFF_BOARD. */
static inline int flipko_go_at(const flipko_go_view *go, int point) {
    return (int32_t)go->cells[point] >> 30;
}

/** The 3x3 pattern round a point, as flipko_position_pattern gives it. */
static inline unsigned flipko_go_pattern(const flipko_go_view *go, int point) {
    return go->cells[point] & 0xffff;
}

/** Whether flipko_position_play would take the action. */
static inline int flipko_go_is_legal(const flipko_go_view *go, int point) {
    return ((go->cells[point] & *go->legality) - 1 < 0xff0000) | (point == go->area);
}

/** Whether a stone of `color` is there, and its chain has one liberty. */
static inline int flipko_go_in_atari(const flipko_go_view *go, int point, int color) {
    return (int32_t)go->cells[point] >> 29 == 2 * color + 1;
}

/** That liberty, for a stone that is in atari. */
static inline int flipko_go_last_liberty(const flipko_go_view *go, int point) {
    return go->chains[4 * go->numbers[point] + 2];
}

/** A number that two stones share if they are in one chain; 0 where there is no stone. */
static inline int flipko_go_chain(const flipko_go_view *go, int point) {
    return go->numbers[point];
}

/** The number of stones in the chain there. */
static inline int flipko_go_stone_count(const flipko_go_view *go, int point) {
    return go->chains[4 * go->numbers[point] + 1];
}

/** For a stone, the next of its chain. They form a ring, which leads back to the first. */
static inline int flipko_go_next_stone(const flipko_go_view *go, int point) {
    return go->rings[point];
}

/** The number of liberties of the chain there; 0 where there is no stone. */
static inline int flipko_go_liberty_count(const flipko_go_view *go, int point) {
    return go->chains[4 * go->numbers[point]];
}

/** The set of those liberties. */
static inline const uint64_t *flipko_go_liberties(const flipko_go_view *go, int point) {
    return go->liberties + (size_t)go->numbers[point] * go->stride;
}

/** The set of empty points. */
static inline const uint64_t *flipko_go_empty_points(const flipko_go_view *go) {
    return go->empty;
}

/** The set of the stones of `color` that are in atari. */
static inline const uint64_t *flipko_go_ataris(const flipko_go_view *go, int color) {
    return go->ataris + (color < 0 ? go->stride : 0);
}

/** The point up, left, right or down from one on the board, for a `side` from 0 to 3. */
static inline int flipko_go_beside(const flipko_go_view *go, int point, int side) {
    const int steps[] = {-go->width, -1, 1, go->width}, bits[] = {2, 6, 8, 12};
    return (go->cells[point] >> bits[side] & 3) == 3 ? go->area : point + steps[side];
}

/** Adds a point to a set. */
static inline void flipko_go_insert(uint64_t *set, int point) {
    set[point >> 6] |= (uint64_t)1 << (point & 63);
}

/**
 * The number of liberties that the chain of a stone of `color` on `point` would have. Those that its
 * captures give are counted, and ko is ignored. A self-atari gives 1. A suicide gives 0, as does a
 * point that is not empty. `set` receives the liberties, unless it is null.
 */
static inline int flipko_go_liberties_after(const flipko_go_view *go, int point, int color,
                                            uint64_t *set) {
    uint64_t spare[FLIPKO_GO_MOST_WORDS];
    int sides[4], joined[4], count = 0;
    if (!set) set = spare;
    for (int word = 0; word < go->words; word++) set[word] = 0;
    if (flipko_go_at(go, point) != FLIPKO_EMPTY) return 0;
    for (int side = 0; side < 4; side++) {
        const int next = sides[side] = flipko_go_beside(go, point, side);
        joined[side] = flipko_go_at(go, next) == color ? flipko_go_chain(go, next) : -1;
        if (joined[side] < 0) continue;
        for (int word = 0; word < go->words; word++) set[word] |= flipko_go_liberties(go, next)[word];
    }
    set[point / 64] &= ~((uint64_t)1 << point % 64);
    for (int side = 0; side < 4; side++) {
        int stone = sides[side];
        const int is_taken = flipko_go_in_atari(go, stone, -color);
        if (is_taken || flipko_go_at(go, stone) == FLIPKO_EMPTY) flipko_go_insert(set, stone);
        while (is_taken && (stone = flipko_go_next_stone(go, stone)) != sides[side]) {
            for (int far = 0; far < 4; far++) {
                const int chain = flipko_go_chain(go, flipko_go_beside(go, stone, far));
                if (chain == joined[0] || chain == joined[1] || chain == joined[2] || chain == joined[3])
                    flipko_go_insert(set, stone);
            }
        }
    }
    for (int word = 0; word < go->words; word++) {
#ifdef __GNUC__
        count += __builtin_popcountll(set[word]);
#else
        for (uint64_t rest = set[word]; rest; rest &= rest - 1) count++;
#endif
    }
    return count;
}
