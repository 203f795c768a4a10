/* The map editor's state outside its screen, and its file. For edit_session.c. */
#ifndef OWLBEAST_APP_EDITOR_EDIT_FILE_H
#define OWLBEAST_APP_EDITOR_EDIT_FILE_H

#include "app/editor/edit_backup.h"
#include "app/editor/edit_session.h"
#include "app/store/rule_drafts.h"

struct EditSession {
    const DataFolder *data;
    uint32_t level; /* as in ImportOptions */
    Path path;
    bool owns_file; /* false for a new map or a copy, which must not overwrite a file at `path` */
    Buffer text;    /* the file as it was last read or saved */
    ScenarioBuilder *map_parts;
    Editor editor;
    Backup backup;
    RuleDrafts drafts;
    Buffer base_scripts; /* the file's, when the editor's new rules were begun */
    bool offers_copy;    /* the last save found the file read-only, and said so */
    MapFile original;    /* the file that was imported, if one was */

    /* For a guest's draft. Its `path` is only the draft's name, and it has no backup. */
    const EditHost *host; /* NULL for a file */
    MapName draft;
    Publication publication; /* as it was last reviewed */
};

Source edit_file_source(const EditSession *session);
/* Notes the file's scripts as they are now, so that a save can tell if someone else changes one. */
void edit_file_note_base(EditSession *session);
/* Makes the monsters of the new rules known to the editor, as brushes. */
void edit_file_learn_new_rules(EditSession *session);
/* Puts the new rules and the edited grid into the file's text. The file is read again first, in
 * case it has been changed in another window. */
bool edit_file_compose(EditSession *session, Buffer *out, Report *report);
/* Makes the unsaved work safe: a file's in its backup, and a draft's by storing the draft. */
bool edit_file_keep(EditSession *session, Report *report);
/* Stores a draft, even if it has not been changed. */
bool edit_file_store_draft(EditSession *session, Report *report);
/* Stores a text that holds all of the editor's work as the draft. If that succeeds, it takes the
 * text and leaves the Buffer empty. */
bool edit_file_store_text(EditSession *session, Buffer *text, Report *report);
/* Says in the editor what came of it. */
bool edit_file_save(EditSession *session);

#endif
