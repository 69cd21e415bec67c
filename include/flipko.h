/* flipko: the rules of Go and Reversi. MIT OR Apache-2.0.
 * Generated from the source in ffi/; do not edit.
 *
 * Conventions of every flipko_ function:
 *
 * - It returns a flipko_status, and gives results through pointers. On any status but FLIPKO_OK
 *   nothing has changed, unless its comment says so, and flipko_last_error() tells why.
 *   The flipko_reversi_ functions, and the inline ones that read a flipko_go_view, cannot fail and
 *   return their result.
 * - A null pointer is FLIPKO_NULL_POINTER, except where a comment allows it and for an array of
 *   length 0. Other pointers must be valid for their lengths, and arrays must not overlap.
 * - A result of varying length goes to `out`, which has room for `capacity` elements. `needed`,
 *   which may be null, receives the number of elements, also with FLIPKO_BUFFER_TOO_SMALL. Text
 *   is UTF-8, and its closing NUL is counted.
 * - A struct starts with `struct_size`, which the caller sets to its sizeof. In an options
 *   struct 0 is every field's default, and a null pointer stands for all the defaults.
 * - A handle is the caller's until its _free, which accepts null. Separate handles may be used
 *   from separate threads, and one handle from several while they only pass it as const.
 * - A move is an action: row * width + col, from 0 at the top left; width * height is the pass.
 *   A board is one int8_t for each point, in that order.
 *
 * Define FLIPKO_NO_EXERCISES to hide the seven functions that have no prefix.
 */

#ifndef FLIPKO_H
#define FLIPKO_H

#include <stddef.h>
#include <stdint.h>

/* Contents
 *
 *  1. Handles
 *  2. Status and errors
 *  3. Colours, symmetries and other small values
 *  4. Random numbers
 *  5. Rules of Go
 *  6. The two exercises
 *  7. Games
 *  8. Counting, and the end of a game
 *  9. Pictures and planes
 * 10. Positions for search
 * 11. Batches and forests
 * 12. Tree search
 * 13. Reading records
 * 14. Dead stones, and the end of a record
 * 15. Writing records
 * 16. Finding games
 * 17. Training samples
 * 18. A position of Go, read inline
 */

/** The version of this header. flipko_version() gives that of the library. */
#define FLIPKO_VERSION "0.3.0"
/** The first number of the version. */
#define FLIPKO_VERSION_MAJOR 0
/** The second. */
#define FLIPKO_VERSION_MINOR 3
/** The third. */
#define FLIPKO_VERSION_PATCH 0
/** The version as one number, for #if: 1.2.3 is 1002003. */
#define FLIPKO_VERSION_NUMBER \
  (FLIPKO_VERSION_MAJOR * 1000000 + FLIPKO_VERSION_MINOR * 1000 + FLIPKO_VERSION_PATCH)

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/* ==== 1. Handles ============================================================================== */

/** Games of one kind and size that advance together. */
typedef struct flipko_batch flipko_batch;

/** A query at work on the games of a reader. */
typedef struct flipko_finder flipko_finder;

/**
 * Search trees over games of one kind and size. A node is a number, which stays the same while the
 * node lives and never names another. Its low 32 bits are a place below the most nodes that the
 * forest has ever held. A stale or unknown node is FLIPKO_INVALID_ARGUMENT.
 */
typedef struct flipko_forest flipko_forest;

/**
 * A game of Go or Reversi, with its rules and its history. It starts with words that every call
 * keeps up to date, so that a language in which calls are slow can read them without one, as
 * `((const int64_t *)game)[FLIPKO_WORD_IS_OVER]`. They must not be written.
 */
typedef struct flipko_game flipko_game;

/**
 * A position without a history: cheap to copy, and never allocating in a move. In Go it knows
 * capture, suicide and simple ko, but neither superko nor the end of the game. It keeps its chains
 * up to date once it has been asked about them, which allocates some kB.
 */
typedef struct flipko_position flipko_position;

/** Which games are wanted. A new one wants all. */
typedef struct flipko_query flipko_query;

/** The games of a file, folder or archive, read lazily. Formats are found by content. */
typedef struct flipko_reader flipko_reader;

/** A recorded game. It may hold an illegal move, which flipko_record_check finds. */
typedef struct flipko_record flipko_record;

/** A seeded generator of random numbers, the same on every machine. */
typedef struct flipko_rng flipko_rng;

/** Turns games of one kind and size into samples, one for each move. */
typedef struct flipko_sampler flipko_sampler;

/** A search tree for each of some games of one kind and size. */
typedef struct flipko_search flipko_search;

/** Games on their way to a file, which appears whole or not at all. */
typedef struct flipko_writer flipko_writer;

/* ==== 2. Status and errors ==================================================================== */

/** What came of a call: FLIPKO_OK, or why not. Later releases may add codes. */
typedef int32_t flipko_status;

/** Gives 0 to let the call go on, and anything else to stop it. */
typedef int32_t (*flipko_interrupt_check)(void *context);

/** Done. */
#define FLIPKO_OK 0
/** A pointer that is needed is null. */
#define FLIPKO_NULL_POINTER 1
/** A size, code, name or count is out of range. */
#define FLIPKO_INVALID_ARGUMENT 2
/** The result does not fit; `needed` says what would. */
#define FLIPKO_BUFFER_TOO_SMALL 3
/** The function is for the other game. */
#define FLIPKO_WRONG_KIND 4
/** Text or bytes are not what they should be, or a file cannot be read. */
#define FLIPKO_UNREADABLE 5
/** The format cannot hold the game. */
#define FLIPKO_UNWRITABLE 6
/** There is nothing more: no move to take back, or no game to read. */
#define FLIPKO_END 7
/** A fault in flipko. Please report it, and use the handles no more except to free them. */
#define FLIPKO_INTERNAL 8
/** The memory that a count asks for cannot be had. */
#define FLIPKO_OUT_OF_MEMORY 9
/** The function given to flipko_set_interrupt has stopped the call. */
#define FLIPKO_INTERRUPTED 10
/** The system refused to write a file; flipko_last_errno() has its reason. */
#define FLIPKO_SYSTEM 11
/** The rules refuse a move. The codes from this one to 199 all say so; the others say why. */
#define FLIPKO_ILLEGAL 100
/** The point holds a stone. */
#define FLIPKO_OCCUPIED 101
/** Go: the stone's chain would have no liberty. */
#define FLIPKO_SUICIDE 102
/** Go: the move retakes a ko at once. */
#define FLIPKO_KO 103
/** Go: the move repeats an earlier position. */
#define FLIPKO_SUPERKO 104
/** Reversi: the move flips no disc. */
#define FLIPKO_NO_FLIPS 105
/** The point is outside the board. */
#define FLIPKO_OFF_BOARD 106
/** The game has ended. */
#define FLIPKO_GAME_OVER 107
/** Reversi: a pass by a player who has a move. */
#define FLIPKO_MUST_MOVE 108
/** Reversi: the other player is to move, and can. */
#define FLIPKO_WRONG_TURN 109
/** Go: setup stones would leave a chain without a liberty. */
#define FLIPKO_NO_LIBERTY 110

/**
 * Why this thread's last call failed, as one line, or null if it succeeded. The text lasts until
 * the thread's next call, not counting those that return no status.
 */
const char *flipko_last_error(void);

/** The `errno` behind this thread's last call if that gave FLIPKO_SYSTEM, and otherwise 0. */
int32_t flipko_last_errno(void);

/**
 * The name of a status, such as "no_flips", or "unknown". For an illegal move it is the reason
 * that JSON and Python give. The text lasts for ever.
 */
const char *flipko_status_name(flipko_status status);

/**
 * What a status means, as one line, such as "the move flips no disc". It is the same on every
 * thread, and lacks the details of flipko_last_error(), such as a file's name. It lasts for ever.
 */
const char *flipko_status_text(flipko_status status);

/** The version of the library that is running, in the form of FLIPKO_VERSION. It lasts for ever. */
const char *flipko_version(void);

/** The kernels in use: "portable", "avx2", "avx512" or "neon". The text lasts for ever. */
const char *flipko_simd(void);

/**
 * From now on, this thread's long calls call `check` with `context` about 20 times a second, on
 * this thread, and stop with FLIPKO_INTERRUPTED if it says so. Null turns that off. `check` must
 * not use the handles of the call. The long calls are perft, random games, making a batch or a
 * forest, a search, reading, sampling and writing; their results are then unfinished, and a reader
 * or writer can only be freed.
 */
void flipko_set_interrupt(flipko_interrupt_check check, void *context);

/* ==== 3. Colours, symmetries and other small values =========================================== */

/** A point with no stone, or no player. */
#define FLIPKO_EMPTY 0
/** Black, as a player and on a board. */
#define FLIPKO_BLACK 1
/** White, as a player and on a board. */
#define FLIPKO_WHITE -1
/** A kind of game: Go. */
#define FLIPKO_GO 0
/** A kind of game: Reversi. */
#define FLIPKO_REVERSI 1
/** A symmetry: no change. */
#define FLIPKO_IDENTITY 0
/** A symmetry: a quarter turn clockwise. */
#define FLIPKO_ROTATE_90 1
/** A symmetry: a half turn. */
#define FLIPKO_ROTATE_180 2
/** A symmetry: a quarter turn anticlockwise. */
#define FLIPKO_ROTATE_270 3
/** A symmetry: left and right change places. */
#define FLIPKO_FLIP_LEFT_RIGHT 4
/** A symmetry: top and bottom change places. */
#define FLIPKO_FLIP_TOP_BOTTOM 5
/** A symmetry: a mirror along the diagonal from the top left. */
#define FLIPKO_TRANSPOSE 6
/** A symmetry: a mirror along the diagonal from the top right. */
#define FLIPKO_ANTI_TRANSPOSE 7
/** As a number of threads: one for each core. 0, the default of an option, means one thread. */
#define FLIPKO_ALL_CORES -1

/* ==== 4. Random numbers ======================================================================= */

/** Generator number `stream` for `seed`. */
flipko_status flipko_rng_new(uint64_t seed, uint64_t stream, struct flipko_rng **out);

/** An independent copy of a generator. */
flipko_status flipko_rng_clone(const struct flipko_rng *rng, struct flipko_rng **out);

/** All that a generator knows, as one number that means the same in every release. */
flipko_status flipko_rng_save(const struct flipko_rng *rng, uint64_t *out);

/** The generator that goes on where the one that gave `saved` stood. */
flipko_status flipko_rng_load(uint64_t saved, struct flipko_rng **out);

/** Frees a generator. */
void flipko_rng_free(struct flipko_rng *rng);

/* ==== 5. Rules of Go ========================================================================== */

/** A ko rule: only retaking a ko at once is forbidden. */
#define FLIPKO_KO_SIMPLE 0
/** A ko rule: no earlier board may come back. */
#define FLIPKO_KO_POSITIONAL 1
/** A ko rule: no board may come back that stood after a move or pass of the same colour. */
#define FLIPKO_KO_SITUATIONAL 2
/** A way of scoring: stones, and the points that they surround. */
#define FLIPKO_SCORING_AREA 0
/** A way of scoring: prisoners, and surrounded points outside seki. */
#define FLIPKO_SCORING_TERRITORY 1
/** White's points for N handicap stones: none. */
#define FLIPKO_COMPENSATION_NONE 0
/** White's points for N handicap stones: N. */
#define FLIPKO_COMPENSATION_PER_STONE 1
/** White's points for N handicap stones: N - 1. */
#define FLIPKO_COMPENSATION_PER_STONE_AFTER_FIRST 2
/** Handicap stones go on the star points. */
#define FLIPKO_PLACEMENT_FIXED 0
/** Handicap stones go where Black likes. */
#define FLIPKO_PLACEMENT_FREE 1

/** The rules of a game of Go. Fill it with flipko_rules_named, and change any field. */
typedef struct flipko_rules {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** A FLIPKO_KO_ value. */
  int32_t ko;
  /** 1 if suicide of several stones is allowed. A lone stone's never is. */
  int32_t suicide;
  /** A FLIPKO_SCORING_ value. */
  int32_t scoring;
  /** A FLIPKO_COMPENSATION_ value. */
  int32_t compensation;
  /** A FLIPKO_PLACEMENT_ value. It tells a server what to offer; a game takes either. */
  int32_t placement;
  /**
   * White's extra points: a multiple of 0.5, from -1000 to 1000. A handicap replaces the usual
   * komi of these rules with 0.5, unless flipko_game_set_komi has given it.
   */
  double komi;
  /** Which name flipko_rules_named was given, among those for the same rules; 0 for the first. */
  uint32_t name;
  /** 0. */
  uint32_t reserved;
} flipko_rules;

/**
 * The rule set called "japanese", "korean", "chinese", "chinese-ogs", "chinese-kgs", "aga",
 * "new-zealand" or "tromp-taylor". Any name that a record may have for them is found too.
 */
flipko_status flipko_rules_named(const char *name, struct flipko_rules *out);

/** The name of a set that equals `rules` in all but komi; empty if there is none. */
flipko_status flipko_rules_name(const struct flipko_rules *rules,
                                char *out,
                                size_t capacity,
                                size_t *needed);

/* ==== 6. The two exercises ==================================================================== */

/** Only for flipko_go_replay: points just emptied are barred, as in the exercise's original program. */
#define FLIPKO_KO_VACATED 3
/** A layout: that of the Go exercise's sample. */
#define FLIPKO_LAYOUT_COMPACT 0
/** A layout: that of the Go exercise's original program. */
#define FLIPKO_LAYOUT_WIDE 1

/** The options of `flipko go`. */
typedef struct flipko_go_replay_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** The columns; 0 means 9. */
  int32_t width;
  /** The rows; 0 means as many as columns. */
  int32_t height;
  /** A FLIPKO_KO_ value. */
  int32_t ko;
  /** A FLIPKO_LAYOUT_ value. */
  int32_t layout;
  /** 1 to put a line for each move before the board: what it captured, or why it was skipped. */
  int32_t explain;
} flipko_go_replay_options;

#if !defined(FLIPKO_NO_EXERCISES)
/**
 * Reversi exercise: reads 64 cells of '_', 'x' and 'o' from stdin, skipping any other character.
 * If the input ends first, the board is left empty. Like the six functions below, it clears
 * flipko_last_error() on entry, and on failure sets it and writes one line to stderr.
 */
void CreateBoard(char (*arr)[8]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/**
 * Reversi exercise: reads "turn row col" from stdin, counted from 0, places that disc and flips
 * in all eight directions. The move need not be legal. Any turn but 'x' plays 'o'.
 */
void PlaceStone(char (*arr)[8]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/**
 * Reversi exercise: turns to `own` the discs of `opnt` that lie between (r, c) and the next disc
 * of `own`, going by (r_step, c_step).
 */
void UpdateBoardInDir(char own, char opnt, int r, int c, int r_step, int c_step, char (*arr)[8]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/** Reversi exercise: writes the board to stdout, with one space between cells. */
void PrintBoard(char (*arr)[8]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/** Go exercise: fills the board with '+'. */
void GoCreateBoard(char (*arr)[9]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/**
 * Go exercise: plays the triples "colour row col" on stdin onto a board of '+', 'o' (white, 1)
 * and '#' (black, 2), skipping illegal moves. Of malformed input it plays nothing.
 */
void GoReplay(char (*arr)[9]);
#endif

#if !defined(FLIPKO_NO_EXERCISES)
/** Go exercise: writes the board to stdout, in the compact layout. */
void GoPrintBoard(char (*arr)[9]);
#endif

/**
 * Does what `flipko reversi` does: reads a board and moves from the `len` bytes of `input`, and
 * gives the last board as text. An illegal move is refused with its reason.
 */
flipko_status flipko_reversi_replay(const char *input,
                                    size_t len,
                                    char *out,
                                    size_t capacity,
                                    size_t *needed);

/**
 * Does what `flipko go` does: reads triples from the `len` bytes of `input`, and gives the last
 * board as text.
 */
flipko_status flipko_go_replay(const char *input,
                               size_t len,
                               const struct flipko_go_replay_options *options,
                               char *out,
                               size_t capacity,
                               size_t *needed);

/* ==== 7. Games ================================================================================ */

/** The word of a game that holds the player to move. */
#define FLIPKO_WORD_TURN 0
/** The word of a game that is 1 if it has ended, and otherwise 0. */
#define FLIPKO_WORD_IS_OVER 1
/** The word of a game that holds the number of moves so far, passes included. */
#define FLIPKO_WORD_MOVE_COUNT 2

/** The state of a game or of a position. What does not apply is 0. */
typedef struct flipko_state {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** FLIPKO_GO or FLIPKO_REVERSI. */
  int32_t kind;
  /** The columns. */
  int32_t width;
  /** The rows. */
  int32_t height;
  /** The player to move. */
  int32_t turn;
  /** 1 if the game has ended. A Go position does not know. */
  int32_t is_over;
  /** The point that simple ko bars to the player to move, or -1. */
  int32_t ko;
  /** The number of handicap stones. */
  int32_t handicap;
  /** Go: the stones that Black has taken, White's suicides included. */
  uint32_t captured_by_black;
  /** Go: the stones that White has taken. */
  uint32_t captured_by_white;
  /** The moves so far, passes included. */
  uint64_t move_count;
  /** A hash of the position, the same on every machine and in every release. */
  uint64_t hash;
  /** The stones of a declared handicap that Black has yet to place. */
  int32_t handicap_left;
  /** 0. */
  uint32_t reserved;
} flipko_state;

/**
 * How a binding makes a list of its own language, for which a loop there would be slow. Python
 * gives PyList_New, PySequence_GetItem, PyList_SetItem and PyLong_FromSize_t.
 */
typedef struct flipko_list_maker {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 0. */
  uint32_t reserved;
  /** What `item` is given. */
  void *table;
  /** Makes a list with `len` places, or gives null. */
  void *(*list)(size_t len);
  /** Gives what stands for an action, or null. */
  void *(*item)(void *table, size_t action);
  /** Puts an item in a place of the list. Its result is ignored. */
  int32_t (*put)(void *list, size_t place, void *item);
  /** Makes what stands for a status other than FLIPKO_OK. */
  void *(*refusal)(size_t status);
} flipko_list_maker;

/** A game of Go on an empty board, with sides from 1 to 25. Null `rules` are "chinese". */
flipko_status flipko_game_new_go(int32_t width,
                                 int32_t height,
                                 const struct flipko_rules *rules,
                                 struct flipko_game **out);

/**
 * A game of Reversi with a side of 4, 6 or 8, and `turn` to move. It starts from the `len` points
 * of `board`, or from the usual four discs if `len` is 0.
 */
flipko_status flipko_game_new_reversi(int32_t side,
                                      const int8_t *board,
                                      size_t len,
                                      int32_t turn,
                                      struct flipko_game **out);

/** An independent copy of a game. */
flipko_status flipko_game_clone(const struct flipko_game *game, struct flipko_game **out);

/** Frees a game. */
void flipko_game_free(struct flipko_game *game);

/**
 * Frees the game in `*game`, and leaves null there. That is one step for a garbage collector,
 * whose finalizers can still reach the variable afterwards. `game` may be null.
 */
void flipko_game_release(struct flipko_game **game);

/** Gives 1 if the same things were done to both games under the same rules, and otherwise 0. */
flipko_status flipko_game_equal(const struct flipko_game *game,
                                const struct flipko_game *other,
                                int32_t *out);

/** The turn, the hash and so on. */
flipko_status flipko_game_state(const struct flipko_game *game, struct flipko_state *out);

/** The board. */
flipko_status flipko_game_board(const struct flipko_game *game,
                                int8_t *out,
                                size_t capacity,
                                size_t *needed);

/** Plays a move for the player to move. In Reversi a forced pass is played like any other move. */
flipko_status flipko_game_play(struct flipko_game *game, int32_t action);

/**
 * Plays a move for `color`: in Go whoever was to move, and in Reversi also if the opponent must
 * pass, which is then played first.
 */
flipko_status flipko_game_play_as(struct flipko_game *game, int32_t color, int32_t action);

/**
 * Plays `len` moves in turn. If one is refused, those before it stand. `played`, which may be
 * null, receives their number.
 */
flipko_status flipko_game_replay(struct flipko_game *game,
                                 const int32_t *actions,
                                 size_t len,
                                 size_t *played);

/**
 * Takes back the last move, with any setup, resumption, marks or end since, or gives FLIPKO_END.
 * `out`, which may be null, receives the move.
 */
flipko_status flipko_game_undo(struct flipko_game *game, int32_t *out);

/** The moves so far, two numbers for each: its colour and its action. */
flipko_status flipko_game_moves(const struct flipko_game *game,
                                int32_t *out,
                                size_t capacity,
                                size_t *needed);

/** The colour and the action of the last move, or FLIPKO_END. Either pointer may be null. */
flipko_status flipko_game_last_move(const struct flipko_game *game, int32_t *color, int32_t *out);

/**
 * The actions of the stones that the last move took off the board, or of the discs that it turned
 * over.
 */
flipko_status flipko_game_last_taken(const struct flipko_game *game,
                                     int32_t *out,
                                     size_t capacity,
                                     size_t *needed);

/** The legal actions, in rising order; none once the game is over. */
flipko_status flipko_game_legal_moves(const struct flipko_game *game,
                                      int32_t *out,
                                      size_t capacity,
                                      size_t *needed);

/** For each action, the pass included, 1 if it is legal and otherwise 0. */
flipko_status flipko_game_legal_mask(const struct flipko_game *game,
                                     uint8_t *out,
                                     size_t capacity,
                                     size_t *needed);

/**
 * Draws a legal move, without playing it. Go leaves out the mover's own one-point eyes, and
 * passes only when nothing else is left.
 */
flipko_status flipko_game_random_move(const struct flipko_game *game,
                                      struct flipko_rng *rng,
                                      int32_t *out);

/** Reads a move as players write it: "D4" in Go, "f5" in Reversi, or "pass". */
flipko_status flipko_game_parse_move(const struct flipko_game *game,
                                     const char *text,
                                     int32_t *out);

/** Writes a move as players do. 5 bytes are always enough. */
flipko_status flipko_game_format_move(const struct flipko_game *game,
                                      int32_t action,
                                      char *out,
                                      size_t capacity,
                                      size_t *needed);

/** The same game, history included, on a board turned or mirrored by `symmetry`. */
flipko_status flipko_game_transformed(const struct flipko_game *game,
                                      int32_t symmetry,
                                      struct flipko_game **out);

/** The action that `action` becomes in flipko_game_transformed. */
flipko_status flipko_game_transform_move(const struct flipko_game *game,
                                         int32_t symmetry,
                                         int32_t action,
                                         int32_t *out);

/**
 * The symmetry that leads to the canonical form: the one position that stands for all eight
 * images of this one.
 */
flipko_status flipko_game_canonical(const struct flipko_game *game, int32_t *out);

/**
 * Counts the leaves of the move tree, `depth` moves down. A pass is a move, and a finished game
 * is a leaf. `threads` may be FLIPKO_ALL_CORES.
 */
flipko_status flipko_game_perft(const struct flipko_game *game,
                                int32_t depth,
                                int32_t threads,
                                uint64_t *out);

/** The game with its history, as bytes that every later release loads. */
flipko_status flipko_game_save(const struct flipko_game *game,
                               uint8_t *out,
                               size_t capacity,
                               size_t *needed);

/** The game that flipko_game_save wrote as these `len` bytes. */
flipko_status flipko_game_load(const uint8_t *bytes, size_t len, struct flipko_game **out);

/** Go: the rules. */
flipko_status flipko_game_rules(const struct flipko_game *game, struct flipko_rules *out);

/** Go: gives the turn to `color`. */
flipko_status flipko_game_set_turn(struct flipko_game *game, int32_t color);

/**
 * Go: puts `colors[i]`, which may be FLIPKO_EMPTY, on `actions[i]` for each of `len` points,
 * without capturing. Earlier boards then no longer count as repetitions.
 */
flipko_status flipko_game_setup(struct flipko_game *game,
                                const int32_t *actions,
                                const int8_t *colors,
                                size_t len);

/** Go: places 2 to 9 handicap stones on an empty board, as GTP does. White is then to move. */
flipko_status flipko_game_fixed_handicap(struct flipko_game *game, int32_t stones);

/** Go: places `len` handicap stones, two or more, on an empty board. White is then to move. */
flipko_status flipko_game_free_handicap(struct flipko_game *game,
                                        const int32_t *actions,
                                        size_t len);

/**
 * Go: gives Black a handicap of two or more `stones` to place one at a time. Black's next moves
 * are those stones, and White moves after the last. Nothing may have been done to the game yet.
 */
flipko_status flipko_game_declare_handicap(struct flipko_game *game, int32_t stones);

/**
 * Go: a board with 1 on the stones of the chain at `action`, 2 on its liberties, and otherwise 0.
 * An empty point is FLIPKO_INVALID_ARGUMENT.
 */
flipko_status flipko_game_chain(const struct flipko_game *game,
                                int32_t action,
                                int8_t *out,
                                size_t capacity,
                                size_t *needed);

/** Go: for each point, the number of liberties of its chain, or 0 if it is empty. */
flipko_status flipko_game_liberties(const struct flipko_game *game,
                                    int32_t *out,
                                    size_t capacity,
                                    size_t *needed);

/**
 * Go: a board with 1 on the stones that a ladder captures, whoever is to move: chains with one
 * liberty that cannot escape though they move first, and chains with two that can be caught.
 */
flipko_status flipko_game_ladders(const struct flipko_game *game,
                                  int8_t *out,
                                  size_t capacity,
                                  size_t *needed);

/**
 * Go: a board with 1 on the stones of `color` that live even if it always passes (Benson), 2 on
 * the territory that goes with them, and otherwise 0.
 */
flipko_status flipko_game_pass_alive(const struct flipko_game *game,
                                     int32_t color,
                                     int8_t *out,
                                     size_t capacity,
                                     size_t *needed);

/**
 * The list that `maker` makes of the legal actions, in rising order, or else its refusal. The
 * result is null if `maker` is incomplete or gives null. Its functions may use the game.
 */
void *flipko_game_legal_list(const struct flipko_game *game, const struct flipko_list_maker *maker);

/* ==== 8. Counting, and the end of a game ====================================================== */

/** How a game ended: it has not, or its record has no result that can be understood. */
#define FLIPKO_ENDING_UNKNOWN 0
/** How a game ended: it was counted, and one side was ahead. */
#define FLIPKO_ENDING_MARGIN 1
/** How a game ended: the loser resigned. */
#define FLIPKO_ENDING_RESIGNATION 2
/** How a game ended: the loser ran out of time. */
#define FLIPKO_ENDING_TIME 3
/** How a game ended: the loser forfeited, or made an illegal move. */
#define FLIPKO_ENDING_FORFEIT 4
/** How a game ended: the record names the winner, and no more. */
#define FLIPKO_ENDING_WIN 5
/** How a game ended: it was drawn. */
#define FLIPKO_ENDING_DRAW 6
/** How a game ended: it has no result, or was suspended. */
#define FLIPKO_ENDING_VOID 7
/** Where dead stones come from: the caller, or the marks on the game. */
#define FLIPKO_DEAD_FROM_MARKS 0
/** Where dead stones come from: rules that take none off, which are Tromp-Taylor's and Reversi's. */
#define FLIPKO_DEAD_FROM_RULES 1
/** Where dead stones come from: the estimate. */
#define FLIPKO_DEAD_FROM_ESTIMATE 2
/** Where dead stones come from: they lie in the opponent's pass-alive territory. */
#define FLIPKO_DEAD_FROM_PASS_ALIVE 3

/** The result of a game. */
typedef struct flipko_verdict {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** One of the FLIPKO_ENDING_ values. */
  int32_t ending;
  /** The winner, or FLIPKO_EMPTY. */
  int32_t winner;
  /** 1 if the game was counted or drawn. */
  int32_t has_margin;
  /** Black's count minus White's. */
  double margin;
} flipko_verdict;

/** What a count finds besides the tallies. */
typedef struct flipko_count {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** A FLIPKO_DEAD_FROM_ value. */
  int32_t dead_from;
  /** Black's lead, komi included. In anti-Othello it is for the fewer discs. */
  double margin;
  /** The number of dead stones. */
  uint64_t dead_count;
  /** The number of moves that were played before the count. */
  uint64_t added_count;
  /** 0 if the estimate decided, and found stones in doubt or the board unfinished. Otherwise 1. */
  int32_t is_sure;
  /** Always 0. */
  int32_t reserved;
} flipko_count;

/** One player's points. An item that the rules do not count is 0. */
typedef struct flipko_tally {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** Living stones under area scoring, or discs. */
  uint32_t stones;
  /** Surrounded points, or in Reversi the empty squares awarded. */
  uint32_t territory;
  /** The opponent's captured and dead stones under territory scoring, with any pass stones. */
  uint32_t prisoners;
  /** White's points for a handicap. */
  uint32_t compensation;
  /** 0. */
  uint32_t reserved;
  /** White's komi. */
  double komi;
  /** The sum of the items above. */
  double total;
  /** Surrounded points that territory scoring leaves out because they are in seki. */
  uint32_t eyes_in_seki;
  /** Those that it leaves out because they will have to be filled. */
  uint32_t false_eyes;
} flipko_tally;

/**
 * The result; its ending is FLIPKO_ENDING_UNKNOWN until the game is over. A game that was played
 * to its end has the result of flipko_game_settle.
 */
flipko_status flipko_game_verdict(const struct flipko_game *game, struct flipko_verdict *out);

/**
 * Ends the game with a loss for the colour `loser`. `ending` is FLIPKO_ENDING_RESIGNATION,
 * FLIPKO_ENDING_TIME or FLIPKO_ENDING_FORFEIT. A game that has ended is FLIPKO_GAME_OVER, unless
 * two passes in Go ended it: its players have yet to agree on the count.
 */
flipko_status flipko_game_end_by_loss(struct flipko_game *game, int32_t loser, int32_t ending);

/** Ends the game in a draw, when flipko_game_end_by_loss could end it. */
flipko_status flipko_game_end_by_draw(struct flipko_game *game);

/** Ends the game with no result, when flipko_game_end_by_loss could end it. */
flipko_status flipko_game_end_without_result(struct flipko_game *game);

/**
 * Lets play go on, however the game has ended, and removes its marks. A game of Reversi in which
 * nobody has a move stays over.
 */
flipko_status flipko_game_resume(struct flipko_game *game);

/**
 * Go: marks the chains of the `len` stones in `dead` as dead, and all others as alive. A null
 * `dead` removes the marks, as a move, a setup, undo and resumption do.
 */
flipko_status flipko_game_set_dead(struct flipko_game *game, const int32_t *dead, size_t len);

/**
 * Go: the actions of the stones that are marked dead. `is_marked`, which may be null, gets 0 if
 * the game has no marks.
 */
flipko_status flipko_game_dead(const struct flipko_game *game,
                               int32_t *out,
                               size_t capacity,
                               size_t *needed,
                               int32_t *is_marked);

/** Go: sets the komi, at any time. A handicap that is placed later does not change it. */
flipko_status flipko_game_set_komi(struct flipko_game *game, double points);

/**
 * Counts a game of either kind. In Go the dead stones are the first of these that applies: those
 * that are marked; none under Tromp-Taylor rules; the estimate's, once a game under territory
 * scoring or from a record has ended; those in the opponent's pass-alive territory. In Reversi the
 * empty squares of a finished game go to the winner. `dead` receives the actions of the dead
 * stones. Where the estimate decides and two passes did not end the game, its ending is played out
 * before the count, and `added` receives those moves, two numbers for each: its colour and its
 * action. Each array gets as many numbers as fit in its capacity, which may be 0.
 */
flipko_status flipko_game_settle(const struct flipko_game *game,
                                 struct flipko_count *out,
                                 struct flipko_tally *black,
                                 struct flipko_tally *white,
                                 int32_t *dead,
                                 size_t dead_capacity,
                                 int32_t *added,
                                 size_t added_capacity);

/**
 * Go: counts the board with exactly the chains of the `len` stones in `dead` taken off. If `dead`
 * is null, the dead stones are those of flipko_game_settle.
 */
flipko_status flipko_game_score_go(const struct flipko_game *game,
                                   const int32_t *dead,
                                   size_t len,
                                   struct flipko_tally *black,
                                   struct flipko_tally *white);

/** Go: a board with the owner of each point, as flipko_game_score_go counts it. */
flipko_status flipko_game_owners(const struct flipko_game *game,
                                 const int32_t *dead,
                                 size_t len,
                                 int8_t *out,
                                 size_t capacity,
                                 size_t *needed);

/**
 * Reversi: counts the discs. If `with_empties` is 1, the empty squares go to the winner, and are
 * shared in a draw.
 */
flipko_status flipko_game_score_reversi(const struct flipko_game *game,
                                        int32_t with_empties,
                                        struct flipko_tally *black,
                                        struct flipko_tally *white);

/* ==== 9. Pictures and planes ================================================================== */

/** Planes of bytes, each 0 or 1. */
#define FLIPKO_ELEMENT_BYTE 0
/** Planes of floats, each 0 or 1. */
#define FLIPKO_ELEMENT_FLOAT 1
/**
 * Planes of bits, eight to a byte with the first in the highest. With channels first each plane
 * starts a new byte, and otherwise each point does.
 */
#define FLIPKO_ELEMENT_BIT 2
/** The planes that the other fields of flipko_features choose. */
#define FLIPKO_NETWORK_NONE 0
/** KataGo's 22 planes and 19 global inputs. */
#define FLIPKO_NETWORK_KATAGO 1
/** Leela Zero's 18 planes. */
#define FLIPKO_NETWORK_LEELA_ZERO 2

/**
 * Which planes are written, in the order of these fields, and how. All zero, or null, gives those
 * of flipko_game_planes. A feature that the game lacks is FLIPKO_INVALID_ARGUMENT.
 */
typedef struct flipko_features {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /**
   * The boards shown, newest first, each as the observer's stones and the opponent's. Go has 1
   * to 8, where 0 means 8, and after them a plane that is 1 for White. Reversi has 1.
   */
  int32_t history;
  /**
   * Go: up to 8 planes, for the stones whose chain has 1 liberty, 2, and so on. The last also
   * has those with more.
   */
  int32_t liberties;
  /** Go: 1 for the point that simple ko bars to the player to move, and those that only superko bars. */
  int32_t ko;
  /** 1 for the legal points: in Go of the player to move, in Reversi the observer's and the opponent's. */
  int32_t legal;
  /** Go: 1 for the stones of flipko_game_ladders. */
  int32_t ladders;
  /** Go: 1 for the observer's pass-alive stones and territory, and the opponent's. */
  int32_t pass_alive;
  /** Go: up to 8 planes, for the point of the last move, of the one before, and so on. */
  int32_t last_moves;
  /** Reversi: 1 for the observer's stable discs, and the opponent's. */
  int32_t stable;
  /** 1 for the shape (depth, height, width) rather than (height, width, depth). */
  int32_t channels_first;
  /** A FLIPKO_ELEMENT_ value. */
  int32_t element;
  /**
   * Go: a FLIPKO_NETWORK_ value, for the inputs of that network in place of all the planes above.
   * Both networks take FLIPKO_ELEMENT_FLOAT with channels first.
   */
  int32_t network;
} flipko_features;

/** What a diagram shows besides the board. */
typedef struct flipko_picture_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 1 to make an SVG a figure of all the moves. */
  int32_t numbers;
  /** The player of Black, or null. */
  const char *black_name;
  /** The player of White, or null. */
  const char *white_name;
  /** The result, or null. */
  const char *result;
  /**
   * The first move of a figure, from 1; 0 for none. A figure is the board before that move with
   * the moves numbered on it, as in books, and lists below those on a point that has a stone.
   */
  int32_t first_move;
  /** Its last move; 0 for the game's last. */
  int32_t last_move;
  /**
   * The part of the board to show: two corners as in "A1:H8", "stones" or "none". Null shows all,
   * or what a node's VW says.
   */
  const char *crop;
} flipko_picture_options;

/** A diagram as lines of plain text. */
flipko_status flipko_game_text(const struct flipko_game *game,
                               const struct flipko_picture_options *options,
                               char *out,
                               size_t capacity,
                               size_t *needed);

/** A diagram as an SVG document. */
flipko_status flipko_game_svg(const struct flipko_game *game,
                              const struct flipko_picture_options *options,
                              char *out,
                              size_t capacity,
                              size_t *needed);

/**
 * The board at a node of a record as an SVG document, with the node's labels, marks and comment.
 * The names and the result are by default the record's, and `rules` are as in flipko_node_game.
 */
flipko_status flipko_node_svg(const struct flipko_record *record,
                              int32_t node,
                              const struct flipko_rules *rules,
                              const struct flipko_picture_options *options,
                              char *out,
                              size_t capacity,
                              size_t *needed);

/**
 * The length of each axis of one position's planes: two axes for bits with channels first, and
 * otherwise three.
 */
flipko_status flipko_features_shape(const struct flipko_features *features,
                                    int32_t kind,
                                    int32_t width,
                                    int32_t height,
                                    int32_t *out,
                                    size_t capacity,
                                    size_t *needed);

/** A line with the name of each plane, such as "own_0" or "ladders". */
flipko_status flipko_features_names(const struct flipko_features *features,
                                    int32_t kind,
                                    char *out,
                                    size_t capacity,
                                    size_t *needed);

/** The number of global inputs of one position: 19 for KataGo, and otherwise 0. */
flipko_status flipko_features_globals(const struct flipko_features *features, size_t *out);

/**
 * What a network sees as `observer`, on a board turned by `symmetry`: 0 and 1 in the shape
 * (height, width, depth). In Go the depth is 17: planes 2k and 2k + 1 are the observer's and the
 * opponent's stones k moves ago, and plane 16 is 1 for White. In Reversi it is 2. FLIPKO_EMPTY as
 * the observer stands for the player to move.
 */
flipko_status flipko_game_planes(const struct flipko_game *game,
                                 int32_t observer,
                                 int32_t symmetry,
                                 uint8_t *out,
                                 size_t capacity,
                                 size_t *needed);

/** flipko_game_planes with chosen features, of bytes or of bits. */
flipko_status flipko_game_features(const struct flipko_game *game,
                                   const struct flipko_features *features,
                                   int32_t observer,
                                   int32_t symmetry,
                                   uint8_t *out,
                                   size_t capacity,
                                   size_t *needed);

/** The same for FLIPKO_ELEMENT_FLOAT. */
flipko_status flipko_game_float_features(const struct flipko_game *game,
                                         const struct flipko_features *features,
                                         int32_t observer,
                                         int32_t symmetry,
                                         float *out,
                                         size_t capacity,
                                         size_t *needed);

/** The global inputs that go with those planes. No symmetry changes them. */
flipko_status flipko_game_globals(const struct flipko_game *game,
                                  const struct flipko_features *features,
                                  int32_t observer,
                                  float *out,
                                  size_t capacity,
                                  size_t *needed);

/* ==== 10. Positions for search ================================================================ */

/** A set of points: where the player to move may play. */
#define FLIPKO_SET_LEGAL 0
/** A set of points: those with no stone. */
#define FLIPKO_SET_EMPTY 1
/** A set of points: the stones of the player to move. */
#define FLIPKO_SET_OWN 2
/** A set of points: the opponent's stones. */
#define FLIPKO_SET_OTHER 3
/** A set of points: the stones of the player to move whose chain has one liberty. */
#define FLIPKO_SET_OWN_ATARIS 4
/** A set of points: the opponent's stones whose chain has one liberty. */
#define FLIPKO_SET_OTHER_ATARIS 5
/** A set of points: the liberties of FLIPKO_SET_OWN_ATARIS, where they would run. Some may be suicide. */
#define FLIPKO_SET_OWN_ATARI_LIBERTIES 6
/** A set of points: the liberties of FLIPKO_SET_OTHER_ATARIS, which capture. Ko may bar one. */
#define FLIPKO_SET_OTHER_ATARI_LIBERTIES 7
/** A set of points: the stones that the last move took off the board, by capture or by suicide. */
#define FLIPKO_SET_CAPTURED 8
/** A set of points: the stones of both colours that a ladder captures. It takes a search. */
#define FLIPKO_SET_LADDERS 9
/**
 * What the arrays of a flipko_go_view hold, as this header's inline functions read them. A library
 * serves every layout that a release with its SONAME had, and refuses any other.
 */
#define FLIPKO_GO_LAYOUT 1

/**
 * A window on a position of Go, for the inline flipko_go_ functions. It may be copied, and needs no
 * freeing. Use the first three numbers freely, and leave the rest to those functions.
 */
typedef struct flipko_go_view {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** The number of columns. */
  int32_t width;
  /** The number of points, which is also the action of the pass. */
  int32_t area;
  /** The words in a set of points. */
  int32_t words;
  /** The words from one set to the next. */
  size_t stride;
  /** By point: its pattern, its stone and what its legality depends on. */
  const uint32_t *cells;
  /** By point: the number of its chain. */
  const uint16_t *numbers;
  /** By point: the next stone of its chain. */
  const uint16_t *rings;
  /** By chain, four numbers: its liberties, its stones, its last liberty, and one not in use. */
  const uint16_t *chains;
  /** By chain: the set of its liberties. */
  const uint64_t *liberties;
  /** The set of empty points. */
  const uint64_t *empty;
  /** The sets of Black's stones in atari and of White's. */
  const uint64_t *ataris;
  /** The bits of a cell that matter to the player to move. */
  const uint32_t *legality;
  /** The stones that Black has taken, and White. */
  const uint32_t *prisoners;
} flipko_go_view;

/** How random games are played. */
typedef struct flipko_rollout_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it. */
  int32_t threads;
  /** Game i depends on this, the position and i alone, on every machine. */
  uint64_t seed;
} flipko_rollout_options;

/** The caller's arrays. One of length 0 is skipped. */
typedef struct flipko_rollout_outputs {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 0. */
  uint32_t reserved;
  /** For each game, the moves played, passes included. */
  uint32_t *moves;
  /** The elements of `moves`. */
  size_t moves_len;
  /** For each game, Black's count minus White's, as flipko_position_count counts. */
  int32_t *margins;
  /** The elements of `margins`. */
  size_t margins_len;
  /** For each point, its mean owner by that count, from 1 for Black to -1 for White. */
  float *owners;
  /** The elements of `owners`. */
  size_t owners_len;
  /** For each game, flipko_position_max_moves elements: its actions, and then -1. */
  int32_t *actions;
  /** The elements of `actions`. */
  size_t actions_len;
  /** For each game, its last board. */
  int8_t *boards;
  /** The elements of `boards`. */
  size_t boards_len;
} flipko_rollout_outputs;

/** The position of a game as it stands. */
flipko_status flipko_position_new(const struct flipko_game *game, struct flipko_position **out);

/** An independent copy of a position. */
flipko_status flipko_position_clone(const struct flipko_position *position,
                                    struct flipko_position **out);

/** Frees a position. */
void flipko_position_free(struct flipko_position *position);

/**
 * Makes `position` equal to `source`, without allocating. If `position` keeps its chains, that is
 * fastest from a `source` that does too. One that has a view refuses another game or size.
 */
flipko_status flipko_position_copy(struct flipko_position *position,
                                   const struct flipko_position *source);

/** The turn, the hash and so on. */
flipko_status flipko_position_state(const struct flipko_position *position,
                                    struct flipko_state *out);

/** The board. */
flipko_status flipko_position_board(const struct flipko_position *position,
                                    int8_t *out,
                                    size_t capacity,
                                    size_t *needed);

/** Plays a move for the player to move. */
flipko_status flipko_position_play(struct flipko_position *position, int32_t action);

/** Like flipko_game_replay. */
flipko_status flipko_position_replay(struct flipko_position *position,
                                     const int32_t *actions,
                                     size_t len,
                                     size_t *played);

/** Like flipko_game_legal_mask. */
flipko_status flipko_position_legal_mask(const struct flipko_position *position,
                                         uint8_t *out,
                                         size_t capacity,
                                         size_t *needed);

/** Like flipko_game_random_move. */
flipko_status flipko_position_random_move(const struct flipko_position *position,
                                          struct flipko_rng *rng,
                                          int32_t *out);

/** Turns or mirrors the position in place. One that has a view refuses if that changes its size. */
flipko_status flipko_position_transform(struct flipko_position *position, int32_t symmetry);

/** Like flipko_game_canonical. */
flipko_status flipko_position_canonical(const struct flipko_position *position, int32_t *out);

/**
 * The squares on which `own` may play, in Reversi on 8x8. `own` and `other` are the discs of the
 * player to move and of the opponent, with bit 8 * row + col for a square.
 *
 * The flipko_reversi_ functions work by value: they return no status, leave flipko_last_error()
 * alone, and are safe with any arguments from any thread. A square in both boards is `own`'s.
 */
uint64_t flipko_reversi_moves(uint64_t own, uint64_t other);

/**
 * The discs of `other` that `own` turns over by playing `action`. It is 0 if the move is illegal,
 * as on an occupied square, and for any action outside 0 to 63.
 */
uint64_t flipko_reversi_flips(uint64_t own, uint64_t other, int32_t action);

/**
 * Discs of `own` that can never be flipped, whoever moves next: those that their edge alone shows
 * to be safe, and those that have on each axis a full line or a stable neighbour of their colour.
 * Other discs may be stable too.
 */
uint64_t flipko_reversi_stable(uint64_t own, uint64_t other);

/** A bitboard turned or mirrored; 0 if `symmetry` is not one of the eight. */
uint64_t flipko_reversi_transform(uint64_t squares, int32_t symmetry);

/**
 * The symmetry that leads to the one image which stands for all eight. It is the choice of
 * flipko_position_canonical, whichever colour `own` is.
 */
int32_t flipko_reversi_canonical(uint64_t own, uint64_t other);

/**
 * The hash in the flipko_state of the board on which `own` is Black, and to move. It is the
 * same on every machine and in every release.
 */
uint64_t flipko_reversi_hash(uint64_t own, uint64_t other);

/** The stone on a point: FLIPKO_BLACK, FLIPKO_WHITE or FLIPKO_EMPTY. */
flipko_status flipko_position_at(const struct flipko_position *position,
                                 int32_t action,
                                 int32_t *out);

/** Gives 1 if flipko_position_play would take `action`, and otherwise 0. */
flipko_status flipko_position_is_legal(const struct flipko_position *position,
                                       int32_t action,
                                       int32_t *out);

/** Go: the actions of a FLIPKO_SET_ value, in rising order. The pass is in no set. */
flipko_status flipko_position_points(const struct flipko_position *position,
                                     int32_t set,
                                     int32_t *out,
                                     size_t capacity,
                                     size_t *needed);

/** Go: the same as bits. Action a is bit a % 64 of word a / 64; 10 words are always enough. */
flipko_status flipko_position_bits(const struct flipko_position *position,
                                   int32_t set,
                                   uint64_t *out,
                                   size_t capacity,
                                   size_t *needed);

/** Go: the stones of the chain at `action`, in rising order; none if the point is empty. */
flipko_status flipko_position_chain(const struct flipko_position *position,
                                    int32_t action,
                                    int32_t *out,
                                    size_t capacity,
                                    size_t *needed);

/** Go: the liberties of the chain at `action`, in rising order; none if the point is empty. */
flipko_status flipko_position_liberties(const struct flipko_position *position,
                                        int32_t action,
                                        int32_t *out,
                                        size_t capacity,
                                        size_t *needed);

/**
 * Go: the 3x3 pattern round a point. Its eight neighbours take two bits each, row by row from the
 * top left in the lowest: 0 empty, 1 Black, 2 White, 3 off the board.
 */
flipko_status flipko_position_pattern(const struct flipko_position *position,
                                      int32_t action,
                                      uint16_t *out);

/** Each player's count: discs, or in Go the area with every stone alive and no komi. */
flipko_status flipko_position_count(const struct flipko_position *position,
                                    int32_t *black,
                                    int32_t *white);

/**
 * Like flipko_position_replay, and writes the legal mask before each move that it tries. `masks`
 * has `masks_len` elements: for each of the `len` moves, one for each point and one for the pass.
 */
flipko_status flipko_position_replay_with_masks(struct flipko_position *position,
                                                const int32_t *actions,
                                                size_t len,
                                                uint8_t *masks,
                                                size_t masks_len,
                                                size_t *played);

/**
 * Go: fills `out` in, so that it shows the position as it stands at any later time, until it is
 * freed. From now on the position keeps its game and its size. `layout` is FLIPKO_GO_LAYOUT.
 * flipko_go_look is the short way to call this.
 */
flipko_status flipko_position_view(struct flipko_position *position,
                                   int32_t layout,
                                   struct flipko_go_view *out);

/** The most moves of a random game: four for each point in Go, and two in Reversi. */
flipko_status flipko_position_max_moves(const struct flipko_position *position, size_t *out);

/**
 * Plays `count` random games to the end, and fills `outputs`. Each move is drawn uniformly from
 * those that flipko_position_random_move draws from. From the position of a game that was over,
 * none has a move.
 */
flipko_status flipko_position_rollouts(const struct flipko_position *position,
                                       size_t count,
                                       const struct flipko_rollout_options *options,
                                       const struct flipko_rollout_outputs *outputs);

/* ==== 11. Batches and forests ================================================================= */

/** The caller's arrays, each with the games one after another. One of length 0 is skipped. */
typedef struct flipko_batch_outputs {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 0. */
  uint32_t reserved;
  /** Each game's planes, as flipko_game_features gives them for the player to move. */
  void *planes;
  /** The size of `planes` in bytes, whatever its elements are. */
  size_t planes_len;
  /** Each game's legal mask. A finished game has no legal action. */
  uint8_t *masks;
  /** The elements of `masks`. */
  size_t masks_len;
  /**
   * Black's and White's: 1 and -1 by the verdict, on the step that ends a game, and otherwise 0.
   * A game that is truncated has no verdict.
   */
  float *rewards;
  /** The elements of `rewards`. */
  size_t rewards_len;
  /** 1 if the rules have ended the game. */
  uint8_t *terminated;
  /** The elements of `terminated`. */
  size_t terminated_len;
  /** 1 if the limit on moves has ended it. */
  uint8_t *truncated;
  /** The elements of `truncated`. */
  size_t truncated_len;
  /** The player to move. */
  int8_t *turns;
  /** The elements of `turns`. */
  size_t turns_len;
  /** Black's lead by flipko_game_settle in a game that is terminated or truncated, otherwise 0. */
  float *margins;
  /** The elements of `margins`. */
  size_t margins_len;
  /** A board for each game, with the owners by that count. */
  int8_t *owners;
  /** The elements of `owners`. */
  size_t owners_len;
  /** Each game's global inputs, as flipko_game_globals gives them for the player to move. */
  float *globals;
  /** The elements of `globals`. */
  size_t globals_len;
} flipko_batch_outputs;

/** How a batch behaves. */
typedef struct flipko_batch_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** The moves after which a game is truncated, with no result; 0 means twice the number of points. */
  int32_t max_moves;
  /**
   * 1 if a finished game starts again in the same step. The rewards and flags are then the
   * finished game's, and the rest is the new one's.
   */
  int32_t auto_reset;
  /** The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it. */
  int32_t threads;
  /** The seed of flipko_batch_random_actions. */
  uint64_t seed;
  /**
   * 1 if the estimate decides the dead stones, under any rules. A game that has stopped then comes
   * with them marked.
   */
  int32_t estimate;
  /** 0. */
  uint32_t reserved;
} flipko_batch_options;

/** How a forest behaves. */
typedef struct flipko_forest_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /**
   * The moves, since its tree was planted, at which a node is truncated; 0 means twice the number
   * of points.
   */
  int32_t max_moves;
  /**
   * 1 if the estimate decides the dead stones, under any rules. A game that has stopped then comes
   * with them marked.
   */
  int32_t estimate;
  /** The threads to use, or FLIPKO_ALL_CORES; 0 means 1. Results do not depend on it. */
  int32_t threads;
} flipko_forest_options;

/** `len` copies of `start`, with its rules and its history. */
flipko_status flipko_batch_new(const struct flipko_game *start,
                               size_t len,
                               const struct flipko_batch_options *options,
                               struct flipko_batch **out);

/** `len` games that take the `starts_len` starts in turn, each with its own rules and history. */
flipko_status flipko_batch_new_from(const struct flipko_game *const *starts,
                                    size_t starts_len,
                                    size_t len,
                                    const struct flipko_batch_options *options,
                                    struct flipko_batch **out);

/** Frees a batch. */
void flipko_batch_free(struct flipko_batch *batch);

/** Chooses the planes of all later outputs. */
flipko_status flipko_batch_set_features(struct flipko_batch *batch,
                                        const struct flipko_features *features);

/** The features of its outputs, which a saved batch keeps. */
flipko_status flipko_batch_features(const struct flipko_batch *batch, struct flipko_features *out);

/** The number of games. */
flipko_status flipko_batch_len(const struct flipko_batch *batch, size_t *out);

/** Puts every game back to its start, and fills `outputs`, which may be null. */
flipko_status flipko_batch_reset(struct flipko_batch *batch,
                                 const struct flipko_batch_outputs *outputs);

/**
 * Puts the games at the `len` indices back to their starts, and fills their rows of `outputs`,
 * which are for the whole batch and may be null.
 */
flipko_status flipko_batch_reset_games(struct flipko_batch *batch,
                                       const size_t *indices,
                                       size_t len,
                                       const struct flipko_batch_outputs *outputs);

/**
 * Plays one action in each of the `len` games, and fills `outputs`, which may be null. A finished
 * game ignores its action. If any other is illegal no game moves, and `refused`, which may be
 * null, receives the first such game's index.
 */
flipko_status flipko_batch_step(struct flipko_batch *batch,
                                const int32_t *actions,
                                size_t len,
                                const struct flipko_batch_outputs *outputs,
                                size_t *refused);

/** Fills `outputs` again, as the calls so far have left them. */
flipko_status flipko_batch_observe(const struct flipko_batch *batch,
                                   const struct flipko_batch_outputs *outputs);

/**
 * Draws an action for each of the `len` games, uniformly from its mask. A finished game gets the
 * pass.
 */
flipko_status flipko_batch_random_actions(struct flipko_batch *batch, int32_t *actions, size_t len);

/** Game `index` as it stands, with its whole history. */
flipko_status flipko_batch_game(const struct flipko_batch *batch,
                                size_t index,
                                struct flipko_game **out);

/**
 * Puts a copy of `game` in place of game `index`, and fills that row of `outputs`, which are for
 * the whole batch and may be null. The limit on moves counts from here. A reset still leads to the
 * old start.
 */
flipko_status flipko_batch_set_game(struct flipko_batch *batch,
                                    size_t index,
                                    const struct flipko_game *game,
                                    const struct flipko_batch_outputs *outputs);

/** The indices at which the last step finished a game, in rising order. */
flipko_status flipko_batch_finished(const struct flipko_batch *batch,
                                    size_t *out,
                                    size_t capacity,
                                    size_t *needed);

/**
 * The game that the last step finished at `index`, with its whole history, even if it has been
 * reset automatically; FLIPKO_END if there is none.
 */
flipko_status flipko_batch_finished_game(const struct flipko_batch *batch,
                                         size_t index,
                                         struct flipko_game **out);

/** All that the batch knows, as bytes that every later release loads. */
flipko_status flipko_batch_save(const struct flipko_batch *batch,
                                uint8_t *out,
                                size_t capacity,
                                size_t *needed);

/** The batch that goes on exactly where the one that gave these `len` bytes stood. */
flipko_status flipko_batch_load(const uint8_t *bytes, size_t len, struct flipko_batch **out);

/**
 * A tree for each of the `len` games, with its rules and history; node i is `games[i]`. `threads`
 * may be FLIPKO_ALL_CORES, and results do not depend on it.
 */
flipko_status flipko_forest_new(const struct flipko_game *const *games,
                                size_t len,
                                int32_t threads,
                                struct flipko_forest **out);

/** flipko_forest_new, with all the `options`, which may be null. */
flipko_status flipko_forest_new_with(const struct flipko_game *const *games,
                                     size_t len,
                                     const struct flipko_forest_options *options,
                                     struct flipko_forest **out);

/** Frees a forest. */
void flipko_forest_free(struct flipko_forest *forest);

/** Chooses the planes of all later outputs. */
flipko_status flipko_forest_set_features(struct flipko_forest *forest,
                                         const struct flipko_features *features);

/** Plants a tree for each of `len` more games. `nodes` receives their roots. */
flipko_status flipko_forest_add(struct flipko_forest *forest,
                                const struct flipko_game *const *games,
                                size_t len,
                                uint64_t *nodes);

/** The number of nodes. */
flipko_status flipko_forest_len(const struct flipko_forest *forest, size_t *out);

/**
 * Makes a new node for each of `len` parents and actions. `nodes` receives them, and `outputs`,
 * which may be null, their rows. If an action is illegal nothing changes, and `refused`, which may
 * be null, receives the first such index.
 */
flipko_status flipko_forest_expand(struct flipko_forest *forest,
                                   const uint64_t *parents,
                                   const int32_t *actions,
                                   size_t len,
                                   uint64_t *nodes,
                                   const struct flipko_batch_outputs *outputs,
                                   size_t *refused);

/**
 * Fills `outputs` with a row for each of `len` nodes. A node whose game is over is terminated and
 * has its rewards, as in a batch. One at the limit on moves is truncated. Neither can be expanded.
 */
flipko_status flipko_forest_observe(const struct flipko_forest *forest,
                                    const uint64_t *nodes,
                                    size_t len,
                                    const struct flipko_batch_outputs *outputs);

/** The game that leads to `node`, with its whole history. */
flipko_status flipko_forest_game(const struct flipko_forest *forest,
                                 uint64_t node,
                                 struct flipko_game **out);

/** Keeps the `len` nodes and all below them, under the same numbers, and frees the rest. */
flipko_status flipko_forest_reroot(struct flipko_forest *forest, const uint64_t *nodes, size_t len);

/* ==== 12. Tree search ========================================================================= */

/** A method of search: AlphaZero's upper bound. */
#define FLIPKO_METHOD_PUCT 0
/** A method of search: Gumbel sampling with sequential halving. */
#define FLIPKO_METHOD_GUMBEL 1

/**
 * How a search behaves. All zeros give PUCT's strongest moves. For self-play, set `auto_reset` to 1,
 * and `noise` to 0.25 and `temperature` to 1, or with Gumbel `gumbel_scale` to 1.
 */
typedef struct flipko_search_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** A FLIPKO_METHOD_ value. */
  int32_t method;
  /** Tree i depends on this, its game, i and the network alone. */
  uint64_t seed;
  /** The most leaves that one tree hands out at once; 0 means 1. Virtual loss keeps them apart. */
  int32_t leaves;
  /** 1 to show each leaf under a random symmetry, which is undone on its logits. */
  int32_t symmetries;
  /** 1 to replace a game that ends with its start. */
  int32_t auto_reset;
  /** As in flipko_forest_options. */
  int32_t max_moves;
  /** As in flipko_forest_options. */
  int32_t estimate;
  /** The threads that make positions and planes, or FLIPKO_ALL_CORES; 0 means 1. */
  int32_t threads;
  /** PUCT: the weight of the priors against the values; 0 means 1.25. */
  double exploration;
  /** PUCT: the share of Dirichlet noise in the root's priors, from 0 to 1. */
  double noise;
  /** PUCT: the noise's concentration; 0 means 10 divided by the number of legal moves. */
  double alpha;
  /** PUCT: an action is drawn by its visits to the power of 1 over this. With 0 it is the most visited. */
  double temperature;
  /** PUCT: the moves of each game after which the temperature is 0; 0 for never. */
  int32_t temperature_moves;
  /** Gumbel: the most actions that halving starts from; 0 means 16. */
  int32_t considered;
  /** Gumbel: the scale of the noise on the root's logits. */
  double gumbel_scale;
} flipko_search_options;

/**
 * A network. It reads the `rows` of `leaves`, and writes `logits` and `values` as
 * flipko_search_backup takes them. It returns 0, or anything else to stop the search. It must not
 * use that search.
 */
typedef int32_t (*flipko_evaluate)(void *context,
                                   size_t rows,
                                   const struct flipko_batch_outputs *leaves,
                                   float *logits,
                                   float *values);

/**
 * The caller's arrays for what a search has found, with a row for each game. One of length 0 is
 * skipped. A game that has stopped has the action -1, no policy, and its reward as the value.
 */
typedef struct flipko_found_outputs {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 0. */
  uint32_t reserved;
  /** The action to play. */
  int32_t *actions;
  /** The elements of `actions`. */
  size_t actions_len;
  /** The policy to train on: a share for each action, which add up to 1. */
  float *policies;
  /** The elements of `policies`. */
  size_t policies_len;
  /** The root's value for the player to move: the mean of its simulations, or with Gumbel by the policy. */
  float *values;
  /** The elements of `values`. */
  size_t values_len;
  /** The visits of each action, with those that were kept from the move before. */
  uint32_t *visits;
  /** The elements of `visits`. */
  size_t visits_len;
} flipko_found_outputs;

/** A tree for each of the `len` games. `options` may be null. */
flipko_status flipko_search_new(const struct flipko_game *const *games,
                                size_t len,
                                const struct flipko_search_options *options,
                                struct flipko_search **out);

/** Frees a search. */
void flipko_search_free(struct flipko_search *search);

/** Chooses the planes of all later outputs. */
flipko_status flipko_search_set_features(struct flipko_search *search,
                                         const struct flipko_features *features);

/**
 * Adds `simulations` to each tree, and fills `outputs`, which may be null. It stands for
 * flipko_search_start, then leaves and backup in turn, and then found. `evaluate` gets `context`, and
 * the planes, globals, masks and turns of the leaves. If it stops the search, the status is
 * FLIPKO_INTERRUPTED, and the same call goes on from there.
 */
flipko_status flipko_search_run(struct flipko_search *search,
                                size_t simulations,
                                flipko_evaluate evaluate,
                                void *context,
                                const struct flipko_found_outputs *outputs);

/**
 * Starts a search that adds this many simulations to each tree, from 1 to 2^24. One of as many that
 * is under way goes on instead.
 */
flipko_status flipko_search_start(struct flipko_search *search, size_t simulations);

/**
 * Writes a row for each position that the network is to judge. `outputs` have room for the games
 * times the option `leaves`, and `rows` gets the number written: 0 once the search is done. Until
 * flipko_search_backup takes them, it gives the same again.
 */
flipko_status flipko_search_leaves(struct flipko_search *search,
                                   const struct flipko_batch_outputs *outputs,
                                   size_t *rows);

/**
 * Takes the network's word on those rows: for each a logit for every action, and a value for the
 * player to move, from -1 for a loss to 1 for a win. The logits of illegal actions do not count, and
 * any may be -INFINITY. A NaN or a wrong length changes nothing, and is an error.
 */
flipko_status flipko_search_backup(struct flipko_search *search,
                                   const float *logits,
                                   size_t logits_len,
                                   const float *values,
                                   size_t values_len);

/**
 * Fills `outputs` with what the search has found. It may be asked before the search is done, once
 * that has handed out leaves below the roots.
 */
flipko_status flipko_search_found(const struct flipko_search *search,
                                  const struct flipko_found_outputs *outputs);

/**
 * Plays an action in each game, as flipko_batch_step does with these arguments. Each tree keeps what
 * it has found below its action: at most as many nodes as the last search had simulations.
 */
flipko_status flipko_search_play(struct flipko_search *search,
                                 const int32_t *actions,
                                 size_t len,
                                 const struct flipko_batch_outputs *outputs,
                                 size_t *refused);

/** Fills `outputs` with a row for each game as it stands, under no symmetry. */
flipko_status flipko_search_observe(const struct flipko_search *search,
                                    const struct flipko_batch_outputs *outputs);

/** One game as it stands, with its whole history. */
flipko_status flipko_search_game(const struct flipko_search *search,
                                 size_t index,
                                 struct flipko_game **out);

/* ==== 13. Reading records ===================================================================== */

/** A text of a record: the player of Black. */
#define FLIPKO_TEXT_BLACK_NAME 0
/** A text of a record: the player of White. */
#define FLIPKO_TEXT_WHITE_NAME 1
/** A text of a record: the result. */
#define FLIPKO_TEXT_RESULT 2
/** A text of a record: the date. */
#define FLIPKO_TEXT_DATE 3
/** A text of a record: the tournament or match. */
#define FLIPKO_TEXT_EVENT 4
/** A text of a record: the place or server. */
#define FLIPKO_TEXT_PLACE 5
/** A text of a record: the name of the Go rules. */
#define FLIPKO_TEXT_RULES 6
/** A text of a record: the format that it was read from, such as "sgf". */
#define FLIPKO_TEXT_FORMAT 7
/** A text of a record: Black's rank or rating. */
#define FLIPKO_TEXT_BLACK_RANK 8
/** A text of a record: White's rank or rating. */
#define FLIPKO_TEXT_WHITE_RANK 9
/** A text of a record: what follows the main time. */
#define FLIPKO_TEXT_OVERTIME 10
/** The first node of every record. A node keeps its number until it is removed, and no other gets it. */
#define FLIPKO_ROOT 0

/** How records are read. */
typedef struct flipko_reader_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** The columns for Go triples, which do not say theirs; 0 means 9. */
  int32_t width;
  /** Their rows; 0 means as many as columns. */
  int32_t height;
  /** 1 to skip a file that holds no game even though it was named outright, as in a folder. */
  int32_t may_be_empty;
  /** The encoding of text that declares none and is not UTF-8, such as "gbk"; null to guess it. */
  const char *encoding;
} flipko_reader_options;

/** How far a reader has come. */
typedef struct flipko_progress {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 1 once the reader has come to its end. */
  uint32_t is_used_up;
  /** The place in its file, from 0, of the game last read or refused. */
  uint64_t index;
  /** The files passed over because they are no records. */
  uint64_t skipped;
  /** The bytes taken from files on disk, before any unpacking. */
  uint64_t bytes_read;
  /** 1 if flipko_reader_doubts has something to say. */
  uint32_t doubts;
  /** 1 if what was last refused is a whole file, and no game in it. */
  uint32_t is_file_fault;
} flipko_progress;

/** The numbers of a record. */
typedef struct flipko_info {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** FLIPKO_GO or FLIPKO_REVERSI. */
  int32_t kind;
  /** The columns. */
  int32_t width;
  /** The rows. */
  int32_t height;
  /** 1 if the result says who won. */
  int32_t has_outcome;
  /** The winner, or FLIPKO_EMPTY for a draw. */
  int32_t outcome;
  /** 1 if the record gives a komi. */
  int32_t has_komi;
  /** 0. */
  uint32_t reserved;
  /** The komi in points. */
  double komi;
  /** The number of handicap stones, set up or played as Black's first moves. */
  int32_t handicap;
  /** One of the FLIPKO_ENDING_ values. */
  int32_t ending;
  /** 1 if the result gives a margin. */
  int32_t has_margin;
  /** 1 if the record gives a time limit. */
  int32_t has_time;
  /** Black's count minus White's, by the result. */
  double margin;
  /** Each player's main time, in seconds. */
  double time;
  /** The year of the first day of play; 0 if the record does not tell it. */
  int32_t year;
  /** Its month, from 1; likewise 0. */
  int32_t month;
  /** Its day of the month, from 1; likewise 0. */
  int32_t day;
  /** 1 if the record names rules of Go that flipko does not know, or cannot count by. */
  int32_t has_unknown_rules;
  /** 1 for a game of Reversi that fewer discs win. */
  int32_t is_anti_othello;
  /** 0. */
  uint32_t reserved_too;
} flipko_info;

/**
 * A reader of a file, or of every file under a folder. If the path cannot be read,
 * flipko_reader_next says so.
 */
flipko_status flipko_reader_new_path(const char *path,
                                     const struct flipko_reader_options *options,
                                     struct flipko_reader **out);

/** A reader of `len` files and folders, one after another. Each is opened when its turn comes. */
flipko_status flipko_reader_new_paths(const char *const *paths,
                                      size_t len,
                                      const struct flipko_reader_options *options,
                                      struct flipko_reader **out);

/** A reader of a copy of `len` bytes, as the content of a file called `name`. */
flipko_status flipko_reader_new_bytes(const char *name,
                                      const uint8_t *bytes,
                                      size_t len,
                                      const struct flipko_reader_options *options,
                                      struct flipko_reader **out);

/** Frees a reader. */
void flipko_reader_free(struct flipko_reader *reader);

/**
 * Keeps only shard `index` of `count`, from 0. Readers of the same input give each game once between
 * them. A file goes whole to one, and the others do not open it, unless it is large or has been
 * begun: then they take its games in turn.
 */
flipko_status flipko_reader_keep_shard(struct flipko_reader *reader,
                                       size_t index,
                                       size_t count);

/** Puts the files that have not been begun in an order drawn from `seed`. An archive is one file. */
flipko_status flipko_reader_shuffle_files(struct flipko_reader *reader, uint64_t seed);

/**
 * Passes over the next file without opening it, or gives FLIPKO_END; flipko_reader_file then has
 * its path. What is no file, such as a broken link, is FLIPKO_UNREADABLE, and the next call goes on.
 */
flipko_status flipko_reader_next_file(struct flipko_reader *reader);

/**
 * The next game, or FLIPKO_END. After FLIPKO_UNREADABLE the reader has passed that game or file,
 * and the next call goes on.
 */
flipko_status flipko_reader_next(struct flipko_reader *reader, struct flipko_record **out);

/**
 * The first record that can be read, and at each further call the one after it, or FLIPKO_END. The
 * reader still gives them all, and can still share out or mix its files. So every shard can learn the
 * board of the very first game.
 */
flipko_status flipko_reader_peek(struct flipko_reader *reader,
                                 struct flipko_record **out);

/** The file of the game last read or refused; "archive/member" inside an archive. */
flipko_status flipko_reader_file(const struct flipko_reader *reader,
                                 char *out,
                                 size_t capacity,
                                 size_t *needed);

/**
 * What the reader has had to guess or assume since the last call, such as an encoding: a line for the
 * user on each. No kind of doubt is told twice.
 */
flipko_status flipko_reader_doubts(struct flipko_reader *reader,
                                   char *out,
                                   size_t capacity,
                                   size_t *needed);

/** Makes a new `reader` share the doubts of an `earlier` one, so that a run over both tells each once. */
flipko_status flipko_reader_share_doubts(struct flipko_reader *reader,
                                         const struct flipko_reader *earlier);

/** How far the reader has come. */
flipko_status flipko_reader_progress(const struct flipko_reader *reader,
                                     struct flipko_progress *out);

/**
 * A record of `game`, with its marks, and its result unless one is given. `texts` has `len` strings or nulls, indexed by the FLIPKO_TEXT_ values up
 * to FLIPKO_TEXT_PLACE.
 */
flipko_status flipko_record_new(const struct flipko_game *game,
                                const char *const *texts,
                                size_t len,
                                struct flipko_record **out);

/** An independent copy of a record. */
flipko_status flipko_record_clone(const struct flipko_record *record, struct flipko_record **out);

/** Frees a record. */
void flipko_record_free(struct flipko_record *record);

/** The kind of game, the size, the result, the date and the other numbers. */
flipko_status flipko_record_info(const struct flipko_record *record, struct flipko_info *out);

/** One of the FLIPKO_TEXT_ values; empty if the record has none. */
flipko_status flipko_record_text(const struct flipko_record *record,
                                 int32_t which,
                                 char *out,
                                 size_t capacity,
                                 size_t *needed);

/** Sets one of the FLIPKO_TEXT_ values, but for the format. A null or empty `text` removes it. */
flipko_status flipko_record_set_text(struct flipko_record *record, int32_t which, const char *text);

/** Sets the komi, which in Go is a multiple of 0.5. A null `points` removes it. */
flipko_status flipko_record_set_komi(struct flipko_record *record, const double *points);

/** Sets each player's main time. A null `seconds` removes it. */
flipko_status flipko_record_set_time(struct flipko_record *record, const double *seconds);

/**
 * The moves of the main line, as flipko_game_moves gives them, with the forced passes that a
 * Reversi record leaves out. A point off the board is the action -1.
 */
flipko_status flipko_record_moves(const struct flipko_record *record,
                                  int32_t *out,
                                  size_t capacity,
                                  size_t *needed);

/**
 * The game after the first `count` of those moves; SIZE_MAX means all. Go is played under
 * `rules`, or if that is null under the record's, or else with simple ko and suicide allowed.
 * The komi is that of `rules` too, unless it is NAN. At the end the game has the record's marks and
 * result.
 */
flipko_status flipko_record_game(const struct flipko_record *record,
                                 const struct flipko_rules *rules,
                                 size_t count,
                                 struct flipko_game **out);

/**
 * Replays the game as flipko_record_game does, and gives the status of its first illegal move.
 * Either way `moves`, which may be null, receives the number played: with passes in Go, and discs
 * placed in Reversi.
 */
flipko_status flipko_record_check(const struct flipko_record *record,
                                  const struct flipko_rules *rules,
                                  size_t *moves);

/**
 * The record as "sgf", "ggf", "pgn", "obf", "transcript" or "triples". "txt" is whichever of the
 * last two fits. Games are joined by putting their texts end to end, except for triples.
 */
flipko_status flipko_record_write(const struct flipko_record *record,
                                  const char *format,
                                  char *out,
                                  size_t capacity,
                                  size_t *needed);

/** What flipko_record_write cannot keep in that format, one item a line. */
flipko_status flipko_record_lost(const struct flipko_record *record,
                                 const char *format,
                                 char *out,
                                 size_t capacity,
                                 size_t *needed);

/** The whole record, as bytes that every later release loads. */
flipko_status flipko_record_save(const struct flipko_record *record,
                                 uint8_t *out,
                                 size_t capacity,
                                 size_t *needed);

/** The record that flipko_record_save wrote as these `len` bytes. */
flipko_status flipko_record_load(const uint8_t *bytes, size_t len, struct flipko_record **out);

/**
 * A fingerprint of the board, the setup and the moves of the main line. It is the same for the
 * game's eight images, in any format, and in every release.
 */
flipko_status flipko_record_id(const struct flipko_record *record, uint64_t *out);

/** The node before `node`; -1 for the root. */
flipko_status flipko_node_parent(const struct flipko_record *record, int32_t node, int32_t *out);

/** The nodes after `node`. The first goes on with its line, and the others start variations. */
flipko_status flipko_node_children(const struct flipko_record *record,
                                   int32_t node,
                                   int32_t *out,
                                   size_t capacity,
                                   size_t *needed);

/**
 * The move that a node holds. With none, the colour is FLIPKO_EMPTY. The action is -1 then, and for
 * a point off the board.
 */
flipko_status flipko_node_move(const struct flipko_record *record,
                               int32_t node,
                               int32_t *color,
                               int32_t *action);

/** The game after a node, under the rules that flipko_record_game takes. */
flipko_status flipko_node_game(const struct flipko_record *record,
                               int32_t node,
                               const struct flipko_rules *rules,
                               struct flipko_game **out);

/** The names of a node's properties, one a line. They are those of SGF, such as "C" for the comment. */
flipko_status flipko_node_names(const struct flipko_record *record,
                                int32_t node,
                                char *out,
                                size_t capacity,
                                size_t *needed);

/**
 * A property's values as texts, end to end, each closed by a NUL. If the node lacks the property,
 * nothing is written and `needed` is 0.
 */
flipko_status flipko_node_texts(const struct flipko_record *record,
                                int32_t node,
                                const char *name,
                                char *out,
                                size_t capacity,
                                size_t *needed);

/** The points that a property names, as actions. Those of "LB" are one for each of its texts. */
flipko_status flipko_node_points(const struct flipko_record *record,
                                 int32_t node,
                                 const char *name,
                                 int32_t *out,
                                 size_t capacity,
                                 size_t *needed);

/**
 * Gives a property `len` values; with none, it is removed. A known property takes only values of
 * its form. A move, a setup or a size is refused if it is illegal, or makes a later move so, under
 * the rules that flipko_record_game takes.
 */
flipko_status flipko_node_set_texts(struct flipko_record *record,
                                    int32_t node,
                                    const struct flipko_rules *rules,
                                    const char *name,
                                    const char *const *texts,
                                    size_t len);

/** The same for `len` points. With none, "DD", "VW", "TB" and "TW" stay, and are empty. */
flipko_status flipko_node_set_points(struct flipko_record *record,
                                     int32_t node,
                                     const struct flipko_rules *rules,
                                     const char *name,
                                     const int32_t *actions,
                                     size_t len);

/** Puts `len` texts on as many points, in place of any other labels of the node. */
flipko_status flipko_node_set_labels(struct flipko_record *record,
                                     int32_t node,
                                     const int32_t *actions,
                                     const char *const *texts,
                                     size_t len);

/**
 * Adds a last child that holds a move, unless that is illegal. The colour FLIPKO_EMPTY is that of
 * the player whose turn it is. `child` may be null.
 */
flipko_status flipko_node_add_move(struct flipko_record *record,
                                   int32_t node,
                                   const struct flipko_rules *rules,
                                   int32_t color,
                                   int32_t action,
                                   int32_t *child);

/** Adds a last child with no property, as for a setup or a comment. `child` may be null. */
flipko_status flipko_node_add_empty(struct flipko_record *record, int32_t node, int32_t *child);

/** Removes a node and all below it. */
flipko_status flipko_node_remove(struct flipko_record *record, int32_t node);

/** Makes the line through a node the main line. The other branches keep their order. */
flipko_status flipko_node_promote(struct flipko_record *record, int32_t node);

/**
 * Replays every variation beside the main line, and gives the first node at fault in each.
 * flipko_node_game on such a node tells what is wrong.
 */
flipko_status flipko_record_bad_nodes(const struct flipko_record *record,
                                      const struct flipko_rules *rules,
                                      int32_t *out,
                                      size_t capacity,
                                      size_t *needed);

/* ==== 14. Dead stones, and the end of a record ================================================ */

/** A bit of flipko_game_estimate's marks: the stone is dead. */
#define FLIPKO_STONE_DEAD 1
/** A bit of flipko_game_estimate's marks: the stone lives in seki. */
#define FLIPKO_STONE_SEKI 2
/** A bit of flipko_game_estimate's marks: the stone may have been judged wrongly. */
#define FLIPKO_STONE_DOUBTFUL 4

/**
 * Go: finds the dead stones. `marks` gets a board of FLIPKO_STONE_ bits. `owners`, unless it is null,
 * gets a board from 1 for Black to -1 for White; `capacity` is that of each. `is_finished`, which
 * may be null, gets 0 if a large part of the board is still to be played out.
 */
flipko_status flipko_game_estimate(const struct flipko_game *game,
                                   uint8_t *marks,
                                   float *owners,
                                   size_t capacity,
                                   size_t *needed,
                                   int32_t *is_finished);

/**
 * Fails if a record of Go has territory marks that cannot be read. flipko_record_game passes over
 * those, so call this before you trust the count of that game.
 */
flipko_status flipko_record_check_marks(const struct flipko_record *record);

/**
 * Ends a recorded game by counting its last board, with `dead` as flipko_game_score_go takes it.
 * That sets its result, and in Go the territory marks of its last node. `rules` are as in
 * flipko_record_game, and become the record's, with their komi.
 */
flipko_status flipko_record_end_by_count(struct flipko_record *record,
                                         const struct flipko_rules *rules,
                                         const int32_t *dead,
                                         size_t len);

/**
 * Ends a recorded game with a loss for the colour `loser`. `ending` is FLIPKO_ENDING_RESIGNATION,
 * FLIPKO_ENDING_TIME or FLIPKO_ENDING_FORFEIT.
 */
flipko_status flipko_record_end_by_loss(struct flipko_record *record,
                                        int32_t loser,
                                        int32_t ending);

/* ==== 15. Writing records ===================================================================== */

/**
 * A writer to `path`, in a format that flipko_record_write takes. A file keeps its symbolic links,
 * owner and mode, and a read-only one is refused.
 * Pipes, devices and /dev/stdout are written through.
 */
flipko_status flipko_writer_new(const char *path, const char *format, struct flipko_writer **out);

/** Frees a writer. Unless it was finished, a file stays as it was. */
void flipko_writer_free(struct flipko_writer *writer);

/** Adds a game. After FLIPKO_UNWRITABLE others may still be added. */
flipko_status flipko_writer_add(struct flipko_writer *writer, const struct flipko_record *record);

/**
 * Puts the file in its place; whatever the status, the writer takes no more games. A file that
 * holds games is not replaced with none, with what could be read of a damaged stream, with its own
 * games less some, or with fewer games after a gap in any input: that is FLIPKO_UNWRITABLE. The
 * inputs are the readers and finders that the games come from, and all that this thread has read
 * since flipko_writer_new.
 */
flipko_status flipko_writer_finish(struct flipko_writer *writer);

/** What the format could not hold of the games so far, and what reading has dropped, one item a line. */
flipko_status flipko_writer_lost(const struct flipko_writer *writer,
                                 char *out,
                                 size_t capacity,
                                 size_t *needed);

/* ==== 16. Finding games ======================================================================= */

/**
 * A fact to find games by: a part of either player's name, or its words in any order.
 * Letter case and accents do not matter.
 */
#define FLIPKO_BY_PLAYER 0
/** A fact to find games by: a part of Black's name. */
#define FLIPKO_BY_BLACK 1
/** A fact to find games by: a part of White's name. */
#define FLIPKO_BY_WHITE 2
/** A fact to find games by: a range that either player's rank or rating is in, such as "5d.." or "2200..2400". */
#define FLIPKO_BY_RANK 3
/** A fact to find games by: the same for Black. */
#define FLIPKO_BY_BLACK_RANK 4
/** A fact to find games by: the same for White. */
#define FLIPKO_BY_WHITE_RANK 5
/** A fact to find games by: a range of dates, such as "2016-03" or "1990..1999". */
#define FLIPKO_BY_DATE 6
/** A fact to find games by: "black", "white" or "draw". */
#define FLIPKO_BY_WINNER 7
/** A fact to find games by: "go" or "reversi". */
#define FLIPKO_BY_KIND 8
/** A fact to find games by: the board, such as "19" or "9x13". */
#define FLIPKO_BY_SIZE 9
/** A fact to find games by: a range of komi. */
#define FLIPKO_BY_KOMI 10
/** A fact to find games by: a range of the number of moves. */
#define FLIPKO_BY_LENGTH 11
/** A fact to find games by: the tournament or match, matched as a name is. */
#define FLIPKO_BY_EVENT 12
/** A fact to find games by: the place or server, matched as a name is. */
#define FLIPKO_BY_PLACE 13
/** A flag of a pattern: match it only with its top left in a corner. */
#define FLIPKO_MATCH_CORNER 1
/** A flag of a pattern: do not match it turned or mirrored. */
#define FLIPKO_MATCH_FIXED_ORIENTATION 2
/** A flag of a pattern: do not match it with the colours exchanged. */
#define FLIPKO_MATCH_FIXED_COLORS 4
/** What came next: a move on one of the pattern's points. */
#define FLIPKO_NEXT_INSIDE 0
/** What came next: a move on another point. */
#define FLIPKO_NEXT_ELSEWHERE 1
/** What came next: a pass. */
#define FLIPKO_NEXT_PASS 2
/** What came next: the end of the record. */
#define FLIPKO_NEXT_END 3

/** One way in which games went on, as the pattern sees it: X is Black, whichever it was in the game. */
typedef struct flipko_continuation {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** A FLIPKO_NEXT_ value. */
  int32_t next;
  /** Whose move it is; FLIPKO_EMPTY at the end. */
  int32_t color;
  /** The row in the pattern, from 0 at the top; -1 unless the move is inside. */
  int32_t row;
  /** The column, likewise. */
  int32_t col;
  /** The letter of that point on the diagram, or 0. */
  int32_t label;
  /** The games that went on so. */
  uint64_t games;
  /** Those that the mover won; at the end, that X won. */
  uint64_t wins;
  /** Those that the other won. */
  uint64_t losses;
} flipko_continuation;

/** A query that wants every game. */
flipko_status flipko_query_new(struct flipko_query **out);

/** Frees a query. */
void flipko_query_free(struct flipko_query *query);

/**
 * Adds a condition on a FLIPKO_BY_ fact. A range is "A", "A..B", "A.." or "..B", with its ends. A
 * game must meet every condition, and never meets one on a fact that it does not state.
 */
flipko_status flipko_query_require(struct flipko_query *query, int32_t by, const char *text);

/**
 * Sets what must stand at some time in the main line: rows of X, O, . for empty and ? for anything.
 * With no `flags` it matches anywhere, in all eight images, and with the colours either way.
 */
flipko_status flipko_query_set_pattern(struct flipko_query *query, const char *text, int32_t flags);

/** Sets the pattern to the whole board of `game`. */
flipko_status flipko_query_set_position(struct flipko_query *query,
                                        const struct flipko_game *game,
                                        int32_t flags);

/**
 * A finder with a copy of `query`. If `unique` is 1 it keeps only the fullest of the games that have
 * one flipko_record_id and no known player in which they differ, and so gives none before it has read
 * all of a reader. `threads` search ahead, and may be FLIPKO_ALL_CORES; the order stays the input's.
 */
flipko_status flipko_finder_new(const struct flipko_query *query,
                                int32_t unique,
                                int32_t threads,
                                struct flipko_finder **out);

/** Frees a finder. */
void flipko_finder_free(struct flipko_finder *finder);

/**
 * The next game of `reader` that is wanted, or FLIPKO_END; keep to one reader until then. `moves`,
 * which may be null, receives the moves played when the pattern first stood, or -1 with no pattern.
 * Any other status is about a game that is unreadable, or whose search met an illegal move: call again
 * to go on. The reader tells the place of either.
 */
flipko_status flipko_finder_next(struct flipko_finder *finder,
                                 struct flipko_reader *reader,
                                 int32_t *moves,
                                 struct flipko_record **out);

/**
 * For a finder of unique games that has further readers to come: searches all of `reader`, and
 * holds its games and its faults back for flipko_finder_next with the last reader.
 */
flipko_status flipko_finder_gather(struct flipko_finder *finder, struct flipko_reader *reader);

/**
 * The file of dropped copy `index`, from 0, or FLIPKO_END past the last; with `of_kept` 1, that of
 * the copy which was kept in its stead. `game`, which may be null, receives its place in the file.
 */
flipko_status flipko_finder_dropped(const struct flipko_finder *finder,
                                    size_t index,
                                    int32_t of_kept,
                                    size_t *game,
                                    char *out,
                                    size_t capacity,
                                    size_t *needed);

/**
 * Of the ways in which the games found so far went on, that of rank `index`, from 0 for the most
 * often played; FLIPKO_END past the last.
 */
flipko_status flipko_finder_continuation(const struct flipko_finder *finder,
                                         size_t index,
                                         struct flipko_continuation *out);

/** The pattern with a letter on each of those moves, and their table, as lines of plain text. */
flipko_status flipko_finder_text(const struct flipko_finder *finder,
                                 char *out,
                                 size_t capacity,
                                 size_t *needed);

/** The same as an SVG document. */
flipko_status flipko_finder_svg(const struct flipko_finder *finder,
                                char *out,
                                size_t capacity,
                                size_t *needed);

/* ==== 17. Training samples ==================================================================== */

/** Samples of each position as it was played. */
#define FLIPKO_SYMMETRIES_NONE 0
/** Samples of one image of each position, chosen from the seed and the game. */
#define FLIPKO_SYMMETRIES_RANDOM 1
/** Samples of every image that keeps the board's shape. */
#define FLIPKO_SYMMETRIES_ALL 2

/** How samples are made. */
typedef struct flipko_sampler_options {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** A FLIPKO_SYMMETRIES_ value. */
  int32_t symmetries;
  /** The seed of FLIPKO_SYMMETRIES_RANDOM and of the shuffle. */
  uint64_t seed;
  /**
   * The samples that are held back and mixed, at under 512 bytes each. The last of them come only
   * after flipko_sampler_drain.
   */
  uint64_t shuffle;
  /**
   * The threads that read ahead and write planes, or FLIPKO_ALL_CORES; 0 means 1. The samples do
   * not depend on it.
   */
  int32_t threads;
  /**
   * 1 to find the margin and the owners of each finished game. Where a record of Go marks no
   * territory, that takes a flipko_game_estimate.
   */
  int32_t endings;
  /**
   * 1 if a game of another kind or size is FLIPKO_INVALID_ARGUMENT, as it should be if the board was
   * only taken from the first game. Otherwise it is skipped and counted.
   */
  int32_t refuses_other_boards;
  /** Which of the `shards` this sampler is, from 0. */
  uint32_t shard;
  /** The samplers that share out the same sources with flipko_sampler_begin; 0 means 1. */
  uint32_t shards;
  /** 0. */
  uint32_t reserved;
  /**
   * Exactly this many samples, so that shards are of equal length; 0 means all that there are.
   * Games beyond it are left unread. For too few, see flipko_sampler_wants_more.
   */
  uint64_t length;
} flipko_sampler_options;

/**
 * The caller's arrays, each with the samples one after another. One of length 0 is skipped, but
 * for `actions`, whose length is the number of samples.
 */
typedef struct flipko_sampler_outputs {
  /** The sizeof this struct. */
  uint32_t struct_size;
  /** 0. */
  uint32_t reserved;
  /** The planes before the move, as flipko_game_features gives them for the mover. */
  void *planes;
  /** The size of `planes` in bytes, whatever its elements are. */
  size_t planes_len;
  /** The legal mask. */
  uint8_t *masks;
  /** The elements of `masks`. */
  size_t masks_len;
  /** The action played. */
  int32_t *actions;
  /** The elements of `actions`. */
  size_t actions_len;
  /** 1 if the mover won, -1 if the mover lost, and 0 for a draw or an unknown result. */
  float *outcomes;
  /** The elements of `outcomes`. */
  size_t outcomes_len;
  /** 1 if the result is known. */
  uint8_t *has_outcome;
  /** The elements of `has_outcome`. */
  size_t has_outcome_len;
  /** 1 if endings were asked for and the game is finished. Otherwise margin and owners are 0. */
  uint8_t *has_ending;
  /** The elements of `has_ending`. */
  size_t has_ending_len;
  /** The game's flipko_record_id. */
  uint64_t *game_ids;
  /** The elements of `game_ids`. */
  size_t game_ids_len;
  /** The moves before this one, passes included. */
  int32_t *move_numbers;
  /** The elements of `move_numbers`. */
  size_t move_numbers_len;
  /** The player who moves. */
  int8_t *movers;
  /** The elements of `movers`. */
  size_t movers_len;
  /** The mover's final count minus the opponent's, with komi. */
  float *margins;
  /** The elements of `margins`. */
  size_t margins_len;
  /** For each point, turned like the planes: 1 if it is the mover's in the end, -1 if the opponent's. */
  int8_t *owners;
  /** The elements of `owners`. */
  size_t owners_len;
  /** The global inputs before the move, as flipko_game_globals gives them for the mover. */
  float *globals;
  /** The elements of `globals`. */
  size_t globals_len;
} flipko_sampler_outputs;

/** A sampler. Go masks follow `rules`, or if that is null the record's, or else simple ko. */
flipko_status flipko_sampler_new(int32_t kind,
                                 int32_t width,
                                 int32_t height,
                                 const struct flipko_rules *rules,
                                 const struct flipko_sampler_options *options,
                                 struct flipko_sampler **out);

/** Frees a sampler. */
void flipko_sampler_free(struct flipko_sampler *sampler);

/** Chooses the planes of all the samples that are yet to be written. */
flipko_status flipko_sampler_set_features(struct flipko_sampler *sampler,
                                          const struct flipko_features *features);

/** Changes the `rules` given to flipko_sampler_new, for the games loaded from now on. */
flipko_status flipko_sampler_set_rules(struct flipko_sampler *sampler,
                                       const struct flipko_rules *rules);

/**
 * Makes `reader` the next source: leaves it only the games of this sampler's shard, and mixes its files
 * if the samples are shuffled. With null the source is a single record, and FLIPKO_END means that
 * this sampler is not to load it. Shards that begin the same sources give each sample once between them.
 */
flipko_status flipko_sampler_begin(struct flipko_sampler *sampler,
                                   struct flipko_reader *reader);

/**
 * Makes `record` the game to take samples from. Anti-Othello and one of another kind or size are
 * skipped, and one with an illegal move gives that status and no samples.
 */
flipko_status flipko_sampler_load(struct flipko_sampler *sampler,
                                  const struct flipko_record *record);

/**
 * flipko_sampler_load for the record that `reader` has just given. An epoch that is resumed then goes
 * straight to its place in the reader. Once the sampler's length is reached, the reader is ended.
 */
flipko_status flipko_sampler_load_from(struct flipko_sampler *sampler,
                                       struct flipko_reader *reader,
                                       const struct flipko_record *record);

/**
 * Writes samples from index `*count` on, and advances `*count`, whatever the status. FLIPKO_OK
 * means that the arrays are full. When a game ends the next comes from `reader`; FLIPKO_END means
 * that it has no more, or is null. Any other status is about a game that was passed over: call
 * again to go on. With several threads games are taken early, so keep to one reader until FLIPKO_END.
 */
flipko_status flipko_sampler_fill(struct flipko_sampler *sampler,
                                  struct flipko_reader *reader,
                                  const struct flipko_sampler_outputs *outputs,
                                  size_t *count);

/**
 * To be called when the sources have ended: 1 if they are all to be begun again, to reach the length
 * in the options. FLIPKO_INVALID_ARGUMENT means that they give this shard nothing.
 */
flipko_status flipko_sampler_wants_more(struct flipko_sampler *sampler,
                                        int32_t *out);

/**
 * The place in the epoch after the first `used` samples that this sampler has written, in under 200
 * bytes. Only samples of the last arrays may be unused. It works after FLIPKO_INTERRUPTED too.
 */
flipko_status flipko_sampler_save(const struct flipko_sampler *sampler,
                                  uint64_t used,
                                  uint8_t *out,
                                  size_t capacity,
                                  size_t *needed);

/**
 * Makes a new sampler go on from what flipko_sampler_save gave. Give it the same sources, from the
 * first: it passes over what was used. Other options are FLIPKO_INVALID_ARGUMENT here, and changed
 * sources are that in flipko_sampler_fill. A sampler with a length takes the saved one.
 */
flipko_status flipko_sampler_resume(struct flipko_sampler *sampler,
                                    const uint8_t *bytes,
                                    size_t len);

/** Says that no more games will come, so that flipko_sampler_fill gives what the shuffle holds back. */
flipko_status flipko_sampler_drain(struct flipko_sampler *sampler);

/** The games skipped so far for being of another kind or size. */
flipko_status flipko_sampler_skipped(const struct flipko_sampler *sampler, uint64_t *out);

/** The games skipped so far because fewer discs win them. */
flipko_status flipko_sampler_skipped_anti_othello(const struct flipko_sampler *sampler,
                                                  uint64_t *out);

/**
 * Copies the `len` bytes of `rows` to `out`, which must not overlap them, turned by one symmetry for
 * all rows or by one for each. A row is `boards` boards of `width` by `height` points, and a point has
 * `cell` bytes. So planes with channels first have a board for each plane, and those with channels last
 * have one board with all the planes in a cell. `has_pass` is 1 if a cell for the pass follows each
 * board, as in a mask or a policy.
 */
flipko_status flipko_transform(int32_t width,
                               int32_t height,
                               uint32_t boards,
                               uint32_t cell,
                               int32_t has_pass,
                               const int32_t *symmetries,
                               size_t symmetries_len,
                               const void *rows,
                               void *out,
                               size_t len);

/* ==== 18. A position of Go, read inline ======================================================= */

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

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FLIPKO_H */
