/* Finds an option's value in its list of words, and spells the list out for help and errors. */
#include "app/options/choices.h"

#include <string.h>

const char *const RESULTS_FORMATS[] = {"text", "csv", "json", NULL};

size_t choices_find(const char *const *choices, const char *word) {
    size_t index = 0;
    while (word && choices[index] && strcmp(word, choices[index]) != 0)
        index++;
    return index;
}

ChoicesText choices_text(const char *const *choices) {
    ChoicesText list = {""};
    for (size_t i = 0; choices[i]; i++) {
        const size_t used = strlen(list.text);
        const char *separator = choices[i + 1] ? ", " : " or ";
        text_format(list.text + used, sizeof list.text - used, "%s%s", i > 0 ? separator : "",
                    choices[i]);
    }
    return list;
}
