/* Keeps the editor's unsaved work safe from a hangup or a crash. */
#include "app/editor/edit_backup.h"

#include "app/disk/disk.h"
#include "app/store/rule_drafts.h"
#include "base/hash.h"
#include "load/write/splice_grid.h"

#include <inttypes.h>

void backup_start(Backup *backup, const char *map_path, const DataFolder *data, uint32_t level) {
    *backup = (Backup){0};
    drafts_path_for(data, map_path, level, &backup->path);
}

bool backup_rebase(Backup *backup, const GlyphGrid *grid) {
    const uint64_t before = backup->base;
    backup->base =
        hash_mix(hash_text((Span){grid->cells, glyph_grid_size(grid)}), (uint64_t)grid->width);
    return backup->base != before;
}

static void write_heading(const Backup *backup, Buffer *out) {
    buffer_printf(out, "; Unsaved work from the editor, over grid %016" PRIx64 ".\n", backup->base);
}

bool backup_keep(Backup *backup, const Editor *editor, Report *report) {
    backup->version = edit_buffer_version(&editor->buffer);
    if (!editor_is_changed(editor)) {
        backup_discard(backup);
        return true;
    }
    if (!backup->path.text[0] || !files_make_folder_for(backup->path.text))
        return files_refuse(backup->path.text, "write it", report);
    Buffer text = {.failed = editor->new_rules.failed};
    write_heading(backup, &text);
    source_quote(buffer_span(&editor->new_rules), &text);
    buffer_add(&text, "version = 1\n[map]\n");
    glyph_grid_write(&editor->buffer.glyphs, &text);
    const bool kept = files_store(backup->path.text, &text, report);
    buffer_free(&text);
    return kept;
}

/* Renames a backup that cannot be read, so that it is not lost and the map can still be opened. */
static bool set_aside(const char *path, Editor *editor, Report *report) {
    Path aside;
    if (report_lacks_memory(report) || !drafts_set_aside(path, &aside))
        return false;
    report_clear(report);
    notice_say(&editor->notice, STYLE_WARNING, "Some unsaved work could not be read. It is in %s",
               aside.text);
    return true;
}

bool backup_recover(Backup *backup, Editor *editor, Report *report) {
    const char *path = backup->path.text;
    if (!files_exists(path))
        return true;
    Buffer text = {0};
    ScenarioBuilder *builder =
        files_read(path, SOURCE_MAX_MIB, &text, report)
            ? splice_grid_read(&(Source){.name = path, .text = buffer_span(&text)}, report)
            : NULL;
    const bool ok =
        builder ? edit_buffer_replace(&editor->buffer, builder->glyphs) || report_no_memory(report)
                : set_aside(path, editor, report);
    if (ok && builder) {
        builder->glyphs = (GlyphGrid){0};
        backup->version = edit_buffer_version(&editor->buffer);
        source_unquote(buffer_span(&text), &editor->new_rules);
        Buffer heading = {0};
        write_heading(backup, &heading);
        const bool stale = !span_starts_with(buffer_span(&text), buffer_text(&heading));
        notice_say(&editor->notice, stale ? STYLE_WARNING : STYLE_GOOD,
                   "Your unsaved work is back%s. s saves it, and z goes back to the file%s.",
                   stale ? ", but the file's grid has changed since" : "",
                   editor->new_rules.length > 0 ? "'s grid" : "");
        buffer_free(&heading);
    }
    builder_free(builder);
    buffer_free(&text);
    return ok;
}

void backup_discard(const Backup *backup) {
    if (backup->path.text[0])
        disk_remove(backup->path.text);
}
