/* Composes each frame: hovering, the interface, and what a click on it will hit. */
#include "core/require.h"
#include "shell/director/director.h"
#include "stage/shown.h"

#include <playhouse/links.h>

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

static bool wants_keys(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    ph_phase phase = ph_director_phase(director);
    bool reads_keys =
        (top->match && top->match->game->controller.key) || ph_reads_controls(director);
    return top->watched || (reads_keys && phase != PH_READY && phase != PH_PAUSED);
}

void ph_describe_ui(ph_director *director, const ph_input *input, bool visible)
{
    const ph_stack_entry *top = ph_top(director);
    ph_ui_pass pass = {.window = director->desc.window,
                       .pixel_ratio = director->pixel_ratio,
                       .language = director->desc.settings.language,
                       .seconds = director->now,
                       .instant = director->desc.stepped || director->desc.settings.reduced_motion,
                       .keyboard_is_free =
                           !top || director->alert.title.length > 0 || !wants_keys(director),
                       .input = input,
                       .visible = visible};
    if (top)
        pass.camera =
            ph_scene_shown_camera(ph_director_scene(director), ph_director_blend(director));

    if (visible)
        director->touch.control_count = ph_place_touch_controls(director, director->touch.controls);

    director->busy++;
    ph_ui_begin(director->ui, &pass);
    if (top && visible) {
        paint_floating_texts(director, director->ui);
        ph_paint_touch_controls(director, director->ui);
    }
    if (top && ph_screen_name(director, top->controller))
        ph_set_page(top->scene, "", NULL);
    if (top && top->controller->ui) {
        /* What is stuck to a node must be where the node is drawn, between two ticks. */
        ph_scene *scene = ph_director_scene(director);
        ph_scene_set_getter_blend(scene, visible ? ph_director_blend(director) : 1);
        top->controller->ui(top->scene, top->self, director->ui);
        ph_scene_set_getter_blend(scene, 1);
    }
    ph_describe_messages(director, director->ui);
    ph_describe_pad_pointer(director, director->ui);
    if (top && director->debugging)
        ph_describe_debugging(director, director->ui);
    float fade = ph_director_fade(director);
    if (fade > 0)
        ph_ui_veil(director->ui, ph_color_fade(PH_NIGHT, fade));
    director->outcome = ph_ui_end(director->ui);
    /* A page must keep a Tab that the game has claimed. */
    if (ph_is_steering(director))
        director->outcome.focused |=
            ph_set_has(&ph_controls_of(ph_director_scene(director))->claimed, PH_CODE_TAB);
    director->busy--;
}

/* Frames that were never shown are overwritten, so they cannot push out the one on the screen. */
static ph_shown_frame *next_frame(ph_director *director)
{
    ph_shown_frame *frames = director->shown;
    if (frames[0].valid && isfinite(frames[0].shown_at)) {
        ph_shown_frame oldest = frames[PH_KEPT_FRAMES - 1];
        memmove(frames + 1, frames, (PH_KEPT_FRAMES - 1) * sizeof *frames);
        frames[0] = oldest;
    }
    return frames;
}

void ph_compose(ph_director *director, bool visible)
{
    const ph_stack_entry *top = ph_top(director);
    if (!top)
        return;
    ph_scene *scene = ph_director_scene(director);
    float blend = ph_director_blend(director);
    ph_shown_frame *frame = next_frame(director);
    *frame = (ph_shown_frame){.sight = frame->sight,
                              .camera = ph_scene_shown_camera(scene, blend),
                              .window = director->desc.window,
                              .valid = true,
                              .shown_at = INFINITY};
    if (!director->desc.settings.reduced_motion) {
        ph_vec2 shake = ph_scene_shake(scene, blend);
        frame->shake = ph_v2(shake.x * frame->window.y, shake.y * frame->window.y);
    }
    if (top->match)
        frame->moment = (ph_moment){top->match->journal.ticks, top->match->journal.count,
                                    ph_blend_steps(director)};
    ph_sight_capture(frame->sight, scene, blend);

    if (top->controller->hover) {
        bool free = director->pointer_inside && !ph_ui_covers(director->ui, director->pointer);
        ph_click click = ph_frame_click(frame, director->pointer);
        director->busy++;
        top->controller->hover(top->scene, top->self, free ? &click : NULL);
        director->busy--;
    }
    ph_describe_ui(director, NULL, visible);
    /* A scene may fit its camera to its interface. The frame is drawn with that camera, so what the
     * interface places over the world must be placed again. */
    ph_camera fitted = ph_scene_shown_camera(scene, blend);
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false alarm costs only a pass */
    if (memcmp(&fitted, &frame->camera, sizeof fitted) != 0)
        ph_describe_ui(director, NULL, visible);
    frame->camera = fitted;
}

void ph_director_compose(ph_director *director)
{
    PH_REQUIRE(ph_is_idle(director), );
    ph_compose(director, true);
}

void ph_director_shown(ph_director *director, double now)
{
    PH_REQUIRE(director, );
    if (!isfinite(director->shown[0].shown_at))
        director->shown[0].shown_at = now;
}

void ph_director_resize(ph_director *director, ph_vec2 window, float pixel_ratio)
{
    PH_REQUIRE(director && window.x > 0 && window.y > 0 && pixel_ratio > 0, );
    director->desc.window = window;
    director->pixel_ratio = pixel_ratio;
}

bool ph_director_is_still(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    return top && top->rate == 0 && !top->working && !director->outcome.animating &&
           !ph_has_notices(director) && director->change_count == 0 && !director->pad.direction &&
           ph_director_fade(director) == 0;
}
