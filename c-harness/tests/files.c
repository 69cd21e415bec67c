/* Writing, saving and interrupting, from C. The argument is a file to write. */
#include <errno.h>

#include "expect.h"

static char text[4096];
static uint8_t bytes[4096];
static size_t needed;

static flipko_record *record_of(const char *source) {
    flipko_reader *reader;
    flipko_record *record;
    OK(flipko_reader_new_bytes("", (const uint8_t *)source, strlen(source), NULL, &reader));
    OK(flipko_reader_next(reader, &record));
    flipko_reader_free(reader);
    return record;
}

static void writing(const char *path) {
    flipko_record *go = record_of("(;B[aa])"), *reversi = record_of("(;GM[2]PB[Ann];B[fe])");
    flipko_writer *writer;
    FILE *file;
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_writer_new(path, "doc", &writer));
    FAILS(FLIPKO_SYSTEM, flipko_writer_new("no/such/folder", "sgf", &writer));
    EXPECT(flipko_last_errno() == ENOENT && strstr(flipko_last_error(), "no/such/folder"));

    OK(flipko_writer_new(path, "transcript", &writer));
    FAILS(FLIPKO_UNWRITABLE, flipko_writer_add(writer, go));
    OK(flipko_writer_add(writer, reversi));
    OK(flipko_writer_finish(writer));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_writer_add(writer, reversi));
    OK(flipko_writer_lost(writer, text, sizeof text, NULL));
    EXPECT(!strcmp(text, "player names") && flipko_last_errno() == 0);
    flipko_writer_free(writer);

    /* Neither an empty writer nor an unfinished one touches the file. */
    OK(flipko_writer_new(path, "sgf", &writer));
    FAILS(FLIPKO_UNWRITABLE, flipko_writer_finish(writer));
    flipko_writer_free(writer);
    OK(flipko_writer_new(path, "sgf", &writer));
    OK(flipko_writer_add(writer, go));
    flipko_writer_free(writer);
    EXPECT((file = fopen(path, "r")) && fgets(text, sizeof text, file) && !strcmp(text, "f5\n"));
    fclose(file);
    flipko_record_free(go);
    flipko_record_free(reversi);
}

static void decoding(void) {
    static const char game[] = "(;PB[\xA3ukasz])";
    SIZED(flipko_reader_options, options);
    SIZED(flipko_progress, progress);
    flipko_reader *reader;
    flipko_record *record;
    for (int is_told = 0; is_told < 2; is_told++) {
        options.encoding = is_told ? "cp1250" : NULL;
        OK(flipko_reader_new_bytes("", (const uint8_t *)game, strlen(game), &options, &reader));
        OK(flipko_reader_next(reader, &record));
        OK(flipko_reader_progress(reader, &progress));
        OK(flipko_reader_doubts(reader, text, sizeof text, NULL));
        EXPECT(is_told ? !progress.doubts && !*text : progress.doubts && strstr(text, "guessed"));

        flipko_reader *later;
        flipko_record *again;
        OK(flipko_reader_new_bytes("", (const uint8_t *)game, strlen(game), &options, &later));
        OK(flipko_reader_share_doubts(later, reader));
        OK(flipko_reader_next(later, &again));
        OK(flipko_reader_doubts(later, text, sizeof text, NULL));
        EXPECT(!*text);
        flipko_record_free(again);
        flipko_reader_free(later);

        OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
        EXPECT(!is_told || strstr(text, "PB[\xC5\x81ukasz]"));
        flipko_record_free(record);
        flipko_reader_free(reader);
    }
    options.encoding = "morse";
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_reader_new_path("a.sgf", &options, &reader));
}

static void saving(void) {
    flipko_record *record = record_of("(;C[kept];B[aa])"), *loaded;
    flipko_rng *rng;
    uint64_t state;
    OK(flipko_record_save(record, bytes, sizeof bytes, &needed));
    FAILS(FLIPKO_UNREADABLE, flipko_record_load(bytes, needed - 1, &loaded));
    OK(flipko_record_load(bytes, needed, &loaded));
    OK(flipko_record_write(loaded, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, "C[kept]"));
    flipko_record_free(record);
    flipko_record_free(loaded);

    OK(flipko_rng_load(77, &rng));
    OK(flipko_rng_save(rng, &state));
    EXPECT(state == 77);
    flipko_rng_free(rng);
}

static void sampling_under_other_rules(void) {
    flipko_record *record = record_of("(;SZ[3:2]AB[aa]AW[ab][bb][ca];B[ba])");
    SIZED(flipko_rules, rules);
    flipko_sampler *sampler;
    OK(flipko_sampler_new(FLIPKO_GO, 3, 2, NULL, NULL, &sampler));
    OK(flipko_sampler_load(sampler, record));
    OK(flipko_rules_named("japanese", &rules));
    OK(flipko_sampler_set_rules(sampler, &rules));
    FAILS(FLIPKO_SUICIDE, flipko_sampler_load(sampler, record));
    flipko_sampler_free(sampler);
    flipko_record_free(record);
}

static int32_t stop_at_the_second_call(void *calls) { return ++*(int *)calls >= 2; }

static void interrupting(void) {
    flipko_game *game;
    uint64_t leaves = 0;
    int calls = 0;
    OK(flipko_game_new_reversi(8, NULL, 0, FLIPKO_BLACK, &game));
    flipko_set_interrupt(stop_at_the_second_call, &calls);
    FAILS(FLIPKO_INTERRUPTED, flipko_game_perft(game, 40, 1, &leaves));
    EXPECT(calls == 2 && leaves == 0);
    flipko_set_interrupt(NULL, NULL);
    OK(flipko_game_perft(game, 3, 1, &leaves));
    EXPECT(calls == 2 && leaves == 56);
    flipko_game_free(game);
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    writing(argv[1]);
    decoding();
    saving();
    sampling_under_other_rules();
    interrupting();
    return 0;
}
