/* Keeps the picture in step with the model. */
#include "ufo/view/display.h"

#include "ufo/moves.h"
#include "ufo/view/feedback.h"
#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"
#include "ufo/view/threats.h"

#include <playhouse/effects.h>

/* With more discs than CROWD in the air, their trails and sounds would be too much. */
enum { CROWD = 16, GLOW_TICKS = 12 };

static const float hover_glow = 0.3F;

static bool is_crowded(const ufo_display *display) { return ufo_flying(display->discs) > CROWD; }

ph_node ufo_hull_of(const ufo_display *display, const ufo_flyer *flyer)
{
    return ph_find(display->discs->scene, flyer->node, "hull");
}

static void pose(const ufo_display *display, const ufo_flyer *flyer)
{
    const ufo_layout *layout = &display->layout;
    ph_scene *scene = layout->scene;
    ph_node hull = ufo_hull_of(display, flyer);
    ph_vec3 at = ufo_drawn(layout, flyer->body.position);
    float size = ufo_drawn_size(layout, flyer);
    if (flyer->leader && ufo_behaviour_of(flyer) == UFO_WEAK_POINT) {
        ph_transform ship = ph_world_transform(scene, ufo_hull_of(display, flyer->leader));
        at = ph_transform_point(&ship, ph_v3(flyer->slot.x * layout->frustum.right.x, flyer->slot.y,
                                             fabsf(flyer->slot.z)));
    }
    ph_set_position(scene, hull, ph_sub(at, flyer->body.position));
    ph_set_scale(scene, hull, ph_v3(size, size, size));
    ph_set_rotation(scene, hull,
                    ufo_saucer_pose(flyer->launch.disc, ph_sub(layout->camera.position, at),
                                    flyer->body.velocity));
    if (ph_same_node(flyer->node, display->hovered))
        return;
    /* It glows as it arrives, and more and more before it acts. */
    float warned = (float)(flyer->age - flyer->warned_at) / UFO_WARNING_TICKS;
    if (flyer->age <= GLOW_TICKS)
        ph_set_glow(scene, flyer->node, 1 - (float)flyer->age / GLOW_TICKS);
    else if (ufo_behaviour_of(flyer))
        ph_set_glow(scene, flyer->node, flyer->warned_at ? 0.6F * ph_min(warned, 1) : 0);
}

static void lay_out(ufo_display *display)
{
    display->layout = ufo_layout_for(display->discs, display->window, display->beam);
    ufo_move_layout(&display->layout, display->ahead);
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

void ufo_travel_to(ufo_display *display, float ahead, float seconds)
{
    ph_scene *scene = display->discs->scene;
    ph_cancel(scene, display->travel);
    display->heading_for = ahead;
    if (seconds > 0 && !ufo_reduces_motion(scene)) {
        display->travel =
            ph_run(scene, PH_NO_NODE,
                   ph_float_to(&display->ahead, ahead, .seconds = seconds, .ease = PH_EASE_SINE));
    } else {
        display->ahead = ahead;
        lay_out(display);
    }
}

static void on_field_changed(ph_scene *scene, const void *event, void *user)
{
    const ufo_field *field = &((const ufo_discs *)event)->field;
    ufo_display *display = user;
    const ufo_field *shown = &display->layout.field;
    bool first = display->layout.scene == NULL;
    if (first || memcmp(shown, field, sizeof *field) != 0)
        ufo_set_scenery(scene, field);
    lay_out(display);
}

static void on_launched(ph_scene *scene, const void *event, void *user)
{
    const ufo_flyer *flyer = event;
    ufo_display *display = user;
    ph_node hull = ufo_hull_of(display, flyer);
    ufo_behaviour behaviour = ufo_behaviour_of(flyer);
    ufo_style_disc(scene, hull, flyer->launch.disc);
    if (ufo_is_dark(&display->layout.field) || behaviour == UFO_MOTHERSHIP)
        ufo_light_disc(scene, hull, flyer->launch.disc);
    pose(display, flyer);
    bool in_formation = flyer->leader && behaviour != UFO_WEAK_POINT;
    if (!in_formation && ph_same_node(display->first_seen[behaviour], PH_NO_NODE))
        display->first_seen[behaviour] = flyer->node;
    if (behaviour) {
        ufo_show_threat_arriving(&display->layout, flyer, hull);
        ufo_show_threat_flying(&display->layout, flyer, hull);
    }
    if (!is_crowded(display) && flyer->generation == 0)
        ufo_show_arriving(&display->layout, flyer);
}

static void on_moved(ph_scene *scene, const void *discs, void *user)
{
    ufo_display *display = user;
    display->hurt = ph_max(display->hurt - PH_TICK_SECONDS, 0);
    if (display->ahead != display->layout.ahead) {
        ufo_move_layout(&display->layout, display->ahead);
        *ph_scene_camera(scene) = display->layout.camera;
    }
    for (int i = 0; i < ufo_flying(discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(discs, i);
        pose(display, flyer);
        if (ufo_behaviour_of(flyer))
            ufo_show_threat_flying(&display->layout, flyer, ufo_hull_of(display, flyer));
        if (!is_crowded(display) && display->discs->stopped == 0)
            ufo_show_flying(&display->layout, flyer);
    }
}

static void on_escaped(ph_scene *scene, const void *event, void *user)
{
    const ufo_flyer *flyer = event;
    ufo_display *display = user;
    /* Not again until it has half faded, so that it never flickers. */
    if (!ufo_is_decoy(flyer->launch.disc) && flyer->launch.disc->damage > 0 && display->hurt < 0.5F)
        display->hurt = 1;
    if (ufo_behaviour_of(flyer) == UFO_MISSILE) {
        ph_play_sound(scene, &ph_sound_explosion);
        ph_shake(scene, 0.7F);
    }
}

static void on_leaving(ph_scene *scene, const void *flyer, void *user)
{
    (void)scene;
    const ufo_display *display = user;
    if (!is_crowded(display))
        ufo_show_leaving(&display->layout, flyer, ufo_hull_of(display, flyer));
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
    if (!shot->flyer && shot->beam)
        return;
    if (!shot->flyer) {
        mark_shot(display, UFO_MISSED, ufo_aimed_at(&display->layout, shot->aim));
        ufo_show_miss(&display->layout, display->shot_through, shot->points);
        return;
    }
    ph_node hull = ufo_hull_of(display, shot->flyer);
    if (shot->blow != UFO_BLASTED && !shot->beam)
        mark_shot(display, ufo_is_decoy(shot->flyer->launch.disc) ? UFO_HIT_DECOY : UFO_HIT,
                  ph_world_position(scene, hull));
    if (shot->blow == UFO_DENTED) {
        ufo_show_dent(&display->layout, hull, shot->beam);
    } else {
        ufo_show_hit(&display->layout, shot->flyer, hull, shot->points, shot->streak);
        ufo_show_threat_downed(&display->layout, shot->flyer, hull);
    }
    if (shot->raised_multiplier)
        ph_play_sound(scene, &ph_sound_chime);
}

void ufo_show_refusal(ufo_display *display, ph_vec2 aim)
{
    mark_shot(display, UFO_REFUSED, ufo_aimed_at(&display->layout, aim));
    ph_play_sound(display->layout.scene, &ph_sound_refuse);
}

static void on_phase_changed(ph_scene *scene, const void *event, void *user)
{
    const ufo_run *run = event;
    ufo_display *display = user;
    float ahead = run->schedule.round[ph_game_phase(scene) == PH_ROUND_OVER].travel;
    if (ahead != display->heading_for)
        ufo_travel_to(display, ahead, 2.8F);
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
    ph_subscribe(scene, &ufo_disc_escaped, on_escaped, display);
    ufo_watch_threats(scene, &display->layout);
    ph_subscribe(scene, &ufo_shot_fired, on_shot, display);
    ph_subscribe(scene, &ufo_phase_changed, on_phase_changed, display);
    ph_subscribe(scene, &ufo_counted_down, on_counted_down, display);
}

ufo_display *ufo_display_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(ufo_display), open_display};
    return ph_service_of(scene, &service);
}

ufo_flyer *ufo_disc_under(const ufo_display *display, const ph_click *click, bool *open_side)
{
    ph_hit hit =
        ph_pick(click, (ph_filter){.layers = PH_LAYER(UFO_DISC_LAYER) | PH_LAYER(UFO_DECOY_LAYER)});
    ph_scene *scene = display->discs->scene;
    *open_side = !ph_same(hit.tag, "shield");
    /* An outline is spawned below its disc, and so is its own owner. */
    while (ph_exists(scene, ph_parent(scene, hit.owner)))
        hit.owner = ph_parent(scene, hit.owner);
    return hit.found ? ph_factory_data(display->discs->factory, hit.owner) : NULL;
}

ufo_miss ufo_miss_of(const ufo_display *display, const ph_click *click)
{
    const ufo_layout *layout = &display->layout;
    ufo_miss miss = {ufo_aim_of(layout, click->ray)};
    for (int i = 0; i < ufo_flying(display->discs); i++) {
        const ufo_flyer *flyer = ufo_flyer_at(display->discs, i);
        if (!ufo_is_decoy(flyer->launch.disc) && !flyer->closed)
            ufo_miss_compare(
                &miss, click->ray, flyer->number, ph_seen_at(click, ufo_hull_of(display, flyer)),
                ufo_drawn_velocity(layout, flyer->body.velocity), ufo_drawn_size(layout, flyer));
    }
    return miss;
}

void ufo_hover_discs(ufo_display *display, const ph_click *click)
{
    bool open_side;
    const ufo_flyer *flyer = click ? ufo_disc_under(display, click, &open_side) : NULL;
    ph_set_glow(display->layout.scene, display->hovered, 0);
    display->hovered = flyer ? flyer->node : PH_NO_NODE;
    ph_set_glow(display->layout.scene, display->hovered, hover_glow);
}
