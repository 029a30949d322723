/* Draws trees and rocks, and scatters grass, flowers, pebbles and bushes. */
#include "render/world/plants.h"

#include "render/world/terrain_mesh.h"

#include <playhouse/random.h>

#include <stdlib.h>

#define CELL 2.0F /* the side of the squares that are filled one by one */
#define VIEW_DISTANCE 80.0F
#define MOST_IN_A_CELL 26.0F

static ph_geometry *geometry_of(ph_drawing *d, const ph_mesh *mesh)
{
    return ph_model_geometry(&d->models, ph_model_of(&d->models, mesh), 0);
}

/* ---- Trees and rocks ---- */

void ph_add_props(ph_drawing *d, const ph_render_view *view, const ph_prop *props, int count)
{
    static const ph_color colors[PH_PROP_KINDS][2] = {
        [PH_PINE] = {PH_RGB(0x246B4A), PH_RGB(0x4F9648)},
        [PH_FAR_PINE] = {PH_RGB(0x246B4A), PH_RGB(0x4F9648)},
        [PH_OAK] = {PH_RGB(0x43913F), PH_RGB(0xA3BD45)},
        [PH_POPLAR] = {PH_RGB(0x5FA343), PH_RGB(0xD0C04A)},
        [PH_BOULDER] = {PH_RGB(0x8C8C92), PH_RGB(0xB5AFA4)},
        [PH_FLAT_ROCK] = {PH_RGB(0x8C8C92), PH_RGB(0xB5AFA4)}};
    for (const ph_prop *prop = props; prop < props + count; prop++) {
        ph_vec3 middle = ph_add(prop->position, ph_v3(0, prop->size * 0.45F, 0));
        bool tree = prop->kind < PH_BOULDER;
        if (!ph_view_sees(view, (ph_bound){middle, prop->size * (tree ? 0.62F : 1.4F)}))
            continue;
        ph_draw_instance instance = {
            ph_prop_transform(prop),
            ph_color_mix(colors[prop->kind][0], colors[prop->kind][1], ph_clamp(prop->shade, 0, 1)),
            .sway = tree ? 0.018F : 0, .shaded_base = 1};
        ph_material material = {geometry_of(d, &ph_prop_meshes[prop->kind]),
                                .inside_out = view->mirrored};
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

enum { GRASS, FLOWER, PEBBLE, BUSH };

static const ph_mesh grass = {build_grass};
static const ph_mesh flower = {build_flower};

static const struct {
    const ph_mesh *mesh;
    float smallest, largest, sway, grassy;
} kinds[] = {[GRASS] = {&grass, 0.16F, 0.34F, 0.22F, 1},
             [FLOWER] = {&flower, 0.26F, 0.4F, 0.16F, 1},
             [PEBBLE] = {&ph_prop_meshes[PH_FLAT_ROCK], 0.05F, 0.16F},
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
    if (ground->bareness > 0.42F || above < 0.42F) {
        tuft->kind = PEBBLE;
        tuft->color = ph_color_mix(PH_RGB(0xA39C92), PH_RGB(0xD9C9A8), rolls.y);
        return rolls.x < 0.07F;
    }
    uint32_t seed = landscape->seed * 8 + 300;
    if (rolls.x < 0.55F * ph_noise(seed, at.x / 3.7F, at.z / 3.7F) - 0.14F) {
        float bed = ph_noise(seed + 1, at.x / 9, at.z / 9) * 4 + 8 + rolls.y;
        tuft->kind = FLOWER;
        tuft->color = petals[(int)bed % PH_COUNT(petals)];
        return true;
    }
    tuft->kind = GRASS;
    tuft->color = ph_color_mix(ph_grass_color(landscape, at), PH_RGB(0x3F8C40), 0.4F * rolls.y);
    return rolls.x < 0.42F + 1.1F * ph_noise(seed + 2, at.x / 1.9F, at.z / 1.9F);
}

static void add_tuft(ph_undergrowth *undergrowth, struct ph_tuft tuft, float growth, float fraction)
{
    tuft.size = ph_lerp(kinds[tuft.kind].smallest, kinds[tuft.kind].largest, growth) * fraction;
    PH_RESERVE(undergrowth->tufts, undergrowth->capacity, undergrowth->count + 1);
    undergrowth->tufts[undergrowth->count++] = tuft;
}

/* A cell's tufts come in a fixed order, and the further away it is the fewer are taken. */
static void fill_cell(ph_undergrowth *undergrowth, const ph_drawing *d, int column, int row)
{
    const ph_landscape *landscape = &d->terrain->landscape;
    ph_vec3 middle = {((float)column + 0.5F) * CELL, 0, ((float)row + 0.5F) * CELL};
    float inside = landscape->size / 2 - ph_max(fabsf(middle.x - landscape->center.x),
                                                fabsf(middle.z - landscape->center.y));
    float spread = (d->terrain->highest - d->terrain->lowest) / 2;
    middle.y = d->terrain->lowest + spread;
    if (inside < CELL / 2 || !ph_view_sees(&d->view, (ph_bound){middle, spread + 2 * CELL}))
        return;
    middle = ph_terrain_at(d->terrain, middle.x, middle.z).position;
    if (!ph_view_sees(&d->view, (ph_bound){middle, 1.5F * CELL}))
        return;
    float away = ph_max(ph_distance(middle, d->view.eye), 1);
    float wanted = ph_min(d->tier->tufts / (away * away), MOST_IN_A_CELL) *
                   ph_smoothstep(VIEW_DISTANCE, VIEW_DISTANCE * 0.6F, away);
    ph_random random = ph_random_seeded((uint64_t)(uint32_t)column << 32U | (uint32_t)row);
    for (int i = 0; (float)i < wanted; i++) {
        ph_vec3 spot = ph_random_point(&random, ph_v3(0, 0, 0), ph_v3(CELL, 360, CELL));
        ph_vec3 rolls = ph_random_point(&random, ph_v3(0, 0, 0), ph_v3(1, 1, 1));
        ph_ground_point ground =
            ph_terrain_at(d->terrain, (float)column * CELL + spot.x, (float)row * CELL + spot.z);
        struct ph_tuft tuft = {ground.position, .turn = spot.y};
        if (!choose(landscape, &ground, rolls, &tuft))
            continue;
        if (i == 0 && tuft.kind == GRASS && landscape->woods &&
            rolls.y < 0.16F * landscape->woods(ground.position.x, ground.position.z)) {
            tuft.kind = BUSH;
            tuft.color = ph_color_mix(PH_RGB(0x357F42), PH_RGB(0x6BA843), rolls.x);
        }
        add_tuft(undergrowth, tuft, rolls.z, ph_min((wanted - (float)i) * 2, 1));
    }
}

void ph_undergrowth_scatter(ph_undergrowth *undergrowth, const ph_drawing *d)
{
    enum { REACH = (int)(VIEW_DISTANCE / CELL) };
    undergrowth->count = 0;
    if (!(ph_length(d->view.eye) < 1e6F))
        return;
    int column = (int)floorf(d->view.eye.x / CELL);
    int row = (int)floorf(d->view.eye.z / CELL);
    for (int z = -REACH; z <= REACH; z++)
        for (int x = -REACH; x <= REACH; x++)
            fill_cell(undergrowth, d, column + x, row + z);
}

void ph_undergrowth_add(const ph_undergrowth *undergrowth, ph_drawing *d,
                        const ph_render_view *view)
{
    for (int i = 0; i < undergrowth->count; i++) {
        const struct ph_tuft *tuft = &undergrowth->tufts[i];
        if (!ph_view_sees(view, (ph_bound){tuft->position, 1.4F * tuft->size}))
            continue;
        ph_vec3 to_eye = ph_sub(view->eye, tuft->position);
        float grassy = kinds[tuft->kind].grassy;
        /* Blades have one side, so they turn it to the eye. */
        float turn =
            grassy > 0 ? ph_degrees(atan2f(to_eye.x, to_eye.z)) + tuft->turn / 4 - 45 : tuft->turn;
        ph_draw_instance instance = {
            ph_transform_make(tuft->position, ph_quat_about(ph_v3(0, 1, 0), turn),
                              ph_v3(tuft->size, tuft->size, tuft->size)),
            tuft->color, .sway = kinds[tuft->kind].sway, .grassy = grassy, .shaded_base = 1};
        ph_batch_add(&d->batch, (ph_material){geometry_of(d, kinds[tuft->kind].mesh)}, &instance,
                     false);
    }
}

void ph_undergrowth_free(ph_undergrowth *undergrowth) { free(undergrowth->tufts); }
