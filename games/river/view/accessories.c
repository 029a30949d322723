/* Builds the paddle, the life ring, the torch and the markers. */
#include "river/view/accessories.h"

#include "river/view/colors.h"
#include "river/view/props_mesh.h"

#include <playhouse/figures.h>
#include <playhouse/light.h>
#include <playhouse/paint.h>

static void build_paddle(ph_builder *b)
{
    const ph_vec3 shaft[] = {{0, -0.3F, 0}, {0, 0.95F, 0}};
    ph_add_tube(b, &(ph_part){.color = PH_RGB(0x8A5630), .sides = 6}, shaft, 2, 0.04F, 0.04F);
    ph_add_part(b, &(ph_part){&ph_sphere,
                              {0, 1.15F, 0},
                              .scale = {0.38F, 0.72F, 0.1F},
                              .color = PH_GOLD,
                              .sides = 10});
}

static void build_life_ring(ph_builder *b)
{
    enum { BANDS = 8, POINTS = 3 };
    for (int band = 0; band < BANDS; band++) {
        ph_vec3 path[POINTS];
        for (int i = 0; i < POINTS; i++) {
            float angle = ((float)band + (float)i * 0.55F) * 2 * PH_PI / BANDS;
            path[i] = ph_v3(0.39F * ph_cos(angle), 0, 0.39F * ph_sin(angle));
        }
        ph_add_tube(b, &(ph_part){.color = band % 2 ? PH_WHITE : PH_RGB(0xFF8A2A), .sides = 6},
                    path, POINTS, 0.1F, 0.1F);
    }
}

static void build_arrow(ph_builder *b)
{
    static const ph_vec2 outline[] = {{0, 0}, {0.27F, 0.8F}, {0.27F, 0.8F}, {0, 0.8F}};
    ph_add_lathe(b, &(ph_part){.glowing = true, .sides = 10}, outline, PH_COUNT(outline));
}

static void build_ring(ph_builder *b) { ph_add_ring(b, &(ph_part){.sides = 48}, 0.95F, 1, 360); }

static void build_halo(ph_builder *b) { ph_add_ring(b, &(ph_part){.sides = 20}, 0.7F, 1, 360); }

static const ph_mesh paddle = {build_paddle}, life_ring = {build_life_ring};
static const ph_mesh arrow = {build_arrow}, ring = {build_ring}, halo = {build_halo};

const ph_prefab river_paddle = {.rotation = {0, 0, 12}, .mesh = &paddle, .style = PH_NO_SHADOW};
const ph_prefab river_life_ring = {
    .position = {0, 0.24F, 0}, .mesh = &life_ring, .style = PH_NO_SHADOW};
static const ph_mesh stick = PH_PIECES({&ph_cylinder, BROWN, {0, 35, 0}, {8, 130, 8}},
                                       {&ph_cylinder, DARK, {0, 100, 0}, {19, 18, 19}});
static const ph_light firelight = {PH_RGB(0xFFB060), 1.2F, 5};
static const ph_prefab flame[] = {{"flame", .position = {0, 1.05F, 0}, .mesh = &river_flame,
                                   .style = PH_NO_SHADOW, .light = &firelight}};
const ph_prefab river_stick = {.rotation = {0, 0, 16}, .mesh = &stick, .style = PH_NO_SHADOW};
const ph_prefab river_torch = {.mesh = &stick, .style = PH_NO_SHADOW, PH_CHILDREN(flame)};
static const ph_prefab pointers[] = {{"arrow", .position = {0, PH_FIGURE_HEIGHT, 0}, .mesh = &arrow,
                                      .color = PH_GOLD, .style = PH_NO_SHADOW},
                                     {.position = {0, 0.04F, 0},
                                      .scale = {0.68F, 1, 0.68F},
                                      .mesh = &halo,
                                      .color = PH_GOLD,
                                      .style = PH_UNLIT | PH_NO_SHADOW}};
const ph_prefab river_marker = {.hidden = true, PH_CHILDREN(pointers)};
const ph_prefab river_trouble_ring = {
    .mesh = &ring, .color = PH_RGB(0xFF3B30), .style = PH_UNLIT | PH_NO_SHADOW, .hidden = true};
