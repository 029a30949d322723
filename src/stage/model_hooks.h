/* How the stage reaches the code for models. It calls through pointers, so that a program with no
 * models is linked without that code. */
#ifndef PLAYHOUSE_STAGE_MODEL_HOOKS_H
#define PLAYHOUSE_STAGE_MODEL_HOOKS_H

#include "shown.h"

#include <playhouse/model.h>

struct ph_model_part;
struct ph_motion;
struct ph_run_state;
struct ph_action_track;

typedef struct ph_model_hooks {
    /* Adds the nodes of the prefab's model below the new node in `slot`. */
    void (*spawn)(ph_scene *scene, uint32_t slot, const ph_prefab *prefab);
    /* For each node of a model, as it goes. */
    void (*release)(struct ph_model_part *part);
    /* Adds what a part takes from its model: colour, texture, style and skin. */
    void (*show)(ph_scene *scene, struct ph_model_part *part, float blend, ph_visual *visual);
    /* Poses a new model for the first clip of a run, so that no frame shows it at rest. */
    void (*prepare_run)(ph_scene *scene, const struct ph_run_state *run);
    /* Finds the clip and the length of a ph_play_clip action, or refuses it. */
    bool (*plan_clip)(ph_scene *scene, ph_node node, struct ph_motion *motion);
    void (*begin_clip)(ph_scene *scene, struct ph_action_track *track);
    /* For a model's file as one rigid ph_mesh. */
    bool (*load)(const ph_model *model, ph_error *error);
    void (*unload)(const ph_model *model);
    void (*add_mesh)(ph_builder *builder, const ph_mesh *mesh);
} ph_model_hooks;

/* NULL until ph_use_models is called. */
extern const ph_model_hooks *ph_linked_models;

#endif
