/* Finds the pictures that materials name, and turns those that the kit cannot show into PNG. */
#include "importer.h"

#include <playhouse/random.h>

#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

enum { DEEPEST_FOLDER = 4, LARGEST_PICTURE_FILE = 256 * 1024 * 1024 };

static bool read_embedded(const importer *im, const char *name, ph_buffer *bytes)
{
    for (unsigned i = 0; i < im->scene->mNumTextures; i++) {
        const struct aiTexture *texture = im->scene->mTextures[i];
        bool named = *name == '*'
                         ? strtoul(name + 1, NULL, 10) == i
                         : ph_same(ph_file_name(texture->mFilename.data), ph_file_name(name));
        if (named && texture->mHeight == 0 && texture->mWidth > 0) { /* 0 high: a whole file */
            ph_buffer_add(bytes, (const char *)texture->pcData, texture->mWidth);
            return true;
        }
    }
    return false;
}

/* 2 for the same name in any case; 1 for a PNG or JPEG in place of, say, the artist's PSD. */
static int likeness(const char *found, const char *wanted)
{
    const char *ending = strrchr(wanted, '.');
    size_t stem = ending ? (size_t)(ending - wanted) : strlen(wanted);
    if (strcasecmp(found, wanted) == 0)
        return 2;
    return strncasecmp(found, wanted, stem) == 0 &&
           (strcasecmp(found + stem, ".png") == 0 || strcasecmp(found + stem, ".jpg") == 0 ||
            strcasecmp(found + stem, ".jpeg") == 0);
}

typedef struct search {
    const char *wanted;
    ph_buffer *best;
    int likeness;
} search;

/* The entries are sorted, so that every machine finds the same file. */
static void search_folder(search *s, const char *folder, int depth)
{
    struct dirent **entries = NULL;
    int count = depth < DEEPEST_FOLDER ? scandir(folder, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        ph_buffer path = {0};
        ph_buffer_print(&path, "%s/%s", folder, name);
        if (likeness(name, s->wanted) > s->likeness) {
            s->likeness = likeness(name, s->wanted);
            ph_buffer_clear(s->best);
            ph_buffer_print(s->best, "%s", path.chars);
        }
        if (*name != '.' && s->likeness < 2)
            search_folder(s, path.chars, depth + 1);
        ph_buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
}

/* Looks beside the model, then anywhere below its folder, and then anywhere in the assets. */
static bool find_on_disk(importer *im, const char *given, ph_buffer *path)
{
    char *name = import_copy(im, given, strlen(given));
    if (!im->fbx)
        import_unescape(name);
    const char *model = im->options.path;
    *path = ph_file_find(NULL, model, ph_span_of(name));
    if (!*ph_file_name(name))
        return false;
    if (access(path->chars, R_OK) == 0 && ph_same(ph_file_name(path->chars), ph_file_name(name)))
        return true;
    size_t folder = (size_t)(ph_file_name(model) - model);
    search s = {ph_file_name(name), path};
    search_folder(&s, folder ? import_copy(im, model, folder) : ".", 0);
    if (s.likeness == 0 && im->options.assets)
        search_folder(&s, im->options.assets, 0);
    return s.likeness > 0;
}

/* The name by which the game knows the file, or NULL if it is not one of its assets. */
static const char *asset_name(importer *im, const char *path)
{
    char folder[PATH_MAX];
    char file[PATH_MAX];
    if (!im->options.assets || !realpath(im->options.assets, folder) || !realpath(path, file))
        return NULL;
    const char *rest = file + strlen(folder);
    bool inside = strncmp(file, folder, strlen(folder)) == 0 && *rest == '/';
    bool hidden = inside && (strstr(rest, "/.") || strstr(rest, "/#"));
    return inside && !hidden ? import_copy(im, rest + 1, strlen(rest + 1)) : NULL;
}

/* Returns whether any pixel changed. */
static bool apply_alpha(ph_image *image, alpha_use use, float cutoff)
{
    bool changed = false;
    size_t size = 4 * (size_t)image->width * (size_t)image->height;
    for (size_t i = 3; i < size && use != ALPHA_KEPT; i += 4) {
        uint8_t alpha = use == ALPHA_IGNORED || (float)image->pixels[i] >= 255 * cutoff ? 255 : 0;
        changed |= alpha != image->pixels[i];
        image->pixels[i] = alpha;
    }
    return changed;
}

static bool shrink_to_fit(ph_image *image)
{
    ph_image small = *image;
    while (small.width > PH_LARGEST_TEXTURE || small.height > PH_LARGEST_TEXTURE)
        small = (ph_image){(small.width + 1) / 2, (small.height + 1) / 2};
    if (small.pixels)
        return false;
    small.pixels = ph_alloc((size_t)small.width * (size_t)small.height, 4);
    stbir_resize_uint8_srgb(image->pixels, image->width, image->height, 0, small.pixels,
                            small.width, small.height, 0, 4, 3, 0);
    free(image->pixels);
    *image = small;
    return true;
}

static void add_bytes(void *buffer, void *bytes, int size)
{
    ph_buffer_add(buffer, bytes, (size_t)size);
}

/* Returns false if it is no picture. `changed` is set if the bytes are replaced. */
static bool convert(importer *im, const char *name, ph_buffer *file, alpha_use alpha, float cutoff,
                    bool *changed)
{
    ph_image image;
    image.pixels = stbi_load_from_memory((const uint8_t *)file->chars, file->length, &image.width,
                                         &image.height, NULL, 4);
    if (!image.pixels)
        return false;
    bool jpeg = memcmp(file->chars, "\xFF\xD8", 2) == 0;
    *changed = !jpeg && memcmp(file->chars, "\x89PNG", 4) != 0;
    if (shrink_to_fit(&image)) {
        import_note(im, "the picture %s is shrunk to %d by %d", name, image.width, image.height);
        *changed = true;
    }
    *changed |= apply_alpha(&image, alpha, cutoff);
    if (*changed)
        ph_buffer_clear(file);
    if (*changed && jpeg)
        stbi_write_jpg_to_func(add_bytes, file, image.width, image.height, 4, image.pixels, 90);
    else if (*changed)
        stbi_write_png_to_func(add_bytes, file, image.width, image.height, 4, image.pixels, 0);
    im->images[im->model.picture_count] = image;
    return true;
}

static int add_picture(importer *im, const char *name, alpha_use alpha, float cutoff)
{
    ph_model_data *model = &im->model;
    ph_buffer file = {0};
    ph_buffer path = {0};
    bool changed = false;
    int index = -1;
    if (!read_embedded(im, name, &file) &&
        !(find_on_disk(im, name, &path) &&
          ph_buffer_read(&file, path.chars, LARGEST_PICTURE_FILE, NULL))) {
        import_note(im, "left out: the picture %s, which is missing; put it beside the model",
                    ph_file_name(name));
    } else if (!convert(im, ph_file_name(name), &file, alpha, cutoff, &changed)) {
        import_note(im, "left out: the picture %s, which cannot be read; save it as PNG or JPEG",
                    ph_file_name(name));
    } else {
        const char *asset = path.chars && !changed ? asset_name(im, path.chars) : NULL;
        model->pictures[index = model->picture_count++] =
            asset ? (ph_model_picture){asset, ""}
                  : (ph_model_picture){"", import_copy(im, file.chars, (size_t)file.length),
                                       file.length};
    }
    ph_buffer_free(&file);
    ph_buffer_free(&path);
    return index;
}

int import_picture(importer *im, const char *name, alpha_use alpha, float cutoff)
{
    typedef struct known {
        uint64_t key;
        int index;
    } known;
    if (im->pictures_by_name.count == 0)
        im->pictures_by_name = PH_TABLE_OF(known);
    float use[] = {(float)alpha, alpha == ALPHA_CUT ? cutoff : 0};
    uint64_t key = ph_hash(ph_hash(PH_HASH_START, name, strlen(name)), use, sizeof use);
    const known *found = ph_table_find(&im->pictures_by_name, &key);
    if (found)
        return found->index;
    int index = add_picture(im, name, alpha, cutoff);
    return ((known *)ph_table_add(&im->pictures_by_name, &key))->index = index;
}
