/* Checks and keeps a scene's landscape, and makes it when it is first needed. */
#include "land.h"
#include "stage/files/files.h"
#include "stage/stage.h"

#include <stdlib.h>

static const float smallest_size = 1;
static const float largest_size = 10000;

static void clear(ph_land *land)
{
    free(land->terrain.points);
    free(land->terrain.indices);
    free(land->terrain.props);
    free(land->nodes);
    ph_buffer_free(&land->sky_folder);
    *land = (ph_land){0};
}

static void close_land(ph_scene *scene, void *self)
{
    (void)scene;
    clear(self);
}

static const ph_service land_service = {sizeof(ph_land), .close = close_land};

static const ph_service background_service = {sizeof(ph_color)};

static bool has_scene(const ph_scene *scene, const char *function)
{
    if (!scene)
        ph_warn("playhouse: %s: the scene is NULL", function);
    return scene;
}

void ph_set_background(ph_scene *scene, ph_color color)
{
    if (has_scene(scene, __func__))
        *(ph_color *)ph_service_of(scene, &background_service) = color;
}

ph_color ph_scene_background(ph_scene *scene)
{
    const ph_color *color = ph_service_of(scene, &background_service);
    return *color ? *color : PH_RGB(0x80B3FF);
}

static bool is_valid(ph_scene *scene, const ph_landscape *landscape)
{
    if (!(landscape->size >= smallest_size && landscape->size <= largest_size))
        return ph_refuse(scene, "ph_set_landscape: a size of %g is not from %g to %g",
                         landscape->size, smallest_size, largest_size);
    const float lengths[] = {landscape->center.x, landscape->center.y, landscape->hills,
                             landscape->water_level, landscape->sun_turn};
    for (int i = 0; i < PH_COUNT(lengths); i++)
        if (!(fabsf(lengths[i]) <= largest_size))
            return ph_refuse(
                scene,
                "ph_set_landscape: center, hills, water_level and sun_turn must be within %g "
                "of zero, and %g is not",
                largest_size, lengths[i]);
    const struct {
        const char *name;
        unsigned value, last;
    } choices[] = {{"daylight", landscape->daylight, PH_MIDNIGHT},
                   {"season", landscape->season, PH_WINTER},
                   {"kind of weather", landscape->weather, PH_SNOWFALL},
                   {"biome", landscape->biome, PH_DESERT}};
    for (int i = 0; i < PH_COUNT(choices); i++)
        if (choices[i].value > choices[i].last)
            return ph_refuse(scene, "ph_set_landscape: %d is not a %s", (int)choices[i].value,
                             choices[i].name);
    return true;
}

static void check_sky_box(const ph_landscape *landscape)
{
    ph_image face = {0};
    for (int i = 0; i < PH_SKY_FACES && ph_sky_face_read(landscape, i, &face); i++)
        free(face.pixels);
}

/* NULL while the landscape's own functions run, since the ground is then half made. */
static ph_land *land_of(ph_scene *scene)
{
    ph_land *land = ph_service_of(scene, &land_service);
    if (land->making)
        ph_refuse(scene, "sculpt, bareness and woods cannot use or change their own landscape");
    return land->making ? NULL : land;
}

void ph_set_landscape(ph_scene *scene, const ph_landscape *landscape)
{
    ph_land *land = has_scene(scene, __func__) ? land_of(scene) : NULL;
    if (!land)
        return;
    ph_land fresh = {0};
    if (landscape) {
        ph_landscape *copy = &fresh.terrain.landscape;
        *copy = *landscape;
        copy->size = copy->size == 0 ? 200 : copy->size;
        if (!is_valid(scene, copy))
            return;
        if (copy->sky_folder) {
            ph_buffer_print(&fresh.sky_folder, "%s", copy->sky_folder);
            copy->sky_folder = fresh.sky_folder.chars;
        }
        if (copy->sky_folder && ph_checks_files_early())
            check_sky_box(copy);
    }
    clear(land);
    *land = fresh;
    scene->has_landscape = landscape != NULL;
}

static uint64_t key_of(const ph_land *land)
{
    const ph_terrain *terrain = &land->terrain;
    const ph_landscape *landscape = &terrain->landscape;
    const float look[] = {landscape->water,           landscape->water_level,
                          (float)landscape->daylight, landscape->sun_turn,
                          (float)landscape->season,   (float)landscape->biome,
                          (float)landscape->weather};
    uint64_t key = ph_hash(PH_HASH_START, look, sizeof look);
    key = ph_hash(key, &landscape->seed, sizeof landscape->seed);
    key = ph_hash(key, land->sky_folder.chars, (size_t)land->sky_folder.length);
    key = ph_hash(key, &(uintptr_t){(uintptr_t)landscape->sky_assets}, sizeof(uintptr_t));
    for (int i = 0; i < terrain->point_count; i++) {
        key = ph_hash(key, &terrain->points[i].position, sizeof(ph_vec3));
        key = ph_hash(key, &terrain->points[i].bareness, sizeof(float));
    }
    return ph_hash(key, terrain->props, (size_t)terrain->prop_count * sizeof *terrain->props);
}

ph_land *ph_scene_land(ph_scene *scene)
{
    ph_land *land = scene->has_landscape ? land_of(scene) : NULL;
    if (land && !land->nodes) {
        land->making = true;
        ph_land_make_ground(land);
        ph_land_scatter(land);
        land->making = false;
        land->terrain.key = key_of(land);
    }
    return land;
}

const ph_terrain *ph_scene_terrain(ph_scene *scene)
{
    const ph_land *land = ph_scene_land(scene);
    return land ? &land->terrain : NULL;
}

float ph_ground_height(ph_scene *scene, float x, float z)
{
    const ph_terrain *terrain = has_scene(scene, __func__) ? ph_scene_terrain(scene) : NULL;
    return terrain ? ph_terrain_at(terrain, x, z).position.y : 0;
}

ph_vec3 ph_ground_normal(ph_scene *scene, float x, float z)
{
    const ph_terrain *terrain = has_scene(scene, __func__) ? ph_scene_terrain(scene) : NULL;
    return terrain ? ph_terrain_at(terrain, x, z).normal : ph_v3(0, 1, 0);
}
