/* Makes and destroys the director, and runs its clock. */
#include "shell/director/director.h"

#include "core/require.h"
#include "platform/platform.h"

#include <stdlib.h>

/* No frame takes this many seconds, so the machine must have slept or stalled. */
static const double longest_frame = 1;

ph_director *ph_director_create(const ph_director_desc *desc)
{
    static const ph_game *const no_games[] = {NULL};
    ph_director *director = ph_alloc(1, sizeof *director);
    *director = (ph_director){desc ? *desc : (ph_director_desc){0},
                              {director},
                              .pixel_ratio = 1,
                              .ui = ph_ui_create(),
                              .arrived_at = -INFINITY};
    ph_ui_set_glyph_drawer(director->ui, ph_platform_glyph_drawer());
    if (!director->desc.games)
        director->desc.games = no_games;
    if (!(director->desc.window.x > 0 && director->desc.window.y > 0))
        director->desc.window = ph_v2(1280, 720);
    for (const ph_game *const *game = director->desc.games; *game; game++)
        if ((*game)->assets)
            ph_ui_add_strings(director->ui, (*game)->assets);
    if (director->desc.assets)
        ph_ui_add_strings(director->ui, director->desc.assets);
    for (int i = 0; i < PH_KEPT_FRAMES; i++)
        director->shown[i].sight = ph_sight_create();
    /* A pass of the interface sets the language of the messages that follow. */
    ph_describe_ui(director, NULL, false);
    ph_open_player_data(director);
    ph_describe_ui(director, NULL, false);
    ph_history_refresh(&director->history, PH_HISTORY_FILES_PER_FRAME);
    return director;
}

void ph_director_destroy(ph_director *director)
{
    if (!director)
        return;
    PH_REQUIRE(ph_is_idle(director), );
    /* A scene that is waiting to load may own what only its `unload` frees, so it is loaded too. */
    ph_apply_changes(director, true);
    while (director->depth > 0)
        ph_pop_all(director);
    ph_flush_player_data(director);
    ph_save_close(&director->save);
    ph_history_free(&director->history);
    for (int i = 0; i < PH_KEPT_FRAMES; i++)
        ph_sight_destroy(director->shown[i].sight);
    ph_ui_destroy(director->ui);
    ph_buffer_free(&director->alert.title);
    ph_buffer_free(&director->alert.text);
    free(director->changes);
    free(director->stack);
    free(director);
}

void ph_director_quit(ph_director *director)
{
    PH_REQUIRE(director, );
    if (!director->host.replaying && ph_may_quit(director))
        ph_pop_all(director);
}

bool ph_quitting_makes_sense(void) { return !ph_platform_is_page(); }

const ph_game *const *ph_director_games(const ph_director *director)
{
    PH_REQUIRE(director, NULL);
    return director->desc.games;
}

ph_settings *ph_director_settings(ph_director *director)
{
    PH_REQUIRE(director, NULL);
    return &director->desc.settings;
}

ph_quality ph_director_quality(const ph_director *director)
{
    PH_REQUIRE(director, PH_QUALITY_AUTO);
    ph_quality chosen = director->desc.settings.quality;
    chosen = chosen ? chosen : director->machine_quality;
    return director->fallback_quality ? director->fallback_quality : chosen;
}

static void run_ticks(ph_director *director, ph_time elapsed)
{
    ph_stack_entry *top = ph_top(director);
    top->carry += (ph_time)((double)elapsed * top->rate);
    director->ambient += top->rate > 0 ? ph_seconds(elapsed) : 0;
    director->busy++;
    while (top->carry >= PH_TICK && top->rate > 0 && director->change_count == 0) {
        top->carry -= PH_TICK;
        ph_sample_controls(director);
        ph_scene_step(top->scene, ph_seconds(PH_TICK));
        if (top->controller->tick)
            top->controller->tick(top->scene, top->self);
    }
    top->carry = top->carry < PH_TICK ? top->carry : PH_TICK - 1;
    if (top->advanced)
        top->advanced(top->self);
    director->busy--;
}

void ph_director_advance(ph_director *director, double now)
{
    PH_REQUIRE(ph_is_idle(director) && isfinite(now), );
    if (now <= director->now)
        return;
    bool slept = !director->desc.stepped && now - director->now > longest_frame;
    ph_time elapsed = slept ? 0 : ph_time_from(now) - ph_time_from(director->now);
    /* A second at a time, so that if the scene changes in a long wait, the next gets the rest. */
    for (; elapsed > 0 && ph_top(director); elapsed -= PH_SECOND) {
        director->now = elapsed > PH_SECOND ? now - ph_seconds(elapsed - PH_SECOND) : now;
        run_ticks(director, elapsed < PH_SECOND ? elapsed : PH_SECOND);
        ph_apply_changes(director, false);
    }
    director->now = now;
    if (slept)
        ph_interrupt(director);
    if (director->after_advance && ph_top(director))
        director->after_advance(director);
    if (director->retry_at > 0 && now >= director->retry_at)
        ph_flush_player_data(director);
}
