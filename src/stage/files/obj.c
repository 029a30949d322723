/* Reads the vertices and faces of a Wavefront OBJ file. */
#include "obj.h"

#include "stage/mesh/polygon.h"
#include "wavefront.h"

#include <playhouse/table.h>

#include <stdlib.h>

enum { MOST_TRIANGLES = 1000000 };

/* The lists that a face's corner points into, in the order it names them. */
enum { POSITION, UV, NORMAL, LISTS, NONE = -1 };

typedef struct entry {
    ph_vec3 value;
    ph_color color; /* of a position; 0 if it has none */
} entry;

typedef struct list {
    entry *entries;
    int count, capacity;
} list;

/* What makes two corners one vertex. A normal below NONE is one that the reader worked out. */
typedef struct corner {
    int32_t index[LISTS];
    int32_t material;
} corner;

typedef struct numbered {
    corner key;
    int number;
} numbered;

typedef struct reader {
    ph_wavefront file;
    ph_obj_materials materials;
    list lists[LISTS], made_normals;
    ph_table vertices, normal_numbers;
    int32_t material;
    int32_t smoothing; /* the group that faces share normals within; 0 for none */
    ph_mesh_data *mesh;
} reader;

/* The corner's number. If it is new to the table, it gets `next`. */
static int number_of(ph_table *table, corner key, int next)
{
    int count = table->count;
    numbered *found = ph_table_add(table, &key);
    return found->number = table->count > count ? next : found->number;
}

static void append(list *to, entry added)
{
    PH_RESERVE(to->entries, to->capacity, to->count + 1);
    to->entries[to->count++] = added;
}

/* Exporters write nan, inf or 1.#IND as the normal or the UV of a face that has no area. */
static bool is_not_finite(ph_span line)
{
    for (const char *at = line.at; at + 1 < line.end && *at != '#'; at++)
        if (strncmp(at, ".#", 2) == 0 || ph_fold_ascii(*at) == 'n')
            return true;
    return false;
}

/* A position may go on with a weight, or with a colour and its opacity. */
static bool read_entry(reader *r, int kind)
{
    float numbers[7] = {0};
    bool undefined = kind != POSITION && is_not_finite(r->file.line);
    int count =
        undefined ? 3 : ph_wavefront_numbers(&r->file, numbers, kind == UV ? 1 : 3, kind ? 3 : 7);
    append(&r->lists[kind], (entry){{numbers[0], numbers[1], numbers[2]},
                                    count >= 6 ? ph_wavefront_color(numbers + 3) : 0});
    return count > 0;
}

/* Reads 1, 1/2, 1//3 or 1/2/3. A negative number counts back from the latest entry. */
static bool read_corner(reader *r, ph_span word, corner *read)
{
    static const char *const names[LISTS] = {"vertex", "texture coordinate", "normal"};
    *read = (corner){{NONE, NONE, NONE}};
    const char *at = word.at;
    for (int kind = 0; kind < LISTS && at < word.end; kind++) {
        char *end = (char *)at;
        long long index = *at == '/' ? 0 : strtoll(at, &end, 10);
        int count = r->lists[kind].count;
        if (end > at && (index == 0 || index > count || index < -count))
            return ph_wavefront_fail(&r->file, "there is no %s %lld: so far there are %d, from 1",
                                     names[kind], index, count);
        if (end > at)
            read->index[kind] = (int32_t)(index < 0 ? count + index : index - 1);
        at = end + (*end == '/');
        if (*end != '/')
            break;
    }
    return (at == word.end && read->index[POSITION] != NONE) ||
           ph_wavefront_fail(&r->file, "%s is not a corner, like 1, 1/2, 1//3 or 1/2/3",
                             ph_excerpt_of(word).text);
}

/* Gives a corner that has no normal its face's, summed with those of its smoothing group. */
static int32_t make_normal(reader *r, int32_t position, ph_vec3 area)
{
    list *made = &r->made_normals;
    corner key = {{position, r->smoothing}};
    int index = r->smoothing ? number_of(&r->normal_numbers, key, made->count) : made->count;
    if (index == made->count)
        append(made, (entry){0});
    made->entries[index].value = ph_add(made->entries[index].value, area);
    return NONE - 1 - index;
}

static uint32_t vertex_at(reader *r, corner at, ph_vec3 area)
{
    int32_t *normal = &at.index[NORMAL];
    if (*normal == NONE || ph_is_zero(r->lists[NORMAL].entries[*normal].value))
        *normal = make_normal(r, at.index[POSITION], area);
    at.material = r->material;
    return (uint32_t)number_of(&r->vertices, at, r->vertices.count);
}

static bool read_face(reader *r)
{
    corner corners[PH_MOST_CORNERS];
    ph_vec3 points[PH_MOST_CORNERS];
    int count = 0;
    for (ph_span word; !ph_span_empty(word = ph_wavefront_word(&r->file)); count++) {
        if (count == PH_MOST_CORNERS)
            return ph_wavefront_fail(&r->file, "a face has %d corners at most", PH_MOST_CORNERS);
        if (!read_corner(r, word, &corners[count]))
            return false;
        points[count] = r->lists[POSITION].entries[corners[count].index[POSITION]].value;
    }
    if (count < 3)
        return ph_wavefront_fail(&r->file, "a face needs 3 corners, and this has %d", count);
    ph_mesh_data *mesh = r->mesh;
    int added = 3 * (count - 2);
    if (mesh->index_count + added > 3 * MOST_TRIANGLES)
        return ph_wavefront_fail(&r->file, "the limit is %d triangles", MOST_TRIANGLES);

    ph_vec3 area = ph_polygon_area(points, count);
    uint32_t vertices[PH_MOST_CORNERS];
    for (int i = 0; i < count; i++)
        vertices[i] = vertex_at(r, corners[i], area);
    PH_RESERVE(mesh->indices, mesh->index_capacity, mesh->index_count + added);
    uint32_t *indices = mesh->indices + mesh->index_count;
    ph_polygon_cut(points, count, indices);
    for (int i = 0; i < added; i++)
        indices[i] = vertices[indices[i]];
    mesh->index_count += added;
    return true;
}

static bool read_line(reader *r, ph_span keyword)
{
    static const char *const entries[LISTS] = {"v", "vt", "vn"};
    /* Names, lines, points, curves and hints for other programs. */
    static const char *const unused[] = {
        "o",      "g",      "l",        "p",        "vp",         "mg",       "lod",  "bevel",
        "usemap", "maplib", "cstype",   "deg",      "bmat",       "step",     "curv", "curv2",
        "surf",   "parm",   "trim",     "hole",     "scrv",       "sp",       "end",  "con",
        "ctech",  "stech",  "c_interp", "d_interp", "shadow_obj", "trace_obj"};
    for (int kind = 0; kind < LISTS; kind++)
        if (ph_span_is(keyword, entries[kind]))
            return read_entry(r, kind);
    if (ph_span_is(keyword, "f"))
        return read_face(r);
    if (ph_span_is(keyword, "mtllib"))
        return ph_obj_materials_read(&r->materials, &r->file);
    if (ph_span_is(keyword, "usemtl")) {
        r->material = ph_obj_material_named(&r->materials, &r->file);
        const ph_obj_material *material = ph_obj_material_at(&r->materials, r->material);
        ph_mesh_set_look(r->mesh, (ph_material_look){material->texture, material->opacity < 1});
        return true;
    }
    if (ph_span_is(keyword, "s")) {
        ph_span group = ph_wavefront_word(&r->file);
        r->smoothing = ph_span_empty(group) ? 0 : (int32_t)strtoull(group.at, NULL, 10);
        r->smoothing += ph_span_is(group, "on");
        return true;
    }
    for (int i = 0; i < PH_COUNT(unused); i++)
        if (ph_span_is(keyword, unused[i]))
            return true;
    return ph_wavefront_fail(&r->file, "no line of a Wavefront OBJ file begins with %s",
                             ph_excerpt_of(keyword).text);
}

/* This comes last, since a smooth normal depends on every face around it. */
static void write_vertices(reader *r)
{
    ph_mesh_data *mesh = r->mesh;
    mesh->vertex_count = r->vertices.count;
    PH_RESERVE(mesh->vertices, mesh->vertex_capacity, mesh->vertex_count);
    for (int i = 0; i < r->vertices.capacity; i++) {
        const numbered *slot = ph_table_at(&r->vertices, i);
        if (!slot)
            continue;
        const int32_t *index = slot->key.index;
        const entry *normal = index[NORMAL] >= 0
                                  ? &r->lists[NORMAL].entries[index[NORMAL]]
                                  : &r->made_normals.entries[NONE - 1 - index[NORMAL]];
        ph_vec3 uv = index[UV] == NONE ? ph_v3(0, 0, 0) : r->lists[UV].entries[index[UV]].value;
        const entry *position = &r->lists[POSITION].entries[index[POSITION]];
        const ph_obj_material *m = ph_obj_material_at(&r->materials, slot->key.material);
        ph_color color = position->color ? position->color : m->texture ? PH_WHITE : m->color;
        mesh->vertices[slot->number] = (ph_vertex){
            position->value,
            ph_normalize(normal->value),
            {uv.x * m->uv_scale.x + m->uv_offset.x, 1 - (uv.y * m->uv_scale.y + m->uv_offset.y)},
            ph_color_fade(color, m->opacity)};
    }
}

bool ph_obj_read(const ph_asset *assets, const char *path, ph_mesh_data *mesh, ph_error *error)
{
    reader r = {.material = NONE, .mesh = mesh};
    r.vertices = r.normal_numbers = PH_TABLE_OF(numbered);
    ph_mesh_set_look(mesh, (ph_material_look){0});
    bool valid = ph_wavefront_open(&r.file, assets, path, error);
    for (ph_span keyword; valid && ph_wavefront_next_line(&r.file, &keyword);)
        valid = read_line(&r, keyword);
    if (valid && mesh->index_count == 0)
        valid = ph_fail(error, "%s: it has no faces", path);
    if (valid)
        write_vertices(&r);
    ph_mesh_merge_looks(mesh);
    for (int kind = 0; kind < LISTS; kind++)
        free(r.lists[kind].entries);
    free(r.made_normals.entries);
    ph_table_free(&r.vertices);
    ph_table_free(&r.normal_numbers);
    free(r.materials.items);
    ph_buffer_free(&r.file.text);
    return valid;
}
