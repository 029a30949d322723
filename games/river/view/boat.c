/* Spawns the boat, and animates its hull and oars. */
#include "river/view/boat.h"

#include "river/view/boat_mesh.h"

#include <playhouse/effects.h>
#include <playhouse/figures.h>

static const char *const oar_names[] = {"front oar", "back oar"};

static const ph_sound dip = {
    .tones = {{PH_NOISE, 900, 2200, 0.3F, .attack = 0.08F, .volume = 0.16F},
              {PH_TRIANGLE, 150, 110, 0.12F, .attack = 0.02F, .volume = 0.1F}}};

/* `sweep` is in degrees towards +x and `dipped` in degrees downwards; `out` goes from 0, where the
 * oars lie along the rim, to 1. */
static void hold_oars(ph_scene *scene, ph_node boat, float out, float sweep, float dipped)
{
    float yaw = ph_lerp(-72, sweep, out);
    float pitch = ph_lerp(6, dipped, out);
    for (int i = 0; i < 2; i++)
        ph_set_rotation(scene, ph_find(scene, boat, oar_names[i]),
                        ph_quat_euler(ph_v3(pitch, i ? 180 - yaw : yaw, 0)));
}

ph_node river_party_spawn(ph_scene *scene, int seats)
{
    ph_vec2 half = river_boat_half_size(seats);
    /* The boat's own colliders are its two ends, which are well clear of the passengers. The deck
     * between them is a node apart, since a click there may be meant for a passenger. */
    const ph_vec3 end = {0.9F, 0.8F, 1.3F};
    const ph_prefab parts[] = {
        {.layer = RIVER_LAYER_BOAT, .collider = {PH_BOX, end, {half.x - 0.3F, 0.4F, 0}}}};
    ph_node boat =
        ph_spawn(scene, &(ph_prefab){.tag = "boat",
                                     .layer = RIVER_LAYER_BOAT,
                                     PH_CHILDREN(parts),
                                     .collider = {PH_BOX, end, {0.3F - half.x, 0.4F, 0}}});
    ph_spawn_in(
        scene, boat,
        &(ph_prefab){.tag = "deck",
                     .layer = RIVER_LAYER_BOAT,
                     .collider = {PH_BOX, {2 * half.x - 1, 0.6F, 2 * half.y}, {0, 0.2F, 0}}});
    return boat;
}

ph_node river_boat_spawn(ph_scene *scene, int seats, ph_vec3 position)
{
    ph_vec2 half = river_boat_half_size(seats);
    const ph_prefab oars[] = {
        {oar_names[0], .position = {0.3F, RIVER_RIM + 0.1F, half.y}, .mesh = &river_oar},
        {oar_names[1], .position = {0.3F, RIVER_RIM + 0.1F, -half.y}, .mesh = &river_oar}};
    const ph_prefab hull[] = {{"hull", .mesh = river_hull(seats), PH_CHILDREN(oars)}};
    ph_node boat = river_party_spawn(scene, seats);
    ph_teleport(scene, boat, position);
    ph_spawn_in(scene, boat, &(ph_prefab){"rocker", PH_CHILDREN(hull)});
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
static bool just_passed(ph_progress progress, float period, float offset)
{
    float now = progress.elapsed - offset;
    return floorf(now / period) > floorf((now - progress.step) / period);
}

static bool row(ph_scene *scene, ph_node boat, ph_progress progress, void *user)
{
    float heading = *(const float *)user;
    float out = ph_smoothstep(0, 0.12F, progress.t) * (1 - ph_smoothstep(0.9F, 1, progress.t));
    float phase = 2 * PH_PI * progress.elapsed / PH_STROKE_SECONDS;
    /* The blades reach ahead through the air for half a stroke, then pull through the water. */
    hold_oars(scene, boat, out, -36 * heading * ph_cos(phase), 17 - 15 * ph_sin(phase));
    ph_vec3 lean = {3 * ph_sin(phase / 2), 0, heading * (1 - 2.2F * ph_sin(phase))};
    ph_set_rotation(scene, boat, ph_quat_euler(ph_times(lean, out)));

    ph_vec3 at = ph_position(scene, boat);
    if (just_passed(progress, 0.14F, 0) && out > 0.5F)
        ph_emit(scene, &(ph_burst){PH_RIPPLE,
                                   {at.x - heading * 0.7F, 0.03F, at.z},
                                   .color = ph_color_fade(PH_WHITE, 0.6F),
                                   .size = 3.2F,
                                   .seconds = 1.1F});
    if (just_passed(progress, PH_STROKE_SECONDS, 0.6F * PH_STROKE_SECONDS)) {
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

void river_boat_row(ph_scene *scene, ph_node boat, ph_vec3 to, float seconds, ph_callback *landed,
                    void *user)
{
    static const float headings[] = {-1, 1};
    const float *heading = &headings[to.x > ph_position(scene, boat).x];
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
    if (!ph_exists(scene, rocker))
        return;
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
