/* The director's clock, and the making of each frame. */
#include "shell/stack.h"
#include "stage/shown.h"

/* No frame takes this long, so the machine must have slept or stalled. */
static const double longest_frame = 1;

static void run_ticks(ph_director *director, ph_time elapsed)
{
    ph_storey *top = ph_top(director);
    top->carry += (ph_time)((double)elapsed * top->rate);
    director->ambient += top->rate > 0 ? ph_seconds(elapsed) : 0;
    director->busy++;
    while (top->carry >= PH_TICK && top->rate > 0 && director->change_count == 0) {
        top->carry -= PH_TICK;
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
    if (now <= director->now)
        return;
    bool slept = !director->desc.stepped && now - director->now > longest_frame;
    ph_time elapsed = slept ? 0 : ph_time_from(now) - ph_time_from(director->now);
    director->now = now;
    /* A second at a time, so that a scene which hands over in a long wait leaves the next its
     * share. */
    for (; elapsed > 0 && ph_top(director); elapsed -= PH_SECOND) {
        run_ticks(director, elapsed < PH_SECOND ? elapsed : PH_SECOND);
        ph_apply_changes(director, false);
    }
    const ph_storey *top = ph_top(director);
    if (slept && top && top->interrupt)
        top->interrupt(top->self);
}

static int blend_steps(const ph_director *director)
{
    const ph_storey *top = ph_top(director);
    return director->desc.stepped || !top ? PH_BLEND_STEPS
                                          : (int)(top->carry * PH_BLEND_STEPS / PH_TICK);
}

float ph_director_blend(const ph_director *director)
{
    return (float)blend_steps(director) / PH_BLEND_STEPS;
}

/* ---- Notices ---- */

void ph_director_notify(ph_director *director, const char *text)
{
    ph_notice *oldest = director->notices;
    for (ph_notice *notice = director->notices; notice < director->notices + PH_NOTICES; notice++) {
        if (ph_same(notice->text, text)) {
            oldest = notice;
            break;
        }
        if (notice->until < oldest->until)
            oldest = notice;
    }
    ph_format(oldest->text, sizeof oldest->text, "%s", text);
    /* Long enough to read. */
    oldest->until = director->now + 3 + (double)strlen(oldest->text) / 25;
}

void ph_director_complain(ph_director *director, const char *key, const char *detail)
{
    const char *text = ph_trf(director->ui, key, detail);
    ph_warn("%s", text);
    ph_director_notify(director, text);
}

static bool has_notices(const ph_director *director)
{
    bool any = false;
    for (int i = 0; i < PH_NOTICES; i++)
        any |= director->notices[i].until > director->now;
    return any;
}

static void describe_notices(ph_director *director, ph_ui *ui)
{
    if (!has_notices(director))
        return;
    /* Above the row of buttons that a scene may have at its foot. */
    ph_open(ui, &(ph_box){.id = "notices",
                          .anchor = PH_BOTTOM,
                          .offset.y = -72,
                          .look = PH_PANEL,
                          .passive = true,
                          .gap = 8,
                          .padding = 16});
    for (int i = 0; i < PH_NOTICES; i++)
        if (director->notices[i].until > director->now)
            ph_label(ui, director->notices[i].text, &(ph_text_style){18, PH_GOLD});
    ph_close(ui);
}

/* ---- Frames ---- */

static void paint_floating_texts(ph_director *director, ph_ui *ui)
{
    ph_scene *scene = ph_director_scene(director);
    double now = ph_scene_shown_seconds(scene, ph_director_blend(director));
    int count = 0;
    const ph_live_text *texts = ph_scene_texts(scene, &count);
    for (const ph_live_text *text = texts; count-- > 0; text++) {
        float age = ph_max((float)(now - text->born) / PH_FLOAT_TEXT_SECONDS, 0);
        ph_vec2 at;
        if (age >= 1 || !ph_ui_project(ui, text->position, &at))
            continue;
        ph_text_style style = {
            30, ph_color_fade(text->color ? text->color : PH_INK, ph_smoothstep(1, 0.65F, age)),
            .outlined = true};
        float margin = ph_text_width(ui, text->text, style.size) / 2 + 8;
        at.x = ph_clamp(at.x, margin, ph_ui_size(ui).x - margin);
        at.y = ph_max(at.y - 30 - 44 * (1 - (1 - age) * (1 - age) * (1 - age)), style.size);
        ph_paint_text(ui, at, text->text, &style);
    }
}

static bool wants_keys(const ph_storey *top, ph_phase phase)
{
    return top->watched || (top->match && top->match->game->controller.key && phase != PH_READY &&
                            phase != PH_PAUSED);
}

void ph_describe_ui(ph_director *director, const ph_input *input, bool visible)
{
    const ph_storey *top = ph_top(director);
    ph_ui_pass pass = {.window = director->desc.window,
                       .pixel_ratio = director->pixel_ratio,
                       .language = director->desc.settings.language,
                       .seconds = director->now,
                       .instant = director->desc.stepped || director->desc.settings.reduced_motion,
                       .keyboard_is_free = !top || !wants_keys(top, ph_director_phase(director)),
                       .input = input,
                       .visible = visible};
    if (top)
        pass.camera =
            ph_scene_shown_camera(ph_director_scene(director), ph_director_blend(director));

    director->busy++;
    ph_ui_begin(director->ui, &pass);
    if (top && visible)
        paint_floating_texts(director, director->ui);
    if (top && top->controller->ui)
        top->controller->ui(top->scene, top->self, director->ui);
    describe_notices(director, director->ui);
    if (top && director->debugging)
        ph_describe_debugging(director, director->ui);
    float fade = ph_director_fade(director);
    if (fade > 0)
        ph_ui_veil(director->ui, ph_color_fade(PH_NIGHT, fade));
    director->outcome = ph_ui_end(director->ui);
    director->busy--;
}

/* Frames that were never shown are overwritten, so they cannot push out the one on the screen. */
static ph_view *next_view(ph_director *director)
{
    ph_view *views = director->views;
    if (views[0].valid && isfinite(views[0].shown_at)) {
        ph_view oldest = views[PH_VIEWS - 1];
        memmove(views + 1, views, (PH_VIEWS - 1) * sizeof *views);
        views[0] = oldest;
    }
    return views;
}

ph_click ph_view_click(const ph_view *view, ph_vec2 point)
{
    ph_vec2 steady = {point.x - view->jolt.x, point.y - view->jolt.y};
    return (ph_click){ph_camera_ray(&view->camera, view->window, steady), view->sight};
}

void ph_compose(ph_director *director, bool visible)
{
    const ph_storey *top = ph_top(director);
    if (!top)
        return;
    ph_scene *scene = ph_director_scene(director);
    float blend = ph_director_blend(director);
    ph_view *view = next_view(director);
    *view = (ph_view){.sight = view->sight,
                      .camera = ph_scene_shown_camera(scene, blend),
                      .window = director->desc.window,
                      .valid = true,
                      .shown_at = INFINITY};
    if (!director->desc.settings.reduced_motion) {
        ph_vec2 jolt = ph_scene_jolt(scene, blend);
        view->jolt = ph_v2(jolt.x * view->window.y, jolt.y * view->window.y);
    }
    if (top->match)
        view->moment = (ph_moment){top->match->journal.ticks, top->match->journal.count,
                                   blend_steps(director)};
    ph_sight_capture(view->sight, scene, blend);

    if (top->controller->hover) {
        bool free = director->pointer_inside && !ph_ui_covers(director->ui, director->pointer);
        ph_click click = ph_view_click(view, director->pointer);
        director->busy++;
        top->controller->hover(top->scene, top->self, free ? &click : NULL);
        director->busy--;
    }
    ph_describe_ui(director, NULL, visible);
    /* A scene may fit its camera to its interface, and the frame is drawn with that one. */
    view->camera = ph_scene_shown_camera(scene, blend);
}

void ph_director_compose(ph_director *director) { ph_compose(director, true); }

void ph_director_shown(ph_director *director, double now)
{
    if (!isfinite(director->views[0].shown_at))
        director->views[0].shown_at = now;
}

void ph_director_resize(ph_director *director, ph_vec2 window, float pixel_ratio)
{
    director->desc.window = window;
    director->pixel_ratio = pixel_ratio;
}

bool ph_director_is_still(const ph_director *director)
{
    const ph_storey *top = ph_top(director);
    return top && top->rate == 0 && !top->working && !director->outcome.animating &&
           !has_notices(director) && director->change_count == 0 && ph_director_fade(director) == 0;
}
