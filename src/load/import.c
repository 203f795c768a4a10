/* The table of other people's formats. */
#include "load/import.h"

#include "base/array.h"

#include <string.h>

const Importer *const IMPORTERS[] = {
    NULL,
};

const Importer *import_by_name(const char *name) {
    const Importer *const *row = IMPORTERS;
    while (*row && !text_same_ignoring_case(name, (*row)->name))
        row++;
    return *row;
}

const Importer *import_by_extension(const Source *source) {
    const char *extension = strrchr(text_file_name(source->name), '.');
    for (const Importer *const *row = IMPORTERS; extension && *row; row++)
        for (size_t i = 0; i < COUNT_OF((*row)->extensions); i++)
            if ((*row)->extensions[i] && text_same_ignoring_case(extension, (*row)->extensions[i]))
                return *row;
    return NULL;
}

const Importer *import_by_content(const Source *source) {
    const Importer *const *row = IMPORTERS;
    while (*row && !(*row)->detect(source))
        row++;
    return *row;
}
