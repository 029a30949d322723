/* The colours in a Wavefront MTL file. */
#include "wavefront.h"

#include <playhouse/random.h>

enum { MOST_MATERIALS = 1000, MOST_LIBRARIES = 16 };

struct ph_material {
    uint64_t name; /* hashed */
    ph_color color;
};

/* Names may hold spaces, and need not be UTF-8. */
static ph_span trim(ph_span name)
{
    while (name.at < name.end && (unsigned char)*name.at <= ' ')
        name.at++;
    while (name.at < name.end && (unsigned char)name.end[-1] <= ' ')
        name.end--;
    return name;
}

static uint64_t hash_of(ph_span name)
{
    name = trim(name);
    return ph_hash(PH_HASH_START, name.at, (size_t)(name.end - name.at));
}

static bool read_lines(ph_materials *materials, ph_wavefront *file)
{
    for (ph_span keyword; ph_wavefront_next_line(file, &keyword);) {
        if (ph_span_is(keyword, "newmtl")) {
            if (materials->count == MOST_MATERIALS)
                return ph_wavefront_fail(file, "the limit is %d materials", MOST_MATERIALS);
            PH_RESERVE(materials->items, materials->capacity, materials->count + 1);
            materials->items[materials->count++] =
                (struct ph_material){hash_of(file->line), PH_WHITE};
        } else if (ph_span_is(keyword, "kd") && materials->count > 0) {
            float rgb[3] = {0};
            int count = ph_wavefront_numbers(file, rgb, 1, 3);
            if (count == 0)
                return false;
            if (count == 1)
                rgb[1] = rgb[2] = rgb[0];
            materials->items[materials->count - 1].color = ph_wavefront_color(rgb);
        }
    }
    return true;
}

bool ph_materials_read(ph_materials *materials, ph_wavefront *obj, const ph_asset *assets)
{
    if (++materials->libraries > MOST_LIBRARIES)
        return ph_wavefront_fail(obj, "the limit is %d material files", MOST_LIBRARIES);
    /* It is looked for beside the mesh: a folder in its name is one on the artist's machine. */
    ph_span name = trim(obj->line);
    for (const char *at = name.at; at < name.end; at++)
        name.at = *at == '/' || *at == '\\' ? at + 1 : name.at;
    size_t folder = strlen(obj->path);
    while (folder > 0 && !strchr("/\\", obj->path[folder - 1]))
        folder--;
    ph_buffer path = {0};
    ph_buffer_add(&path, obj->path, folder);
    ph_buffer_add(&path, name.at, (size_t)(name.end - name.at));

    ph_wavefront file;
    ph_error missing;
    bool sound = true;
    if (ph_wavefront_open(&file, assets, path.chars, &missing)) {
        file.error = obj->error;
        sound = read_lines(materials, &file);
    } else {
        ph_warn("%s:%d: its materials will be white: %s", obj->path, obj->line_number,
                missing.message);
    }
    ph_buffer_free(&file.text);
    ph_buffer_free(&path);
    return sound;
}

ph_color ph_material_color(const ph_materials *materials, ph_span name)
{
    uint64_t hash = hash_of(name);
    for (int i = materials->count - 1; i >= 0; i--)
        if (materials->items[i].name == hash)
            return materials->items[i].color;
    return PH_WHITE;
}
