/* A bare grid of glyphs, on which tests model other games in plain C. */
#include "support/model.h"

#include "load/format/shipped.h"

Model model_new(uint64_t seed, int width, int height, int wall_percent) {
    Model model = {.width = width, .height = height, .dice = seed};
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            model.cells[y][x] = test_random(&model.dice, 100) < wall_percent ? '#' : '.';
    return model;
}

char model_at(const Model *model, Pos cell) {
    if (cell.x < 0 || cell.y < 0 || cell.x >= model->width || cell.y >= model->height)
        return '#';
    return model->cells[cell.y][cell.x];
}

void model_put(Model *model, Pos cell, char glyph) {
    model->cells[cell.y][cell.x] = glyph;
}

void model_scatter(Model *model, char glyph, int count) {
    while (count > 0) {
        Pos cell;
        cell.x = test_random(&model->dice, model->width);
        cell.y = test_random(&model->dice, model->height);
        if (model_at(model, cell) == '.') {
            model_put(model, cell, glyph);
            count--;
        }
    }
}

void model_move(Model *model, Pos *cell, Pos step) {
    const char glyph = model_at(model, *cell);
    model_put(model, *cell, '.');
    *cell = pos_add(*cell, step);
    model_put(model, *cell, glyph);
}

int model_find(const Model *model, const char *glyphs, Pos *cells) {
    int count = 0;
    for (int y = 0; y < model->height; y++) {
        for (int x = 0; x < model->width; x++) {
            if (!strchr(glyphs, model->cells[y][x]))
                continue;
            if (cells)
                cells[count] = (Pos){x, y};
            count++;
        }
    }
    return count;
}

Pos model_player(const Model *model) {
    Pos cell = {0, 0};
    assert_quietly(model_find(model, "@", NULL) == 1);
    model_find(model, "@", &cell);
    return cell;
}

Pos model_toward(Pos from, Pos to) {
    return (Pos){(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
}

Pos model_random_step(Model *model, bool four_way) {
    const Pos player = model_player(model);
    for (;;) {
        Pos step;
        step.x = test_random(&model->dice, 3) - 1;
        step.y = test_random(&model->dice, 3) - 1;
        if (!(four_way && step.x && step.y) &&
            strchr(".!@", model_at(model, pos_add(player, step))))
            return step;
    }
}

static const char *join_rows(const Model *model, char separator) {
    Buffer *text = test_buffer();
    for (int y = 0; y < model->height; y++) {
        if (y > 0)
            buffer_add_char(text, separator);
        buffer_add_span(text, (Span){model->cells[y], (size_t)model->width});
    }
    return buffer_text(text);
}

const char *model_picture(const Model *model) {
    return join_rows(model, '|');
}

Timeline *model_start(const Model *model, const char *map, uint64_t seed, Strings sets) {
    const Span shipped = shipped_find(map)->text;
    const char *text = test_format("%.*s", (int)shipped.length, shipped.start);
    const int rules_length = (int)(strstr(text, "\n[map]\n") - text);
    LoadRequest request = sim_request(
        "test.map", test_format("%.*s\n[map]\n%s\n", rules_length, text, join_rows(model, '\n')));
    request.seed = seed;
    request.sets = sets;
    return sim_load(request);
}

void model_play(Timeline *sim, Pos step) {
    static const char *const commands[3][3] = {
        {"nw", "n", "ne"}, {"w", "wait", "e"}, {"sw", "s", "se"}};
    sim_play(sim, commands[step.y + 1][step.x + 1]);
}

void model_assert_same(const Model *model, const Timeline *sim) {
    for (Pos cell = {0, 0}; cell.y < model->height; cell.y++)
        for (cell.x = 0; cell.x < model->width; cell.x++)
            if (world_glyph_at(sim->world, cell) != model_at(model, cell))
                ck_abort_msg("they differ at %d,%d after turn %u:\n%s\nThe game has:\n%s", cell.x,
                             cell.y, sim->world->turn, join_rows(model, '\n'),
                             test_replace(sim_picture(sim), "|", "\n"));
}
