/* The player's commands for `run` and `descent`: from a list, or live from standard input. */
#include "app/headless/script.h"

#include "load/load.h"
#include "load/text/read_command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

/* Skips any separators. False if nothing follows them. */
static bool has_more(Place *at) {
    for (uint32_t next; (next = scan_peek(at)); scan_next(at))
        if (next != ',' && next != '\n' && next != '\r' && next != BYTE_ORDER_MARK)
            return true;
    return scan_rest(at).length > 0; /* a `;`, which take_command will refuse */
}

static bool take_command(const Rulebook *rules, Place *at, Command *command, Report *report) {
    Word word;
    char choices[MESSAGE_SIZE];
    *command = read_command(at, rules, &word);
    if (*command != COMMAND_NONE)
        return true;
    if (word.text[0])
        report_error(report, word.place, "unknown command '%s'", word.text);
    else
        report_error(report, word.place, "expected a command");
    read_command_choices(rules, choices, sizeof choices);
    return report_fix(report, "the commands are %s", choices);
}

void script_start(Script *script, const Rulebook *rules, const char *commands) {
    script->rules = rules;
    script->live = commands && strcmp(commands, "-") == 0;
    script->at = script->live ? place_of_file("<stdin>")
                              : place_of_option("--commands", commands ? commands : "");
}

bool script_open(Script *script, const Rulebook *rules, const char *commands, Report *report) {
    script_start(script, rules, commands);
    Command command;
    for (Place ahead = script->at; has_more(&ahead);)
        if (!take_command(rules, &ahead, &command, report))
            return false;
    return true;
}

static bool read_line(Script *script, Report *report) {
    size_t length = 0;
    int byte;
    script->at.line++;
    script->at.offset = 0;
    while ((byte = getchar()) != EOF && byte != '\n' && length < sizeof script->line)
        script->line[length++] = (char)byte;
    script->at.text = (Span){script->line, length};
    if (ferror(stdin))
        return report_error(report, script->at, "cannot read it: %s", strerror(errno));
    if (byte != EOF && byte != '\n')
        return report_error(report, script->at, "this line is too long; send one command a line");
    return byte != EOF || length > 0;
}

bool script_await(Script *script, Report *report) {
    while (!has_more(&script->at))
        if (!script->live || !read_line(script, report))
            return false;
    return true;
}

bool script_next(Script *script, Command *command, Report *report) {
    *command = COMMAND_AUTO;
    return script_await(script, report) ? take_command(script->rules, &script->at, command, report)
                                        : !script->live;
}

bool script_play_into(Timeline *timeline, const char *commands, uint32_t turn, Report *report) {
    Script script;
    if (!script_open(&script, timeline->world->rules, commands, report))
        return false;
    while (timeline->world->status == STATUS_RUNNING &&
           (timeline->world->turn < turn || has_more(&script.at))) {
        Command command;
        if (!script_next(&script, &command, report))
            return false;
        if (!timeline_play(timeline, command, (Observer){0}))
            return report_no_memory(report);
        timeline->aids |= AID_BIT(AID_REWIND); /* these turns are not the player's own */
    }
    return timeline->moment <= turn || timeline_seek(timeline, turn) || report_no_memory(report);
}
