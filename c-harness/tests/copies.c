/* Keeping the fullest copy of a game, from two readers. */
#include <string.h>

#include "expect.h"

static flipko_reader *reader_of(const char *name, const char *text) {
    flipko_reader *reader;
    OK(flipko_reader_new_bytes(name, (const uint8_t *)text, strlen(text), NULL, &reader));
    return reader;
}

int main(void) {
    flipko_reader *bare = reader_of("bare", "(;B[cc])(;B[pd];W[dp])");
    flipko_reader *full = reader_of("full", "(;PB[Ann];B[dd];W[pp])");
    flipko_query *query;
    flipko_finder *finder;
    flipko_record *record;
    char text[20];
    size_t game;
    OK(flipko_query_new(&query));
    OK(flipko_finder_new(query, 1, 1, &finder));
    OK(flipko_finder_gather(finder, bare));
    for (int found = 0; found < 2; found++) {
        OK(flipko_finder_next(finder, full, NULL, &record));
        OK(flipko_record_text(record, FLIPKO_TEXT_BLACK_NAME, text, sizeof text, NULL));
        EXPECT(strcmp(text, found ? "Ann" : "") == 0);
        flipko_record_free(record);
    }
    FAILS(FLIPKO_END, flipko_finder_next(finder, full, NULL, &record));

    OK(flipko_finder_dropped(finder, 0, 0, &game, text, sizeof text, NULL));
    EXPECT(game == 1 && strcmp(text, "bare") == 0);
    OK(flipko_finder_dropped(finder, 0, 1, &game, text, sizeof text, NULL));
    EXPECT(game == 0 && strcmp(text, "full") == 0);
    FAILS(FLIPKO_END, flipko_finder_dropped(finder, 1, 0, &game, text, sizeof text, NULL));

    flipko_finder_free(finder);
    flipko_query_free(query);
    flipko_reader_free(bare);
    flipko_reader_free(full);
    return 0;
}
