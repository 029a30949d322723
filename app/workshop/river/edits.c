/* Names kinds in the player's language, and turns priests and devils into kinds when needed. */
#include "workshop/river/edits.h"

#include "river/model/rules.h"

/* If another kind has that name, this one keeps its own. */
static void give_look(ph_rules *rules, ph_ui *ui, int kind, river_look look)
{
    const char *name = ph_tr(ui, ph_print(ui, "river.look.%s", river_look_names[look]));
    ph_rules_rename(rules, ph_schema_section(rules->schema, "kind"), kind, name, NULL);
    ((river_rules *)rules->values)->kinds.items[kind].look = look;
}

void workshop_river_adopt(ph_rules *rules, ph_ui *ui)
{
    river_rules *values = rules->values;
    river_puzzle puzzle = river_puzzle_of(values);
    for (int kind = 0; kind < values->kinds.count; kind++)
        give_look(rules, ui, kind, puzzle.kinds[kind].look);
    ph_format(values->play.next, sizeof values->play.next, "none");
}

static int append(ph_rules *rules, const char *list)
{
    const ph_section *section = ph_schema_section(rules->schema, list);
    int count = ph_rules_count(rules, section);
    return ph_rules_add(rules, section, count > 0 ? count - 1 : 0);
}

/* Writes the same puzzle with kinds, so that it can be added to. */
static void spell_out(ph_rules *rules, ph_ui *ui)
{
    river_rules *values = rules->values;
    river_puzzle_rules *keys = &values->puzzle, initial = river_default_rules().puzzle;
    const int counts[] = {keys->priests, keys->devils};
    const int rowers[] = {keys->rowing_priests, keys->rowing_devils};
    for (river_look look = RIVER_PRIEST; look <= RIVER_DEVIL; look++) {
        if (counts[look] == 0)
            continue;
        int kind = append(rules, "kind");
        values->kinds.items[kind].count = counts[look];
        values->kinds.items[kind].rowers = rowers[look];
        give_look(rules, ui, kind, look);
    }
    int rule = values->kinds.count == 2 ? append(rules, "outnumber") : -1;
    if (rule >= 0)
        values->outnumbers.items[rule] =
            (river_threat_rules){{1, {{RIVER_DEVIL, 1}}}, {1, {{RIVER_PRIEST, 1}}}};
    keys->priests = initial.priests;
    keys->devils = initial.devils;
    keys->rowing_priests = keys->rowing_devils = RIVER_MAX_EACH;
    keys->daily = false;
}

/* There are always some left, since a puzzle has fewer kinds than there are looks. */
static river_look unused_look(const river_rules *rules)
{
    uint32_t used = 1U << RIVER_PRIEST | 1U << RIVER_DEVIL;
    for (int i = 0; i < rules->kinds.count; i++)
        used |= 1U << rules->kinds.items[i].look;
    return (river_look)__builtin_ctz(~used);
}

int workshop_river_add(ph_rules *rules, ph_ui *ui, draft_place place)
{
    river_rules *values = rules->values;
    if (values->kinds.count == 0) {
        spell_out(rules, ui);
        place.index = ph_max_int(0, ph_rules_count(rules, place.section) - 1);
    }
    int index = ph_rules_add(rules, place.section, place.index);
    if (index >= 0 && ph_same(place.section->name, "kind")) {
        values->kinds.items[index].count = 1;
        give_look(rules, ui, index, unused_look(values));
    }
    return index;
}

bool workshop_river_hides(const ph_rules *rules, const ph_field *field)
{
    const river_rules *values = rules->values;
    const char *key = field->key;
    if (strstr(key, "priests") || strstr(key, "devils"))
        return values->kinds.count > 0;
    if (ph_same(key, "direct"))
        return !values->puzzle.island && values->puzzle.direct;
    if (ph_same(key, "daily"))
        return !values->puzzle.daily;
    return ph_same(key, "next");
}
