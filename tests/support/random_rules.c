/* Makes random rules by expanding a grammar.
 *
 * In a template, `$` and a letter stands for any template of that symbol. Between `{` and `}` is
 * the inside of a count or a sum, and between `[` and `]` the inside of `step least` or `most`. */
#include "support/random_rules.h"

enum { DEEPEST = 3 };

/* The words that may not stand everywhere. */
typedef enum {
    MAY_OTHER = 1 << 0,
    MAY_NEXT = 1 << 1,
    MAY_AIM = 1 << 2,
    MAY_TALLY = 1 << 3,
    MAY_LETS = 1 << 4,
    MAY_VARS = 1 << 5,
    MAY_USE = 1 << 6,
    IN_ANY_LINE = MAY_TALLY | MAY_LETS | MAY_VARS,
} Permission;

static const struct {
    const char *word;
    Permission needs;
} RESTRICTED[] = {{"other", MAY_OTHER},  {"next", MAY_NEXT},  {"aim", MAY_AIM},
                  {"count(", MAY_TALLY}, {"sum(", MAY_TALLY}, {"my-", MAY_LETS},
                  {"$v", MAY_VARS},      {"$u", MAY_VARS},    {"use ", MAY_USE}};

/* Each symbol's templates, parted by `|`. When an expression is DEEPEST levels down, a symbol that
 * has a `leaf` gives way to that one. */
static const struct {
    char symbol, leaf;
    const char *templates;
} GRAMMAR[] = {
    {'v', 0, "v|v|player.v|target.v|other.v"},
    {'u', 0, "p|p|player.p|other.p"},
    {'d', 0, "0|1|1|2|2|3|5"},
    {'g', 0, "x|y|z|@|allies|enemies|monsters"},
    {'m', 0, "x|y|z"},
    {'=', 0, "<|<=|>|>=|=|!="},
    {'n', 0,
     "$d|$d|$d|$v|$v|-1|40|1000000000|hp|max-hp|damage|id|turn|distance|target-hp|allies|"
     "mode-turns|home-distance|my-number|count($g)|next.x|aim.y|other.hp|reach"},
    {'N', 'n',
     "$n|$n|$n|$n|$n|$n|($N + $N)|($N - $N)|($N * $N)|(($N) / $N)|($N mod $N)|-$N|($n * 2/3)|"
     "($n + $n * $n - $n)|abs($N)|sign($N)|min($N, $N)|max($N, $N)|(if $C then $N else $N)|$P.x|"
     "$P.y|$W.hp|$W.id|$W.max-hp|distance($P, $P)|distance2($P, $P)|route($P, $P)|exits($P)|"
     "roll($N)|count($g within $n)|count($g where {$C})|sum({$N} for $g within $d)|"
     "(1000000000 * 3 * $N)"},
    {'s', 0, "n|ne|e|se|s|sw|w|nw|aim|aim|aim|heading|sign(target - here)|sign(here - player)"},
    {'p', 0, "$s|here|home|$u|my-point|next|next|(here + $s)|(here + $s)|($d, $d)|$w"},
    {'P', 'p',
     "$p|$p|$p|$p|$p|($P + $P)|($P - $P)|($N * $P)|($P / $N)|($N, $N)|(-$P)|sign($P)|abs($P)|"
     "left($P)|right($P)|$W.heading|$W.home|(if $C then $P else $P)|"
     "sum({other - here} for $g within $d where {$C})"},
    {'w', 0, "target|target|player|other|other|other|nearest($g)"},
    {'W', 'w', "$w|$w|$w|actor($P)|actor(here + $s)|first($s, $N)"},
    {'c', 0,
     "adjacent|sees|hurt|smells|cornered|hp < 50%|distance <= $d|chance 1/2|mode = odd|"
     "mode-turns > $d|my-test|$v $= $d|turn mod 2 = 0"},
    {'C', 'c',
     "$c|$c|$c|$N $= $N|$N $= $N|$P = $P|$P != $P|($C and $C)|($C or $C)|not $C|exists($W)|"
     "$W is $g|$W.hp $= 2/3|$W.mode = odd|free($P)|visible($P, $P)|terrain($P) = floor|"
     "chance ($N)/($N)"},
    /* Effects that may share a line with an action, and then all of them. */
    {'e', 0, "set v = $N|set v = (v + 1) mod 3|set p = $P|become odd|become normal"},
    {'E', 0,
     "$e|$e|$e|set hp = $N|set hp = hp - 9|set $W.hp = $N|set $W.v = $N|spawn $m beside|"
     "spawn $m at $P with hp = $N with v = $N|spawn $m at here|vanish|morph into $m|"
     "morph $W into $m|harm $W by $N|harm $W by 15|push $W by $P|push $W by 2 * $s"},
    {'F', 0, "$E|$E|$E, $E|$E, $E, $E"},
    {'t', 0, "|| or stay| ties s w| ties random| or stay ties random"},
    {'A', 0,
     "step $s|step $s|step $P|step least [$N]$t|step most [$N where $C]$t|"
     "step least [distance2(next, $P)]$t|walk to $P|jump to $P|jump anywhere|swap with $W|"
     "use zap toward $P|use trick|chase direct|chase path|chase scent|chase ahead $N|evade direct|"
     "wander|attack|wait|rest $N|keep $N|shoot|guard $P|follow"},
    {'B', 0, "$A|$A|$A|$e, $A|$F|$F"},
    {'L', 0, "when $C: $B|when $C: $B|otherwise: $B"},
    /* What an ability in a puzzle does. Most of these can make a win shorter. */
    {'Z', 0,
     "$B|jump to here + 2 * aim|harm first(aim, 3) by 50|swap with first(aim, 3)|push player by 3 "
     "* aim"},
    {'o', 0, "hit|hit|hurt|hurt|death|death|bump|become odd|take|drink"},
    {'T', 0, "on $o: $F|on $o: $F|on $o when $C: $F"},
    /* Keys. An empty template leaves one at its default. */
    {'K', 0,
     "speed = 2|speed = half|regen = 1/2|knows = senses|team = blue|travel = fly|damage = 25"},
    {'R', 0, "|cooldown = 1|cooldown = 3|charges = 1|charges = 2"},
    {'O', 0, "|||moves = 4|corners = cut|order = nearest|order = nearest"},
    {'G', 0,
     "exit|exit|gems|slay|survive 4|when count(x) = 0|when here = ($d, $d) and $C|"
     "when v = 2 or hp < 20|when turn > 2 and $C"},
};

typedef struct {
    uint64_t state;
    Buffer *out;
} Generator;

static bool is_permitted(Span template, unsigned permissions) {
    const char *text = test_format("%.*s", (int)template.length, template.start);
    if (strstr(text, "sum({other"))
        permissions |= MAY_OTHER;
    for (size_t i = 0; i < COUNT_OF(RESTRICTED); i++)
        if (!(permissions & RESTRICTED[i].needs) && strstr(text, RESTRICTED[i].word))
            return strstr(text, "[") && RESTRICTED[i].needs == MAY_NEXT;
    return true;
}

static size_t row_of(char symbol) {
    size_t row = 0;
    while (GRAMMAR[row].symbol != symbol)
        row++;
    return row;
}

static Span pick_template(Generator *generator, const char *templates, unsigned permissions) {
    const int32_t count = (int32_t)test_count(templates, "|") + 1;
    for (;;) {
        Span rest = span_of(templates);
        for (int32_t skipped = test_random(&generator->state, count); skipped > 0; skipped--)
            span_cut(&rest, '|');
        const Span template = span_cut(&rest, '|');
        if (is_permitted(template, permissions))
            return template;
    }
}

static void expand(Generator *generator, Span template, unsigned permissions, int depth) {
    unsigned here = permissions;
    for (const char *at = template.start; at < span_end(template); at++) {
        if (*at == '$') {
            size_t row = row_of(*++at);
            const bool nests = GRAMMAR[row].leaf != 0;
            if (nests && depth >= DEEPEST)
                row = row_of(GRAMMAR[row].leaf);
            expand(generator, pick_template(generator, GRAMMAR[row].templates, here), here,
                   depth + nests);
        } else if (*at == '{') {
            here = (permissions | MAY_OTHER) & ~(unsigned)(MAY_TALLY | MAY_LETS);
        } else if (*at == '[') {
            here = permissions | MAY_NEXT;
        } else if (*at == '}' || *at == ']') {
            here = permissions;
        } else {
            buffer_add_char(generator->out, *at);
        }
    }
}

/* Adds from `least` to `most` lines. */
static void add_lines(Generator *generator, const char *template, unsigned permissions,
                      int32_t least, int32_t most) {
    for (int32_t left = least + test_random(&generator->state, most - least + 1); left > 0;
         left--) {
        expand(generator, span_of(template), permissions, 1);
        buffer_add_char(generator->out, '\n');
    }
}

static void add_lets(Generator *generator) {
    add_lines(generator,
              "param reach = $d\nlet my-number = $N\nlet my-point = $P\nlet my-test = $C",
              MAY_TALLY | MAY_VARS, 1, 1);
}

static void add_kind(Generator *generator, const char *heading, int32_t most_keys) {
    buffer_add(generator->out, heading);
    add_lines(generator, "$K", 0, 0, most_keys);
    add_lines(generator, "abilities = zap, trick\nvar v = $N\nvar p = $P", MAY_TALLY, 1, 1);
    add_lets(generator);
    add_lines(generator, "when $c: become odd", IN_ANY_LINE, 1, 1);
    add_lines(generator, "$L", IN_ANY_LINE | MAY_USE, 1, 4);
    add_lines(generator, "$T", IN_ANY_LINE | MAY_OTHER, 0, 3);
}

static void add_rules(Generator *generator, uint64_t seed, const char *zap_line) {
    buffer_printf(generator->out, "seed = %u\n", (unsigned)seed);
    add_lines(generator, "$O\ngoal = $G", IN_ANY_LINE, 1, 1);
    buffer_add(generator->out, "[ability zap]\n");
    add_lines(generator, "$R", 0, 1, 1);
    add_lets(generator);
    add_lines(generator, zap_line, IN_ANY_LINE | MAY_AIM, 1, 2);
    buffer_add(generator->out, "[ability trick]\n");
    add_lines(generator, "$R", 0, 1, 1);
    add_lets(generator);
    add_lines(generator, "$L", IN_ANY_LINE, 1, 2);
    add_kind(generator, "[player]\nhp = 60\n", 0);
    add_kind(generator, "[monster x]\nhp = 50\n", 2);
    add_kind(generator, "[monster y]\nhp = 20\n", 2);
    add_kind(generator, "[monster z]\nhp = 90\n", 2);
}

/* The player, an x, a gem and the exit are each on the grid once at least. */
static void add_grid(Generator *generator, Pos size, const char *glyphs) {
    const int32_t count = size.x * size.y;
    char *cells = test_alloc((size_t)count);
    for (const char *needed = "@x$>"; *needed;) {
        char *cell = &cells[test_random(&generator->state, count)];
        if (!*cell)
            *cell = *needed++;
    }
    buffer_add(generator->out, "[map]\n");
    for (int32_t i = 0; i < count; i++) {
        if (!cells[i])
            cells[i] = glyphs[test_random(&generator->state, (int32_t)strlen(glyphs))];
        buffer_printf(generator->out, "%c%s", cells[i], (i + 1) % size.x ? "" : "\n");
    }
}

const char *random_rules_map(uint64_t seed) {
    Generator generator = {seed, test_buffer()};
    add_rules(&generator, seed, "when aim != $s: $B");
    const int32_t width = 4 + test_random(&generator.state, 5);
    const int32_t height = 3 + test_random(&generator.state, 4);
    add_grid(&generator, (Pos){width, height}, "....................###~^^+\"$!xyyz");
    return buffer_text(generator.out);
}

const char *random_rules_puzzle(uint64_t seed) {
    static const Pos sizes[] = {{6, 1}, {4, 2}, {5, 2}, {4, 3}};
    Generator generator = {seed, test_buffer()};
    add_rules(&generator, seed, "when aim != $s: $Z");
    add_grid(&generator, sizes[test_random(&generator.state, COUNT_OF(sizes))], ".......##~^!y");
    return buffer_text(generator.out);
}

Command random_rules_command(const World *world, uint64_t *state) {
    Command commands[COMMAND_MOST_CHOICES];
    const size_t count = command_list(world->rules, commands);
    if (test_random(state, 4) == 0)
        return COMMAND_AUTO;
    return commands[test_random(state, (int32_t)count)];
}
