/* Runs steps 1 and 2 of reading, finding the grid and cutting it, with any of the readers. */
#include "load/import/import_file.h"

#include "load/cut/cut_cells.h"
#include "load/cut/find_grid.h"
#include "load/cut/movingai.h"
#include "load/cut/sokoban.h"

#include <stdlib.h>

ImportFile *import_file_new(const Source *source, ImportOptions options, Report *report) {
    ImportFile *file = calloc(1, sizeof *file);
    if (!file) {
        report_no_memory(report);
        return NULL;
    }
    file->source = *source;
    file->options = options;
    bool ok = !options.walls || ranges_parse(options.walls, &file->walls, report);
    for (size_t i = 0; ok && i < options.legends.count; i++)
        ok = legend_parse(&file->given, place_of_option("--legend", options.legends.items[i]),
                          report);
    for (size_t i = 0; options.changes && i < options.changes->count; i++)
        legend_set(&file->given, options.changes->entries[i].symbol,
                   options.changes->entries[i].meaning);
    if (ok)
        return file;
    free(file);
    return NULL;
}

void import_file_free(ImportFile *file) {
    if (!file)
        return;
    ascii_grid_free(&file->cut.grid);
    grid_lines_free(&file->lines);
    free(file);
}

static bool cut_picture(ImportFile *file, Report *report) {
    if (!find_grid(&file->source, file->options.level, &file->lines, report))
        return false;
    if (file->lines.count == 0)
        return true;
    file->cut.level_count = file->lines.level_count;
    file->cut.title = file->lines.title;
    file->layout = cell_layout_of(&file->lines);
    return cut_cells(&file->lines, file->layout, &file->cut.grid, report);
}

static bool cut_with(ImportFile *file, Reader reader, Report *report) {
    const uint32_t level = file->options.level;
    switch (reader) {
    case READER_MATRIX:
        return matrix_cut(&file->source, level, &file->walls, &file->given, &file->cut, report);
    case READER_SOKOBAN:
        return sokoban_cut(&file->source, level, &file->cut, report);
    case READER_MOVINGAI:
        return movingai_cut(&file->source, &file->cut, report);
    default:
        return cut_picture(file, report);
    }
}

bool import_file_cut(ImportFile *file, Reader reader, Report *report) {
    if (file->is_cut && file->reader == reader)
        return true;
    ascii_grid_free(&file->cut.grid);
    file->cut = (CutGrid){0};
    file->layout = (CellLayout){0};
    file->reader = reader;
    file->is_cut = cut_with(file, reader, report);
    return file->is_cut;
}
