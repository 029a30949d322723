#include "river/view/boat.h"

#include "river/view/boat_mesh.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

static const char *const oar_names[] = {"front oar", "back oar"};

static const ph_sound dip = {
    .tones = {{PH_NOISE, 900, 2200, 0.3F, .attack = 0.08F, .volume = 0.16F},
              {PH_TRIANGLE, 150, 110, 0.12F, .attack = 0.02F, .volume = 0.1F}}};

/* Up to three sit in line. More sit in a zigzag, so that all can be seen from any side. */
static float seat_gap(int seats) { return seats <= 3 ? 1.1F : 0.74F; }

ph_vec3 river_seat(int seats, int seat)
{
    float z = seats <= 3 ? 0 : seat % 2 ? 0.44F : -0.44F;
    return ph_v3(((float)seat - (float)(seats - 1) / 2) * seat_gap(seats), RIVER_FLOOR + 0.16F, z);
}

ph_vec2 river_boat_reach(int seats)
{
    return ph_v2((float)(seats - 1) * seat_gap(seats) / 2 + (seats <= 3 ? 1.2F : 1.45F),
                 seats <= 3 ? 0.78F : 1.2F);
}

/* `sweep` is in degrees towards +x and `dipped` in degrees downwards; `out` goes from 0, where the
 * oars lie along the gunwale, to 1. */
static void hold_oars(ph_scene *scene, ph_node boat, float out, float sweep, float dipped)
{
    float yaw = ph_lerp(-72, sweep, out);
    float pitch = ph_lerp(6, dipped, out);
    for (int i = 0; i < 2; i++)
        ph_set_rotation(scene, ph_find(scene, boat, oar_names[i]),
                        ph_quat_euler(ph_v3(pitch, i ? 180 - yaw : yaw, 0)));
}

ph_node river_boat_spawn(ph_scene *scene, int seats, ph_vec3 position)
{
    ph_vec2 reach = river_boat_reach(seats);
    const ph_prefab oars[] = {
        {oar_names[0], .position = {0.3F, RIVER_GUNWALE + 0.1F, reach.y}, .mesh = &river_oar},
        {oar_names[1], .position = {0.3F, RIVER_GUNWALE + 0.1F, -reach.y}, .mesh = &river_oar}};
    const ph_prefab hull[] = {{"hull", .mesh = river_hull(seats), PH_CHILDREN(oars)}};
    const ph_prefab parts[] = {
        {"rocker", PH_CHILDREN(hull)},
        {.collider = {PH_BOX, {2 * reach.x, 0.6F, 2 * reach.y}, {0, 0.2F, 0}}}};
    /* The root's own collider is the front of the hull, which passengers never hide. */
    ph_node boat = ph_spawn(
        scene,
        &(ph_prefab){.tag = "boat",
                     .position = position,
                     PH_CHILDREN(parts),
                     .collider = {PH_BOX, {reach.x, 0.6F, 0.4F}, {0, 0.22F, reach.y - 0.1F}}});
    hold_oars(scene, boat, 0, 0, 0);
    ph_node bobbing = ph_find(scene, boat, "hull");
    ph_run(scene, bobbing,
           PH_FOREVER(ph_move_to(ph_v3(0, 0.035F, 0), .seconds = 1.1F, .ease = PH_EASE_SINE,
                                 .yoyo = true)));
    ph_run(scene, bobbing,
           PH_FOREVER(ph_rotate_to(ph_v3(2, 0, 0.6F), .seconds = 1.5F, .ease = PH_EASE_SINE),
                      ph_rotate_to(ph_v3(-2, 0, -0.6F), .seconds = 1.5F, .ease = PH_EASE_SINE)));
    return boat;
}

/* Whether this step went past a multiple of `period`, counted from `offset`. */
static bool struck(ph_progress progress, float period, float offset)
{
    float now = progress.elapsed - offset;
    return floorf(now / period) > floorf((now - progress.step) / period);
}

static bool row(ph_scene *scene, ph_node boat, ph_progress progress, void *user)
{
    float heading = *(const float *)user;
    float out = ph_smoothstep(0, 0.12F, progress.t) * ph_smoothstep(1, 0.9F, progress.t);
    float phase = 2 * PH_PI * progress.elapsed / PH_STROKE_SECONDS;
    /* The blades reach ahead through the air for half a stroke, then pull through the water. */
    hold_oars(scene, boat, out, -36 * heading * ph_cos(phase), 17 - 15 * ph_sin(phase));
    ph_vec3 lean = {3 * ph_sin(phase / 2), 0, heading * (1 - 2.2F * ph_sin(phase))};
    ph_set_rotation(scene, boat, ph_quat_euler(ph_times(lean, out)));

    ph_vec3 at = ph_position(scene, boat);
    if (struck(progress, 0.14F, 0) && out > 0.5F)
        ph_emit(scene, &(ph_burst){PH_RIPPLE,
                                   {at.x - heading * 0.7F, 0.03F, at.z},
                                   .color = ph_color_fade(PH_WHITE, 0.6F),
                                   .size = 3.2F,
                                   .seconds = 1.1F});
    if (struck(progress, PH_STROKE_SECONDS, 0.6F * PH_STROKE_SECONDS)) {
        ph_play_sound(scene, &dip);
        for (int i = 0; i < 2; i++) {
            ph_transform oar = ph_world_transform(scene, ph_find(scene, boat, oar_names[i]));
            ph_vec3 blade = ph_transform_point(&oar, ph_v3(0, 0, 1.25F));
            blade.y = 0.03F;
            ph_emit(scene, &(ph_burst){PH_SPLASH, blade, .count = 7, .speed = 2.2F, .size = 0.09F});
            ph_emit(scene, &(ph_burst){PH_RIPPLE, blade, .size = 1.2F});
        }
    }
    return true;
}

static void level(ph_scene *scene, ph_node boat, void *user)
{
    (void)user;
    ph_set_rotation(scene, boat, PH_NO_ROTATION);
    hold_oars(scene, boat, 0, 0, 0);
}

void river_boat_row(ph_scene *scene, ph_node boat, ph_vec3 to, int strokes, ph_callback *landed,
                    void *user)
{
    static const float headings[] = {-1, 1};
    const float *heading = &headings[to.x > ph_position(scene, boat).x];
    float seconds = (float)strokes * PH_STROKE_SECONDS;
    ph_run(scene, boat,
           PH_SEQUENCE(PH_PARALLEL(ph_move_to(to, .seconds = seconds, .ease = PH_EASE_SINE),
                                   ph_custom(row, .user = (void *)heading, .seconds = seconds)),
                       ph_call(level, NULL), ph_call(landed, user)));
}

void river_boat_halt(ph_scene *scene, ph_node boat)
{
    ph_cancel_all(scene, boat);
    level(scene, boat, NULL);
}

void river_boat_rock(ph_scene *scene, ph_node boat)
{
    ph_node rocker = ph_find(scene, boat, "rocker");
    ph_cancel_all(scene, rocker);
    ph_run(
        scene, rocker,
        PH_SEQUENCE(
            PH_PARALLEL(ph_move_to(ph_v3(0, -0.08F, 0), .seconds = 0.1F),
                        ph_rotate_to(ph_v3(7, 0, 0), .seconds = 0.1F)),
            PH_PARALLEL(ph_move_to(ph_v3(0, 0, 0), .seconds = 0.5F, .ease = PH_EASE_BACK),
                        ph_rotate_to(ph_v3(0, 0, 0), .seconds = 1.1F, .ease = PH_EASE_ELASTIC))));
    ph_vec3 at = ph_position(scene, boat);
    ph_emit(scene, &(ph_burst){PH_RIPPLE, {at.x, 0.03F, at.z}, .size = 5, .seconds = 1});
}
