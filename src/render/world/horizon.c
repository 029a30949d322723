/* Wooded hills and then mountains, or cliffs, or dunes: rings about the landscape's square that
 * grow rounder as they go out. */
#include "render/world/terrain_mesh.h"

#include <playhouse/random.h>

enum { SPOKES = 144, TREES_PER_FACE = 5 };

/* How far each ring is beyond the square. The first dips under it, to close any gap. */
static const float rings[] = {-2,  0,   7,   16,  28,  44,  64,  90,  120,
                              155, 190, 222, 254, 286, 318, 352, 395, 460};
enum { RINGS = PH_COUNT(rings), LAST_WOODED_RING = 8, FIRST_CLIFF_RING = 5 };

/* A canyon has three rows of cliffs instead. Each row is four rings: its foot, the top of the
 * rubble, and the front and back of its flat top. */
static const struct {
    float beyond, height;
} cliffs[RINGS - FIRST_CLIFF_RING] = {{40, 0},   {55, 7},   {58, 21},  {84, 22}, {104, 0},
                                      {130, 14}, {135, 42}, {180, 43}, {225, 0}, {262, 22},
                                      {270, 60}, {350, 62}, {460, 0}};

/* From the centre to the edge of a square that reaches one unit each way. */
static ph_vec3 to_edge(int spoke)
{
    enum { SIDE = SPOKES / 4 };
    float along = 2 * (float)(spoke % SIDE) / SIDE - 1;
    const ph_vec3 sides[] = {{1, 0, along}, {-along, 0, 1}, {-1, 0, -along}, {along, 0, -1}};
    return sides[spoke / SIDE];
}

static float ridge(uint32_t seed, ph_vec3 at, float width)
{
    return 1 - ph_min(1.7F * fabsf(ph_noise(seed, at.x / width, at.z / width)), 1);
}

static float rise_at(ph_biome biome, uint32_t seed, ph_vec3 at, float beyond)
{
    if (biome != PH_GRASSLAND)
        return ph_smoothstep(0, 90, beyond) * (2 + beyond / 11) * ridge(seed, at, 130);
    float hills = 7 + 9 * ph_noise(seed, at.x / 60, at.z / 60);
    float peaks = 12 + 56 * ridge(seed + 1, at, 230) * ridge(seed + 1, at, 230) +
                  26 * ridge(seed + 2, at, 85);
    return ph_smoothstep(0, 90, beyond) * ph_max(hills, 1) +
           ph_smoothstep(130, 370, beyond) * ph_smoothstep(500, 400, beyond) * peaks;
}

/* Spokes start evenly spaced along the square's sides. They end evenly spaced round a circle, or
 * the triangles behind the square's corners would be thin. */
static ph_vec3 way_of(int spoke, float shift, float beyond)
{
    float angle = 2 * PH_PI * (((float)spoke + shift) / SPOKES - 0.125F);
    return ph_mix(to_edge(spoke), ph_v3(1.15F * ph_cos(angle), 0, 1.15F * ph_sin(angle)),
                  ph_smoothstep(0, 160, beyond));
}

static ph_vertex point_of(const ph_terrain *terrain, int spoke, int ring, ph_random *random)
{
    const ph_landscape *landscape = &terrain->landscape;
    ph_vec3 center = {landscape->center.x, 0, landscape->center.y};
    uint32_t seed = landscape->seed * 8 + 200;
    ph_vec3 way = to_edge(spoke);
    ph_vec3 at = ph_add(center, ph_times(way, landscape->size / 2));
    ph_ground_point edge = ph_terrain_at(terrain, at.x, at.z);
    float beyond = ph_max(rings[ring], -landscape->size / 50);
    float cliff = -1;
    if (landscape->biome == PH_CANYON && ring >= FIRST_CLIFF_RING) {
        int index = ring - FIRST_CLIFF_RING;
        uint32_t row = (uint32_t)index / 4;
        way = ph_normalize(way);
        float rock = ph_noise(seed + row, way.x * 4.3F, way.z * 4.3F) + 0.12F * (float)row;
        cliff = cliffs[index].height * (0.65F * ph_smoothstep(-0.02F, 0.06F, rock) +
                                        0.35F * ph_smoothstep(0.24F, 0.3F, rock));
        beyond = cliffs[index].beyond + (spoke % 2 ? 1.5F : 0) * (float)(row + 1) +
                 9 * ph_noise(seed + 4, way.x * 13, way.z * 13);
    }
    /* Every second ring is turned by half a spoke, so that its triangles are not right-angled. */
    way = way_of(spoke, cliff < 0 && ring % 2 ? 0.5F : 0, beyond);
    at = ph_add(center,
                ph_add(ph_times(way, landscape->size / 2), ph_times(ph_normalize(way), beyond)));
    if (ring < 2) {
        at.y = edge.position.y + beyond;
        return (ph_vertex){at, edge.normal, {edge.bareness, 0}};
    }
    ph_vec3 jitter = ph_times(ph_random_direction(random), cliff < 0 ? 1 : 0.2F);
    at = ph_add(at, ph_times(jitter, ph_min(beyond / 14, 5)));
    float base = landscape->water ? landscape->water_level + 1 : 0;
    at.y = ph_lerp(edge.position.y, ph_max(base, edge.position.y / 2),
                   ph_smoothstep(10, 110, beyond)) +
           (cliff < 0 ? rise_at(landscape->biome, seed, at, beyond) : cliff) +
           jitter.y * beyond / 90;
    /* v moves the snow line up and down. */
    return (ph_vertex){at, .uv = {edge.bareness * ph_smoothstep(25, 0, beyond),
                                  jitter.x * 11 + 12 * ph_noise(seed + 3, at.x / 70, at.z / 70)}};
}

static void plant_face(ph_terrain_mesh *ground, const ph_landscape *landscape,
                       const ph_vec3 corners[3], ph_random *random)
{
    ph_vec3 u = ph_sub(corners[1], corners[0]);
    ph_vec3 v = ph_sub(corners[2], corners[0]);
    float chance = fabsf(ph_cross(u, v).y) / 2 / 36 / TREES_PER_FACE;
    for (int i = 0; i < TREES_PER_FACE; i++) {
        ph_vec3 rolls = ph_random_point(random, ph_v3(0, 0, 0), ph_v3(1, 1, 1));
        float folded = rolls.x + rolls.y > 1 ? 1.0F : 0;
        ph_vec3 at = ph_add(corners[0], ph_add(ph_times(u, fabsf(folded - rolls.x)),
                                               ph_times(v, fabsf(folded - rolls.y))));
        float grove = ph_smoothstep(0.05F, 0.3F, ph_noise(landscape->seed, at.x / 42, at.z / 42));
        bool wet = landscape->water && at.y < landscape->water_level + 0.5F;
        if (wet || !ph_random_chance(random, chance * (0.02F + grove)))
            continue;
        PH_RESERVE(ground->trees, ground->tree_capacity, ground->tree_count + 1);
        ground->trees[ground->tree_count++] =
            (ph_prop){PH_FAR_PINE, at, 5.5F + 3.5F * rolls.z, 360 * rolls.x, rolls.y * 0.7F};
    }
}

void ph_add_horizon(ph_terrain_mesh *ground, const ph_terrain *terrain, ph_mesh_data *land)
{
    ph_random random = ph_random_seeded(terrain->landscape.seed);
    uint32_t first = (uint32_t)land->vertex_count;
    for (int i = 0; i < SPOKES * RINGS; i++)
        ph_mesh_add_vertex(land, point_of(terrain, i / RINGS, i % RINGS, &random));
    for (int i = 0; i < SPOKES * RINGS; i++) {
        int ring = i % RINGS;
        uint32_t a = first + (uint32_t)i;
        uint32_t b = first + (uint32_t)(i + RINGS) % (SPOKES * RINGS);
        bool flipped = ring % 2 == 0;
        const uint32_t faces[2][3] = {{a, b, flipped ? a + 1 : b + 1},
                                      {flipped ? b : a, b + 1, a + 1}};
        for (int face = 0; face < 2 && ring + 1 < RINGS; face++) {
            ph_vec3 at[3];
            for (int k = 0; k < 3; k++)
                at[k] = land->vertices[faces[face][k]].position;
            bool sunk = terrain->landscape.water &&
                        ph_min(at[0].y, ph_min(at[1].y, at[2].y)) < terrain->landscape.water_level;
            if (ring == 0 && sunk) /* it would lay a second water over the first */
                continue;
            ph_mesh_add_triangle(land, faces[face][0], faces[face][1], faces[face][2]);
            ph_vec3 normal = ph_normalize(ph_cross(ph_sub(at[1], at[0]), ph_sub(at[2], at[0])));
            for (int k = 0; k < 3 && ring > 0; k++) {
                ph_vec3 *sum = &land->vertices[faces[face][k]].normal;
                *sum = ph_add(*sum, normal);
            }
            if (ring > 0 && ring < LAST_WOODED_RING && terrain->landscape.biome == PH_GRASSLAND)
                plant_face(ground, &terrain->landscape, at, &random);
        }
    }
    for (int i = (int)first; i < land->vertex_count; i++)
        land->vertices[i].normal = ph_normalize(land->vertices[i].normal);
}
