/* A small game that uses every control, and reports what each has added up to. */
#ifndef TESTS_SUPPORT_ROVER_H
#define TESTS_SUPPORT_ROVER_H

#include <playhouse/playhouse.h>

typedef struct rover {
    ph_node body;
    ph_vec3 at, aim;
    ph_vec2 look;
    float wheel;
    int jumps, landings, firing, keys, clicks, drops, cancels;
    bool locked;
} rover;

static void rover_load(ph_scene *scene, void *self)
{
    rover *r = self;
    *ph_scene_camera(scene) = (ph_camera){.position = {0, 12, 12}};
    r->body = ph_spawn(scene, &(ph_prefab){.mesh = &ph_sphere, .color = PH_GOLD});
}

static void rover_tick(ph_scene *scene, void *self)
{
    rover *r = self;
    r->at = ph_add(r->at, ph_times(ph_ground_movement(scene), 1.0F / PH_TICK_RATE));
    ph_set_position(scene, r->body, r->at);
    r->jumps += ph_pressed(scene, "jump");
    r->landings += ph_released(scene, "jump");
    r->firing += ph_held(scene, "fire");
    r->wheel += ph_wheel(scene);
    r->look = ph_v2(r->look.x + ph_look_motion(scene).x, r->look.y + ph_look_motion(scene).y);
    r->locked ^= ph_pressed(scene, "l");
    ph_lock_pointer(scene, r->locked);
    ph_ray ray;
    if (ph_held(scene, "mouse-left") && ph_pointer_ray(scene, &ray))
        r->aim = ph_ray_at(ray, 10);
}

static void rover_report(ph_scene *scene, const void *self, ph_report *report)
{
    (void)scene;
    const rover *r = self;
    const struct {
        const char *key;
        float value;
    } numbers[] = {{"x", r->at.x},
                   {"z", r->at.z},
                   {"aim", r->aim.x},
                   {"yaw", r->look.x},
                   {"pitch", r->look.y},
                   {"wheel", r->wheel},
                   {"jumps", (float)r->jumps},
                   {"landings", (float)r->landings},
                   {"firing", (float)r->firing}};
    for (int i = 0; i < PH_COUNT(numbers); i++)
        ph_report_number(report, numbers[i].key, numbers[i].value);
}

static const ph_binding rover_bindings[] = {
    {"jump", "space pad-a"}, {"fire", "f mouse-right pad-rt", PH_ICON_STAR}, {0}};

static const ph_game rover_game = {
    .id = "rover",
    .controller = {sizeof(rover), rover_load, .tick = rover_tick, .bindings = rover_bindings},
    .report = rover_report};

#endif
