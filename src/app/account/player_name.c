/* What a player may be called. The rules keep one player from passing for another. */
#include "app/account/player_name.h"

#include "app/store/player_id.h"
#include "base/array.h"
#include "load/text/scan.h"
#include "ui/term/charset.h"

#include <wchar.h>
#include <wctype.h>

/* A script that is not named here is known by its block of code points: see script_of. */
enum { ANY_SCRIPT, LATIN, GREEK, CYRILLIC, ARABIC, GEORGIAN, ETHIOPIC, EAST_ASIAN, FIRST_UNNAMED };
enum { BLOCK_SIZE = 128 };

static const struct {
    uint32_t first, last, script;
} SCRIPTS[] = {
    {'A', 'Z', LATIN},
    {'a', 'z', LATIN},
    {0x0000, 0x007F, ANY_SCRIPT}, /* digits, - and _ */
    {0x0080, 0x02FF, LATIN},
    {0x0300, 0x036F, ANY_SCRIPT}, /* combining accents */
    {0x0370, 0x03FF, GREEK},
    {0x0400, 0x052F, CYRILLIC},
    {0x0600, 0x06FF, ARABIC},
    {0x0750, 0x077F, ARABIC},
    {0x10A0, 0x10FF, GEORGIAN},
    {0x1100, 0x11FF, EAST_ASIAN}, /* the parts of Hangul syllables */
    {0x1200, 0x139F, ETHIOPIC},
    {0x1C90, 0x1CBF, GEORGIAN},
    {0x1E00, 0x1EFF, LATIN},
    {0x1F00, 0x1FFF, GREEK},
    {0x3000, 0x9FFF, EAST_ASIAN}, /* kana, Bopomofo and Han */
    {0xAC00, 0xD7FF, EAST_ASIAN}, /* Hangul */
    {0xF900, 0xFAFF, EAST_ASIAN},
    {0xFF66, 0xFF9F, EAST_ASIAN}, /* half-width kana */
    {0x20000, 0x3FFFF, EAST_ASIAN},
};

/* Small Cyrillic and Greek letters that are drawn like a Latin letter, themselves or as capitals.
 * Each is followed by that letter. */
static const char LOOK_ALIKES[] = "аaвbсcԁdеeһhнhіiјjкkӏlмmоoрpԛqѕsтtԝwхxуy"
                                  "αaβbεeηhιiκkμmνnοoρpτtχxυyζz";

/* Allows what the C library counts as letters and digits, except those that are invisible. It also
 * allows the combining marks of the scripts from Latin to Myanmar, though not at the start. */
static bool may_be_in_name(uint32_t code, bool is_first) {
    static const uint32_t blanks[] = {0x034F, 0x115F, 0x1160, 0x3164, 0xFFA0};
    enum { MARKS = 0x0300, MARKS_END = 0x1100 };
    for (size_t i = 0; i < COUNT_OF(blanks); i++)
        if (code == blanks[i])
            return false;
    if (text_is_control(code) || scan_fold(code) != code)
        return false;
    if (wcwidth((wchar_t)code) == 0)
        return !is_first && code >= MARKS && code < MARKS_END;
    return code == '-' || code == '_' || iswalnum((wint_t)code);
}

bool player_name_check(const char *name, Report *report) {
    const SavedLocale before = charset_enter_utf8();
    bool ok = name[0] && utf8_count(span_of(name)) <= PLAYER_NAME_LENGTH;
    for (Span rest = span_of(name); ok && rest.length > 0;) {
        const bool is_first = rest.start == name;
        ok = may_be_in_name(utf8_take(&rest), is_first);
    }
    charset_leave_utf8(&before);
    return ok || report_error(report, place_of_file(NULL),
                              "a name is 1 to %d letters of any one script, digits, - or _",
                              PLAYER_NAME_LENGTH);
}

/* Most of the other scripts, such as Hebrew, Thai and those of India, lie within one block each. */
static uint32_t script_of(uint32_t code) {
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++)
        if (code >= SCRIPTS[i].first && code <= SCRIPTS[i].last)
            return SCRIPTS[i].script;
    return FIRST_UNNAMED + code / BLOCK_SIZE;
}

/* Chinese, Japanese and Korean are usually written with Latin letters among their own, which are
 * twice as wide. So these count as one script. */
static bool is_in_one_script(const char *name) {
    uint32_t chosen = ANY_SCRIPT;
    for (Span rest = span_of(name); rest.length > 0;) {
        uint32_t script = script_of(utf8_take(&rest));
        if (script == EAST_ASIAN)
            script = LATIN;
        if (chosen == ANY_SCRIPT)
            chosen = script;
        else if (script != ANY_SCRIPT && script != chosen)
            return false;
    }
    return true;
}

bool player_name_check_new(const char *name, Report *report) {
    const Place nowhere = place_of_file(NULL);
    if (!player_name_check(name, report))
        return false;
    if (!is_in_one_script(name))
        return report_error(report, nowhere, "a name keeps to one script, and %s mixes them", name);
    return player_id_read(span_of(name)) == NO_PLAYER ||
           report_error(report, nowhere, "%s looks like a player's ID; choose another name", name);
}

static uint32_t take_plain_letter(Span *name) {
    const uint32_t code = (uint32_t)towlower((wint_t)utf8_take(name));
    for (Span pairs = span_of(LOOK_ALIKES); code > 'z' && pairs.length > 0;) {
        const uint32_t foreign = utf8_take(&pairs);
        const uint32_t latin = utf8_take(&pairs);
        if (code == foreign)
            return latin;
    }
    return code;
}

bool player_names_look_alike(const char *a, const char *b) {
    const SavedLocale before = charset_enter_utf8();
    Span first = span_of(a);
    Span second = span_of(b);
    bool is_alike = true;
    while (is_alike && first.length > 0 && second.length > 0)
        is_alike = take_plain_letter(&first) == take_plain_letter(&second);
    charset_leave_utf8(&before);
    return is_alike && first.length == 0 && second.length == 0;
}
