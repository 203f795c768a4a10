/* The table of keys. Map files, --set, what-ifs and the map writer all go through it. */
#ifndef OWLBEAST_LOAD_FORMAT_SETTING_H
#define OWLBEAST_LOAD_FORMAT_SETTING_H

#include "load/format/builder.h"
#include "load/format/scan.h"

enum { MAP_FORMAT_VERSION = 1 };

typedef enum {
    VALUE_TEXT,
    VALUE_COUNT,
    VALUE_SWITCH,
    VALUE_RATE,
    VALUE_SPEED,
    VALUE_WORD,
    VALUE_COLOUR,
    VALUE_GOAL,
    VALUE_SEED,
    VALUE_VERSION,
} ValueType;

typedef struct {
    const char *name;
    bool of_kind; /* it belongs under [player] or [monster G], and not at the top */
    ValueType type;
    size_t offset;        /* in the Kind or Rulebook */
    size_t size;          /* VALUE_TEXT */
    int32_t least;        /* VALUE_COUNT */
    const char *words[2]; /* VALUE_SWITCH: for false and for true */
} Setting;

/* Ends with a NULL name. */
extern const Setting SETTINGS[];

/* NULL if there is no such key. `_` may stand for `-`. */
const Setting *setting_find(const char *name);
/* The same for a word just scanned, which takes in the next if a space stands for `-`. */
const Setting *setting_scan_key(Place *at, Word *key);
/* Whether a word is a key, or a likely slip for one of the whole map. */
bool setting_is_near(const char *name);

/* Reads `KEY = VALUE` for a kind or, given KIND_NONE, for the whole map. A param of the kind counts
 * as a key. */
bool setting_read(ScenarioBuilder *builder, KindId id, Place at);
/* Reads `NAME = VALUE`, after the word `param`. */
bool setting_read_param(ScenarioBuilder *builder, KindId id, Place at);
/* Reads the form that --set takes: `KEY=VALUE`, `G.KEY=VALUE` or `player.KEY=VALUE`. */
bool setting_read_dotted(ScenarioBuilder *builder, Place at);

/* Adds a line for each key of a kind or, given NULL, of the rulebook. */
void setting_write_all(const Rulebook *rules, const Kind *kind, Buffer *out);

#endif
