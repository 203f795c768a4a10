/* What the reports on marks and on standings share: commands, errors, and the head of the JSON. */
#include "app/contest/report_parts.h"

#include "app/console/quote.h"

#include <inttypes.h>

static void add_word(Buffer *out, const char *before, const char *word) {
    buffer_add(out, before);
    quote_shell(out, word);
}

void entrants_add_command(const Entrants *entrants, ContestGame game, Buffer *out) {
    const Options *options = entrants->options;
    const char *map = options->operands.items[0];
    add_word(out, map[0] == '-' && map[1] ? "owlbeast step ./" : "owlbeast step ", map);
    for (size_t seat = 0; seat < MOST_SEATS && game.seated[seat]; seat++)
        add_word(out, " --answer ", game.seated[seat]->name);
    for (size_t i = 0; i < options->map.sets.count; i++)
        add_word(out, " --set ", options->map.sets.items[i]);
    if (options_has(options, OPTION_DATA_DIR))
        add_word(out, " --data-dir ", options_text(options, OPTION_DATA_DIR));
    if (game.section > 0)
        buffer_printf(out, " --expect %zu", game.section);
    buffer_printf(out, " --seed %" PRIu64, game.seed);
    if (game.turn > 0)
        buffer_printf(out, " --turns %" PRIu32, game.turn);
}

void entrants_json_command(const Entrants *entrants, ContestGame game, Json *json) {
    Buffer command = {0};
    entrants_add_command(entrants, game, &command);
    json_take_string(json, "command", &command);
    buffer_free(&command);
}

void entrant_add_errors(const Entrant *entrant, Buffer *out) {
    for (Span rest = buffer_span(&entrant->errors); rest.length > 0;) {
        buffer_add(out, "  ");
        buffer_add_span(out, span_cut(&rest, '\n'));
        buffer_add_char(out, '\n');
    }
}

static void copy_first_error(const Entrant *entrant, char *text, size_t size) {
    Span rest = buffer_span(&entrant->errors);
    text_copy(text, size, span_cut(&rest, '\n'));
}

void entrant_csv_error(const Entrant *entrant, Buffer *out) {
    char text[HEADLINE_SIZE + MESSAGE_SIZE];
    copy_first_error(entrant, text, sizeof text);
    quote_csv(out, text);
}

void entrant_json_error(const Entrant *entrant, Json *json) {
    char text[HEADLINE_SIZE + MESSAGE_SIZE];
    copy_first_error(entrant, text, sizeof text);
    if (entrant_is_refused(entrant))
        json_string(json, "error", text);
    else
        json_null(json, "error");
}

void entrants_json_begin(const Entrants *entrants, Json *json) {
    const Scenario *map = entrants->contest->map;
    json_open_object(json, NULL);
    json_string(json, "map", entrants->options->operands.items[0]);
    json_string(json, "title", map->rules->title);
    json_open_array(json, "seats");
    for (size_t i = 0; i < map->rules->seats.count; i++)
        json_string(json, NULL, (char[]){kind_glyph(map->rules->seats.kinds[i]), '\0'});
    json_close_array(json);
    json_seed(json, map->seed);
    json_uint(json, "runs", entrants->contest->setup.runs);
}
