/* The monsters' texts that have been typed for a map but not saved in it. They are kept in one file
 * in drafts/, whose format docs/reference/rule-editor.md gives. */
#ifndef OWLBEAST_APP_STORE_RULE_DRAFTS_H
#define OWLBEAST_APP_STORE_RULE_DRAFTS_H

#include "app/store/data_folder.h"
#include "app/store/workshop_store.h"

enum { RULE_DRAFTS_VERSION = 1 };

/* {0} keeps the texts in memory alone. */
typedef struct {
    Buffer texts[KIND_COUNT]; /* each is empty, or whole lines; anyone may read them */

    /* The rest is private. */
    Path path;                  /* or empty */
    Path map_path;              /* or empty, if the map is known only by name */
    const WorkshopStore *store; /* or NULL */
    MapName map;
    KindSet unwritten; /* the texts that have changed since the last write that succeeded */
} RuleDrafts;

/* The path in drafts/ for a map's unsaved work. A file has the same one from whichever folder it is
 * named. `level` picks one map of a collection, as in ImportOptions. False if there is no data
 * folder. */
bool drafts_path_for(const DataFolder *data, const char *map_path, uint32_t level, Path *path);
/* Renames a file that cannot be read to NAME.bad, or to NAME.2.bad and so on if that is taken. */
bool drafts_set_aside(const char *path, Path *aside);

/* One of these says where the drafts are kept. The first is for a map's file. */
void rule_drafts_of_file(RuleDrafts *drafts, const DataFolder *data, const char *map_path,
                         uint32_t level);
/* For a map that is known only by name. A shipped one has drafts of its own. A saved game takes the
 * latest drafts of any map of that name. */
void rule_drafts_of_name(RuleDrafts *drafts, const DataFolder *data, const char *name,
                         bool is_shipped);
/* `store` may be NULL. */
void rule_drafts_of_guest(RuleDrafts *drafts, const WorkshopStore *store, MapName map);
void rule_drafts_free(RuleDrafts *drafts);

/* Reads them afresh. A damaged file is set aside, and reported. */
bool rule_drafts_read(RuleDrafts *drafts, Report *report);
/* Keeps one kind's text, or drops it if the text is empty. The other kinds' are read again first,
 * since another window may have changed them. After a failure the text is still kept in memory. */
bool rule_drafts_keep(RuleDrafts *drafts, KindId kind, Span text, Report *report);
/* Tries again to write any text that could not be written. */
bool rule_drafts_flush(RuleDrafts *drafts, Report *report);
/* Whether a kind's draft is this text, apart from line breaks at its end. */
bool rule_drafts_has(const RuleDrafts *drafts, KindId kind, Span text);
/* The first kind that has a draft, or KIND_NONE. */
KindId rule_drafts_first(const RuleDrafts *drafts);
/* Whether the map's file has been changed since any of them was last written. */
bool rule_drafts_predate_map(const RuleDrafts *drafts);
/* Whether they outlast the program. */
bool rule_drafts_are_stored(const RuleDrafts *drafts);

#endif
