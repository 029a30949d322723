/* Writes a model in the format that src/stage/model/data.h describes. */
#include "importer.h"

/* What a column is rounded to. */
#define NORMAL_STEP (1.0F / 127)
#define UV_STEP (1.0F / 16384)
#define KEY_STEP (1.0F / 8192)
#define POSITION_STEPS 65536 /* at least, across a mesh */

static void write_number(ph_buffer *out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7U)
        ph_buffer_add(out, &(char){(char)(number | 0x80U)}, 1);
    ph_buffer_add(out, &(char){(char)number}, 1);
}

static void write_count(ph_buffer *out, int count) { write_number(out, (uint32_t)count); }

/* 0, -1, 1, -2 and so on become 0, 1, 2, 3. */
static uint32_t zigzag(uint32_t difference) { return difference << 1U ^ -(difference >> 31U); }

static void write_floats(ph_buffer *out, const void *floats, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t bits = 0;
        memcpy(&bits, (const float *)floats + i, sizeof bits);
        for (unsigned shift = 0; shift < 32; shift += 8)
            ph_buffer_add(out, &(char){(char)(bits >> shift)}, 1);
    }
}

static void write_bytes(ph_buffer *out, const char *bytes, size_t size)
{
    write_number(out, (uint32_t)size);
    ph_buffer_add(out, bytes, size);
}

static void write_name(ph_buffer *out, const char *name) { write_bytes(out, name, strlen(name)); }

/* Floats that lie `stride` bytes apart. */
typedef struct column {
    const float *first;
    size_t stride;
    int rows;
} column;

static float row_of(column c, int row)
{
    return *(const float *)((const char *)c.first + (size_t)row * c.stride);
}

static void write_column(ph_buffer *out, column c, float step)
{
    bool constant = true;
    for (int i = 0; i < c.rows; i++) {
        constant &= row_of(c, i) == *c.first;
        while (fabsf(row_of(c, i)) / step > 1e9F)
            step *= 2;
    }
    if (constant) {
        write_floats(out, (float[]){0, *c.first}, 2);
        return;
    }
    write_floats(out, &step, 1);
    uint32_t before = 0;
    for (int i = 0; i < c.rows; i++) {
        uint32_t steps = (uint32_t)lround((double)row_of(c, i) / step);
        write_number(out, zigzag(steps - before));
        before = steps;
    }
}

static void write_columns(ph_buffer *out, column c, int count, float step)
{
    for (int i = 0; i < count; i++, c.first++)
        write_column(out, c, step);
}

/* How far apart the values of `count` columns lie. */
static float range_of(column c, int count)
{
    float range = 0;
    for (int k = 0; k < count; k++, c.first++)
        for (int i = 0; i < c.rows; i++)
            range = ph_max(range, fabsf(row_of(c, i) - *c.first));
    return range;
}

/* A power of two, so that round numbers stay exact and neighbouring tiles still meet. */
static float step_below(float most) { return ldexpf(1, ilogbf(ph_max(most, 1e-20F))); }

static column positions_of(const ph_model_surface *s)
{
    return (column){&s->vertices->position.x, sizeof(ph_vertex), s->vertex_count};
}

static void write_vertices(ph_buffer *out, ph_model_data *model, const ph_model_surface *s,
                           bool skinned)
{
    int rows = s->vertex_count;
    write_columns(out, (column){&s->vertices->normal.x, sizeof(ph_vertex), rows}, 3, NORMAL_STEP);
    write_columns(out, (column){&s->vertices->uv.x, sizeof(ph_vertex), rows}, 2, UV_STEP);
    float *values = ph_model_alloc(model, rows, sizeof *values);
    for (unsigned k = 0; k < (s->flags & PH_SURFACE_BAKED ? 8U : 4U); k++) {
        for (int i = 0; i < rows; i++)
            values[i] =
                (float)((k < 4 ? s->vertices[i].color : s->baked[i]) >> (24 - k % 4 * 8) & 0xFFU);
        write_column(out, (column){values, sizeof *values, rows}, 1);
    }
    for (int k = 0; skinned && k < 2 * PH_INFLUENCES; k++) {
        for (int i = 0; i < rows; i++)
            values[i] = k < PH_INFLUENCES
                            ? (float)s->influences[i].joints[k]
                            : roundf(255 * s->influences[i].weights[k - PH_INFLUENCES]);
        write_column(out, (column){values, sizeof *values, rows}, 1);
    }
}

static void write_level(ph_buffer *out, const ph_surface_level *level)
{
    write_count(out, level->index_count / 3);
    write_floats(out, &level->error, 1);
    uint32_t newest = 0;
    for (int i = 0; i < level->index_count; i++) {
        int back = 0;
        while (back < PH_RECENT_INDICES &&
               (back >= i || level->indices[i - 1 - back] != level->indices[i]))
            back++;
        if (back < PH_RECENT_INDICES) {
            write_count(out, back);
        } else {
            write_number(out, PH_RECENT_INDICES + zigzag(level->indices[i] - newest));
            newest = level->indices[i];
        }
    }
}

static void write_mesh(ph_buffer *out, ph_model_data *model, const ph_model_mesh *mesh)
{
    write_count(out, mesh->joint_count);
    for (int i = 0; i < mesh->joint_count; i++) {
        write_count(out, mesh->joints[i].node);
        write_floats(out, &mesh->joints[i].inverse_bind, 12);
    }
    const ph_model_surface *end = mesh->surfaces + mesh->surface_count;
    float size = 0;
    for (const ph_model_surface *s = mesh->surfaces; s < end; s++)
        size = ph_max(size, range_of(positions_of(s), 3));
    write_count(out, mesh->surface_count);
    for (const ph_model_surface *s = mesh->surfaces; s < end; s++) {
        write_count(out, s->picture + 1);
        write_number(out, s->flags);
        write_count(out, s->vertex_count);
        write_columns(out, positions_of(s), 3, step_below(size / POSITION_STEPS));
        write_vertices(out, model, s, mesh->joint_count > 0);
        for (int i = 0; i < PH_MESH_LEVELS; i++)
            if (i > 0 && s->levels[i].indices == s->levels[i - 1].indices)
                write_count(out, 0);
            else
                write_level(out, &s->levels[i]);
    }
}

static void write_clip(ph_buffer *out, const ph_model_clip *clip)
{
    write_name(out, clip->name);
    write_floats(out, &clip->seconds, 1);
    write_count(out, clip->channel_count);
    for (const ph_clip_channel *c = clip->channels; c < clip->channels + clip->channel_count; c++) {
        write_count(out, c->node);
        write_number(out, c->part);
        write_count(out, c->key_count);
        write_column(out, (column){c->times, sizeof(float), c->key_count},
                     1.0F / IMPORT_TIME_STEPS);
        column values = {&c->values->x, sizeof(ph_quat), c->key_count};
        float size = c->part == PH_POSE_POSITION ? ph_min(8 * range_of(values, 3), 1) : 1;
        write_columns(out, values, 4, step_below(size * KEY_STEP));
    }
}

void import_write(ph_model_data *model, ph_buffer *out)
{
    ph_buffer_print(out, "%s", PH_MODEL_MAGIC);
    write_number(out, PH_MODEL_VERSION);
    write_count(out, model->picture_count);
    for (int i = 0; i < model->picture_count; i++) {
        write_name(out, model->pictures[i].name);
        write_bytes(out, model->pictures[i].bytes, (size_t)model->pictures[i].size);
    }
    write_count(out, model->node_count);
    for (const ph_model_node *node = model->nodes; node < model->nodes + model->node_count;
         node++) {
        write_name(out, node->name);
        write_count(out, node->parent + 1);
        write_count(out, node->mesh + 1);
        for (ph_pose_part part = PH_POSE_POSITION; part <= PH_POSE_SCALE; part++)
            write_floats(out, &node->rest.parts[part], part == PH_POSE_ROTATION ? 4 : 3);
    }
    write_count(out, model->mesh_count);
    for (int i = 0; i < model->mesh_count; i++)
        write_mesh(out, model, &model->meshes[i]);
    write_count(out, model->clip_count);
    for (int i = 0; i < model->clip_count; i++)
        write_clip(out, &model->clips[i]);
}
