/* Reads a converted model. After the first error every read gives zero, so all loops end. */
#include "data.h"

#include <stdlib.h>

typedef struct reader {
    const uint8_t *at, *end;
    bool valid;
    ph_model_data *model;
    float *column;
    int column_capacity;
} reader;

void *ph_model_alloc(ph_model_data *model, int count, size_t size)
{
    PH_RESERVE(model->blocks, model->block_capacity, model->block_count + 1);
    return model->blocks[model->block_count++] = ph_alloc(count > 0 ? (size_t)count : 1, size);
}

void ph_model_data_free(ph_model_data *model)
{
    for (int i = 0; i < model->block_count; i++)
        free(model->blocks[i]);
    free(model->blocks);
    *model = (ph_model_data){0};
}

static bool check(reader *r, bool condition) { return r->valid = r->valid && condition; }
static uint32_t read_byte(reader *r) { return check(r, r->at < r->end) ? *r->at++ : 0; }

static uint32_t read_number(reader *r)
{
    uint32_t number = 0;
    for (unsigned shift = 0; check(r, shift < 32); shift += 7) {
        uint32_t byte = read_byte(r);
        number |= (byte & 0x7FU) << shift;
        if (byte < 0x80)
            return number;
    }
    return 0;
}

static int read_below(reader *r, int limit)
{
    uint32_t number = read_number(r);
    return check(r, number < (uint32_t)limit) ? (int)number : 0;
}

/* Items take at least `least_bytes` each, so a small file cannot ask for much memory. */
static int read_count(reader *r, int least_bytes)
{
    uint32_t count = read_number(r);
    return check(r, count <= (size_t)(r->end - r->at) / (size_t)least_bytes) ? (int)count : 0;
}

static uint32_t from_zigzag(uint32_t number) { return number >> 1U ^ -(number & 1U); }

static float in_range(reader *r, float value)
{
    return check(r, fabsf(value) <= PH_MODEL_LARGEST_VALUE) ? value : 0;
}

static float read_float(reader *r)
{
    uint32_t bits = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        bits |= read_byte(r) << shift;
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return in_range(r, value);
}

static ph_quat read_floats(reader *r, int count)
{
    float values[4] = {0};
    for (int i = 0; i < count; i++)
        values[i] = read_float(r);
    return (ph_quat){values[0], values[1], values[2], values[3]};
}

/* A zero follows the bytes. */
static const char *read_bytes(reader *r, int *size)
{
    *size = read_count(r, 1);
    char *bytes = memcpy(ph_model_alloc(r->model, *size + 1, 1), r->at, (size_t)*size);
    r->at += *size;
    return bytes;
}

static const char *read_name(reader *r) { return read_bytes(r, &(int){0}); }

/* The result lasts until the next call. */
static const float *read_column(reader *r, int rows)
{
    PH_RESERVE(r->column, r->column_capacity, rows + 1);
    float step = read_float(r);
    float constant = step == 0 ? read_float(r) : 0;
    uint32_t steps = 0;
    for (int i = 0; i < rows; i++) {
        steps += step == 0 ? 0 : from_zigzag(read_number(r));
        r->column[i] = step == 0 ? constant : in_range(r, (float)(int32_t)steps * step);
    }
    return r->column;
}

/* Fills `count` floats in a row, at `offset` in each of the structs. */
static void read_members(reader *r, void *structs, int rows, size_t stride, size_t offset,
                         int count)
{
    for (; count > 0; count--, offset += sizeof(float)) {
        const float *column = read_column(r, rows);
        for (int i = 0; i < rows; i++)
            memcpy((char *)structs + (size_t)i * stride + offset, &column[i], sizeof(float));
    }
}

static unsigned whole_below(reader *r, float value, int limit)
{
    return check(r, value >= 0 && value < (float)limit) ? (unsigned)value : 0;
}

static ph_quat as_rotation(reader *r, ph_quat q)
{
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return check(r, length > 0.5F)
               ? (ph_quat){q.x / length, q.y / length, q.z / length, q.w / length}
               : PH_NO_ROTATION;
}

static void read_node(reader *r, int index)
{
    ph_model_node *node = &r->model->nodes[index];
    node->name = read_name(r);
    node->parent = read_below(r, index + 1) - 1;
    node->mesh = read_below(r, PH_MODEL_MOST_NODES + 1) - 1;
    node->rest.parts[PH_POSE_POSITION] = read_floats(r, 3);
    node->rest.parts[PH_POSE_ROTATION] = as_rotation(r, read_floats(r, 4));
    node->rest.parts[PH_POSE_SCALE] = read_floats(r, 3);
    ph_model_place_node(r->model, node);
}

static ph_color *read_colors(reader *r, int rows)
{
    ph_color *colors = ph_model_alloc(r->model, rows, sizeof *colors);
    for (int channel = 0; channel < 4; channel++) {
        const float *column = read_column(r, rows);
        for (int i = 0; i < rows; i++)
            colors[i] = colors[i] << 8U | whole_below(r, column[i], 256);
    }
    return colors;
}

static void read_influences(reader *r, ph_model_surface *surface, int joint_count)
{
    int rows = surface->vertex_count;
    ph_influences *all = surface->influences = ph_model_alloc(r->model, rows, sizeof *all);
    for (int k = 0; k < PH_INFLUENCES; k++) {
        const float *column = read_column(r, rows);
        for (int i = 0; i < rows; i++)
            all[i].joints[k] = (uint16_t)whole_below(r, column[i], joint_count);
    }
    read_members(r, all, rows, sizeof *all, offsetof(ph_influences, weights), PH_INFLUENCES);
    for (int i = 0; i < rows; i++) {
        float *weights = all[i].weights;
        float sum = weights[0] + weights[1] + weights[2] + weights[3];
        for (int k = 0; k < PH_INFLUENCES && check(r, weights[k] >= 0 && weights[0] > 0); k++)
            weights[k] /= sum;
    }
}

static void read_level(reader *r, ph_model_surface *surface, int index)
{
    ph_surface_level *level = &surface->levels[index];
    int count = 3 * read_count(r, 3);
    if (count == 0) {
        if (check(r, index > 0))
            *level = level[-1];
        return;
    }
    *level = (ph_surface_level){ph_model_alloc(r->model, count, sizeof(uint32_t)), count};
    level->error = read_float(r);
    check(r, count <= surface->levels[0].index_count);
    uint32_t vertex = 0;
    for (int i = 0; i < count; i++) {
        uint32_t number = read_number(r);
        if (number >= PH_RECENT_INDICES)
            level->indices[i] = vertex += from_zigzag(number - PH_RECENT_INDICES);
        else if (check(r, number < (uint32_t)i))
            level->indices[i] = level->indices[i - 1 - (int)number];
        check(r, vertex < (uint32_t)surface->vertex_count);
    }
}

static void read_surface(reader *r, ph_model_surface *surface, int joint_count)
{
    surface->picture = read_below(r, r->model->picture_count + 1) - 1;
    surface->flags = (unsigned)read_below(r, 2 * PH_SURFACE_BAKED);
    int rows = surface->vertex_count = read_count(r, 1);
    ph_vertex *all = surface->vertices = ph_model_alloc(r->model, rows, sizeof *all);
    read_members(r, all, rows, sizeof *all, offsetof(ph_vertex, position), 3);
    read_members(r, all, rows, sizeof *all, offsetof(ph_vertex, normal), 3);
    read_members(r, all, rows, sizeof *all, offsetof(ph_vertex, uv), 2);
    const ph_color *colors = read_colors(r, rows);
    surface->baked = surface->flags & PH_SURFACE_BAKED ? read_colors(r, rows) : NULL;
    for (int i = 0; i < rows; i++) {
        all[i].color = colors[i];
        all[i].tinted = true;
        all[i].glowing = surface->flags & PH_SURFACE_GLOWING;
    }
    if (joint_count > 0)
        read_influences(r, surface, joint_count);
    for (int level = 0; level < PH_MESH_LEVELS; level++)
        read_level(r, surface, level);
    check(r, rows <= surface->levels[0].index_count);
}

static void read_mesh(reader *r, ph_model_mesh *mesh)
{
    mesh->joint_count = read_count(r, 49);
    check(r, mesh->joint_count <= PH_MODEL_MOST_NODES);
    mesh->joints = ph_model_alloc(r->model, mesh->joint_count, sizeof *mesh->joints);
    for (ph_model_joint *j = mesh->joints; j < mesh->joints + mesh->joint_count; j++) {
        j->node = read_below(r, r->model->node_count);
        j->inverse_bind.x = ph_xyz(read_floats(r, 3));
        j->inverse_bind.y = ph_xyz(read_floats(r, 3));
        j->inverse_bind.z = ph_xyz(read_floats(r, 3));
        j->inverse_bind.origin = ph_xyz(read_floats(r, 3));
    }
    mesh->surface_count = read_count(r, 64);
    mesh->surfaces = ph_model_alloc(r->model, mesh->surface_count, sizeof *mesh->surfaces);
    for (int i = 0; i < mesh->surface_count && r->valid; i++)
        read_surface(r, &mesh->surfaces[i], mesh->joint_count);
}

static void read_channel(reader *r, ph_clip_channel *channel)
{
    channel->node = read_below(r, r->model->node_count);
    channel->part = (ph_pose_part)read_below(r, PH_POSE_SCALE + 1);
    int rows = channel->key_count = read_count(r, 1);
    channel->times = ph_model_alloc(r->model, rows, sizeof *channel->times);
    channel->values = ph_model_alloc(r->model, rows, sizeof *channel->values);
    read_members(r, channel->times, rows, sizeof(float), 0, 1);
    read_members(r, channel->values, rows, sizeof(ph_quat), 0, 4);
    for (int i = 0; i < rows; i++) {
        check(r, i == 0 || channel->times[i] > channel->times[i - 1]);
        if (channel->part == PH_POSE_ROTATION)
            channel->values[i] = as_rotation(r, channel->values[i]);
    }
    if (check(r, rows > 0))
        r->model->nodes[channel->node].animated |= 1U << channel->part;
}

static void read_clip(reader *r, ph_model_clip *clip)
{
    clip->name = read_name(r);
    clip->seconds = read_float(r);
    check(r, clip->seconds >= 0);
    clip->channel_count = read_count(r, 16);
    clip->channels = ph_model_alloc(r->model, clip->channel_count, sizeof *clip->channels);
    for (int i = 0; i < clip->channel_count && r->valid; i++)
        read_channel(r, &clip->channels[i]);
}

/* Many nodes may show one mesh, so the file's size is no limit on these totals. */
static bool count_totals(reader *r)
{
    ph_model_data *model = r->model;
    int64_t triangles = 0;
    for (ph_model_node *node = model->nodes; node < model->nodes + model->node_count; node++) {
        if (node->mesh < 0 || !check(r, node->mesh < model->mesh_count))
            continue;
        const ph_model_mesh *mesh = &model->meshes[node->mesh];
        for (int i = 0; i < mesh->surface_count; i++)
            triangles += mesh->surfaces[i].levels[0].index_count / 3;
        node->first_joint = model->joint_count;
        model->joint_count += mesh->joint_count;
        check(r, triangles <= PH_MODEL_MOST_TRIANGLES &&
                     model->joint_count <= PH_MODEL_MOST_TRIANGLES);
    }
    return r->valid;
}

static void read_lists(reader *r)
{
    ph_model_data *model = r->model;
    model->picture_count = read_count(r, 2);
    model->pictures = ph_model_alloc(model, model->picture_count, sizeof *model->pictures);
    for (int i = 0; i < model->picture_count && r->valid; i++) {
        model->pictures[i].name = read_name(r);
        model->pictures[i].bytes = read_bytes(r, &model->pictures[i].size);
    }
    model->node_count = read_below(r, PH_MODEL_MOST_NODES + 1);
    model->nodes = ph_model_alloc(model, model->node_count, sizeof *model->nodes);
    for (int i = 0; i < model->node_count && r->valid; i++)
        read_node(r, i);
    model->mesh_count = read_count(r, 64);
    model->meshes = ph_model_alloc(model, model->mesh_count, sizeof *model->meshes);
    for (int i = 0; i < model->mesh_count && r->valid; i++)
        read_mesh(r, &model->meshes[i]);
    model->clip_count = read_count(r, 6);
    model->clips = ph_model_alloc(model, model->clip_count, sizeof *model->clips);
    for (int i = 0; i < model->clip_count && r->valid; i++)
        read_clip(r, &model->clips[i]);
}

bool ph_model_read(const char *bytes, size_t size, ph_model_data *model, ph_error *error)
{
    size_t magic = strlen(PH_MODEL_MAGIC);
    if (size < magic || memcmp(bytes, PH_MODEL_MAGIC, magic) != 0)
        return ph_fail(error, "it is not a converted model; put a .glb, .gltf or .fbx file in the "
                              "game's assets, or convert it with playhouse-import");
    reader r = {(const uint8_t *)bytes + magic, (const uint8_t *)bytes + size, true, model};
    if (read_number(&r) != PH_MODEL_VERSION)
        return ph_fail(error, "another version of playhouse-import converted it; convert it again");
    read_lists(&r);
    free(r.column);
    return (check(&r, r.at == r.end) && count_totals(&r)) ||
           ph_fail(error, "the model is damaged or cut short");
}
