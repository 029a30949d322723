/* Checks a recipe and copies it into a tree of parts, without recursion. */
#include "../model_hooks.h"
#include "../stage.h"
#include "curves.h"

/* Each yo-yo within another doubles the work. */
enum { MAX_NESTED_YOYOS = 16 };

static bool is_combinator(const ph_action *recipe) { return recipe->kind >= PH_DO_SEQUENCE; }

static const char *error_in_numbers(const ph_action *recipe)
{
    /* Infinity or NaN in any of them carries through to the sum. */
    float sum = (recipe->speed + recipe->height) + (recipe->gravity + recipe->floor) +
                (recipe->pitch + recipe->max_pitch);
    if (ph_property_of(recipe) < PH_PROPERTY_COLOR)
        sum += recipe->to.x + recipe->to.y + recipe->to.z;
    else if (recipe->kind == PH_DO_FLOAT)
        sum += recipe->target;
    if (!isfinite(sum))
        return "a number is infinite or NaN";
    if (!(recipe->seconds >= 0 && recipe->seconds <= PH_MAX_SECONDS))
        return ".seconds must be from 0 to 1e9";
    if (recipe->speed < 0)
        return ".speed must not be negative";
    if (recipe->speed > 0 && recipe->kind != PH_DO_CUSTOM &&
        (recipe->kind == PH_DO_BALLISTIC || ph_property_of(recipe) == PH_NO_PROPERTY))
        return ".speed means nothing to this kind";
    if (recipe->kind == PH_DO_ARC && (recipe->max_pitch < 0 || ph_arc_steepest(recipe) > 89))
        return "an arc's steepest pitch must be from 0 to 89 degrees";
    return NULL;
}

static const char *error_in_combinator(const ph_action *recipe)
{
    if (recipe->part_count < 0 || (recipe->part_count > 0 && !recipe->parts))
        return "its parts are missing";
    if (recipe->kind == PH_DO_REPEAT && recipe->times < PH_ENDLESS)
        return "the count of a repeat must not be negative";
    if (recipe->seconds != 0 || recipe->ease != PH_LINEAR)
        return ".seconds and .ease belong to the parts of a combinator";
    return NULL;
}

static const char *error_in(const ph_action_node *part, ph_node node)
{
    const ph_action *recipe = &part->recipe;
    if ((unsigned)recipe->kind > PH_DO_REPEAT || (unsigned)recipe->ease > PH_EASE_BOUNCE)
        return "there is no such kind or ease";
    if (!node.slot && (ph_property_of(recipe) < PH_PROPERTY_NUMBER || recipe->kind == PH_DO_REMOVE))
        return "it needs a node";
    if ((recipe->kind == PH_DO_FLOAT && !recipe->value) ||
        (recipe->kind == PH_DO_CUSTOM && !recipe->update))
        return "its number or updater is NULL";
    if (ph_plays_model(recipe) && !ph_linked_models)
        return "a clip needs a node with a model";
    if (recipe->kind == PH_DO_REPEAT && recipe->times == PH_ENDLESS && part->yoyo)
        return "a yo-yo would never come back from an endless repeat";
    int yoyos = 0;
    for (const ph_action_node *yoyo = part->yoyo; yoyo; yoyo = ph_yoyo_above(yoyo))
        yoyos++;
    if (yoyos > MAX_NESTED_YOYOS)
        return "yo-yos nest 16 deep at most";
    if (part->rank >= PH_MAX_PARTS)
        return "a recipe has 500,000 parts at most, and cannot hold itself";
    const char *error = error_in_numbers(recipe);
    return !error && is_combinator(recipe) ? error_in_combinator(recipe) : error;
}

static inline ph_action_node *add_part(ph_actions *actions, ph_action_node *parent,
                                       const ph_action *recipe, int rank)
{
    ph_action_node *part = ph_free_list_take(&actions->spare_parts, sizeof *part);
    part->following = part->next = NULL;
    part->parent = parent;
    part->yoyo = recipe->yoyo ? part : parent ? parent->yoyo : NULL;
    part->began = 0;
    part->rank = rank;
    part->count = 0;
    part->may_take_time = recipe->seconds >= PH_LEAST_SECONDS || recipe->speed > 0 ||
                          recipe->kind == PH_DO_BALLISTIC || recipe->kind == PH_DO_CUSTOM;
    part->recipe = *recipe;
    return part;
}

static bool refuse(ph_scene *scene, const ph_action_node *part, const char *error)
{
    return ph_refuse(scene, "ph_run: part %d of the recipe: %s", part->rank + 1, error);
}

bool ph_parts_build(ph_scene *scene, ph_run_state *run, const ph_action *recipe)
{
    ph_action_node *latest = add_part(&scene->actions, NULL, recipe, 0);
    run->root = latest;
    for (;;) {
        const char *error = error_in(latest, run->node);
        if (error)
            return refuse(scene, latest, error);

        /* Climbs to the nearest combinator that has more parts than the `count` copied. */
        ph_action_node *open = latest;
        ph_action_node *previous = NULL;
        while (!is_combinator(&open->recipe) || open->count == open->recipe.part_count) {
            bool repeat = open->recipe.kind == PH_DO_REPEAT;
            if (repeat && open->recipe.times == PH_ENDLESS && !open->may_take_time)
                return refuse(scene, open, "an endless repeat must take some time");
            if (!open->parent)
                return true;
            open->parent->may_take_time |= open->may_take_time && !(repeat && !open->recipe.times);
            previous = open;
            open = open->parent;
        }
        latest->following =
            add_part(&scene->actions, open, &open->recipe.parts[open->count++], latest->rank + 1);
        latest = latest->following;
        if (previous)
            previous->next = latest;
    }
}

void ph_parts_release(ph_actions *actions, ph_action_node *root)
{
    for (ph_action_node *part = root, *following; part; part = following) {
        following = part->following;
        while (part->played) {
            ph_played_clip *spent = part->played;
            part->played = spent->earlier;
            ph_free_list_return(&actions->spare_clips, spent);
        }
        ph_free_list_return(&actions->spare_parts, part);
    }
}
