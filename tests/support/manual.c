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

const char *manual_example(const char *text, const char *language, int number) {
    const char *fence = test_format("```%s\n", language);
    for (; number >= 0; number--) {
        text = strstr(text, fence);
        if (!text)
            return NULL;
        text += strlen(fence);
    }
    const char *end = strstr(text, "```");
    ck_assert_ptr_nonnull(end);
    return test_format("%.*s", (int)(end - text), text);
}
