/* Adds the built-in abilities that a map names. */
#include "load/format/built_in_abilities.h"

#include "load/format/read_map.h"
#include "load/format/shipped.h"
#include "load/text/scan.h"

#include <string.h>

#define DECOY_LETTERS "dfgijklnpqrtuvxyzabDFGIJMPQSUXYZABCE"

/* A letter that is drawn but not defined is an error, which a decoy must not hide. */
static KindId first_free_letter(const ScenarioBuilder *builder) {
    for (const char *letter = DECOY_LETTERS; *letter; letter++) {
        const KindId id = kind_of_glyph((unsigned char)*letter);
        if (!builder->rules->kinds[id] && !builder->first_seen[id].file)
            return id;
    }
    return KIND_NONE;
}

/* Unless the ability's `glyph` names a monster of the map's own, this defines one, on the side of
 * the ability's first owner. */
static void add_decoy_monster(ScenarioBuilder *builder, Kind *ability, const Kind *owner) {
    const KindId id =
        ability->glyph ? kind_of_glyph((unsigned char)ability->glyph) : first_free_letter(builder);
    if (id == KIND_NONE || builder->rules->kinds[id])
        return;
    Kind *decoy = rulebook_define(builder->rules, id);
    if (!decoy) {
        report_no_memory(builder->report);
        return;
    }
    ability->glyph = decoy->glyph;
    read_built_in(builder, id, shipped_decoy_monster());
    memcpy(decoy->team, owner->team, sizeof decoy->team);
}

static void add_ability(ScenarioBuilder *builder, const Kind *owner, const Word *name) {
    const Source paragraph = shipped_ability(name->text);
    ScriptId id = rulebook_find_ability(builder->rules, name->text);
    if (id == KIND_NONE && paragraph.text.length > 0) {
        id = builder_add_ability(builder, name->text, name->place);
        if (id != KIND_NONE)
            read_built_in(builder, id, paragraph);
    }
    if (id != KIND_NONE && text_same_ignoring_case(name->text, "decoy") &&
        builder->scripts[id].rules_layer == BUILT_IN_LAYER)
        add_decoy_monster(builder, builder->rules->kinds[id], owner);
}

void built_in_abilities_add(ScenarioBuilder *builder) {
    for (KindId id = 0; id < KIND_COUNT; id++) {
        const Kind *owner = builder->rules->kinds[id];
        if (!owner || !owner->ability_names[0])
            continue;
        /* A list that is not well formed is reported when it is compiled. */
        Place list = builder->scripts[id].abilities;
        scan_equals(&list);
        for (Word name; scan_word(&list, &name); scan_sign(&list, ","))
            add_ability(builder, owner, &name);
    }
    /* A section may tune a decoy that nobody has, and its lines still need their monster. */
    if (rulebook_find_ability(builder->rules, "decoy") != KIND_NONE)
        add_ability(builder, builder->rules->kinds[KIND_PLAYER], &(Word){.text = "decoy"});
}
