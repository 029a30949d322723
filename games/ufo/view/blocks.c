/* Builds a table of blocks as a mesh, or paints it flat. */
#include "ufo/view/blocks.h"

static const uint32_t palette[] = {
    [UFO_WHITE] = 0xF5F1E6, [UFO_DARK] = 0x2B3248, [UFO_RED] = 0xD2402F,   [UFO_WOOD] = 0x8A5A36,
    [UFO_STONE] = 0xA9A59C, [UFO_ROCK] = 0xB9582F, [UFO_SAND] = 0xE0A565,  [UFO_STRAW] = 0xF0C651,
    [UFO_GREEN] = 0x4C9A3C, [UFO_BLUE] = 0x3C6FB8, [UFO_STEEL] = 0x7F8CA6, [UFO_LAMP] = 0xFFDE7A,
    [UFO_CYAN] = 0x6FE8FF,  [UFO_PINK] = 0xFF6FD0, [UFO_FIRE] = 0xFF6A2B,  [UFO_LIME] = 0x8DFF6A,
    [UFO_INK] = 0x1C2236};

static ph_part part_of(const ufo_block *block, int copy)
{
    ph_vec3 step = {block->step[0], block->step[1], block->step[2]};
    ph_part part = {.position = {block->center[0], block->center[1], block->center[2]},
                    .rotation = {0, 0, block->roll},
                    .scale = {block->size[0], block->size[1], block->size[2]},
                    .color = block->color == UFO_OWN ? 0 : PH_RGB(palette[block->color]),
                    .glowing = block->color >= UFO_LAMP};
    if (!ph_is_zero(step) || copy == 0) {
        part.position = ph_add(part.position, ph_times(step, (float)copy));
    } else if (block->copies == 2) {
        part.position.x = -part.position.x;
        part.rotation.z = -part.rotation.z;
    } else {
        float turn = 360.0F * (float)copy / (float)block->copies;
        part.position = ph_rotate(ph_quat_about(ph_v3(0, 0, 1), turn), part.position);
        part.rotation.z += turn;
    }
    return part;
}

static void build_roof(ph_builder *b)
{
    static const ph_vec3 gable[] = {{-0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}, {0, 0.5F, 0.5F}};
    static const ph_vec3 slope[] = {
        {0.5F, -0.5F, 0.5F}, {0.5F, -0.5F, -0.5F}, {0, 0.5F, -0.5F}, {0, 0.5F, 0.5F}};
    for (int side = 0; side < 2; side++) {
        const ph_part turned = {.rotation = {0, 180 * (float)side, 0}};
        ph_add_face(b, &turned, gable, PH_COUNT(gable));
        ph_add_face(b, &turned, slope, PH_COUNT(slope));
    }
}

/* `user` has the inner radius, and the degrees. */
static void build_ring(ph_builder *b)
{
    const ph_vec2 *ring = ph_builder_user(b);
    ph_add_ring(b, &(ph_part){.rotation = {90, 0, 0}, .sides = 24}, ring->x, 0.5F, ring->y);
}

void ufo_build_blocks(ph_builder *builder)
{
    static const ph_vec2 rings[] = {{0, 360}, {0.46F, 360}, {0.39F, 180}};
    static const ph_mesh own[] = {
        {build_roof}, {build_ring, rings}, {build_ring, rings + 1}, {build_ring, rings + 2}};
    static const struct {
        const ph_mesh *mesh;
        int sides;
    } shapes[] = {[UFO_BOX] = {&ph_cube},
                  [UFO_BALL] = {&ph_sphere, 16},
                  [UFO_GEM] = {&ph_sphere, 14},
                  [UFO_LUMP] = {&ph_sphere, 7},
                  [UFO_TUBE] = {&ph_cylinder, 10},
                  [UFO_CONE] = {&ph_cone, 8},
                  [UFO_PYRAMID] = {&ph_cone, 4},
                  [UFO_ROOF] = {own},
                  [UFO_DISK] = {own + 1},
                  [UFO_HOOP] = {own + 2},
                  [UFO_BOW] = {own + 3}};
    for (const ufo_block *block = ph_builder_user(builder); block->shape; block++) {
        for (int copy = 0; copy == 0 || copy < block->copies; copy++) {
            ph_part part = part_of(block, copy);
            part.mesh = shapes[block->shape].mesh;
            part.sides = shapes[block->shape].sides;
            part.faceted = block->shape != UFO_BALL;
            ph_add_part(builder, &part);
        }
    }
}

static void paint_part(ph_ui *ui, int shape, const ph_part *part, ph_vec2 center, float scale)
{
    float sine = ph_sin(ph_radians(part->rotation.z));
    float cosine = ph_cos(ph_radians(part->rotation.z));
    ph_vec2 half = {part->scale.x * scale / 2, part->scale.y * scale / 2};
    ph_vec2 at = {center.x + part->position.x * scale, center.y - part->position.y * scale};
    if (shape >= UFO_HOOP) {
        ph_paint_ring(ui, at, 0.9F * half.y, 0.2F * half.y, shape == UFO_BOW ? 0.5F : 1,
                      part->color);
    } else if (shape >= UFO_CONE && shape <= UFO_ROOF) {
        ph_vec2 foot = {at.x + sine * half.y, at.y + cosine * half.y};
        ph_paint_triangle(ui, ph_v2(2 * at.x - foot.x, 2 * at.y - foot.y),
                          ph_v2(foot.x - cosine * half.x, foot.y + sine * half.x),
                          ph_v2(foot.x + cosine * half.x, foot.y - sine * half.x), part->color);
    } else {
        /* A line with round ends, along the longer side. */
        float length = fabsf(half.x - half.y) + 0.01F;
        ph_vec2 way = half.x > half.y ? ph_v2(cosine, -sine) : ph_v2(sine, cosine);
        ph_paint_line(ui, ph_v2(at.x - way.x * length, at.y - way.y * length),
                      ph_v2(at.x + way.x * length, at.y + way.y * length),
                      2 * ph_min(half.x, half.y), part->color);
    }
}

void ufo_paint_blocks(ph_ui *ui, const ph_mesh *mesh, ph_vec2 center, float scale, ph_color own)
{
    for (const ufo_block *block = mesh->user; block && block->shape; block++) {
        for (int copy = 0; copy == 0 || copy < block->copies; copy++) {
            ph_part part = part_of(block, copy);
            part.color = part.color ? part.color : own;
            paint_part(ui, block->shape, &part, center, scale);
        }
    }
}
