/* A record's tree and its facts. */
#include "expect.h"

static flipko_record *record_of(const char *source) {
    flipko_reader *reader;
    flipko_record *record;
    OK(flipko_reader_new_bytes("test", (const uint8_t *)source, strlen(source), NULL, &reader));
    OK(flipko_reader_next(reader, &record));
    flipko_reader_free(reader);
    return record;
}

static void reading(void) {
    flipko_record *record = record_of("(;SZ[3]C[a\\]]XY[p][q];B[aa]TR[ba:ca](;W[bb])(;W[aa]))");
    int32_t nodes[4], parent, color, action;
    size_t count;
    char text[16];
    OK(flipko_node_names(record, FLIPKO_ROOT, text, sizeof text, NULL));
    EXPECT(!strcmp(text, "SZ\nC\nXY"));
    OK(flipko_node_texts(record, FLIPKO_ROOT, "C", text, sizeof text, NULL));
    EXPECT(!strcmp(text, "a]"));
    OK(flipko_node_texts(record, FLIPKO_ROOT, "XY", text, sizeof text, &count));
    EXPECT(count == 4 && !memcmp(text, "p\0q", 4));
    OK(flipko_node_texts(record, FLIPKO_ROOT, "GN", NULL, 0, &count));
    EXPECT(count == 0);
    OK(flipko_node_points(record, 1, "TR", nodes, 4, &count));
    EXPECT(count == 2 && nodes[0] == 1 && nodes[1] == 2);

    OK(flipko_node_children(record, 1, nodes, 4, &count));
    EXPECT(count == 2);
    OK(flipko_node_parent(record, nodes[1], &parent));
    OK(flipko_node_move(record, nodes[0], &color, &action));
    EXPECT(parent == 1 && color == FLIPKO_WHITE && action == 4);

    flipko_game *game;
    OK(flipko_record_bad_nodes(record, NULL, nodes, 4, &count));
    EXPECT(count == 1);
    FAILS(FLIPKO_OCCUPIED, flipko_node_game(record, nodes[0], NULL, &game));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_node_game(record, 9, NULL, &game));
    OK(flipko_node_game(record, 2, NULL, &game));
    flipko_game_free(game);
    flipko_record_free(record);
}

static void editing(void) {
    flipko_record *record = record_of("(;SZ[3];B[aa])");
    int32_t first, empty, point = 8;
    const char *hello = "hello";
    const double komi = 2.5, seconds = 60;
    char text[160];
    FAILS(FLIPKO_OCCUPIED, flipko_node_add_move(record, 1, NULL, FLIPKO_EMPTY, 0, NULL));
    OK(flipko_node_add_move(record, FLIPKO_ROOT, NULL, FLIPKO_EMPTY, 4, &first));
    OK(flipko_node_add_empty(record, first, &empty));
    OK(flipko_node_set_points(record, empty, NULL, "AW", &point, 1));
    OK(flipko_node_set_texts(record, empty, NULL, "C", &hello, 1));
    OK(flipko_node_set_labels(record, first, &point, &hello, 1));
    OK(flipko_node_promote(record, empty));
    OK(flipko_node_remove(record, 1));
    OK(flipko_record_set_text(record, FLIPKO_TEXT_BLACK_RANK, "3k"));
    OK(flipko_record_set_komi(record, &komi));
    OK(flipko_record_set_time(record, &seconds));
    FAILS(FLIPKO_INVALID_ARGUMENT, flipko_record_set_text(record, FLIPKO_TEXT_FORMAT, "ggf"));
    OK(flipko_record_write(record, "sgf", text, sizeof text, NULL));
    EXPECT(strstr(text, "SZ[3]BR[3k]KM[2.5]TM[60];B[bb]LB[cc:hello];AW[cc]C[hello])"));
    flipko_record_free(record);
}

static void facts(void) {
    flipko_record *record = record_of("(;HA[2]RU[Tang]DT[2016-03]RE[W+2.5]TM[60];B[aa];B[bb])");
    SIZED(flipko_info, info);
    OK(flipko_record_info(record, &info));
    EXPECT(info.handicap == 2 && info.has_unknown_rules && info.has_time && info.time == 60);
    EXPECT(info.ending == FLIPKO_ENDING_MARGIN && info.has_margin && info.margin == -2.5);
    EXPECT(info.year == 2016 && info.month == 3 && info.day == 0);
    flipko_record_free(record);
}

int main(void) {
    reading();
    editing();
    facts();
    return 0;
}
