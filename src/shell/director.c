/* The stack of scenes. */
#include "platform/platform.h"
#include "shell/player/player.h"
#include "shell/stack.h"

#include <stdlib.h>

static const double fade_out_seconds = 0.12;
static const double fade_in_seconds = 0.25;

ph_backstage *ph_backstage_of(ph_scene *scene)
{
    static const ph_service backstage = {.size = sizeof(ph_backstage)};
    return ph_service_of(scene, &backstage);
}

ph_director *ph_scene_director(ph_scene *scene) { return ph_backstage_of(scene)->director; }

ph_director *ph_director_create(const ph_director_desc *desc)
{
    static const ph_game *const no_games[] = {NULL};
    ph_director *director = ph_alloc(1, sizeof *director);
    *director = (ph_director){
        .desc = *desc, .pixel_ratio = 1, .ui = ph_ui_create(), .arrived_at = -fade_in_seconds};
    if (!desc->games)
        director->desc.games = no_games;
    if (desc->data_dir)
        director->desc.data_dir =
            ph_format(director->data_dir, sizeof director->data_dir, "%s", desc->data_dir);
    if (desc->window.x <= 0 || desc->window.y <= 0)
        director->desc.window = ph_v2(1280, 720);
    for (const ph_game *const *game = director->desc.games; *game; game++)
        if ((*game)->assets)
            ph_ui_add_strings(director->ui, (*game)->assets);
    if (desc->assets)
        ph_ui_add_strings(director->ui, desc->assets);
    for (int i = 0; i < PH_VIEWS; i++)
        director->views[i].sight = ph_sight_create();
    ph_describe_ui(director, NULL, false);
    ph_player_open(director);
    return director;
}

static void unload_top(ph_director *director)
{
    ph_storey *storey = ph_top(director);
    if (storey->controller->unload)
        storey->controller->unload(storey->scene, storey->self);
    director->depth--;
    ph_scene_destroy(storey->scene);
    free(storey->self);
    free(storey);
}

static void load_on_top(ph_director *director, const ph_controller *controller, void *self)
{
    ph_storey *storey = ph_alloc(1, sizeof *storey);
    *storey = (ph_storey){controller, ph_scene_create(1), self, .rate = 1};
    ph_backstage_of(storey->scene)->director = director;
    PH_RESERVE(director->stack, director->stack_capacity, director->depth + 1);
    director->stack[director->depth++] = storey;
    if (controller->load)
        controller->load(storey->scene, self);
}

void ph_director_destroy(ph_director *director)
{
    if (!director)
        return;
    /* A scene that is waiting to load may own what only its `unload` frees. */
    ph_apply_changes(director, true);
    director->busy++;
    while (director->depth > 0)
        unload_top(director);
    for (int i = 0; i < director->change_count; i++)
        free(director->changes[i].self);
    ph_player_close(director);
    for (int i = 0; i < PH_VIEWS; i++)
        ph_sight_destroy(director->views[i].sight);
    ph_ui_destroy(director->ui);
    free(director->changes);
    free(director->stack);
    free(director);
}

static void forget_views(ph_director *director)
{
    for (int i = 0; i < PH_VIEWS; i++)
        director->views[i].valid = false;
}

static bool fades(const ph_director *director)
{
    return !director->desc.stepped && !director->desc.settings.reduced_motion;
}

void ph_apply_changes(ph_director *director, bool at_once)
{
    bool faded =
        at_once || !fades(director) || director->now >= director->leaving_since + fade_out_seconds;
    if (director->change_count == 0 || director->busy || !faded)
        return;
    director->busy++;
    for (int i = 0; i < director->change_count; i++) {
        ph_change change = director->changes[i];
        if (change.pop && director->depth > 0)
            unload_top(director);
        if (change.push)
            load_on_top(director, change.push, change.self);
        const ph_storey *top = ph_top(director);
        if (change.pop && top && top->controller->wake)
            top->controller->wake(top->scene, top->self);
    }
    director->change_count = 0;
    director->busy--;
    if (!at_once)
        director->arrived_at = director->now;
    forget_views(director);
    ph_ui_reset(director->ui);
}

float ph_director_fade(const ph_director *director)
{
    if (!fades(director))
        return 0;
    if (director->change_count > 0)
        return ph_clamp((float)((director->now - director->leaving_since) / fade_out_seconds), 0,
                        1);
    return ph_clamp(1 - (float)((director->now - director->arrived_at) / fade_in_seconds), 0, 1);
}

static void request(ph_director *director, int pops, const ph_controller *push, const void *initial)
{
    if (director->replaying)
        return;
    if (director->change_count == 0)
        director->leaving_since = director->now;
    PH_RESERVE(director->changes, director->change_capacity, director->change_count + pops + 1);
    for (int i = 0; i < pops; i++)
        director->changes[director->change_count++] = (ph_change){.pop = true};
    if (push) {
        void *self = ph_alloc(1, push->size);
        if (initial)
            memcpy(self, initial, push->size);
        director->changes[director->change_count++] = (ph_change){.push = push, .self = self};
    }
    ph_apply_changes(director, true);
}

void ph_director_push(ph_director *director, const ph_controller *controller, const void *initial)
{
    request(director, 0, controller, initial);
}

void ph_director_replace(ph_director *director, const ph_controller *controller,
                         const void *initial)
{
    request(director, 1, controller, initial);
}

void ph_director_pop(ph_director *director) { request(director, 1, NULL, NULL); }

void ph_director_quit(ph_director *director)
{
    request(director, director->depth + director->change_count, NULL, NULL);
}

bool ph_quitting_makes_sense(void) { return !ph_platform_is_page(); }

ph_storey *ph_top(const ph_director *director)
{
    return director->depth > 0 ? director->stack[director->depth - 1] : NULL;
}

ph_storey *ph_storey_of(ph_scene *scene)
{
    ph_storey **storey = ph_scene_director(scene)->stack;
    while ((*storey)->scene != scene)
        storey++;
    return *storey;
}

void ph_show_match(ph_storey *storey, ph_match *match)
{
    storey->match = match;
    storey->carry = 0;
    forget_views(ph_scene_director(storey->scene));
}

ph_scene *ph_director_scene(const ph_director *director)
{
    const ph_storey *top = ph_top(director);
    if (!top)
        return NULL;
    return top->match ? top->match->scene : top->scene;
}

void *ph_director_self(const ph_director *director)
{
    const ph_storey *top = ph_top(director);
    if (!top)
        return NULL;
    return top->match ? top->match->self : top->self;
}

ph_phase ph_director_phase(const ph_director *director)
{
    const ph_storey *top = ph_top(director);
    if (!top || !top->match)
        return PH_MENU;
    if (top->waiting)
        return PH_READY;
    return top->rate == 0 && !ph_match_is_over(top->match) ? PH_PAUSED : top->match->phase;
}

const ph_game *const *ph_director_games(const ph_director *director)
{
    return director->desc.games;
}

ph_settings *ph_director_settings(ph_director *director) { return &director->desc.settings; }

ph_quality ph_director_quality(const ph_director *director)
{
    ph_quality chosen = director->desc.settings.quality;
    return chosen ? chosen : director->machine_quality;
}
