/* The stack of scenes, and changes to it. */
#include "core/require.h"
#include "shell/director/director.h"

#include <stdlib.h>

static const double fade_out_seconds = 0.12;
static const double fade_in_seconds = 0.25;

ph_director *ph_scene_director(ph_scene *scene)
{
    return scene ? ph_context_of(scene)->director : NULL;
}

static void unload_top(ph_director *director)
{
    ph_stack_entry *entry = ph_top(director);
    if (entry->controller->unload)
        entry->controller->unload(entry->scene, entry->self);
    director->depth--;
    ph_scene_destroy(entry->scene);
    ph_buffer_free(&entry->address);
    free(entry->self);
    free(entry);
}

static void load_on_top(ph_director *director, const ph_controller *controller, void *self)
{
    ph_stack_entry *entry = ph_alloc(1, sizeof *entry);
    *entry = (ph_stack_entry){controller, ph_scene_create(1), self,
                              .sound_owner = ++director->sound_owners, .rate = 1};
    *ph_context_of(entry->scene) = (ph_scene_context){director, .controller = controller};
    PH_RESERVE(director->stack, director->stack_capacity, director->depth + 1);
    director->stack[director->depth++] = entry;
    if (controller->load)
        controller->load(entry->scene, self);
}

static void forget_frames(ph_director *director)
{
    for (int i = 0; i < PH_KEPT_FRAMES; i++)
        director->shown[i].valid = false;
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
    ph_release_all(director);
    director->busy++;
    for (int i = 0; i < director->change_count; i++) {
        ph_scene_change change = director->changes[i];
        if (change.pop && director->depth > 0)
            unload_top(director);
        if (change.push)
            load_on_top(director, change.push, change.self);
        const ph_stack_entry *top = ph_top(director);
        bool stays_on_top = change.pop && top && i + 1 == director->change_count;
        if (stays_on_top && top->controller->wake)
            top->controller->wake(top->scene, top->self);
    }
    director->change_count = 0;
    director->busy--;
    if (!at_once)
        director->arrived_at = director->now;
    director->guarded_until = 0;
    director->history_read_at = -INFINITY;
    forget_frames(director);
    ph_ui_enter_scene(director->ui, director->depth);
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
    PH_REQUIRE(director && (pops > 0 || push), );
    if (director->host.replaying)
        return;
    if (director->change_count == 0)
        director->leaving_since = director->now;
    PH_RESERVE(director->changes, director->change_capacity, director->change_count + pops + 1);
    for (int i = 0; i < pops; i++)
        director->changes[director->change_count++] = (ph_scene_change){.pop = true};
    if (push) {
        void *self = ph_alloc(1, push->size);
        if (initial)
            memcpy(self, initial, push->size);
        director->changes[director->change_count++] = (ph_scene_change){.push = push, .self = self};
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

bool ph_leave_for_menu(ph_director *director)
{
    bool has_menu = director->depth > 1 || director->desc.menu;
    if (director->depth > 1)
        ph_director_pop(director);
    else if (has_menu)
        ph_director_replace(director, director->desc.menu, NULL);
    return has_menu;
}

void ph_pop_all(ph_director *director)
{
    request(director, director->depth + director->change_count + 1, NULL, NULL);
}

ph_stack_entry *ph_entry_of(ph_scene *scene)
{
    ph_stack_entry **entry = ph_scene_director(scene)->stack;
    while ((*entry)->scene != scene)
        entry++;
    return *entry;
}

void ph_show_match(ph_stack_entry *entry, ph_match *match)
{
    ph_director *director = ph_scene_director(entry->scene);
    entry->match = match;
    entry->carry = 0;
    entry->sound_owner = ++director->sound_owners;
    director->drag.active = director->pad.pointing = false;
    forget_frames(director);
}

ph_scene *ph_director_scene(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    if (!top)
        return NULL;
    return top->match ? top->match->scene : top->scene;
}

void *ph_director_self(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    if (!top)
        return NULL;
    return top->match ? top->match->self : top->self;
}

ph_phase ph_director_phase(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    if (!top || !top->match)
        return PH_MENU;
    if (top->waiting)
        return PH_READY;
    return top->rate == 0 && !ph_match_is_over(top->match) ? PH_PAUSED : top->match->phase;
}

int ph_blend_steps(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    return director->desc.stepped || !top ? PH_BLEND_STEPS
                                          : (int)(top->carry * PH_BLEND_STEPS / PH_TICK);
}

float ph_director_blend(const ph_director *director)
{
    return (float)ph_blend_steps(director) / PH_BLEND_STEPS;
}

void ph_interrupt(ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    if (top && top->interrupt)
        top->interrupt(top->self);
}
