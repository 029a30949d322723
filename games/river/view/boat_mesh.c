/* Builds the meshes of the hull and the oars. */
#include "river/view/boat_mesh.h"

#include "river/model/rules.h"
#include "river/view/layout.h"

#define DARK_WOOD PH_RGB(0x7A4A2B)
#define PALE_WOOD PH_RGB(0xE3B779)
#define PAINT PH_RGB(0x2E8C8C)

enum { SECTIONS = 13, PLANKS = 3 };

/* A point of the planking: `along` from stern (-1) to bow (1), `up` from keel (0) to rim (1).
 */
static ph_vec3 plank_point(ph_vec2 half, float along, float up, float side)
{
    float square = along * along;
    float fullness = 1 - square * square;
    float rim = RIVER_RIM + 0.4F * square * fabsf(along);
    return ph_v3(along * half.x * ph_lerp(0.84F, 1, up), ph_lerp(-0.2F, rim, up),
                 side * half.y * fullness * ph_lerp(0.62F, 1, sqrtf(up)));
}

static float section(int i) { return (float)i * 2 / (SECTIONS - 1) - 1; }

static void add_side(ph_builder *b, ph_vec2 half, float side)
{
    static const float seams[PLANKS + 1] = {0, 0.52F, 0.76F, 1};
    static const ph_color plank_colors[PLANKS] = {PH_RGB(0xA9683A), PH_RGB(0xC98B4E), PAINT};
    ph_vec3 rail[SECTIONS];
    for (int i = 0; i < SECTIONS; i++)
        rail[i] = plank_point(half, section(i), 1, side);
    ph_add_tube(b, &(ph_part){.color = PALE_WOOD, .sides = 5}, rail, SECTIONS, 0.06F, 0.06F);

    for (int i = 0; i + 1 < SECTIONS; i++)
        for (int s = 0; s < PLANKS; s++) {
            /* Mirrored on the other side, so that the outer face keeps its winding. */
            float from = side * section(i), to = side * section(i + 1);
            ph_vec3 p[] = {plank_point(half, from, seams[s], side),
                           plank_point(half, to, seams[s], side),
                           plank_point(half, to, seams[s + 1], side),
                           plank_point(half, from, seams[s + 1], side)};
            ph_add_face(b, &(ph_part){.color = plank_colors[s]}, p, 4);
            if (s > 0)
                ph_add_face(b, &(ph_part){.color = plank_colors[s - 1]},
                            (ph_vec3[]){p[3], p[2], p[1], p[0]}, 4);
        }
}

static void add_floor(ph_builder *b, ph_vec2 half)
{
    for (int i = 0; i + 1 < SECTIONS; i++) {
        ph_vec3 p[] = {
            plank_point(half, section(i), 0.52F, 1), plank_point(half, section(i + 1), 0.52F, 1),
            plank_point(half, section(i + 1), 0.52F, -1), plank_point(half, section(i), 0.52F, -1)};
        ph_add_face(b, &(ph_part){.color = i % 2 ? PH_RGB(0xB98550) : PH_RGB(0xAD7946)}, p, 4);
    }
}

/* The stem curls up at each end. One carries a lantern and the other a pennant. */
static void add_stem(ph_builder *b, float x, float end)
{
    const ph_vec3 curl[] = {{x - end * 0.3F, -0.1F, 0},
                            {x - end * 0.05F, 0.6F, 0},
                            {x + end * 0.05F, 1.05F, 0},
                            {x - end * 0.02F, 1.35F, 0},
                            {x - end * 0.2F, 1.42F, 0}};
    ph_add_tube(b, &(ph_part){.color = DARK_WOOD, .sides = 6}, curl, PH_COUNT(curl), 0.1F, 0.05F);
    if (end > 0) {
        ph_add_part(b, &(ph_part){&ph_sphere,
                                  {x - 0.22F, 1.22F, 0},
                                  .scale = {0.24F, 0.28F, 0.24F},
                                  .color = PH_RGB(0xFFD977),
                                  .glowing = true,
                                  .sides = 8});
        return;
    }
    const ph_vec3 flag[] = {{x, 1.36F, 0}, {x, 1.06F, 0}, {x - 0.5F, 1.18F, 0.12F}};
    const ph_part cloth = {.color = PH_RGB(0xFFC54D)};
    ph_add_face(b, &cloth, flag, 3);
    ph_add_face(b, &cloth, (ph_vec3[]){flag[2], flag[1], flag[0]}, 3);
}

static void build_hull(ph_builder *b)
{
    int seats = *(const int *)ph_builder_user(b);
    ph_vec2 half = river_boat_half_size(seats);
    add_floor(b, half);
    for (int side = -1; side <= 1; side += 2) {
        add_side(b, half, (float)side);
        add_stem(b, (float)side * half.x, (float)side);
    }
    /* A cushion for each seat shows how many there are. */
    for (int seat = 0; seat < seats; seat++)
        ph_add_part(b, &(ph_part){&ph_cylinder, ph_sub(river_seat(seats, seat), ph_v3(0, 0.07F, 0)),
                                  .scale = {0.78F, 0.14F, 0.78F}, .color = PH_RGB(0xF6E7C1),
                                  .sides = 12});
}

const ph_mesh *river_hull(int seats)
{
    static const int sizes[] = {2, 3, 4, 5, 6};
    static const ph_mesh hulls[] = {{build_hull, &sizes[0]},
                                    {build_hull, &sizes[1]},
                                    {build_hull, &sizes[2]},
                                    {build_hull, &sizes[3]},
                                    {build_hull, &sizes[4]}};
    _Static_assert(PH_COUNT(hulls) == RIVER_MAX_SEATS - RIVER_MIN_SEATS + 1,
                   "a hull for each size");
    return &hulls[seats - RIVER_MIN_SEATS];
}

static void build_oar(ph_builder *b)
{
    const ph_vec3 shaft[] = {{0, 0, -0.35F}, {0, 0, 1.05F}};
    ph_add_tube(b, &(ph_part){.color = PALE_WOOD, .sides = 6}, shaft, 2, 0.045F, 0.04F);
    ph_add_part(b, &(ph_part){&ph_sphere,
                              {0, 0, 1.2F},
                              .scale = {0.07F, 0.3F, 0.66F},
                              .color = PH_RGB(0xF6E7C1),
                              .sides = 8});
    ph_add_part(
        b, &(ph_part){&ph_sphere, .scale = {0.16F, 0.16F, 0.16F}, .color = DARK_WOOD, .sides = 6});
}

const ph_mesh river_oar = {build_oar};
