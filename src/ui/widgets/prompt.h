/* One line of typed text. */
#ifndef OWLBEAST_UI_WIDGETS_PROMPT_H
#define OWLBEAST_UI_WIDGETS_PROMPT_H

#include "ui/term/canvas.h"
#include "ui/term/input.h"

enum { PROMPT_SIZE = 160 };

typedef struct {
    char label[PROMPT_SIZE];
    char text[PROMPT_SIZE];
} Prompt;

typedef enum { PROMPT_OPEN, PROMPT_ENTERED, PROMPT_CANCELLED } PromptState;

Prompt prompt_start(const char *label);
/* Pasted text is taken, but never enters or cancels. */
PromptState prompt_key(Prompt *prompt, Key key);
void prompt_draw(const Prompt *prompt, Pen pen);

#endif
