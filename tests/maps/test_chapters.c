/* The campaign as a whole: its chapters, what it covers, and how each level fits the screen. */
#include "app/store/map_name.h"
#include "load/campaign.h"
#include "load/format/shipped.h"
#include "ui/game/draw_game.h"

enum { LEAST_LEVELS = 36, CHAPTER_LEAST_LEVELS = 3 };

static const World *start_of(const Source *map) {
    return sim_load((LoadRequest){.map = *map})->world;
}

TEST(every_level_is_played_once_in_chapters_of_three_to_five) {
    bool *is_played = test_alloc(shipped_count(SHIPPED_CAMPAIGN) * sizeof *is_played);
    size_t count = 0;
    for (; campaign_level(count).map; count++) {
        const CampaignLevel level = campaign_level(count);
        const CampaignLevel next = campaign_after(level.map);
        ck_assert_ptr_eq(next.map, campaign_level(count + 1).map);
        ck_assert(!is_played[level.map - SHIPPED_CAMPAIGN]);
        is_played[level.map - SHIPPED_CAMPAIGN] = true;
        if (next.chapter != level.chapter)
            ck_assert_uint_ge(level.number, CHAPTER_LEAST_LEVELS);
    }
    ck_assert_uint_eq(count, shipped_count(SHIPPED_CAMPAIGN));
    ck_assert_uint_ge(count, LEAST_LEVELS);
}

TEST(every_built_in_monster_and_ability_is_in_some_level) {
    Buffer *glyphs = test_buffer();
    Buffer *abilities = test_buffer();
    for (const Source *map = SHIPPED_CAMPAIGN; map->name; map++) {
        const World *world = start_of(map);
        for (ActorId id = 1; id < world->actor_count; id++)
            buffer_add_char(glyphs, world_kind_of(world, id)->glyph);
        buffer_add(abilities, world_kind_of(world, 0)->ability_names);
    }
    for (const char *glyph = FIRST_BUILT_INS; *glyph; glyph++)
        assert_contains(buffer_text(glyphs), test_format("%c", *glyph));
    for (const char *const *name = BUILT_IN_ABILITIES; *name; name++)
        assert_contains(buffer_text(abilities), *name);
}

TEST(every_level_fits_80_by_24_in_square_cells) {
    for (const Source *map = SHIPPED_CAMPAIGN; map->name; map++) {
        const Game *game = start_game(test_format("%.*s", (int)map->text.length, map->text.start));
        const Layout layout = layout_game(game, &(Canvas){.width = 80, .height = 24});
        const int height = play_world(&game->play)->scenario->grid.height;
        ck_assert_msg(layout.fitting >= CELLS_SQUARE && layout.map.height >= height,
                      "%s does not fit", map->name);
    }
}

TEST(every_level_can_be_named_with_the_prefix_for_shipped_maps) {
    for (const Source *map = SHIPPED_CAMPAIGN; map->name; map++)
        ck_assert_uint_le(strlen(SHIPPED_PREFIX) + shipped_stem(map).length, MAP_NAME_LENGTH);
}
