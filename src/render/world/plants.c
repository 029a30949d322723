/* Draws trees and rocks, and scatters grass, flowers, pebbles and bushes. */
#include "render/world/plants.h"

#include "render/lighting.h"
#include "render/world/palette.h"

#include <playhouse/random.h>

#include <stdlib.h>

#define CELL 2.0F /* the side of the squares that are filled one by one */
#define VIEW_DISTANCE (REACH * CELL)
#define USUAL_FOCAL 870.0F /* see ph_render_view; 45 degrees in 720 pixels */

enum { MOST_IN_A_CELL = 24, REACH = 40 /* cells */, SIDE = 2 * REACH + 1, CELLS = SIDE * SIDE };

struct ph_tuft {
    ph_vec3 position;
    float size;
    ph_vec2 turn; /* the cosine and sine */
    ph_color color;
    uint8_t kind, rank; /* those of low rank show from further away */
};

struct ph_tuft_cell {
    uint64_t key; /* of the terrain */
    int column, row;
    ph_random random;
    ph_vec3 middle;
    int tried, count;
};

static ph_geometry *geometry_of(ph_drawing *d, const ph_mesh *mesh)
{
    return ph_model_geometry(&d->models, ph_model_of(&d->models, mesh), 0);
}

/* ---- Trees and rocks ---- */

static void build_blurred_pine(ph_builder *builder)
{
    ph_add_lathe(builder, &(ph_part){.sides = 4}, (ph_vec2[]){{0.34F, 0.06F}, {0, 1}}, 2);
}

static void build_blurred_tree(ph_builder *builder)
{
    const float *radius = ph_builder_user(builder);
    ph_add_lathe(builder, &(ph_part){.sides = 4},
                 (ph_vec2[]){{0, 0.1F}, {*radius, 0.6F}, {0, 1.05F}}, 3);
}

/* Enough for the reflection of a far tree, which the waves blur. */
static const ph_mesh blurred_trees[PH_BOULDER] = {
    [PH_PINE] = {build_blurred_pine},
    [PH_FAR_PINE] = {build_blurred_pine},
    [PH_OAK] = {build_blurred_tree, &(const float){0.55F}},
    [PH_POPLAR] = {build_blurred_tree, &(const float){0.22F}},
    [PH_CACTUS] = {build_blurred_tree, &(const float){0.16F}},
    [PH_PALM] = {build_blurred_tree, &(const float){0.16F}}};

void ph_add_props(ph_drawing *d, const ph_render_view *view, const ph_prop *props, int count)
{
    for (const ph_prop *prop = props; prop < props + count; prop++) {
        ph_vec3 middle = ph_add(prop->position, ph_v3(0, prop->size * 0.45F, 0));
        bool tree = prop->kind < PH_BOULDER;
        ph_bound bound = {middle, prop->size * (tree ? 0.62F : 1.4F)};
        if (!ph_view_sees(view, bound))
            continue;
        ph_draw_instance instance = {ph_prop_transform(prop),
                                     ph_prop_color(&d->terrain->landscape, prop),
                                     .sway = tree && prop->kind != PH_CACTUS ? 0.018F : 0};
        bool blurred =
            view->reflected && prop->size * ph_view_zoom(view, bound) < (tree ? 36.0F : 5);
        if (blurred && !tree)
            continue;
        ph_material material = {
            geometry_of(d, blurred ? &blurred_trees[prop->kind] : &ph_prop_meshes[prop->kind]),
            .inside_out = view->mirrored};
        ph_light_material(d, &material, bound, prop->kind == PH_FAR_PINE ? 0.01F : 0.3F);
        ph_batch_add(&d->batch, material, &instance, false);
    }
}

/* ---- The shapes of tufts: about one unit tall, and seen from +z ---- */

static void add_blade(ph_builder *builder, const ph_part *part, float x, ph_vec3 tip, float width)
{
    ph_add_face(builder, part, (ph_vec3[]){{x - width, -0.1F, 0}, {x + width, -0.1F, 0}, tip}, 3);
}

static void build_grass(ph_builder *builder)
{
    add_blade(builder, NULL, -0.2F, ph_v3(-0.55F, 0.62F, -0.1F), 0.1F);
    add_blade(builder, NULL, -0.06F, ph_v3(-0.16F, 1, -0.3F), 0.11F);
    add_blade(builder, NULL, 0.1F, ph_v3(0.27F, 0.84F, -0.2F), 0.1F);
    add_blade(builder, NULL, 0.25F, ph_v3(0.62F, 0.48F, -0.1F), 0.09F);
}

static void build_flower(ph_builder *builder)
{
    enum { PETALS = 5 };
    const ph_part stem = {.color = PH_RGB(0x4C9440)};
    add_blade(builder, &stem, 0, ph_v3(0, 0.9F, -0.1F), 0.06F);
    add_blade(builder, &stem, 0.08F, ph_v3(0.4F, 0.42F, 0), 0.08F);
    for (int i = 0; i < PETALS; i++) {
        ph_part petal = {.position = {0, 0.85F, 0},
                         .rotation = {-45, 0, 360.0F / PETALS * (float)i}};
        ph_add_face(builder, &petal,
                    (ph_vec3[]){{0, 0, 0}, {0.12F, 0.2F, 0}, {0, 0.3F, 0}, {-0.12F, 0.2F, 0}}, 4);
    }
    ph_add_ring(builder,
                &(ph_part){.position = {0, 0.87F, 0.02F},
                           .rotation = {45, 0, 0},
                           .color = PH_RGB(0xF2B632),
                           .sides = 4},
                0, 0.1F, 360);
}

/* The same from so far away that its petals cannot be told apart. */
static void build_far_flower(ph_builder *builder)
{
    ph_add_ring(builder, &(ph_part){.position = {0, 0.85F, 0}, .rotation = {45, 0, 0}, .sides = 4},
                0, 0.3F, 360);
}

/* The same for a pebble, which is a large stone and a small one. */
static void build_far_pebble(ph_builder *builder)
{
    static const ph_vec2 outline[] = {{0.5F, 0}, {0, 0.5F}};
    ph_add_lathe(
        builder,
        &(ph_part){.rotation.y = 40, .scale = {1.8F, 0.8F, 1.3F}, .faceted = true, .sides = 5},
        outline, 2);
    ph_add_lathe(
        builder,
        &(ph_part){
            .position = {0.8F, 0, 0.45F}, .scale = {0.8F, 0.7F, 0.8F}, .faceted = true, .sides = 3},
        outline, 2);
}

enum { GRASS, FLOWER, PEBBLE, BUSH };

static const ph_mesh grass = {build_grass};
static const ph_mesh flower = {build_flower};
static const ph_mesh far_flower = {build_far_flower};
static const ph_mesh far_pebble = {build_far_pebble};

static const struct {
    const ph_mesh *mesh;
    float smallest, largest, sway, grassy;
    const ph_mesh *far_mesh;
    float far_pixels; /* the far mesh is used below this size */
} kinds[] = {[GRASS] = {&grass, 0.16F, 0.34F, 0.22F, 1},
             [FLOWER] = {&flower, 0.26F, 0.4F, 0.16F, 1, &far_flower, 9},
             [PEBBLE] = {&ph_prop_meshes[PH_FLAT_ROCK], 0.05F, 0.16F, 0, 0, &far_pebble, 4},
             [BUSH] = {&ph_prop_meshes[PH_BOULDER], 0.5F, 1.1F, 0.03F}};

/* ---- Scattering ---- */

/* Picks what grows at a point, given three numbers from 0 to 1; false for nothing. */
static bool choose(const ph_landscape *landscape, const ph_ground_point *ground, ph_vec3 rolls,
                   struct ph_tuft *tuft)
{
    static const ph_color petals[] = {PH_RGB(0xFFFBEE), PH_RGB(0xFFDB58), PH_RGB(0xFFFBEE),
                                      PH_RGB(0xF7A8C4), PH_RGB(0xB5B2F5)};
    ph_vec3 at = ground->position;
    float above = landscape->water ? at.y - landscape->water_level : INFINITY;
    if (above < 0.03F || ground->normal.y < 0.8F)
        return false;
    bool barren = landscape->biome != PH_GRASSLAND || landscape->season == PH_WINTER;
    if (ground->bareness > 0.42F || above < 0.42F ||
        (landscape->biome == PH_CANYON && rolls.z > 0.6F)) {
        tuft->kind = PEBBLE;
        tuft->color = ph_color_mix(ph_palette_color(landscape, PH_PALETTE_STONES, rolls.y),
                                   PH_RGB(0xD9C9A8), 0.4F * rolls.y);
        return rolls.x < 0.07F;
    }
    static const float bloom[] = {[PH_SUMMER] = -0.14F, [PH_SPRING] = 0.03F, [PH_AUTUMN] = -0.3F};
    uint32_t seed = landscape->seed * 8 + 300;
    if (!barren &&
        rolls.x < 0.55F * ph_noise(seed, at.x / 3.7F, at.z / 3.7F) + bloom[landscape->season]) {
        float bed = ph_noise(seed + 1, at.x / 9, at.z / 9) * 4 + 8 + rolls.y;
        tuft->kind = FLOWER;
        tuft->color = petals[(int)bed % PH_COUNT(petals)];
        return true;
    }
    tuft->kind = GRASS;
    tuft->color = ph_color_mix(ph_ground_color(landscape, at),
                               ph_palette_color(landscape, PH_PALETTE_BLADES, rolls.y),
                               barren ? 1 : 0.4F * rolls.y);
    float patch = ph_noise(seed + 2, at.x / 1.9F, at.z / 1.9F);
    return rolls.x < (barren ? 0.5F * patch - 0.1F : 0.42F + 1.1F * patch);
}

/* Tries the cell's next spots, until `tries` of them have been. They come in a fixed order. */
static void grow(struct ph_tuft_cell *cell, struct ph_tuft *first, const ph_terrain *terrain,
                 int tries)
{
    const ph_landscape *landscape = &terrain->landscape;
    for (; cell->tried < tries; cell->tried++) {
        ph_vec3 spot = ph_random_point(&cell->random, ph_v3(0, 0, 0), ph_v3(CELL, 360, CELL));
        ph_vec3 rolls = ph_random_point(&cell->random, ph_v3(0, 0, 0), ph_v3(1, 1, 1));
        ph_ground_point ground = ph_terrain_at(terrain, (float)cell->column * CELL + spot.x,
                                               (float)cell->row * CELL + spot.z);
        struct ph_tuft tuft = {ground.position, .rank = (uint8_t)cell->tried};
        if (!choose(landscape, &ground, rolls, &tuft))
            continue;
        if (tuft.rank == 0 && tuft.kind == GRASS && landscape->woods &&
            rolls.y < 0.16F * landscape->woods(ground.position.x, ground.position.z)) {
            tuft.kind = BUSH;
            tuft.color = ph_palette_color(landscape, PH_PALETTE_BUSHES, rolls.x);
        }
        float turn = ph_radians(kinds[tuft.kind].grassy > 0 ? spot.y / 4 - 45 : spot.y);
        tuft.turn = ph_v2(ph_cos(turn), ph_sin(turn));
        tuft.size = ph_lerp(kinds[tuft.kind].smallest, kinds[tuft.kind].largest, rolls.z);
        first[CELLS * cell->count++] = tuft;
    }
}

/* The cache wraps round, so a cell keeps its place while the camera is near. */
static struct ph_tuft_cell *cell_at(ph_undergrowth *undergrowth, const ph_terrain *terrain,
                                    int column, int row)
{
    struct ph_tuft_cell *cell =
        &undergrowth->cells[(row % SIDE + SIDE) % SIDE * SIDE + (column % SIDE + SIDE) % SIDE];
    if (cell->key != terrain->key || cell->column != column || cell->row != row)
        *cell = (struct ph_tuft_cell){
            terrain->key, column, row,
            ph_random_seeded((uint64_t)(uint32_t)column << 32U | (uint32_t)row),
            ph_terrain_at(terrain, ((float)column + 0.5F) * CELL, ((float)row + 0.5F) * CELL)
                .position};
    return cell;
}

static void add_tuft(ph_drawing *d, const ph_render_view *view, const struct ph_tuft *tuft,
                     float size, ph_material material)
{
    ph_vec3 front = {tuft->turn.y, 0, tuft->turn.x};
    float grassy = kinds[tuft->kind].grassy;
    if (grassy > 0) { /* blades have one side, so they turn it to the eye */
        ph_vec3 to_eye =
            ph_normalize(ph_v3(view->eye.x - tuft->position.x, 0, view->eye.z - tuft->position.z));
        front = ph_v3(to_eye.x * front.z + to_eye.z * front.x, 0,
                      to_eye.z * front.z - to_eye.x * front.x);
    }
    front = ph_times(front, size);
    ph_draw_instance instance = {{{front.z, 0, -front.x}, {0, size, 0}, front, tuft->position},
                                 tuft->color,
                                 .sway = kinds[tuft->kind].sway,
                                 .grassy = grassy};
    ph_batch_add(&d->batch, material, &instance, false);
}

/* The further away a cell is, the fewer of its tufts show. They shrink away, and do not pop. */
static void add_cell(ph_undergrowth *undergrowth, ph_drawing *d, const ph_render_view *view,
                     int column, int row)
{
    const ph_terrain *terrain = d->terrain;
    float spread = (terrain->highest - terrain->lowest) / 2;
    ph_vec3 middle = {((float)column + 0.5F) * CELL, terrain->lowest + spread,
                      ((float)row + 0.5F) * CELL};
    float inside =
        terrain->landscape.size / 2 - ph_max(fabsf(middle.x - terrain->landscape.center.x),
                                             fabsf(middle.z - terrain->landscape.center.y));
    if (inside < CELL / 2 || !ph_view_sees_box(view, middle, ph_v3(CELL, spread + 1, CELL)))
        return;
    struct ph_tuft_cell *cell = cell_at(undergrowth, terrain, column, row);
    ph_bound bound = {cell->middle, 1.2F * CELL};
    if (!ph_view_sees(view, bound))
        return;
    float away = view->parallel ? USUAL_FOCAL / view->focal
                                : ph_max(ph_distance(cell->middle, view->eye), 1);
    float wanted =
        d->tier->tufts / (away * away) * ph_smoothstep(VIEW_DISTANCE, VIEW_DISTANCE * 0.6F, away);
    struct ph_tuft *first = &undergrowth->tufts[cell - undergrowth->cells];
    grow(cell, first, terrain, (int)ph_min(wanted, MOST_IN_A_CELL));
    ph_material material = {.inside_out = view->mirrored};
    ph_light_material(d, &material, bound, 0.01F);
    for (int i = 0; i < cell->count; i++) {
        const struct ph_tuft *tuft = &first[CELLS * i];
        /* Grass is the colour of the ground, so it is missed less than the rest. */
        float rank = (float)(tuft->rank + 1) * (tuft->kind == GRASS ? 1.9F : 1);
        float size = tuft->size * ph_min((wanted / rank - 1) * 3, 1);
        if (size <= 0 || !ph_view_sees(view, (ph_bound){tuft->position, 1.4F * size}))
            continue;
        bool tiny = size * USUAL_FOCAL / away < kinds[tuft->kind].far_pixels;
        material.geometry =
            geometry_of(d, tiny ? kinds[tuft->kind].far_mesh : kinds[tuft->kind].mesh);
        add_tuft(d, view, tuft, size, material);
    }
}

void ph_undergrowth_add(ph_undergrowth *undergrowth, ph_drawing *d, const ph_render_view *view)
{
    ph_vec3 center = view->parallel ? ph_view_target(view) : view->eye;
    if (!(ph_length(center) < 1e6F))
        return;
    if (!undergrowth->cells)
        *undergrowth = (ph_undergrowth){ph_alloc(CELLS, sizeof(struct ph_tuft_cell)),
                                        ph_alloc(CELLS, sizeof(struct ph_tuft[MOST_IN_A_CELL]))};
    int column = (int)floorf(center.x / CELL);
    int row = (int)floorf(center.z / CELL);
    for (int z = -REACH; z <= REACH; z++)
        for (int x = -REACH; x <= REACH; x++)
            if (x * x + z * z <= REACH * REACH)
                add_cell(undergrowth, d, view, column + x, row + z);
}

void ph_undergrowth_free(ph_undergrowth *undergrowth)
{
    free(undergrowth->cells);
    free(undergrowth->tufts);
}
