/* What an answer may use: a short list of words, and those in its map's `allow` key. Everything
 * else is refused, so a key or an action that is added to the language later is refused too. */
#ifndef OWLBEAST_LOAD_ANSWER_ALLOWED_H
#define OWLBEAST_LOAD_ANSWER_ALLOWED_H

#include "load/format/setting.h"
#include "rules/action.h"

/* The words of `allow` that are neither keys nor actions. */
#define ALLOW_TRIGGERS "on"
#define ALLOW_LIKE "like"

/* Whether `allow` lists this word. Its first word is enough for an action, as `jump` is for `jump
 * to`. */
bool allowed_by_map(const Seats *seats, const char *word);
bool allowed_key(const Seats *seats, const Setting *key);
/* This is true of `set`, and the caller must check what is set. */
bool allowed_action(const Seats *seats, const ActionSpec *action);

/* Reports each word of `allow` that means nothing. Call it once every layer has been read. */
void allowed_check_words(const ScenarioBuilder *builder);

#endif
