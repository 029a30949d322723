/* Opens a model's file with Assimp, and names what the kit has no use for. */
#include "importer.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { LARGEST_FILE = 512 * 1024 * 1024 };

void import_note(importer *im, const char *format, ...)
{
    ph_buffer line = {0};
    ph_buffer_print(&line, "%s: ", im->reading);
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_vprint(&line, format, arguments);
    va_end(arguments);
    ph_buffer_print(&line, "\n");
    if (!im->notes.chars || !strstr(im->notes.chars, line.chars))
        ph_buffer_print(&im->notes, "%s", line.chars);
    ph_buffer_free(&line);
}

char *import_copy(importer *im, const char *bytes, size_t size)
{
    return memcpy(ph_model_alloc(&im->model, 1, size + 1), bytes, size);
}

double import_setting(const importer *im, const char *key, double otherwise)
{
    const struct aiMetadata *all = im->scene->mMetaData;
    for (unsigned i = 0; all && i < all->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &all->mValues[i];
        if (!ph_same(all->mKeys[i].data, key))
            continue;
        if (entry->mType == AI_INT32)
            return *(const int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT || entry->mType == AI_DOUBLE)
            return entry->mType == AI_FLOAT ? *(const float *)entry->mData
                                            : *(const double *)entry->mData;
    }
    return otherwise;
}

bool import_made_by(const importer *im, const char *program)
{
    const struct aiMetadata *all = im->scene->mMetaData;
    for (unsigned i = 0; all && i < all->mNumProperties; i++)
        if (all->mValues[i].mType == AI_AISTRING &&
            strstr(((const struct aiString *)all->mValues[i].mData)->data, program))
            return true;
    return false;
}

void import_unescape(char *uri)
{
    char *out = uri;
    for (const char *c = uri; *c; c++) {
        bool escape = *c == '%' && isxdigit((unsigned char)c[1]) && isxdigit((unsigned char)c[2]);
        *out++ = (char)(escape ? strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c);
        c += escape ? 2 : 0;
    }
    *out = 0;
}

/* ---- Files for Assimp, which by itself fails on a byte order mark, or on "%20" in a name ---- */

typedef struct open_file {
    struct aiFile file;
    ph_buffer bytes;
    size_t at;
} open_file;

static size_t size_of(struct aiFile *file) { return (size_t)((open_file *)file)->bytes.length; }
static size_t tell(struct aiFile *file) { return ((open_file *)file)->at; }

static size_t read_items(struct aiFile *file, char *items, size_t size, size_t count)
{
    open_file *f = (open_file *)file;
    size_t left = size ? (size_of(file) - f->at) / size : 0;
    count = count < left ? count : left;
    if (count > 0)
        memcpy(items, f->bytes.chars + f->at, count * size);
    f->at += count * size;
    return count;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin from)
{
    size_t at = offset + (from == aiOrigin_CUR   ? tell(file)
                          : from == aiOrigin_END ? size_of(file)
                                                 : 0);
    if (at > size_of(file))
        return aiReturn_FAILURE;
    ((open_file *)file)->at = at;
    return aiReturn_SUCCESS;
}

static void close_file(struct aiFileIO *io, struct aiFile *file)
{
    (void)io;
    ph_buffer_free(&((open_file *)file)->bytes);
    free(file);
}

static bool holds(const ph_buffer *bytes, const char *word)
{
    return bytes->chars && strstr(bytes->chars, word);
}

static struct aiFile *open_for_assimp(struct aiFileIO *io, const char *path, const char *mode)
{
    (void)mode;
    importer *im = (importer *)io->UserData;
    open_file *f = ph_alloc(1, sizeof *f);
    f->file = (struct aiFile){
        .ReadProc = read_items, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek};
    char *unescaped = import_copy(im, path, strlen(path));
    import_unescape(unescaped);
    if (!ph_buffer_read(&f->bytes, path, LARGEST_FILE, NULL) &&
        !ph_buffer_read(&f->bytes, unescaped, LARGEST_FILE, NULL)) {
        close_file(io, &f->file);
        return NULL;
    }
    if (ph_same(path, im->reading) && f->bytes.length >= 3 &&
        memcmp(f->bytes.chars, "\xEF\xBB\xBF", 3) == 0) {
        f->bytes.length -= 3;
        memmove(f->bytes.chars, f->bytes.chars + 3, (size_t)f->bytes.length + 1);
    }
    return &f->file;
}

/* Finds what Assimp would not report, or would report in words that do not help. */
static bool check_text(importer *im, const ph_buffer *file)
{
    enum { GLB_HEADER = 20 };
    if (file->length == 0)
        return ph_fail(&im->error, "the file is empty");
    if (strncmp(file->chars, "version https://git-lfs", 23) == 0)
        return ph_fail(&im->error,
                       "this is only a Git LFS pointer; get the file with git lfs pull");
    if (strncmp(file->chars, "\xFF\xFE", 2) == 0 || strncmp(file->chars, "\xFE\xFF", 2) == 0)
        return ph_fail(&im->error, "the text is UTF-16; save it as UTF-8");
    bool glb = file->length > GLB_HEADER && memcmp(file->chars, "glTF", 4) == 0;
    ph_buffer json = {file->chars + (glb ? GLB_HEADER : 0)};
    if (holds(&json, "\"EXT_meshopt_compression\""))
        return ph_fail(&im->error, "its meshes are compressed with meshopt; export it without");
    if (holds(&json, "\"KHR_mesh_quantization\""))
        return ph_fail(&im->error, "its meshes are quantized; export it without that option");
    if (holds(&json, "\"EXT_mesh_gpu_instancing\""))
        import_note(im, "left out: the copies made by GPU instancing");
    if (holds(&json, "\"STEP\"") || holds(&json, "\"CUBICSPLINE\""))
        import_note(im,
                    "left out: step and spline interpolation; keys are joined by straight lines");
    return true;
}

static bool is_fbx(const char *path) { return ph_has_ending(path, ".fbx"); }

static bool check_file(importer *im)
{
    if (!is_fbx(im->reading) && !ph_has_ending(im->reading, ".glb") &&
        !ph_has_ending(im->reading, ".gltf"))
        return ph_fail(&im->error, "a model must be a .glb, .gltf or .fbx file");
    if (is_fbx(im->reading) != im->fbx)
        return ph_fail(&im->error, "a model and its clips must both be FBX, or both be glTF");
    ph_buffer file = {0};
    ph_error cause;
    /* The cause begins with the path, which the caller prints too. */
    bool valid = ph_buffer_read(&file, im->reading, LARGEST_FILE, &cause)
                     ? check_text(im, &file)
                     : ph_fail(&im->error, "%s", strrchr(cause.message, ':') + 2);
    ph_buffer_free(&file);
    return valid;
}

static bool read_scene(importer *im, const char *path, const struct aiScene **scene)
{
    im->reading = path;
    if (!check_file(im))
        return false;
    struct aiFileIO io = {open_for_assimp, close_file, (aiUserData)im};
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    /* Pivots would become extra nodes, with names that the artist never gave. */
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    *scene = aiImportFileExWithProperties(path, aiProcess_Triangulate, &io, settings);
    aiReleasePropertyStore(settings);
    return *scene || ph_fail(&im->error, "it cannot be read: %s", aiGetErrorString());
}

bool import_open(importer *im)
{
    const import_options *options = &im->options;
    im->fbx = is_fbx(options->path);
    im->clip_scenes = ph_model_alloc(&im->model, options->clip_file_count, sizeof *im->clip_scenes);
    for (int i = 0; i < options->clip_file_count; i++)
        if (!read_scene(im, options->clip_files[i], &im->clip_scenes[i]))
            return false;
    if (!read_scene(im, options->path, &im->scene))
        return false;
    if (!im->scene->mRootNode || im->scene->mNumMeshes == 0)
        return ph_fail(&im->error, "it has no meshes%s",
                       im->scene->mNumAnimations
                           ? "; to add its clips to MODEL.fbx or MODEL.glb, call it MODEL@CLIP"
                           : "");
    if (im->scene->mNumCameras > 0)
        import_note(im, "left out: cameras");
    if (im->scene->mNumLights > 0)
        import_note(im, "left out: lights");
    int count = (int)im->scene->mNumMaterials; /* each has one picture at most */
    im->materials = ph_model_alloc(&im->model, count, sizeof *im->materials);
    im->images = ph_model_alloc(&im->model, count, sizeof *im->images);
    im->model.pictures = ph_model_alloc(&im->model, count, sizeof *im->model.pictures);
    return true;
}

void import_close(importer *im)
{
    if (im->scene)
        aiReleaseImport(im->scene);
    for (int i = 0; im->clip_scenes && i < im->options.clip_file_count && im->clip_scenes[i]; i++)
        aiReleaseImport(im->clip_scenes[i]);
    for (int i = 0; i < im->model.picture_count; i++)
        free(im->images[i].pixels);
    ph_table_free(&im->nodes_by_name);
    ph_table_free(&im->pictures_by_name);
    ph_buffer_free(&im->notes);
    ph_model_data_free(&im->model);
    free(im->sources);
}
