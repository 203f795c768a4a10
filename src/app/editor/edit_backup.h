/* The editor's unsaved work, kept as a map in drafts/ in the data folder. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_BACKUP_H
#define OWLBEAST_APP_EDITOR_EDIT_BACKUP_H

#include "app/store/data_folder.h"
#include "ui/editor/editor.h"

typedef struct {
    Path path;        /* empty if there is no data folder */
    uint64_t version; /* of the edit buffer, when it was last kept */
    uint64_t base; /* a hash of the grid that the map's file had when it was last read or saved */
} Backup;

/* The same file has the same backup, from whichever folder it is named. `level` picks one map
 * of a collection, as in ImportOptions. */
void backup_start(Backup *backup, const char *map_path, const DataFolder *data, uint32_t level);
/* Notes the grid that the map's file now has. True if it differs from the last one noted. */
bool backup_rebase(Backup *backup, const GlyphGrid *grid);
/* Writes the edited grid and any new rules, or removes the backup if nothing is unsaved. */
bool backup_keep(Backup *backup, const Editor *editor, Report *report);
/* Puts any backup into the editor, as a step that can be undone, and says so. */
bool backup_recover(Backup *backup, Editor *editor, Report *report);
void backup_discard(const Backup *backup);

#endif
