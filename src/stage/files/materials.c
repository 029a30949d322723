/* Reads the materials of a Wavefront MTL file: colour, opacity and picture. */
#include "files.h"
#include "wavefront.h"

#include <playhouse/random.h>

enum { MOST_MATERIALS = 1000, MOST_LIBRARIES = 16 };

static const ph_obj_material plain = {.color = PH_WHITE, .opacity = 1, .uv_scale = {1, 1}};

static uint64_t hash_of(ph_span name)
{
    return ph_hash(PH_HASH_START, name.at, (size_t)(name.end - name.at));
}

static bool read_color(ph_wavefront *file, bool linear, ph_color *color)
{
    float c[3] = {0};
    if (ph_wavefront_take(file, "spectral"))
        return ph_wavefront_warn(file, "a spectral colour is left white; write Kd RED GREEN BLUE");
    bool xyz = ph_wavefront_take(file, "xyz");
    int count = ph_wavefront_numbers(file, c, 1, 3);
    if (count == 1)
        c[1] = c[2] = c[0];
    float from_xyz[] = {3.2406F * c[0] - 1.5372F * c[1] - 0.4986F * c[2],
                        -0.9689F * c[0] + 1.8758F * c[1] + 0.0415F * c[2],
                        0.0557F * c[0] - 0.204F * c[1] + 1.057F * c[2]};
    for (int i = 0; i < 3 && (linear || xyz); i++) {
        float light = ph_clamp(xyz ? from_xyz[i] : c[i], 0, 1);
        c[i] = light <= 0.0031308F ? 12.92F * light : 1.055F * powf(light, 1 / 2.4F) - 0.055F;
    }
    *color = ph_wavefront_color(c);
    return count > 0;
}

/* Tr is 1 - d. But some programs write Tr 1 for opaque, and nobody wants an invisible model. */
static void read_opacity(ph_wavefront *file, bool is_d, ph_obj_material *material)
{
    float amount = 0;
    ph_wavefront_take(file, "-halo");
    if (ph_wavefront_take_number(file, &amount) && (is_d ? amount > 0 : amount < 1))
        material->opacity = ph_clamp(is_d ? amount : 1 - amount, 0, 1);
    else
        ph_wavefront_warn(file, "this is left opaque: d must be above 0, and Tr below 1");
}

/* Options such as "-s 2 2 1" or "-clamp on" come before the name. Only -s and -o are used. */
static void read_picture(ph_wavefront *file, ph_obj_material *material)
{
    while (*ph_wavefront_name(file).at == '-') {
        ph_span option = ph_wavefront_word(file);
        float uv[3] = {0, ph_span_is(option, "-s") ? 1 : 0};
        int count = 0;
        while (count < 3 && ph_wavefront_take_number(file, &uv[count]))
            count++;
        if (count == 0)
            ph_wavefront_word(file);
        else if (ph_span_is(option, "-s"))
            material->uv_scale = ph_v2(uv[0], uv[1]);
        else if (ph_span_is(option, "-o"))
            material->uv_offset = ph_v2(uv[0], uv[1]);
    }
    ph_error error;
    ph_buffer path = ph_file_find(file->assets, file->path, ph_wavefront_name(file));
    material->texture = ph_texture_from_file(file->assets, path.chars, &error);
    if (!material->texture)
        ph_wavefront_warn(file, "its picture is left out: %s", error.message);
    ph_buffer_free(&path);
}

/* Whether a comment begins with the word "Blender". */
static bool is_from_blender(ph_span text)
{
    while (!ph_span_empty(text)) {
        if (ph_take_next(&text) != '#')
            continue;
        ph_take_spaces(&text);
        if (ph_take_word(&text, "blender"))
            return true;
    }
    return false;
}

static bool read_lines(ph_obj_materials *all, ph_wavefront *file)
{
    /* Blender writes linear colours, and other programs write sRGB. */
    bool linear = is_from_blender(ph_span_of(file->next)), has_d = false, valid = true;
    ph_obj_material nameless, *material = &nameless;
    for (ph_span keyword; valid && ph_wavefront_next_line(file, &keyword);) {
        if (ph_span_is(keyword, "newmtl")) {
            if (all->count == MOST_MATERIALS)
                return ph_wavefront_fail(file, "the limit is %d materials", MOST_MATERIALS);
            PH_RESERVE(all->items, all->capacity, all->count + 1);
            material = &all->items[all->count++];
            *material = plain;
            material->name = hash_of(ph_wavefront_name(file));
            has_d = false;
        } else if (ph_span_is(keyword, "kd")) {
            valid = read_color(file, linear, &material->color);
        } else if (ph_span_is(keyword, "map_kd")) {
            read_picture(file, material);
        } else if (ph_span_is(keyword, "d") || (ph_span_is(keyword, "tr") && !has_d)) {
            has_d = ph_span_is(keyword, "d");
            read_opacity(file, has_d, material);
        }
    }
    return valid;
}

bool ph_obj_materials_read(ph_obj_materials *all, ph_wavefront *obj)
{
    bool valid = true;
    for (ph_span name; valid && !ph_span_empty(name = ph_wavefront_name(obj));) {
        if (++all->libraries > MOST_LIBRARIES)
            return ph_wavefront_fail(obj, "the limit is %d material files", MOST_LIBRARIES);
        /* Spaces lie between names, but also in them, so a name ends at ".mtl". */
        for (const char *at = name.at; at + 4 < name.end; at++)
            if ((unsigned char)at[4] <= ' ' && ph_span_is((ph_span){at, at + 4}, ".mtl"))
                name.end = at + 4;
        obj->line.at = name.end;
        ph_buffer path = ph_file_find(obj->assets, obj->path, name);
        ph_wavefront file;
        ph_error missing;
        bool found = ph_wavefront_open(&file, obj->assets, path.chars, &missing);
        file.error = obj->error;
        valid = found ? read_lines(all, &file)
                      : ph_wavefront_warn(obj, "its materials will be white: %s", missing.message);
        all->incomplete |= !found;
        ph_buffer_free(&file.text);
        ph_buffer_free(&path);
    }
    return valid;
}

int ph_obj_material_named(ph_obj_materials *all, ph_wavefront *obj)
{
    ph_span name = ph_wavefront_name(obj);
    int found = all->count - 1;
    for (uint64_t hash = hash_of(name); found >= 0 && all->items[found].name != hash;)
        found--;
    if (found < 0 && !all->incomplete)
        ph_wavefront_warn(obj, "there is no material %s, so it is white", ph_excerpt_of(name).text);
    return found;
}

const ph_obj_material *ph_obj_material_at(const ph_obj_materials *all, int index)
{
    return index < 0 ? &plain : &all->items[index];
}
