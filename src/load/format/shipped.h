/* The files compiled into the program. The build generates the arrays. */
#ifndef OWLBEAST_LOAD_FORMAT_SHIPPED_H
#define OWLBEAST_LOAD_FORMAT_SHIPPED_H

#include "load/text/source.h"

/* What is in maps/ and in each of its folders, named as "classic.map", in order of name. Each ends
 * with a NULL name. */
extern const Source SHIPPED_MAPS[], SHIPPED_CAMPAIGN[], SHIPPED_LESSONS[], SHIPPED_CLASSICS[];
/* The exercises and arenas of maps/contests, and the answers there, named as "duel-rusher.rules".
 */
extern const Source SHIPPED_CONTESTS[], SHIPPED_ANSWERS[];
/* Every list of maps, then NULL. */
extern const Source *const SHIPPED_MAP_LISTS[];
/* One file each, from src/load: monsters.rules and abilities.rules. */
extern const Source SHIPPED_MONSTERS[], SHIPPED_ABILITIES[];
/* One file each, from src/descent: descent.rules, floors.txt, pieces.txt and upgrades.txt. */
extern const Source SHIPPED_DESCENT[], SHIPPED_FLOORS[], SHIPPED_PIECES[], SHIPPED_UPGRADES[];
/* The names in abilities.rules, then NULL. */
extern const char *const BUILT_IN_ABILITIES[];
/* One file, src/load/puzzle.rules. */
extern const Source SHIPPED_PUZZLE[];

/* The built-in monsters of release 1. Never add to it: a map may have used any other letter for a
 * monster of its own, which must not inherit from a later built-in. */
#define FIRST_BUILT_INS "coemOhwsHLRKTVNW"

/* A map shipped since release 1 gives up its name to a user's map of the same name. It can always
 * be had with this in front, as "shipped-robots", and its saves and scores are then named so. */
#define SHIPPED_PREFIX "shipped-"

size_t shipped_count(const Source *map_list);
/* "classic", for "classic.map". */
Span shipped_stem(const Source *map);
/* These find a map by "classic" or "classic.map", and return NULL if there is none. */
const Source *shipped_find_on(const Source *map_list, const char *name);
const Source *shipped_find(const char *name);
/* Whether a user's own map of this name comes before the shipped map. */
bool shipped_yields_name(const Source *map);

/* The paragraph of monsters.rules or abilities.rules that has this heading, such as "[monster h]".
 * Its first line is a comment that sums it up. Its text is empty if there is none. */
Source shipped_paragraph(const Source *file, const char *heading);
/* The same, for the built-in ability of that name, in either letter case. */
Source shipped_ability(const char *name);
/* The same, for the monster that `decoy` spawns. It is written with the letter d. */
Source shipped_decoy_monster(void);

#endif
