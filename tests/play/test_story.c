/* Which Decisions are kept for the why panel, and which Effects for the log. */
#include "explain/explain.h"
#include "explain/narrate.h"
#include "play/insight/news.h"
#include "play/start_play.h"

#define ROBOTS                                                                                     \
    "corners = cut|order = nearest|goal = none|[monster r]|otherwise: step sign(player - here)|"   \
    "on bump: morph other into j, vanish|[monster j]|name = junk|[map]|"

/* Each part as "move 1" or "hurt 2", with the id of the actor whose it is. */
static const char *story_of(Play *play, ActorId id) {
    ck_assert_int_eq(play_select(play, id), PLAY_OK);
    const Story *story = &play->decisions.story;
    Buffer *out = test_buffer();
    for (const Decision *part = story->parts; part && part < story->parts + story->count; part++)
        buffer_printf(out, "%s%s %u", out->length ? ", " : "",
                      part->is_trigger ? EVENT_NAMES[part->rule->event] : "move",
                      (unsigned)part->self.id);
    return buffer_text(out);
}

/* The log's messages for the latest entry, or for as much of a turn as has been shown. */
static const char *news_of(const Play *play) {
    Buffer *out = test_buffer();
    News news = news_begin(play, play->timeline->moment - (play->acted == 0));
    for (Effect effect; news_next(&news, &effect);)
        narrate_effect(play_world(play), &effect, out);
    return buffer_text(out);
}

static Play *after(const char *map, const char *commands) {
    return start_play_after(map, commands, PLAY_MODE_NORMAL);
}

TEST(a_story_has_its_own_triggers_and_those_that_it_set_off) {
    Play *play =
        after("[player]|var n = 0|on hurt: set n = n + 1|[monster x]|var n = 0|otherwise: attack|"
              "on hurt: set n = n + 1|[map]|@x..x",
              "e");
    ck_assert_str_eq(story_of(play, 1), "hurt 1, move 1, hurt 0");
    ck_assert_str_eq(story_of(play, 0), "move 0, hurt 1, hurt 0");
    ck_assert_str_eq(story_of(play, 2), "move 2");
}

TEST(the_dead_and_the_newborn_have_the_trigger_that_tells_of_it) {
    Play *play = after("goal = none|[monster x]|hp = 1|on death: spawn h at here|[map]|@x.", "e");
    ck_assert_str_eq(story_of(play, 1), "death 1");
    ck_assert_str_eq(story_of(play, 2), "death 1");
    ck_assert_int_eq(play->decisions.tense, TENSE_NONE);
}

TEST(if_it_acted_now_reads_past_its_effects_and_changes_nothing) {
    Play *play = start_play("[monster x]|otherwise: push player by w|when distance = 1: attack|on "
                            "hit: vanish|[map]|x.@");
    const uint64_t hash = play->timeline->world->hash;
    ck_assert_str_eq(story_of(play, 1), "move 1, hit 1");
    ck_assert_int_eq(play->decisions.tense, TENSE_NOW);
    ck_assert_int_eq(decision_activity(&play->decisions.decision), ACTIVITY_ATTACKING);
    ck_assert(play->timeline->world->hash == hash);
    play_select(play, 0);
    ck_assert_int_eq(decision_cache_activity(&play->decisions, 1), ACTIVITY_ATTACKING);
}

TEST(an_endless_chain_of_triggers_is_counted_and_not_kept) {
    Play *play = after(
        "[monster x]|otherwise: become a|on become a: become b|on become b: become a|[map]|x.@",
        "wait");
    ck_assert_uint_eq(play->decisions.story.count, 1 + STORY_MOST_TRIGGERS);
    ck_assert_uint_eq(play->decisions.story.triggers_left_out,
                      MAX_TRIGGERS_IN_A_MOVE - STORY_MOST_TRIGGERS);
}

TEST(stepping_by_nearness_shows_each_move_only_once_it_is_made) {
    Play *play =
        start_play("[player]|hp = 90|[monster x]|otherwise: harm player by id|[map]|x..x.@");
    ck_assert_int_eq(play_set(play, "order=nearest", &(Report){0}), PLAY_OK);
    play_step_actor(play);
    ck_assert_str_eq(news_of(play), "");
    play_step_actor(play);
    ck_assert_uint_eq(play->selected, 2);
    ck_assert_str_eq(news_of(play), "The monster harms you for 2.");
    ck_assert_str_eq(story_of(play, 1), "");
}

TEST(a_robot_that_is_crashed_into_has_its_move_and_then_the_crash) {
    Play *play = after(ROBOTS "....r.|@.....|....r.", "wait");
    ck_assert_str_eq(story_of(play, 1), "move 1, bump 2");
    ck_assert_str_eq(story_of(play, 2), "move 2, bump 2");
}

TEST(one_born_in_a_part_played_turn_can_be_selected) {
    Play *play = start_play("[monster x]|otherwise: spawn h beside|[map]|x..@..x");
    play_step_actor(play);
    play_step_actor(play);
    play_select(play, 3);
    ck_assert_uint_eq(play->selected, 3);
    play_back(play);
    ck_assert_uint_lt(play->selected, 3);
}

TEST(the_log_is_not_flooded_by_pushes_hunger_or_vars) {
    Play *play = after("[monster x]|var a = 1|var b = 2|otherwise: set hp = hp - 1, push player by "
                       "3 * e|[map]|x@....",
                       "wait");
    ck_assert_str_eq(news_of(play), "The monster pushes you to 4,0.");
    const Effect add = {EFFECT_ADD, 2, .kind = kind_of_glyph('x'), .pos = {1, 0}, .hp = 5};
    ck_assert_int_eq(play_edit(play, add, &(Report){0}), PLAY_OK);
    ck_assert_str_eq(news_of(play), "What if: a new monster at 1,0.");
    Rulebook *rules =
        rulebook_copy(sim_new("[monster x]|var b = 7|var c = 9|[map]|x@")->world->rules);
    ck_assert_int_eq(play_reload(play, rules, &(Report){0}), PLAY_OK);
    ck_assert_str_eq(news_of(play), "");
}

#define ARMED                                                                                      \
    "goal = none|[player]|abilities = shove throw decoy leap|[monster x]|hp = 50|otherwise: "      \
    "wait|[map]|"

static const struct {
    const char *map, *command, *news;
} DEEDS[] = {
    {ARMED "@x...", "shove:e", "You push the monster to 3,0."},
    {ARMED "@..x.", "throw:e", "You harm the monster for 20."},
    {ARMED "@....", "decoy:e", "You place a decoy at 3,0."},
    {ARMED "@x...", "leap:e", "You jump to 2,0."},
    {"goal = none|[player]|var n = 0|abilities = pray|[ability pray]|otherwise: set player.n = "
     "1|[map]|@.",
     "pray", "You use pray."},
    {"goal = none|[monster x]|otherwise: push actor(here) by 2 * e|[map]|@x...", "wait",
     "The monster charges to 3,0."},
};

TEST_EACH(the_log_tells_an_ability_or_a_charge_in_one_sentence, DEEDS) {
    ck_assert_str_eq(news_of(after(row.map, row.command)), row.news);
}

#define FOGGY(line)                                                                                \
    "fog = yes|goal = none|[player]|sight = 2|[monster x]|otherwise: " line "|[map]|@........x."

TEST(fog_hides_what_happens_out_of_sight_unless_it_happens_to_you) {
    ck_assert_str_eq(news_of(after(FOGGY("jump to (7, 0)"), "wait")), "");
    ck_assert_str_eq(news_of(after(FOGGY("spawn x beside, morph into h"), "wait")), "");
    ck_assert_str_eq(news_of(after(FOGGY("vanish"), "wait")), "");
    ck_assert_str_eq(news_of(after(FOGGY("jump to (2, 0)"), "wait")), "The monster jumps to 2,0.");
    ck_assert_str_eq(news_of(after(FOGGY("swap with player"), "wait")),
                     "The monster swaps places with you.");
}

TEST(fog_remembers_what_was_seen_after_a_swap_or_a_push) {
    const Play *swapped = after(FOGGY("swap with player"), "wait wait");
    ck_assert_int_eq(fog_at(&swapped->fog, play_world(swapped), (Pos){10, 0}), FOG_REMEMBERED);
    ck_assert_int_eq(fog_at(&swapped->fog, play_world(swapped), (Pos){5, 0}), FOG_UNKNOWN);
    const Play *pushed = after(FOGGY("push player by 4 * e"), "wait wait");
    ck_assert_int_eq(fog_at(&pushed->fog, play_world(pushed), (Pos){4, 0}), FOG_REMEMBERED);
}
