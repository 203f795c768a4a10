/* The table of keys. Map files, --set, what-ifs and the map writer all go through it. */
#ifndef OWLBEAST_LOAD_FORMAT_SETTING_H
#define OWLBEAST_LOAD_FORMAT_SETTING_H

#include "load/format/builder.h"
#include "load/text/scan.h"

enum { MAP_FORMAT_VERSION = 1 };

typedef enum {
    VALUE_TEXT,
    VALUE_COUNT,
    VALUE_SWITCH,
    VALUE_RATE,
    VALUE_SPEED,
    VALUE_WORD,
    VALUE_COLOUR,
    VALUE_TRAVEL,
    VALUE_ABILITIES,
    VALUE_GLYPH,
    VALUE_GOAL,
    VALUE_SEATS,
    VALUE_SEED,
    VALUE_VERSION,
} SettingType;

/* Whether a key of a section may stand under [ability NAME]. */
typedef enum { FOR_ACTORS, FOR_ABILITIES, FOR_BOTH } SectionUse;

typedef struct {
    const char *name;
    bool of_kind; /* it belongs under [player] or [monster G], and not at the top */
    SettingType type;
    size_t offset;        /* in the Kind or Rulebook */
    const char *words[2]; /* VALUE_SWITCH: for false and for true */
    uint32_t size;        /* VALUE_TEXT */
    int32_t least;        /* VALUE_COUNT */
    SectionUse use;
    /* Added since the first release. Such a key is left out of a written map while it is at its
     * default, so that older maps keep their fingerprints. It never takes a line that an older map
     * could have meant as a title or a param. */
    bool is_new;
    const char *help; /* one line for the rule editor, on the keys of sections; may be NULL */
} Setting;

/* Ends with a NULL name. */
extern const Setting SETTINGS[];

/* NULL if there is no such key. `_` may stand for `-`. */
const Setting *setting_find(const char *name);
/* The same for a word just scanned, which takes in the next if a space stands for `-`. */
const Setting *setting_scan_key(Place *at, Word *key);
/* Whether a word is a key, or a likely slip for one of the whole map. */
bool setting_is_near(const char *name);

/* Whether a key belongs to that kind or ability or, given KIND_NONE, to the whole map. */
bool setting_is_for(const Setting *setting, ScriptId id);

#endif
