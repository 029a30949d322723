/* Checks a recipe and copies it into a tree of parts, without recursing. */
#include "../stage.h"

/* Each yo-yo within another doubles the work. */
enum { MAX_NESTED_YOYOS = 16 };

static bool is_combinator(const ph_action *recipe) { return recipe->kind >= PH_DO_SEQUENCE; }

static const char *fault_in_numbers(const ph_action *recipe)
{
    /* Infinity or NaN in any of them carries through to the sum. */
    float sum = (recipe->speed + recipe->height) + (recipe->gravity + recipe->floor) +
                (recipe->pitch + recipe->max_pitch);
    if (ph_property_of(recipe) < PH_COLOR)
        sum += recipe->to.x + recipe->to.y + recipe->to.z;
    else if (recipe->kind == PH_DO_FLOAT)
        sum += recipe->target;
    if (!isfinite(sum))
        return "a number is infinite or NaN";
    if (!(recipe->seconds >= 0 && recipe->seconds <= PH_MAX_SECONDS))
        return ".seconds must be from 0 to 1e9";
    if (recipe->speed < 0)
        return ".speed must not be negative";
    if (recipe->speed > 0 &&
        (recipe->kind == PH_DO_BALLISTIC || ph_property_of(recipe) == PH_NO_PROPERTY))
        return ".speed means nothing to this kind";
    if (recipe->kind == PH_DO_ARC && (recipe->max_pitch < 0 || ph_arc_steepest(recipe) > 89))
        return "an arc's steepest pitch must be from 0 to 89 degrees";
    return NULL;
}

static const char *fault_in_combinator(const ph_action *recipe)
{
    if (recipe->part_count < 0 || (recipe->part_count > 0 && !recipe->parts))
        return "its parts are missing";
    if (recipe->kind == PH_DO_REPEAT && recipe->times < PH_ENDLESS)
        return "the count of a repeat must not be negative";
    if (recipe->seconds != 0 || recipe->ease != PH_LINEAR)
        return ".seconds and .ease belong to the parts of a combinator";
    return NULL;
}

static const char *fault_in(const ph_clause *part, ph_node node)
{
    const ph_action *recipe = &part->recipe;
    if ((unsigned)recipe->kind > PH_DO_REPEAT || (unsigned)recipe->ease > PH_EASE_BOUNCE)
        return "there is no such kind or ease";
    if (!node.slot && (ph_property_of(recipe) < PH_NUMBER || recipe->kind == PH_DO_REMOVE))
        return "it needs a node";
    if ((recipe->kind == PH_DO_FLOAT && !recipe->value) ||
        (recipe->kind == PH_DO_CUSTOM && !recipe->update))
        return "its number or updater is NULL";
    if (recipe->kind == PH_DO_REPEAT && recipe->times == PH_ENDLESS && part->yoyo)
        return "a yo-yo would never come back from an endless repeat";
    int yoyos = 0;
    for (const ph_clause *yoyo = part->yoyo; yoyo; yoyo = yoyo->parent ? yoyo->parent->yoyo : NULL)
        yoyos++;
    if (yoyos > MAX_NESTED_YOYOS)
        return "yo-yos nest 16 deep at most";
    if (part->rank >= PH_MAX_PARTS)
        return "a recipe has 500,000 parts at most, and cannot hold itself";
    const char *fault = fault_in_numbers(recipe);
    return !fault && is_combinator(recipe) ? fault_in_combinator(recipe) : fault;
}

static bool is_plain(const ph_action *recipe)
{
    return !recipe->on_start && !recipe->on_done && !recipe->yoyo &&
           (ph_property_of(recipe) < PH_NUMBER || recipe->kind == PH_DO_DELAY ||
            recipe->kind == PH_DO_SEQUENCE || recipe->kind == PH_DO_REPEAT);
}

static inline ph_clause *add_part(ph_actions *actions, ph_clause *parent, const ph_action *recipe,
                                  int rank)
{
    ph_clause *part = ph_slab_take(&actions->part_slab, sizeof *part);
    part->following = part->next = NULL;
    part->parent = parent;
    part->yoyo = recipe->yoyo ? part : parent ? parent->yoyo : NULL;
    part->leg = NULL;
    part->began = 0;
    part->rank = rank;
    part->count = 0;
    part->may_take_time = recipe->seconds >= PH_LEAST_SECONDS || recipe->speed > 0 ||
                          recipe->kind == PH_DO_BALLISTIC || recipe->kind == PH_DO_CUSTOM;
    part->recipe = *recipe;
    return part;
}

static bool refuse(ph_scene *scene, const ph_clause *part, const char *fault)
{
    return ph_refuse(scene, "ph_run: part %d of the recipe: %s", part->rank + 1, fault);
}

bool ph_clauses_build(ph_scene *scene, ph_run_state *run, const ph_action *recipe)
{
    ph_clause *latest = add_part(&scene->actions, NULL, recipe, 0);
    run->root = latest;
    run->plain = true;
    for (;;) {
        const char *fault = fault_in(latest, run->node);
        if (fault)
            return refuse(scene, latest, fault);
        run->plain &= is_plain(&latest->recipe);

        /* Climbs to the nearest combinator with parts still to copy, which its `count` tells. */
        ph_clause *open = latest;
        ph_clause *elder = NULL;
        while (!is_combinator(&open->recipe) || open->count == open->recipe.part_count) {
            bool repeat = open->recipe.kind == PH_DO_REPEAT;
            if (repeat && open->recipe.times == PH_ENDLESS) {
                if (!open->may_take_time)
                    return refuse(scene, open, "an endless repeat must take some time");
                ph_patrol_plan(&scene->actions, open);
            }
            if (!open->parent)
                return true;
            open->parent->may_take_time |= open->may_take_time && !(repeat && !open->recipe.times);
            elder = open;
            open = open->parent;
        }
        latest->following =
            add_part(&scene->actions, open, &open->recipe.parts[open->count++], latest->rank + 1);
        latest = latest->following;
        if (elder)
            elder->next = latest;
    }
}

void ph_clauses_release(ph_actions *actions, ph_clause *root)
{
    for (ph_clause *part = root, *following; part; part = following) {
        following = part->following;
        while (part->tape) {
            ph_tape *spent = part->tape;
            part->tape = spent->earlier;
            ph_slab_return(&actions->tape_slab, spent);
        }
        if (part->leg)
            ph_slab_return(&actions->leg_slab, part->leg);
        ph_slab_return(&actions->part_slab, part);
    }
}
