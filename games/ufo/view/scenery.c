/* Shapes the lake and the meadow. */
#include "ufo/view/scenery.h"

#include <playhouse/landscape.h>

/* The land is laid out for a player who faces north, and turned round for one who faces south. */

/* How far a place is outside the wedge of land that lies under the field. */
static float beyond_field(float x, float z)
{
    float sides = (fabsf(x) - (26 - z) * 0.8F) * 0.78F;
    float back = -z - (UFO_BACK + 5 + 14 * ph_smoothstep(52, 8, fabsf(x - 6)));
    return ph_max(sides, back) - 3 - 3 * ph_noise(5, x / 11, z / 11);
}

/* How far it is up the bank that the player stands on, which curves forward at both sides. */
static float up_near_bank(float x, float z)
{
    float bay = ph_length(ph_v3(x * 0.85F, 0, ph_max(z + 12, 0)));
    return bay - 21.5F + 0.7F * ph_noise(6, x / 3.5F, z / 3.5F);
}

/* Hills rise from the edge of the field, and part in the middle to leave sky behind the discs. */
static float hills(float x, float z, float height)
{
    float flanks = 1 + 11 * ph_smoothstep(25, 85, fabsf(x));
    return ph_smoothstep(2, 34, beyond_field(x, z)) * ph_max(flanks + height, 0.5F);
}

static float lake(float x, float z, float height)
{
    float far_bank = ph_lerp(-2.2F, 0.9F, ph_smoothstep(-7, 3.5F, beyond_field(x, z)));
    float near_bank =
        ph_lerp(-2.2F, 0.7F, ph_smoothstep(-7, 3.5F, up_near_bank(x, z) - ph_max(-z, 0) * 1.3F));
    return UFO_SURFACE + ph_max(far_bank, near_bank) + hills(x, z, height);
}

static float meadow(float x, float z, float height) { return UFO_SURFACE + hills(x, z, height); }

/* A track winds away across the meadow. */
static float track(float x, float z)
{
    float middle = 3 + 5 * ph_sin(z / 9 + 2.4F);
    return ph_smoothstep(1.7F, 0.5F, fabsf(x - middle));
}

static float woods(float x, float z) { return ph_smoothstep(2, 5, beyond_field(x, z)); }

static float lake_turned(float x, float z, float height) { return lake(-x, -z, height); }
static float meadow_turned(float x, float z, float height) { return meadow(-x, -z, height); }
static float woods_turned(float x, float z) { return woods(-x, -z); }

void ufo_set_scenery(ph_scene *scene, const ufo_field *field)
{
    static const ph_daylight daylights[] = {
        [UFO_DAY] = PH_DAY, [UFO_MORNING] = PH_MORNING, [UFO_EVENING] = PH_EVENING};
    static float (*const sculpts[][2])(float, float, float) = {
        [UFO_LAKE] = {lake, lake_turned}, [UFO_MEADOW] = {meadow, meadow_turned}};
    bool water = field->ground == UFO_LAKE;
    ph_set_landscape(scene,
                     &(ph_landscape){.seed = 11,
                                     .center = {0, 20 * ufo_far_side(field)},
                                     .size = 240,
                                     .hills = 4,
                                     .sculpt = sculpts[field->ground][field->facing],
                                     .bareness = water ? NULL : track,
                                     .woods = field->facing == UFO_NORTH ? woods : woods_turned,
                                     .water = water,
                                     .sun_turn = field->facing == UFO_SOUTH ? 180.0F : 0,
                                     .water_level = UFO_SURFACE,
                                     .daylight = daylights[field->light]});
}

bool ufo_is_water(const ufo_field *field, ph_vec3 at)
{
    float far_side = ufo_far_side(field);
    return field->ground == UFO_LAKE && lake(-far_side * at.x, -far_side * at.z, 0) < UFO_SURFACE;
}
