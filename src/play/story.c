/* Gathers the Decisions of one turn that bear on one actor. */
#include "play/story.h"

#include "base/array.h"

#include <stdlib.h>

void story_free(Story *story) {
    free(story->parts);
    *story = (Story){0};
}

void story_begin(Story *story, ActorId subject) {
    *story = (Story){.parts = story->parts, .capacity = story->capacity, .subject = subject};
}

void story_begin_move(Story *story, ActorId mover) {
    story->mover = mover;
    story->count_before_move = story->count;
    story->left_out_before_move = story->triggers_left_out;
}

static void insert(Story *story, size_t index, const Decision *decision) {
    Decision *parts =
        array_reserve(story->parts, &story->capacity, story->count + 1, sizeof *parts);
    story->failed |= !parts;
    if (!parts)
        return;
    story->parts = parts;
    memmove(&parts[index + 1], &parts[index], (story->count++ - index) * sizeof *parts);
    parts[index] = *decision;
}

static bool does_something_to(const Decision *trigger, ActorId id) {
    const Trace *trace = &trigger->trace;
    for (const Note *note = trace->notes; note < trace->notes + trace->note_count; note++)
        if (note->type == NOTE_EFFECT && effect_subject(&note->effect) == id)
            return true;
    return false;
}

void story_see_trigger(void *context, const Decision *trigger) {
    Story *story = context;
    if (story->mover != story->subject && trigger->self.id != story->subject &&
        !does_something_to(trigger, story->subject))
        return;
    if (story->count - story->move_count < STORY_MOST_TRIGGERS)
        insert(story, story->count, trigger);
    else
        story->triggers_left_out++;
}

void story_end_move(Story *story, const Decision *move) {
    if (!move) {
        story->count = story->count_before_move;
        story->triggers_left_out = story->left_out_before_move;
    } else if (story->mover == story->subject) {
        insert(story, story->count_before_move, move);
        story->move_count += !story->failed;
    }
}
