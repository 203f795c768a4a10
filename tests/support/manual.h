/* Reads the manual, for the tests that hold it to the program. */
#ifndef OWLBEAST_TESTS_SUPPORT_MANUAL_H
#define OWLBEAST_TESTS_SUPPORT_MANUAL_H

/* The text of the page docs/NAME.md, where NAME is such as "reference/rules". */
const char *manual_page(const char *name);
/* The path of every page from the top of the checkout, one to a line. */
const char *manual_paths(void);
/* The text of every page, one after another. */
const char *manual_text(void);
/* The text of a fenced block of one language, counted from 0; NULL after the last. */
const char *manual_example(const char *text, const char *language, int number);

#endif
