/* Shapes the land of each ground, and makes its weather. */
#include "ufo/view/scenery.h"

#include "ufo/view/landmarks.h"

#include <playhouse/action.h>
#include <playhouse/director.h>
#include <playhouse/effects.h>
#include <playhouse/landscape.h>
#include <playhouse/light.h>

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

/* The grounds that the camera travels through are long, and the same at both ends. */

static float beyond_valley(float x, float z)
{
    float sides = fabsf(x) - 27 - 0.42F * fabsf(z);
    return ph_max(sides, fabsf(z) - 68) - 5 * ph_noise(7, x / 16, z / 16);
}

static float valley(float x, float z, float height)
{
    float flanks = 4 + 14 * ph_smoothstep(20, 80, fabsf(x));
    return UFO_SURFACE + ph_smoothstep(2, 36, beyond_valley(x, z)) * ph_max(flanks + 2 * height, 1);
}

static float bay(float x, float z, float height)
{
    return valley(x, z, height) + ph_lerp(-2.2F, 0.9F, ph_smoothstep(-9, 3, beyond_valley(x, z)));
}

/* Two steps of cliff, which part at the far end. */
static float canyon(float x, float z, float height)
{
    float beyond = fabsf(x) - 26 - 0.12F * fabsf(z) + 7 * ph_noise(8, x / 13, z / 13) + height;
    return UFO_SURFACE + 12 * ph_smoothstep(0, 7, beyond) + 13 * ph_smoothstep(13, 21, beyond);
}

/* Trees are most of what a moving camera costs, so they grow only in a band round the field. */
static float valley_woods(float x, float z)
{
    float beyond = beyond_valley(x, z);
    return 0.6F * ph_smoothstep(1, 5, beyond) * ph_smoothstep(30, 22, beyond);
}

static float town_woods(float x, float z) { return 0.3F * valley_woods(x, z); }

static float dry_woods(float x, float z)
{
    return ph_smoothstep(14, 24, fabsf(x) + 0.2F * fabsf(z));
}
static float road(float x, float z) { return ph_smoothstep(11, 9, fabsf(x) + 0.04F * fabsf(z)); }

/* ---- Lightning ---- */

typedef struct storm {
    ph_running timer;
    ph_random random; /* not the scene's, which is the model's */
    float far_side;
} storm;

static void end_flash(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    (void)user;
    ph_set_lighting(scene, NULL);
}

static void strike(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    storm *self = user;
    ph_vec3 at = {ph_random_float(&self->random, -50, 50), UFO_SURFACE, 75 * self->far_side};
    ph_play_sound(scene, &ph_sound_thunder);
    ph_emit(scene, &(ph_burst){PH_LIGHTNING, at, .size = 60});
    if (!ufo_reduces_motion(scene))
        ph_set_lighting(scene, &(ph_lighting){.ambient = PH_RGB(0x8C98C8)});
}

static void set_storm(ph_scene *scene, const ufo_field *field)
{
    static const ph_service service = {sizeof(storm)};
    storm *self = ph_service_of(scene, &service);
    ph_cancel(scene, self->timer);
    ph_set_lighting(scene, NULL);
    *self = (storm){.random = ph_random_seeded(1), .far_side = ufo_far_side(field)};
    if (field->weather == UFO_STORM)
        self->timer = ph_run(scene, PH_NO_NODE,
                             PH_FOREVER(ph_delay(4), ph_call(strike, self), ph_delay(0.15F),
                                        ph_call(end_flash, NULL), ph_delay(3.3F)));
}

/* ---- The whole ---- */

void ufo_set_scenery(ph_scene *scene, const ufo_field *field)
{
    static const struct {
        float (*sculpt[2])(float, float, float); /* facing north, and south */
        float (*woods[2])(float, float);
        float (*bareness)(float, float);
        ph_biome biome;
    } grounds[] = {[UFO_LAKE] = {{lake, lake_turned}, {woods, woods_turned}},
                   [UFO_MEADOW] = {{meadow, meadow_turned}, {woods, woods_turned}, track},
                   [UFO_BAY] = {{bay, bay}, {valley_woods, valley_woods}},
                   [UFO_FARM] = {{valley, valley}, {valley_woods, valley_woods}, track},
                   [UFO_CANYON] = {{canyon, canyon}, {dry_woods, dry_woods}, track, PH_CANYON},
                   [UFO_DESERT] = {{valley, valley}, {dry_woods, dry_woods}, NULL, PH_DESERT},
                   [UFO_TOWN] = {{valley, valley}, {town_woods, town_woods}, road}};
    static const ph_daylight daylights[] = {PH_DAY, PH_MORNING, PH_EVENING, PH_MIDNIGHT};
    static const ph_season seasons[] = {PH_SUMMER, PH_SPRING, PH_AUTUMN, PH_WINTER};
    static const ph_weather weathers[] = {PH_FAIR, PH_OVERCAST, PH_RAIN, PH_STORM, PH_SNOWFALL};
    /* Each landmark has hills of its own, and its own place for the sun. */
    float sun_turn = (const float[]){0, -20, 70, 95}[field->landmark % 4];
    ph_set_landscape(
        scene, &(ph_landscape){.seed = 11 + field->landmark,
                               .center = {0, 20 * ufo_far_side(field)},
                               .size = 240,
                               .hills = 4,
                               .sculpt = grounds[field->ground].sculpt[field->facing],
                               .bareness = grounds[field->ground].bareness,
                               .woods = grounds[field->ground].woods[field->facing],
                               .water = field->ground == UFO_LAKE || field->ground == UFO_BAY,
                               .sun_turn = sun_turn + (field->facing == UFO_SOUTH ? 180.0F : 0),
                               .water_level = UFO_SURFACE,
                               .daylight = daylights[field->light],
                               .season = seasons[field->season],
                               .weather = weathers[field->weather],
                               .biome = grounds[field->ground].biome});
    ufo_set_landmarks(scene, field, UFO_SURFACE);
    set_storm(scene, field);
}

bool ufo_is_water(const ufo_field *field, ph_vec3 at)
{
    float far_side = ufo_far_side(field);
    if (field->ground == UFO_BAY)
        return bay(at.x, at.z, 0) < UFO_SURFACE;
    return field->ground == UFO_LAKE && lake(-far_side * at.x, -far_side * at.z, 0) < UFO_SURFACE;
}

bool ufo_is_dark(const ufo_field *field)
{
    return field->light == UFO_NIGHT || field->weather == UFO_STORM;
}

bool ufo_reduces_motion(ph_scene *scene)
{
    ph_director *director = ph_scene_director(scene);
    return director && ph_director_settings(director)->reduced_motion;
}
