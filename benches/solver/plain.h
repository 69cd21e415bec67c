/* The bitboards that a solver's author would otherwise write: scalar, inline and without branches. */
#include <stdint.h>

/* Columns b to g, which keep a shift from wrapping round the edge. */
#define INNER 0x7E7E7E7E7E7E7E7E

/* The runs of `through` that start next to `from`, towards higher bits. */
static inline uint64_t run_up(uint64_t from, uint64_t through, int step) {
    const uint64_t pairs = through & through << step;
    uint64_t run = through & from << step;
    run |= through & run << step;
    run |= pairs & run << 2 * step;
    return run | (pairs & run << 2 * step);
}

static inline uint64_t run_down(uint64_t from, uint64_t through, int step) {
    const uint64_t pairs = through & through >> step;
    uint64_t run = through & from >> step;
    run |= through & run >> step;
    run |= pairs & run >> 2 * step;
    return run | (pairs & run >> 2 * step);
}

static inline uint64_t axis_moves(uint64_t own, uint64_t through, int step) {
    return run_up(own, through, step) << step | run_down(own, through, step) >> step;
}

static inline uint64_t plain_moves(uint64_t own, uint64_t other) {
    const uint64_t inner = other & INNER;
    const uint64_t ends = axis_moves(own, inner, 1) | axis_moves(own, inner, 7) |
                          axis_moves(own, other, 8) | axis_moves(own, inner, 9);
    return ends & ~(own | other);
}

static inline uint64_t axis_flips(uint64_t disc, uint64_t own, uint64_t through, int step) {
    const uint64_t up = run_up(disc, through, step), down = run_down(disc, through, step);
    return (up & -(uint64_t)((up << step & own) != 0)) |
           (down & -(uint64_t)((down >> step & own) != 0));
}

static inline uint64_t plain_flips(uint64_t own, uint64_t other, int action) {
    const uint64_t disc = (uint64_t)1 << action, inner = other & INNER;
    return axis_flips(disc, own, inner, 1) | axis_flips(disc, own, inner, 7) |
           axis_flips(disc, own, other, 8) | axis_flips(disc, own, inner, 9);
}
