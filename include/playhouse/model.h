/* Models: glTF, GLB and FBX files, with their parts, pictures, skeletons and animation clips.
 *
 *     static const ph_model knight = {"Knight.glb", game_assets};
 *     static const ph_prefab hero = {.model = &knight, .collider = {PH_MESH}, .tag = "hero"};
 *
 *     ph_node node = ph_spawn(scene, &hero);
 *     ph_run(scene, node, ph_play_clip("Walking_A", .loop = true, .fade = 0.2F));
 *     ph_set_hidden(scene, ph_find(scene, node, "Knight_Helmet"), true);
 *     ph_spawn_in(scene, ph_find(scene, node, "handslot.r"), &torch);
 *
 * The build converts each such file in a game's assets, and prints what it leaves out. To list a
 * file's parts and clips, run `playhouse-import --list FILE`.
 *
 * The parts and bones of a model become ordinary nodes, with their own names, below the node of the
 * prefab. They take that node's layer, and are drawn with its colour, texture and style.
 *
 * The collider PH_MESH follows the model as it moves. It uses the triangles of each rigid part, and
 * a box on each bone that moves the skin. The hit's `owner` is the prefab's node. Any other shape
 * makes one collider. If its size is zero, it fits the model in its rest pose. */
#ifndef PLAYHOUSE_MODEL_H
#define PLAYHOUSE_MODEL_H

#include <playhouse/action.h>

/* The file is read when the model is first spawned. If it cannot be used, standard error says why,
 * the prefab's node stays empty, and a scripted run fails. */
typedef struct ph_model {
    const char *file;
    /* Without assets, `file` is on disk and was written by playhouse-import. Call ph_load_model. */
    const ph_asset *assets;
    const char *const *hidden; /* the parts that start hidden: PH_NAMES("Axe", "Bow") */
} ph_model;

/* A list of names that ends with NULL. Inside a function, C does not allow it in a static. */
#define PH_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Reads the file now, and says why if it cannot be used. */
bool ph_load_model(const ph_model *model, ph_error *error);
/* Frees its memory, as soon as none of its nodes is left. The next spawn reads the file again. */
void ph_unload_model(const ph_model *model);

/* ---- Clips ---- */

/* ph_play_clip(name, options): an action for the node of a prefab with a model. The options are:
 *
 *     .loop      starts again at its end
 *     .speed     2 is twice as fast; default 1
 *     .seconds   stretches it to this length; a loop stops after this long
 *     .fade      seconds to blend from the clip before ("cross-fade"); default 0
 *     .offset    the second of the clip to start at
 *
 * and those of every action, such as .on_done. The model keeps the pose in which a clip ends.
 * A new clip replaces the one that is playing. An earlier clip then only waits until its time is
 * up, and an endless loop ends. So call ph_cancel first if what follows the earlier clip must not
 * happen. */
#define ph_play_clip(...) PH_PLAY_CLIP(__VA_ARGS__, )

/* For a character that you steer. Call it in every tick, with the clip that fits:
 *
 *     ph_loop_clip(scene, hero, ph_is_zero(way) ? "Idle" : "Run", 0.2F);
 *
 * It starts the clip as a loop, and blends into it over `fade` seconds. It does nothing while that
 * loop is playing already, or while a clip that does not loop, such as an attack, is playing. */
void ph_loop_clip(ph_scene *scene, ph_node node, const char *name, float fade);

typedef struct ph_clip_info {
    const char *name; /* NULL if there is no such clip */
    float seconds;    /* its length at speed 1 */
    float at;         /* from ph_current_clip: the second that is shown */
} ph_clip_info;

/* The model's clips, by index from 0. The name lasts until the model is unloaded. */
ph_clip_info ph_model_clip_at(const ph_model *model, int index);
/* The clip that the node's model started most recently. */
ph_clip_info ph_current_clip(const ph_scene *scene, ph_node node);

/* ---- Used by the macro above and by the build ---- */

#define PH_PLAY_CLIP(name, ...)                                           \
    PH_ACTION(PH_DO_CUSTOM, .update = ph_update_clip, .plays_clip = true, \
              .clip = ph_clip_name(name), __VA_ARGS__)
static inline const char *ph_clip_name(const char *name) { return name ? name : "(NULL)"; }
ph_updater ph_update_clip;
/* Links the code for models into the program. A game with no models does not carry that code. */
void ph_use_models(void);

#endif
