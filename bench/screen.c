/* Opens a window for a workload, and draws its frames. */
#include "screen.h"

bool bench_screen_open(bench_screen *screen, ph_director *director)
{
    ph_error error;
    const ph_display_desc desc = {"playhouse-bench", .mute = true, .unsynced = true};
    *screen = (bench_screen){director, ph_display_open(director, &desc, &error)};
    if (screen->display)
        return true;
    ph_warn("playhouse-bench: %s", error.message);
    ph_director_destroy(director);
    return false;
}

void bench_screen_close(bench_screen *screen)
{
    ph_display_close(screen->display);
    ph_director_destroy(screen->director);
}

int bench_screen_step(void *screen)
{
    bench_screen *s = screen;
    double now = s->frames++ / 60.0;
    ph_director_advance(s->director, now);
    ph_display_show(s->display);
    ph_director_shown(s->director, now);
    return 1;
}
