/* Which kinds of actor can take part in a scenario's games. */
#include "rules/cast.h"

#include "rules/traits.h"

KindSet cast_of(const Scenario *scenario) {
    return traits_of_kinds(scenario->rules, scenario_kinds(scenario), false).makes;
}

KindSet cast_made_in_play(const Scenario *scenario) {
    KindSet made = 0;
    for (KindSet rest = cast_of(scenario); rest; rest &= rest - 1)
        made |= scenario->rules->kinds[kind_first(rest)]->traits.makes;
    return made;
}
