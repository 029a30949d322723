/* Puts figures, rules and costs into words. */
#include "river/view/words.h"

#include "river/model/chapters.h"

const char *river_number_text(ph_ui *ui, int number) { return ph_print(ui, "%d", number); }

const char *river_level_text(ph_ui *ui, const char *mode)
{
    const river_chapter *chapter = river_chapter_of(mode);
    if (!chapter)
        return NULL;
    return ph_print(ui, "%d-%d", (int)(chapter - river_chapters) + 1,
                    river_level_number(mode) - river_level_number(chapter->levels[0]) + 1);
}

static bool is_named_by_look(const river_kind *kind)
{
    return ph_same(kind->name, river_look_names[kind->look]);
}

static const char *name_of(ph_ui *ui, const river_kind *kind, bool plural)
{
    return is_named_by_look(kind)
               ? ph_tr(ui, ph_print(ui, "river.%s.%s", plural ? "looks" : "look", kind->name))
               : kind->name;
}

const char *river_kind_text(ph_ui *ui, const river_kind *kind) { return name_of(ui, kind, false); }

/* Chinese counts people, animals and cabbages with different words. */
static const char *count_text(ph_ui *ui, const river_kind *kind, int count, const char *name)
{
    river_look look = kind->look;
    const char *key = "river.count";
    if (!is_named_by_look(kind))
        key = "river.count.named";
    else if (look == RIVER_CABBAGE)
        key = "river.count.plant";
    else if (look == RIVER_WOLF || look == RIVER_GOAT || look == RIVER_BEAST)
        key = "river.count.animal";
    return ph_trf(ui, key, river_number_text(ui, count), name);
}

static const char *role_text(ph_ui *ui, const river_puzzle *puzzle, int role, bool plural)
{
    const river_role *r = &puzzle->roles[role];
    const char *name = name_of(ui, river_kind_of(puzzle, role), plural);
    if (r->pair)
        return ph_print(ui, "%s %c", name, 'A' + r->pair - 1);
    return river_is_split(puzzle, role)
               ? ph_trf(ui, r->rows ? "river.rowing" : "river.riding", name)
               : name;
}

/* Makes "A, B and C" from the last item to the first. */
typedef struct list {
    const char *joiner; /* a string's key */
    const char *text;
} list;

static void put_first(ph_ui *ui, list *l, const char *item)
{
    if (l->text) {
        item = ph_trf(ui, l->joiner, item, l->text);
        l->joiner = "river.comma";
    }
    l->text = item;
}

static const char *text_of(ph_ui *ui, list l)
{
    return l.text ? l.text : ph_tr(ui, "river.nobody");
}

const char *river_crowd_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd,
                             river_roles roles)
{
    list l = {"river.and"};
    for (int i = puzzle->kind_count - 1; i >= 0; i--) {
        const river_kind *kind = &puzzle->kinds[i];
        int count = river_count(&crowd, roles & river_roles_of_kind(puzzle, i));
        if (count > 0)
            put_first(ui, &l, count_text(ui, kind, count, name_of(ui, kind, count > 1)));
    }
    return text_of(ui, l);
}

const char *river_load_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd load)
{
    list l = {"river.and"};
    for (int role = puzzle->role_count - 1; role >= 0; role--) {
        const river_kind *kind = river_kind_of(puzzle, role);
        const char *name = role_text(ui, puzzle, role, load.of[role] > 1);
        bool unique = puzzle->roles[role].pair && is_named_by_look(kind);
        if (unique)
            l.joiner = "river.comma";
        if (load.of[role] > 0)
            put_first(ui, &l, unique ? name : count_text(ui, kind, load.of[role], name));
    }
    return text_of(ui, l);
}

/* "the wolf or the goats"; `several` is the key for a kind that has more than one. */
static const char *kinds_text(ph_ui *ui, const river_puzzle *puzzle, river_roles roles,
                              const char *joiner, const char *several)
{
    list l = {joiner};
    for (int i = puzzle->kind_count - 1; i >= 0; i--) {
        int count = river_count(&puzzle->everyone, roles & river_roles_of_kind(puzzle, i));
        const char *name = name_of(ui, &puzzle->kinds[i], count > 1);
        if (count > 0)
            put_first(ui, &l,
                      is_named_by_look(&puzzle->kinds[i])
                          ? ph_trf(ui, count > 1 ? several : "river.the", name)
                          : name);
    }
    return text_of(ui, l);
}

const char *river_rule_text(ph_ui *ui, const river_puzzle *puzzle, const river_rule *rule)
{
    if (rule->type == RIVER_PAIR)
        return ph_trf(ui, "river.rule.pair",
                      river_kind_text(ui, river_kind_of(puzzle, __builtin_ctz(rule->victims))),
                      river_kind_text(ui, river_kind_of(puzzle, __builtin_ctz(rule->guards))));
    bool harm = rule->type == RIVER_HARM;
    const char *joiner = harm ? "river.or" : "river.and.the";
    const char *key =
        ph_print(ui, "river.rule.%s%s", harm ? "harm" : "outnumber", rule->guards ? ".unless" : "");
    return ph_trf(ui, key, kinds_text(ui, puzzle, rule->attackers, joiner, "river.the"),
                  kinds_text(ui, puzzle, rule->victims, joiner, "river.the"),
                  kinds_text(ui, puzzle, rule->guards, "river.or", "river.one_of"));
}

const char *river_cost_text(ph_ui *ui, const river_puzzle *puzzle, int cost)
{
    const char *key = ph_print(ui, "river.%s.%s", river_is_timed(puzzle) ? "minutes" : "crossings",
                               cost == 1 ? "one" : "many");
    return ph_trf(ui, key, river_number_text(ui, cost));
}

const char *river_key_for(ph_ui *ui, bool bridge, const char *key)
{
    const char *own = ph_print(ui, "%s.bridge", key);
    return bridge && ph_has_string(ui, own) ? own : key;
}
