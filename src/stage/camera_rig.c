/* Follow, orbit and first-person cameras. Each is a boom that points back from a focus; in the
 * first person its length is zero. */
#include "camera.h"
#include "stage.h"

#include <playhouse/collide.h>

/* The camera is kept this far from walls, so that the near plane does not cut into them. */
static const float clearance = 0.3F;
static const float steepest_pitch = 85;
static const float boom_seconds = 0.35F;
static const float swing_seconds = 0.4F;

typedef struct rig_state {
    ph_time time;
    ph_vec3 origin; /* of the node */
    ph_vec3 focus;
    float yaw;  /* without what the player has added */
    float boom; /* the fraction of its length that is free */
} rig_state;

typedef struct live_rig {
    ph_camera_rig desc; /* with its defaults filled in */
    bool started;
    float turned; /* by ph_turn_camera */
    float zoom;   /* multiplies the distance */
    rig_state state;
} live_rig;

static const ph_service rig_service = {sizeof(live_rig)};

/* The fraction of the way to its target that something with this lag covers in `seconds`. */
static float catch_up(float seconds, float lag) { return lag > 0 ? 1 - ph_exp(-seconds / lag) : 1; }

/* The same angle, from -180 to 180. */
static float wrapped(float degrees) { return degrees - 360 * floorf(degrees / 360 + 0.5F); }

/* The fraction of the way from `from` to `to` that the camera can go. */
static float free_fraction(ph_scene *scene, const live_rig *r, ph_vec3 from, ph_vec3 to)
{
    float length = ph_distance(from, to);
    if (!(length > 0))
        return 1;
    ph_filter walls = {r->desc.layers, .ignore = r->desc.node, .skip_characters = true};
    /* A fixed point is often inside the thing that it is meant to show. */
    if (!walls.ignore.slot)
        walls.ignore = ph_overlap(scene, (ph_volume){PH_SPHERE, from, {0.01F}}, walls).owner;
    ph_hit hit =
        ph_sweep(scene, (ph_volume){PH_SPHERE, from, {2 * clearance}}, ph_sub(to, from), walls);
    return hit.found ? hit.distance / length : 1;
}

/* Moves the state after the node. Returns true if the camera must cut. */
static bool track_node(ph_scene *scene, const live_rig *r, rig_state *state, float seconds)
{
    const ph_camera_rig *desc = &r->desc;
    uint32_t slot = ph_nodes_slot(&scene->nodes, desc->node);
    bool cut = !r->started;
    if (slot) {
        ph_transform world = ph_nodes_place(&scene->nodes, slot, 1).world;
        /* A step starts a node from where the last one left it, unless it was teleported. */
        ph_vec3 began = ph_nodes_place(&scene->nodes, slot, 0).world.origin;
        cut |=
            ph_distance(began, state->origin) > 1e-3F && ph_distance(began, world.origin) < 1e-3F;
        state->origin = world.origin;
        if (desc->behind) {
            float facing = desc->yaw + ph_degrees(ph_atan2(world.z.x, -world.z.z));
            state->yaw +=
                wrapped(facing - state->yaw) * (cut ? 1 : catch_up(seconds, swing_seconds));
        }
    }
    state->yaw = wrapped(state->yaw + desc->spin * seconds);
    ph_vec3 aim = ph_add(state->origin, desc->offset);
    ph_vec3 lagging = ph_mix(aim, state->focus, cut ? 0 : 1 - catch_up(seconds, desc->lag));
    state->focus = ph_mix(aim, lagging, free_fraction(scene, r, aim, lagging));
    return cut;
}

static bool drive(ph_scene *scene, ph_camera *camera, bool keep)
{
    live_rig *r = ph_service_of(scene, &rig_service);
    rig_state state = r->state;
    float seconds = (float)ph_seconds(scene->time - state.time);
    state.time = scene->time;
    bool cut = track_node(scene, r, &state, seconds);

    float yaw = ph_radians(state.yaw + r->turned);
    float pitch = ph_radians(r->desc.pitch);
    ph_vec3 forward = {ph_sin(yaw) * ph_cos(pitch), -ph_sin(pitch), -ph_cos(yaw) * ph_cos(pitch)};
    float length = r->desc.distance * r->zoom;
    ph_vec3 furthest = ph_sub(state.focus, ph_times(forward, length));
    /* Coming closer would not change an orthographic picture. */
    float free = camera->orthographic > 0 ? 1 : free_fraction(scene, r, state.focus, furthest);
    state.boom = ph_min(free, ph_lerp(state.boom, free, cut ? 1 : catch_up(seconds, boom_seconds)));

    camera->position = ph_mix(state.focus, furthest, state.boom);
    camera->target = ph_add(camera->position, ph_times(forward, ph_max(length * state.boom, 1)));
    if (keep) {
        r->state = state;
        r->started = true;
    }
    return cut;
}

typedef enum rig_kind { FOLLOW, ORBIT, FIRST_PERSON } rig_kind;

static void start_rig(ph_scene *scene, const ph_camera_rig *given, rig_kind kind)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(given))
        return;
    ph_camera_rig desc = *given;
    if (!ph_is_finite(desc.offset) || !ph_is_finite(ph_v3(desc.yaw, desc.pitch, desc.spin)) ||
        !(desc.distance >= 0 && desc.distance <= 1e6F && desc.lag >= 0)) {
        ph_refuse(scene,
                  "a camera rig's numbers must be finite, and its distance and lag not negative");
        return;
    }
    if (desc.node.slot && ph_is_zero(desc.offset))
        desc.offset.y = kind == FIRST_PERSON ? 1.5F : 1;
    if (desc.pitch == 0 && kind != FIRST_PERSON)
        desc.pitch = 25;
    desc.pitch = ph_clamp(desc.pitch, -steepest_pitch, steepest_pitch);
    desc.distance = kind == FIRST_PERSON ? 0 : ph_positive_or(desc.distance, 10);
    desc.lag = kind != FOLLOW ? 0 : ph_positive_or(desc.lag, 0.15F);
    desc.behind &= kind == FOLLOW;
    *(live_rig *)ph_service_of(scene, &rig_service) =
        (live_rig){desc, .zoom = 1, .state = {scene->time, .yaw = desc.yaw}};
    ph_set_camera_driver(scene, drive);
}

void ph_follow_camera(ph_scene *scene, const ph_camera_rig *rig) { start_rig(scene, rig, FOLLOW); }
void ph_orbit_camera(ph_scene *scene, const ph_camera_rig *rig) { start_rig(scene, rig, ORBIT); }
void ph_first_person_camera(ph_scene *scene, const ph_camera_rig *rig)
{
    start_rig(scene, rig, FIRST_PERSON);
}

/* NULL, with a message, if the call is a mistake. */
static live_rig *rig_to_change(ph_scene *scene, float amount, const char *caller)
{
    live_rig *r = ph_service_of(scene, &rig_service);
    if (!r || (r->started && isfinite(amount)))
        return r;
    ph_refuse(scene, "%s needs finite numbers, and a rig such as ph_orbit_camera", caller);
    return NULL;
}

void ph_turn_camera(ph_scene *scene, ph_vec2 degrees)
{
    live_rig *r = rig_to_change(scene, degrees.x + degrees.y, __func__);
    if (!r)
        return;
    r->turned = wrapped(r->turned + degrees.x);
    r->desc.pitch = ph_clamp(r->desc.pitch - degrees.y, -steepest_pitch, steepest_pitch);
}

void ph_zoom_camera(ph_scene *scene, float steps)
{
    live_rig *r = rig_to_change(scene, steps, __func__);
    if (!r)
        return;
    float zoom = ph_clamp(r->zoom * ph_exp(-0.1F * ph_clamp(steps, -99, 99)), 0.25F, 4);
    ph_scene_camera(scene)->orthographic *= zoom / r->zoom;
    r->zoom = zoom;
}
