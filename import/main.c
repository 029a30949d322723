/* playhouse-import: converts a glTF, GLB or FBX file into the kit's own format. */
#include "importer.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { EXIT_BAD_INPUT = 2 };

static const char usage[] =
    "usage: playhouse-import [OPTION...] MODEL OUTPUT\n"
    "       playhouse-import --list MODEL\n\n"
    "Converts a .glb, .gltf or .fbx file for Playhouse. A game's build does this by itself.\n\n"
    "  --list           print the model's nodes, clips and triangles\n"
    "  --clip NAME      keep only the clips named in this way\n"
    "  --add FILE       add the clips of another file; MODEL@Walk.fbx gives the clip Walk\n"
    "  --no-clips       keep no clips\n"
    "  --no-levels      make no levels of detail, and bake no pictures into vertex colours\n"
    "  --one-sided      never draw the backs of triangles\n"
    "  --assets FOLDER  name the pictures that are in this folder, and do not copy them\n";

static char crash_message[PATH_MAX + 100];

static void on_crash(int signal)
{
    (void)signal;
    (void)!write(STDERR_FILENO, crash_message, strlen(crash_message));
    _exit(EXIT_BAD_INPUT);
}

/* Some damaged files crash Assimp, even by using up the stack. The user still needs their name. */
static bool open_guarded(importer *im)
{
    static char stack[65536];
    static const int signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE};
    struct sigaction old[PH_COUNT(signals)];
    stack_t old_stack;
    ph_format(crash_message, sizeof crash_message,
              "playhouse-import: %s: the file is damaged: reading it crashed\n", im->options.path);
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, &old_stack);
    for (int i = 0; i < PH_COUNT(signals); i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
                  &old[i]);
    bool opened = import_open(im);
    for (int i = 0; i < PH_COUNT(signals); i++)
        sigaction(signals[i], &old[i], NULL);
    sigaltstack(&old_stack, NULL);
    return opened;
}

static void list_mesh(const ph_model_mesh *mesh)
{
    printf(": %s, triangles by level", mesh->joint_count ? "skinned" : "rigid");
    for (int level = 0; level < PH_MESH_LEVELS; level++) {
        int count = 0;
        for (const ph_model_surface *s = mesh->surfaces; s < mesh->surfaces + mesh->surface_count;
             s++)
            count += s->levels[level].index_count / 3 * (s->flags & PH_SURFACE_TWO_SIDED ? 2 : 1);
        printf(" %d", count);
    }
}

static void list_node(const ph_model_data *model, int index, int depth)
{
    const ph_model_node *node = &model->nodes[index];
    printf("%*s%s", 2 * depth, "", node->name);
    if (node->mesh >= 0)
        list_mesh(&model->meshes[node->mesh]);
    putchar('\n');
    for (int i = index + 1; i < model->node_count; i++)
        if (model->nodes[i].parent == index)
            list_node(model, i, depth + 1);
}

static bool list(const ph_model_data *model)
{
    puts("nodes:");
    list_node(model, 0, 1);
    puts(model->clip_count ? "clips:" : "no clips");
    for (int i = 0; i < model->clip_count; i++)
        printf("  %s: %.3g s\n", model->clips[i].name, model->clips[i].seconds);
    return true;
}

/* The kit's own reader checks the result, so a game never gets a file that it would refuse. */
static bool save(importer *im, const char *path)
{
    ph_buffer bytes = {0};
    import_write(&im->model, &bytes);
    ph_model_data copy = {0};
    bool valid = ph_model_read(bytes.chars, (size_t)bytes.length, &copy, NULL) ||
                 ph_fail(&im->error, "it has numbers that are too large, or NaN");
    ph_model_data_free(&copy);
    FILE *file = valid ? fopen(path, "wb") : NULL;
    bool written = file && fwrite(bytes.chars, (size_t)bytes.length, 1, file) == 1;
    written = file && fclose(file) == 0 && written;
    ph_buffer_free(&bytes);
    return written || (valid && ph_fail(&im->error, "cannot write %s: %s", path, strerror(errno)));
}

static bool same_file(const char *a, const char *b)
{
    char first[PATH_MAX];
    return ph_same(realpath(a, first), realpath(b, (char[PATH_MAX]){0}));
}

static bool read_options(char **argv, import_options *options, const char **output, bool *listing)
{
    for (const char *word; (word = *++argv);) {
        if (ph_same(word, "--list"))
            *listing = true;
        else if (ph_same(word, "--no-levels"))
            options->no_levels = true;
        else if (ph_same(word, "--one-sided"))
            options->one_sided = true;
        else if (ph_same(word, "--no-clips"))
            options->choose_clips = true;
        else if (ph_same(word, "--clip") && argv[1])
            options->clips[options->clip_count++] = *++argv;
        else if (ph_same(word, "--add") && argv[1])
            options->clip_files[options->clip_file_count++] = *++argv;
        else if (ph_same(word, "--assets") && argv[1])
            options->assets = *++argv;
        else if (strncmp(word, "--", 2) == 0 || *output)
            return false;
        else
            *(options->path ? output : &options->path) = word;
    }
    options->choose_clips |= options->clip_count > 0;
    return options->path && *listing == !*output;
}

int main(int argc, char **argv)
{
    if (argc == 2 && ph_same(argv[1], "--help"))
        return fputs(usage, stdout) < 0;
    importer im = {0};
    im.options.clips = ph_model_alloc(&im.model, argc, sizeof(char *));
    im.options.clip_files = ph_model_alloc(&im.model, argc, sizeof(char *));
    const char *output = NULL;
    bool listing = false;
    bool done = read_options(argv, &im.options, &output, &listing);
    if (!done) {
        fputs(usage, stderr);
    } else {
        done = (listing || !same_file(im.options.path, output) ||
                ph_fail(&im.error, "the output must be another file")) &&
               open_guarded(&im) && import_nodes(&im) && import_clips(&im) && import_meshes(&im) &&
               (listing ? list(&im.model) : save(&im, output));
        fputs(im.notes.chars ? im.notes.chars : "", stderr);
        if (!done)
            ph_warn("playhouse-import: %s: %s", im.reading ? im.reading : im.options.path,
                    im.error.message);
    }
    import_close(&im);
    return done ? 0 : EXIT_BAD_INPUT;
}
