#include "ufo/view/scenery.h"

#include <playhouse/camera.h>
#include <playhouse/landscape.h>

/* How far a place is outside the wedge that discs fly over and the player sees them through. */
static float beyond_field(float x, float z)
{
    float sides = (fabsf(x) - (z + 26) * 0.86F) * 0.75F;
    float back = z - UFO_BACK;
    float wander = 3 + 3 * ph_noise(5, x / 11, z / 11);
    return ph_max(sides, back) - wander;
}

/* Hills rise from the edge of the field, and part in the middle to leave sky behind the discs. */
static float hills(float x, float z, float height)
{
    float beyond = beyond_field(x, z);
    float flanks = 3 + 10 * ph_smoothstep(10, 70, fabsf(x));
    return ph_smoothstep(2, 34, beyond) * ph_max(flanks + height, 1);
}

static float sculpt_lake(float x, float z, float height)
{
    float bank = ph_lerp(-2.2F, 0.9F, ph_smoothstep(-7, 3.5F, beyond_field(x, z)));
    return UFO_SURFACE + bank + hills(x, z, height);
}

static float sculpt_meadow(float x, float z, float height)
{
    return UFO_SURFACE + hills(x, z, height);
}

static float woods(float x, float z) { return ph_smoothstep(2, 5, beyond_field(x, z)); }

void ufo_set_scenery(ph_scene *scene, const ufo_field *field)
{
    static const ph_daylight daylights[] = {
        [UFO_DAY] = PH_DAY, [UFO_MORNING] = PH_MORNING, [UFO_EVENING] = PH_EVENING};
    bool lake = field->ground == UFO_LAKE;
    ph_set_landscape(scene, &(ph_landscape){.seed = 11,
                                            .center = {0, 22},
                                            .size = 240,
                                            .hills = 5,
                                            .sculpt = lake ? sculpt_lake : sculpt_meadow,
                                            .woods = woods,
                                            .water = lake,
                                            .water_level = UFO_SURFACE,
                                            .daylight = daylights[field->light]});
}

void ufo_set_camera(ph_scene *scene, const ufo_lens *lens)
{
    ph_vec3 target = ph_add(lens->eye, ph_times(lens->forward, ph_length(lens->eye)));
    *ph_scene_camera(scene) = (ph_camera){lens->eye, target, lens->fov, UFO_ASPECT};
}
