/* Keeps the picture in step with the model. */
#include "ufo/view/display.h"

#include "ufo/moves.h"
#include "ufo/view/feedback.h"
#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"

/* With more discs than CROWD in the air, their trails and sounds would be too much. */
enum { CROWD = 16, GLOW_TICKS = 12 };

static const float hover_glow = 0.3F;

static bool is_crowded(const ufo_display *display) { return ufo_flying(display->discs) > CROWD; }

/* A flyer's own node is where the model has it. What is seen and hit is that node's child. */
static ph_node hull_of(const ufo_display *display, const ufo_flyer *flyer)
{
    return ph_first_child(display->discs->scene, flyer->node);
}

static void pose(const ufo_display *display, const ufo_flyer *flyer)
{
    const ufo_layout *layout = &display->layout;
    ph_scene *scene = layout->scene;
    ph_node hull = hull_of(display, flyer);
    ph_vec3 at = ufo_drawn(layout, flyer->body.position);
    float size = ufo_drawn_size(layout, flyer);
    ph_set_position(scene, hull, ph_sub(at, flyer->body.position));
    ph_set_scale(scene, hull, ph_v3(size, size, size));
    ph_set_rotation(
        scene, hull,
        ufo_saucer_pose(flyer->launch.disc, ph_sub(layout->frustum.eye, at), flyer->body.velocity));
    if (flyer->age <= GLOW_TICKS && !ph_same_node(flyer->node, display->hovered))
        ph_set_glow(scene, flyer->node, 1 - (float)flyer->age / GLOW_TICKS);
}

static void lay_out(ufo_display *display)
{
    display->layout = ufo_layout_for(display->discs, display->window);
    ph_cut_to(display->layout.scene, display->layout.camera);
    for (int i = 0; i < ufo_flying(display->discs); i++)
        pose(display, ufo_flyer_at(display->discs, i));
}

void ufo_fit_display(ufo_display *display, ph_vec2 window)
{
    if (window.x == display->window.x && window.y == display->window.y)
        return;
    display->window = window;
    lay_out(display);
}

static void on_field_changed(ph_scene *scene, const void *event, void *user)
{
    const ufo_field *field = &((const ufo_discs *)event)->field;
    ufo_display *display = user;
    const ufo_field *shown = &display->layout.field;
    bool first = display->layout.scene == NULL;
    if (first || shown->ground != field->ground || shown->facing != field->facing ||
        shown->light != field->light)
        ufo_set_scenery(scene, field);
    lay_out(display);
}

static void on_launched(ph_scene *scene, const void *event, void *user)
{
    const ufo_flyer *flyer = event;
    const ufo_display *display = user;
    ufo_style_disc(scene, hull_of(display, flyer), flyer->launch.disc);
    pose(display, flyer);
    if (!is_crowded(display))
        ufo_show_arriving(&display->layout, flyer);
}

static void on_moved(ph_scene *scene, const void *discs, void *user)
{
    (void)scene;
    const ufo_display *display = user;
    for (int i = 0; i < ufo_flying(discs); i++) {
        pose(display, ufo_flyer_at(discs, i));
        if (!is_crowded(display))
            ufo_show_flying(&display->layout, ufo_flyer_at(discs, i));
    }
}

static void on_leaving(ph_scene *scene, const void *flyer, void *user)
{
    (void)scene;
    const ufo_display *display = user;
    if (!is_crowded(display))
        ufo_show_leaving(&display->layout, flyer, hull_of(display, flyer));
}

static void mark_shot(ufo_display *display, ufo_outcome outcome, ph_vec3 through)
{
    display->shot = outcome;
    display->shot_at = ph_scene_time(display->layout.scene);
    display->shot_through = through;
}

static void on_shot(ph_scene *scene, const void *event, void *user)
{
    const ufo_shot *shot = event;
    ufo_display *display = user;
    if (!shot->flyer) {
        mark_shot(display, UFO_MISSED, ufo_aimed_at(&display->layout, shot->aim));
        ufo_show_miss(&display->layout, display->shot_through, shot->points);
        return;
    }
    ph_node hull = hull_of(display, shot->flyer);
    mark_shot(display, ufo_is_decoy(shot->flyer->launch.disc) ? UFO_HIT_DECOY : UFO_HIT,
              ph_world_position(scene, hull));
    ufo_show_hit(&display->layout, shot->flyer, hull, shot->points, shot->streak);
    if (shot->raised_multiplier)
        ph_play_sound(scene, &ph_sound_chime);
}

void ufo_show_refusal(ufo_display *display, ph_vec2 aim)
{
    mark_shot(display, UFO_REFUSED, ufo_aimed_at(&display->layout, aim));
    ph_play_sound(display->layout.scene, &ph_sound_refuse);
}

static void on_phase_changed(ph_scene *scene, const void *run, void *user)
{
    const ufo_display *display = user;
    if (ph_game_phase(scene) == PH_PLAYING)
        ph_play_sound(scene, &ph_sound_go);
    else if (ph_game_phase(scene) == PH_ROUND_OVER)
        ph_play_sound(scene, &ph_sound_chime);
    else if (ufo_stars_of(run) > 0)
        ufo_show_victory(&display->layout);
}

static void on_counted_down(ph_scene *scene, const void *run, void *user)
{
    (void)run;
    (void)user;
    ph_play_sound(scene, &ph_sound_tick);
}

static void open_display(ph_scene *scene, void *self)
{
    static const ph_prefab saucer = {.tag = "disc", .children = &ufo_saucer, .child_count = 1};
    static const ph_prefab balloon = {.tag = "disc", .children = &ufo_balloon, .child_count = 1};
    ufo_display *display = self;
    display->discs = ufo_discs_of(scene);
    display->discs->saucer = &saucer;
    display->discs->balloon = &balloon;
    ph_subscribe(scene, &ufo_field_changed, on_field_changed, display);
    ph_subscribe(scene, &ufo_disc_launched, on_launched, display);
    ph_subscribe(scene, &ufo_discs_moved, on_moved, display);
    ph_subscribe(scene, &ufo_disc_leaving, on_leaving, display);
    ph_subscribe(scene, &ufo_shot_fired, on_shot, display);
    ph_subscribe(scene, &ufo_phase_changed, on_phase_changed, display);
    ph_subscribe(scene, &ufo_counted_down, on_counted_down, display);
}

ufo_display *ufo_display_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(ufo_display), open_display};
    return ph_service_of(scene, &service);
}

ufo_flyer *ufo_disc_under(const ufo_display *display, const ph_click *click)
{
    ph_hit hit =
        ph_pick(click, (ph_filter){.layers = PH_LAYER(UFO_DISC_LAYER) | PH_LAYER(UFO_DECOY_LAYER)});
    return hit.found ? ph_factory_data(display->discs->factory, hit.owner) : NULL;
}

ufo_miss ufo_miss_of(const ufo_display *display, const ph_click *click)
{
    const ufo_layout *layout = &display->layout;
    ufo_miss miss = {ufo_aim_of(layout, click->ray)};
    for (int i = 0; i < ufo_flying(display->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(display->discs, i);
        if (!ufo_is_decoy(flyer->launch.disc))
            ufo_miss_compare(
                &miss, click->ray, flyer->number, ph_seen_at(click, hull_of(display, flyer)),
                ufo_drawn(layout, flyer->body.velocity), ufo_drawn_size(layout, flyer));
    }
    return miss;
}

void ufo_hover_discs(ufo_display *display, const ph_click *click)
{
    const ufo_flyer *flyer = click ? ufo_disc_under(display, click) : NULL;
    ph_set_glow(display->layout.scene, display->hovered, 0);
    display->hovered = flyer ? flyer->node : PH_NO_NODE;
    ph_set_glow(display->layout.scene, display->hovered, hover_glow);
}
