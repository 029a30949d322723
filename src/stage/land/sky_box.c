/* Reads the six images of a sky box. */
#include "stage/files/files.h"
#include "stage/terrain.h"

#include <stdlib.h>

static bool read_face(const ph_landscape *landscape, const char *name, ph_image *face,
                      ph_error *error)
{
    static const char *const endings[] = {"png", "jpg", "jpeg", "PNG", "JPG", "JPEG"};
    const char *folder = landscape->sky_folder;
    const char *slash = *folder && folder[strlen(folder) - 1] != '/' ? "/" : "";
    ph_buffer path = {0};
    ph_buffer bytes = {0};
    bool found = false;
    for (int i = 0; i < PH_COUNT(endings) && !found; i++) {
        ph_buffer_clear(&path);
        ph_buffer_print(&path, "%s%s%s.%s", folder, slash, name, endings[i]);
        found = ph_file_read(landscape->sky_assets, path.chars, &bytes, NULL);
    }
    ph_texture texture = {.file = path.chars, .assets = landscape->sky_assets};
    bool read = found ? ph_image_make(&texture, face, error)
                      : ph_fail(error, "sky box: %s: cannot read %s.png or %s.jpg there", folder,
                                name, name);
    ph_buffer_free(&path);
    ph_buffer_free(&bytes);
    return read;
}

bool ph_sky_face_read(const ph_landscape *landscape, int index, ph_image *face)
{
    static const char *const names[PH_SKY_FACES] = {"right",  "left",  "top",
                                                    "bottom", "front", "back"};
    int previous_size = face->width;
    ph_error error;
    if (read_face(landscape, names[index], face, &error)) {
        if (face->width == face->height && (index == 0 || face->width == previous_size))
            return true;
        free(face->pixels);
        ph_fail(&error,
                "sky box: %s: %s is %d by %d pixels, and all six must be squares of one size",
                landscape->sky_folder, names[index], face->width, face->height);
    }
    ph_report_file_error(&error);
    return false;
}
