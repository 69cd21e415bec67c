/* An engine to start from. It speaks GTP, and plays Go or Reversi at random.
 *
 *   cc examples/engine.c $(pkg-config --cflags --libs flipko) -o engine
 *   ./engine go|reversi [SEED]
 */
#include <flipko.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char COMMANDS[] = "protocol_version\nname\nversion\nknown_command\nlist_commands\nquit\n"
                               "boardsize\nclear_board\nkomi\nplay\ngenmove\nkata-set-rules\n";

static flipko_game *game;
static flipko_rng *rng;
static flipko_rules rules = {.struct_size = sizeof rules};
static int is_go, side;

/* Your search goes here. It chooses for the player to move. */
static flipko_status choose(int32_t *action) { return flipko_game_random_move(game, rng, action); }

static flipko_status new_game(int new_side) {
    flipko_game *next;
    const flipko_status status = is_go ? flipko_game_new_go(new_side, new_side, &rules, &next)
                                       : flipko_game_new_reversi(new_side, NULL, 0, FLIPKO_BLACK, &next);
    if (status) return status;
    flipko_game_free(game);
    game = next, side = new_side;
    return FLIPKO_OK;
}

/* Gives `color` the turn. Engines of Reversi are not told of a pass, so it is played here. */
static void give_turn(const char *color) {
    const int32_t wanted = *color == 'b' || *color == 'B' ? FLIPKO_BLACK : FLIPKO_WHITE;
    flipko_state state = {.struct_size = sizeof state};
    flipko_game_resume(game);
    flipko_game_state(game, &state);
    if (state.turn == wanted) return;
    if (is_go) flipko_game_set_turn(game, wanted);
    else flipko_game_play(game, side * side);
}

static int is_known(const char *command) {
    for (const char *known = COMMANDS; *known; known = strchr(known, '\n') + 1)
        if (!strncmp(known, command, strlen(command)) && known[strlen(command)] == '\n') return 1;
    return 0;
}

/* Carries a command out, and writes any answer to `text`. */
static flipko_status obey(const char *command, const char *first, const char *second, char text[256]) {
    flipko_status status = FLIPKO_OK;
    int32_t action;
    if (!strcmp(command, "protocol_version")) strcpy(text, "2");
    if (!strcmp(command, "name")) strcpy(text, "flipko example");
    if (!strcmp(command, "version")) strcpy(text, flipko_version());
    if (!strcmp(command, "known_command")) strcpy(text, is_known(first) ? "true" : "false");
    if (!strcmp(command, "list_commands")) memcpy(text, COMMANDS, strlen(COMMANDS) - 1);
    if (!strcmp(command, "boardsize")) return new_game(atoi(first));
    if (!strcmp(command, "clear_board")) return new_game(side);
    if (!strcmp(command, "kata-set-rules") && !(status = flipko_rules_named(first, &rules))) return new_game(side);
    if (!strcmp(command, "komi") && is_go) return flipko_game_set_komi(game, rules.komi = atof(first));
    if (!strcmp(command, "play")) {
        give_turn(first);
        if (!(status = flipko_game_parse_move(game, second, &action))) status = flipko_game_play(game, action);
    }
    if (!strcmp(command, "genmove")) {
        give_turn(first);
        if (!(status = choose(&action)) && !(status = flipko_game_play(game, action)))
            status = flipko_game_format_move(game, action, text, 256, NULL);
    }
    return status;
}

int main(int argc, char **argv) {
    char line[1024];
    is_go = argc < 2 || strcmp(argv[1], "reversi") != 0;
    if (flipko_rng_new(argc > 2 ? strtoull(argv[2], NULL, 10) : 0, 0, &rng) ||
        flipko_rules_named("chinese", &rules) || new_game(is_go ? 19 : 8))
        return 1;
    while (fgets(line, sizeof line, stdin)) {
        char id[16] = "", command[32] = "", first[32] = "", second[32] = "", text[256] = "";
        line[strcspn(line, "#")] = 0;
        sscanf(line, " %15[0-9]", id);
        if (sscanf(strstr(line, id) + strlen(id), "%31s %31s %31s", command, first, second) < 1) continue;
        if (!is_known(command)) printf("?%s unknown command\n\n", id);
        else if (obey(command, first, second, text)) printf("?%s %s\n\n", id, flipko_last_error());
        else printf("=%s %s\n\n", id, text);
        fflush(stdout);
        if (!strcmp(command, "quit")) break;
    }
    flipko_game_free(game), flipko_rng_free(rng);
    return 0;
}
