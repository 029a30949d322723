/* Shapes the landscape, places the camera, and stands things on the ground. */
#include "marks/view/meadow.h"

#include "marks/model/route.h"

#include <playhouse/playhouse.h>

#define WATER_LEVEL (-1.15F)
#define RIVER_LEVEL (-0.2F) /* of the water on a map with gates */

/* A landscape's functions take no argument of ours, so they read the map from here. */
static marks_map shaped;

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

static float woods(float x, float z) { return ph_smoothstep(1, 1.12F, from_open(x, z)); }

/* ---- The ground of a battle ---- */

float marks_road_distance(const marks_map *map, ph_vec3 point)
{
    float nearest = INFINITY;
    for (int lane = 0; lane < 2 * map->gate_count; lane++)
        for (int i = 0; i < MARKS_LANE_POINTS; i++) {
            ph_vec3 way = ph_sub(point, map->lanes[lane / 2][lane % 2].points[i]);
            nearest = ph_min(nearest, ph_dot(way, way));
        }
    return sqrtf(nearest);
}

static float roads_and_yards(float x, float z)
{
    ph_vec3 at = {x, 0, z};
    if (fabsf(x) > 30 || fabsf(z) > 24)
        return 0;
    float bare =
        ph_min(marks_road_distance(&shaped, at) - 0.9F, marks_shrine_distance(&shaped, at) - 3);
    for (const marks_patch *patch = shaped.patches; patch < shaped.patches + shaped.patch_count;
         patch++)
        if (patch->kind == MARKS_FARM || patch->kind == MARKS_VILLAGE)
            bare = ph_min(bare, marks_patch_distance(patch, at));
    return 1 - ph_smoothstep(-0.6F, 0.6F, bare + 0.3F * ph_noise(3, x / 2, z / 2));
}

/* Each feature draws the ground towards a height of its own. */
static float sculpt_map(float x, float z, float hills)
{
    float rough = ph_noise(5, x / 3, z / 3);
    /* A river that leaves the field flows on out of sight. */
    ph_vec3 at = {ph_clamp(x, -34, 34), 0, ph_clamp(z, -34, 34)};
    float height = ph_lerp(0.35F + 0.15F * ph_noise(11, x / 5, z / 5), 2 + ph_max(hills, -1),
                           ph_smoothstep(1, 2, from_open(x, z)));
    for (const marks_patch *patch = shaped.patches; patch < shaped.patches + shaped.patch_count;
         patch++) {
        float outside = marks_patch_distance(patch, at) + 0.45F * rough;
        if (patch->kind == MARKS_ROCK)
            height += (0.45F * patch->radius + 0.5F * rough + 0.6F) *
                      (1 - ph_smoothstep(-1.6F, 0, outside));
        else if (patch->kind != MARKS_BRIDGE && outside < 0.8F)
            height = ph_lerp(
                patch->kind == MARKS_WATER  ? RIVER_LEVEL - 1.5F
                : patch->kind == MARKS_FORD ? RIVER_LEVEL - 0.15F
                                            : ph_max(height, 0.3F),
                height, ph_smoothstep(patch->kind == MARKS_WATER ? -1.8F : -0.8F, 0.8F, outside));
    }
    return height;
}

static float woods_of_map(float x, float z)
{
    return marks_ground_at(&shaped, ph_v3(x, 0, z)) == MARKS_GRASS
               ? ph_smoothstep(1, 1.1F,
                               oval(x, ph_min(z, 2), ph_v2(0, 0), ph_v2(z > 12 ? 60 : 20, 19)))
               : 0;
}

/* The open field's enemies come straight from all along its edge, so roads fan out from the shrine.
 */
static void lay_out_field(marks_map *map)
{
    static const marks_feature features[] = {{MARKS_VILLAGE, -11.5F, 8.5F, 6, 5, 30},
                                             {MARKS_FARM, 10, 8, 5, 8, -30},
                                             {MARKS_FARM, -17.5F, 1, 4, 4, 40},
                                             {MARKS_THICKET, 18, 1, 4, 3, -40}};
    for (int i = 0; i < PH_COUNT(features); i++)
        marks_add_feature(map, features[i]);
    for (map->gate_count = 0; map->gate_count < 5; map->gate_count++)
        for (int i = 0; i < 2 * MARKS_LANE_POINTS; i++)
            map->lanes[map->gate_count][i % 2].points[i / 2] =
                marks_field_point(20 * (float)(map->gate_count - 2), 0.21F * (float)i);
}

static const marks_map **map_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(marks_map *)};
    return ph_service_of(scene, &service);
}

const marks_map *marks_show_meadow(ph_scene *scene, const marks_map *map)
{
    ph_landscape land = {.seed = 23,
                         .hills = 4,
                         .sculpt = sculpt,
                         .bareness = track,
                         .woods = woods,
                         .water = true,
                         .water_level = WATER_LEVEL};
    *map_of(scene) = map;
    if (map) {
        shaped = *map;
        land.bareness = roads_and_yards;
        land.season = (ph_season)map->setting.season;
        land.daylight = (ph_daylight)map->setting.light;
    }
    if (map && map->gate_count > 0) {
        land.seed = 40 + (uint32_t)map->setting.season;
        land.sculpt = sculpt_map;
        land.woods = woods_of_map;
        land.water_level = RIVER_LEVEL;
    } else if (map) {
        land.daylight = land.daylight ? land.daylight : PH_MORNING;
        lay_out_field(&shaped);
    }
    ph_set_landscape(scene, &land);
    /* Darker than the kit's night, so that the light of a mark matters. */
    ph_set_lighting(scene, marks_is_night(scene) ? &(ph_lighting){.sun = PH_RGB(0x303C60),
                                                                  .ambient = PH_RGB(0x283050)}
                                                 : NULL);
    marks_frame_meadow(scene, map, ph_v2(16, 9));
    return map ? &shaped : NULL;
}

bool marks_is_night(ph_scene *scene)
{
    return *map_of(scene) && (*map_of(scene))->setting.light == PH_MIDNIGHT;
}

bool marks_has_lamps(ph_scene *scene)
{
    return marks_is_night(scene) && ph_director_quality(ph_scene_director(scene)) > PH_QUALITY_LOW;
}

static marks_ground ground_at(ph_scene *scene, ph_vec3 point)
{
    return *map_of(scene) ? marks_ground_at(*map_of(scene), ph_v3(point.x, 0, point.z))
                          : MARKS_GRASS;
}

bool marks_is_wet(ph_scene *scene, ph_vec3 point)
{
    return ground_at(scene, point) == MARKS_WATER || ground_at(scene, point) == MARKS_FORD;
}

void marks_frame_meadow(ph_scene *scene, bool battle, ph_vec2 window)
{
    static const ph_camera low = {{0, 9, 20}, {0, 1.2F, -3}, .fov = 56, .aspect = 1.1F};
    static const ph_camera high = {{0, 19, 26}, {0, 0, -1.6F}, .fov = 36, .aspect = 1.55F};
    /* The field is wider than it is deep, so an upright window sees more of it from the side. */
    static const ph_camera side = {
        {33, 39, -2.4F}, {2, 0, -2.4F}, .fov = 39, .aspect = 0.74F, .covered.top = 0.1F};
    ph_camera camera = !battle ? low : window.x < 0.9F * window.y ? side : high;
    /* On a phone on its side, the score would cover a gate. */
    if (*map_of(scene) && window.x > 1.8F * window.y && window.y < 700 &&
        (*map_of(scene))->gate_count > 0)
        camera.covered.top = 0.16F;
    ph_cut_to(scene, camera);
}

ph_vec3 marks_on_ground(ph_scene *scene, ph_vec3 point)
{
    float height = ph_ground_height(scene, point.x, point.z);
    if (ground_at(scene, point) == MARKS_BRIDGE)
        height = MARKS_DECK_HEIGHT;
    else if (marks_is_wet(scene, point))
        height = ph_max(height, RIVER_LEVEL - 0.1F);
    return ph_v3(point.x, height, point.z);
}

ph_vec3 marks_body_place(ph_scene *scene, ph_vec3 point)
{
    return ph_v3(0, marks_on_ground(scene, point).y, 0);
}

void marks_paint_path(ph_scene *scene, ph_ui *ui, const ph_vec3 *points, int count, float thickness,
                      ph_color color)
{
    ph_vec2 on_screen[MARKS_LONGEST_PATH];
    for (int i = 0; i < count; i++) {
        ph_vec3 at = ph_add(marks_on_ground(scene, points[i]), ph_v3(0, 0.1F, 0));
        /* Enemies walk on level ground there, so banks and rocks must not bend the line. */
        if (*map_of(scene) && (*map_of(scene))->gate_count > 0)
            at.y = 0.45F;
        if (!ph_ui_project(ui, at, &on_screen[i]))
            return;
    }
    ph_paint_polyline(ui, on_screen, count, thickness, color);
}

ph_node marks_add_body(ph_scene *scene, ph_node node, const ph_prefab *prefab)
{
    ph_node body = ph_spawn_in(scene, node, prefab);
    ph_teleport(scene, body, marks_body_place(scene, ph_position(scene, node)));
    return body;
}

ph_node marks_body_of(const ph_scene *scene, ph_node node) { return ph_first_child(scene, node); }
