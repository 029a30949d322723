/* Shapes the landscape, places the camera, and stands things on the ground. */
#include "marks/view/meadow.h"

#include "marks/model/route.h"

#include <playhouse/playhouse.h>

#define WATER_LEVEL (-1.15F)

/* Under 1 inside the ellipse, and growing with the distance from its centre. */
static float oval(float x, float z, ph_vec2 center, ph_vec2 radius)
{
    return ph_length(ph_v3((x - center.x) / radius.x, 0, (z - center.y) / radius.y));
}

/* Under 1 on the open ground, which goes on under the camera because tall windows show it. */
static float from_open(float x, float z)
{
    return oval(x, ph_min(z, -1), ph_v2(0, -1), ph_v2(22, 17));
}

static float from_lake(float x, float z)
{
    return oval(x, z, ph_v2(-13, -32), ph_v2(21, 13)) + 0.12F * ph_noise(5, x / 6, z / 6);
}

static float from_shrine(float x, float z) { return ph_distance(ph_v3(x, 0, z), MARKS_SHRINE); }

static float sculpt(float x, float z, float hills)
{
    float rolling = 0.5F + 1.25F * ph_noise(11, x / 9, z / 9) + 0.2F * ph_noise(12, x / 4, z / 4);
    rolling = ph_lerp(0.7F, ph_max(rolling, -0.3F), ph_smoothstep(2.6F, 7, from_shrine(x, z)));
    float height = ph_lerp(rolling, 2 + hills, ph_smoothstep(1, 2, from_open(x, z)));
    return ph_lerp(WATER_LEVEL - 1.6F, height, ph_smoothstep(0.6F, 1.2F, from_lake(x, z)));
}

/* A track that winds away from the shrine. */
static float track(float x, float z)
{
    float aside = fabsf(x - 2.4F * ph_sin((8 - z) / 4.5F) - ph_max(8 - z, 0) * 0.32F);
    return 0.8F * (1 - ph_smoothstep(0.4F, 1.5F, aside));
}

static float track_and_yard(float x, float z)
{
    return ph_max(1 - ph_smoothstep(2.4F, 3.6F, from_shrine(x, z)), track(x, z));
}

static float woods(float x, float z) { return ph_smoothstep(1, 1.12F, from_open(x, z)); }

void marks_show_meadow(ph_scene *scene, bool battle)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 23,
                                            .hills = 4,
                                            .sculpt = sculpt,
                                            .bareness = battle ? track_and_yard : track,
                                            .woods = woods,
                                            .water = true,
                                            .water_level = WATER_LEVEL,
                                            .daylight = battle ? PH_MORNING : PH_DAY});
    marks_frame_meadow(scene, battle, ph_v2(16, 9));
}

void marks_frame_meadow(ph_scene *scene, bool battle, ph_vec2 window)
{
    static const ph_camera low = {{0, 9, 20}, {0, 1.2F, -3}, .fov = 56, .aspect = 1.1F};
    static const ph_camera high = {{0, 19, 26}, {0, 0, -1.6F}, .fov = 36, .aspect = 1.55F};
    /* The field is wider than it is deep, so an upright window sees more of it from the side. */
    static const ph_camera side = {
        {33, 39, -2.4F}, {2, 0, -2.4F}, .fov = 39, .aspect = 0.74F, .covered.top = 0.1F};
    ph_cut_to(scene, !battle ? low : window.x < 0.9F * window.y ? side : high);
}

ph_vec3 marks_on_ground(ph_scene *scene, ph_vec3 point)
{
    return ph_v3(point.x, ph_ground_height(scene, point.x, point.z), point.z);
}

ph_vec3 marks_body_place(ph_scene *scene, ph_vec3 point)
{
    return ph_v3(0, ph_ground_height(scene, point.x, point.z), 0);
}

ph_node marks_add_body(ph_scene *scene, ph_node node, const ph_prefab *prefab)
{
    ph_node body = ph_spawn_in(scene, node, prefab);
    ph_teleport(scene, body, marks_body_place(scene, ph_position(scene, node)));
    return body;
}

ph_node marks_body_of(const ph_scene *scene, ph_node node) { return ph_first_child(scene, node); }
