/* Makes wcwidth and iswalnum know all of Unicode for a while, whatever the user's locale. */
#ifndef OWLBEAST_APP_CONSOLE_UTF8_LOCALE_H
#define OWLBEAST_APP_CONSOLE_UTF8_LOCALE_H

#include <locale.h>

/* Returns the locale to go back to. Where there is no C.UTF-8, nothing changes. */
static inline locale_t utf8_locale_enter(void) {
    return uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

static inline void utf8_locale_leave(locale_t before) {
    const locale_t ours = uselocale(before);
    if (ours != before)
        freelocale(ours);
}

#endif
