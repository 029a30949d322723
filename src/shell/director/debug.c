/* The overlay that F3 shows: what frames cost and what the scene holds. */
#include "shell/director/director.h"
#include "stage/shown.h"

/* Enough for a few hundred colliders; more would hide the scene, and stall it. */
enum { MOST_LINES = 20000, MOST_POOLS = 8 };

typedef struct pen {
    ph_ui *ui;
    int lines;
} pen;

static void paint_edge(void *user, ph_vec3 from, ph_vec3 to)
{
    pen *p = user;
    ph_vec2 a;
    ph_vec2 b;
    if (p->lines < MOST_LINES && ph_ui_project(p->ui, from, &a) && ph_ui_project(p->ui, to, &b)) {
        ph_paint_line(p->ui, a, b, 1.5F, PH_RGB(0xFF3DF2));
        p->lines++;
    }
}

static int logged(const ph_frame_log *log)
{
    return ph_min_int(log->count, PH_COUNT(log->seconds));
}

static void paint_frame_times(ph_ui *ui, ph_rect area, const void *user)
{
    const ph_frame_log *log = user;
    float width = area.width / (float)PH_COUNT(log->seconds);
    for (int i = 0; i < logged(log); i++) {
        float seconds = log->seconds[(log->count - logged(log) + i) % PH_COUNT(log->seconds)];
        float height = area.height * ph_min(seconds / (2 * PH_TICK_SECONDS), 1);
        ph_paint_rect(
            ui, (ph_rect){area.x + width * (float)i, area.y + area.height - height, width, height},
            0, seconds > PH_TICK_SECONDS ? PH_BAD : PH_GOOD);
    }
    ph_paint_rect(ui, (ph_rect){area.x, area.y + area.height / 2, area.width, 1}, 0, PH_INK_DIM);
}

static void line(ph_ui *ui, const char *text)
{
    ph_label(ui, text, &(ph_text_style){14, .align = PH_ALIGN_START});
}

static void describe_pools(const ph_scene *scene, ph_ui *ui)
{
    ph_pool_counts pool;
    for (int i = 0; i < MOST_POOLS && ph_scene_pool_at(scene, i, &pool); i++)
        line(ui, ph_trf(ui, "debug.pool", pool.name ? pool.name : ph_print(ui, "%d", i + 1),
                        ph_print(ui, "%d", pool.live), ph_print(ui, "%d", pool.created)));
}

void ph_describe_debugging(ph_director *director, ph_ui *ui)
{
    const ph_frame_log *log = &director->frames;
    float mean = 0;
    float worst = 0;
    for (int i = 0; i < logged(log); i++) {
        mean += log->seconds[i] / (float)logged(log);
        worst = ph_max(worst, log->seconds[i]);
    }
    ph_scene *scene = ph_director_scene(director);
    if (director->debugging == PH_DEBUG_COLLIDERS)
        ph_scene_outlines(scene, ph_director_blend(director), paint_edge, &(pen){ui});
    ph_scene_counts counts = ph_scene_count(scene);
    ph_open(ui, &(ph_box){.id = "debug",
                          .anchor = PH_LEFT,
                          .look = PH_GLASS,
                          .passive = true,
                          .align = PH_ALIGN_START,
                          .gap = 2});
    line(ui, ph_trf(ui, "debug.frame", ph_print(ui, "%.1f", mean * 1000),
                    ph_print(ui, "%.1f", worst * 1000)));
    ph_canvas(ui, ph_v2(240, 40), paint_frame_times, log);
    const struct {
        const char *key;
        int first, second;
    } rows[] = {{"debug.drawn", log->draw_calls, log->triangles},
                {"debug.nodes", counts.nodes, counts.colliders},
                {"debug.actions", counts.actions, counts.subscriptions}};
    for (int i = 0; i < PH_COUNT(rows); i++)
        line(ui, ph_trf(ui, rows[i].key, ph_print(ui, "%d", rows[i].first),
                        ph_print(ui, "%d", rows[i].second)));
    describe_pools(scene, ui);
    if (director->debugging == PH_DEBUG_NUMBERS)
        ph_label(ui, ph_tr(ui, "debug.more"), &(ph_text_style){14, PH_INK_DIM, PH_ALIGN_START});
    ph_close(ui);
}
