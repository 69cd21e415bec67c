/* Finding games, and figures, from C. */
#include "expect.h"

static const char GAMES[] =
    "(;SZ[9]PB[Ann]RE[B+R];B[cc];W[dc];B[cd]C[Solid.])(;SZ[9]PB[Ann];B[gg];W[gf];B[fg])"
    "(;PB[Ann];B[aa];W[aa])(;SZ[9]PB[Bob];B[cc];W[dc])";

static flipko_reader *games(void) {
    flipko_reader *reader;
    OK(flipko_reader_new_bytes("games", (const uint8_t *)GAMES, strlen(GAMES), NULL, &reader));
    return reader;
}

int main(void) {
    static char text[20000];
    flipko_query *query;
    flipko_finder *finder;
    flipko_record *record, *other;
    flipko_reader *reader = games();
    int32_t moves;
    OK(flipko_query_new(&query));
    OK(flipko_query_require(query, FLIPKO_BY_PLAYER, "\xC3\xA1nn")); /* With an accent. */
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_query_require(query, FLIPKO_BY_KOMI, "six"));
    FAILS(FLIPKO_UNREADABLE, flipko_query_set_pattern(query, "XO\n.", 0));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_query_set_pattern(query, "XO", 8));
    OK(flipko_query_set_pattern(query, "XO\n..", FLIPKO_MATCH_FIXED_COLORS));
    OK(flipko_finder_new(query, 1, 1, &finder));

    OK(flipko_finder_next(finder, reader, &moves, &record));
    EXPECT(moves == 2);
    /* The second game is the first one mirrored, and the third has an illegal move. */
    SIZED(flipko_progress, progress);
    FAILS(FLIPKO_OCCUPIED, flipko_finder_next(finder, reader, NULL, &other));
    OK(flipko_reader_progress(reader, &progress));
    EXPECT(progress.index == 2);
    FAILS(FLIPKO_END, flipko_finder_next(finder, reader, NULL, &other));

    SIZED(flipko_continuation, row);
    OK(flipko_finder_continuation(finder, 0, &row));
    EXPECT(row.next == FLIPKO_NEXT_INSIDE && row.color == FLIPKO_BLACK && row.label == 'a');
    EXPECT(row.row == 1 && row.col == 0 && row.games == 1 && row.wins == 1);
    FAILS(FLIPKO_END, flipko_finder_continuation(finder, 1, &row));
    OK(flipko_finder_text(finder, text, sizeof text, NULL));
    EXPECT(strstr(text, " a . "));
    OK(flipko_finder_svg(finder, text, sizeof text, NULL));
    EXPECT(strstr(text, ">a</text>"));
    flipko_finder_free(finder);
    flipko_reader_free(reader);

    flipko_game *game;
    reader = games();
    OK(flipko_record_game(record, NULL, 3, &game));
    OK(flipko_query_set_position(query, game, FLIPKO_MATCH_FIXED_ORIENTATION));
    OK(flipko_finder_new(query, 0, 1, &finder));
    OK(flipko_finder_next(finder, reader, &moves, &other));
    EXPECT(moves == 3);

    SIZED(flipko_picture_options, options);
    options.first_move = 2;
    options.crop = "stones";
    OK(flipko_node_svg(record, 3, NULL, &options, text, sizeof text, NULL));
    EXPECT(strstr(text, ">Solid.<") && strstr(text, ">Ann<") && strstr(text, "Moves 2 to 3"));
    EXPECT(strstr(text, ">E<") && !strstr(text, ">F<"));
    options.last_move = 4;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_game_svg(game, &options, text, sizeof text, NULL));

    flipko_game_free(game);
    flipko_record_free(other);
    flipko_record_free(record);
    flipko_finder_free(finder);
    flipko_reader_free(reader);
    flipko_query_free(query);
    return 0;
}
