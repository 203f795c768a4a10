#include "support/manual.h"

#include "support/shell.h"

const char *manual_page(const char *name) {
    return test_read(test_project_file(test_format("docs/%s.md", name)));
}

const char *manual_paths(void) {
    return shell_ok("cd '%s' && ls docs/*.md docs/*/*.md", test_project_file(""));
}

const char *manual_text(void) {
    return shell_ok("cd '%s' && cat docs/*.md docs/*/*.md", test_project_file(""));
}
