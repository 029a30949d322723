/* How the figures behave: their moods, and where they look. */
#ifndef GAMES_RIVER_VIEW_ANIMATIONS_H
#define GAMES_RIVER_VIEW_ANIMATIONS_H

#include "river/view/cast.h"
#include "river/view/state.h"

static inline const river_character *river_character_at(const river_view *view, int figure)
{
    return river_character_of(river_figure_kind(view->match, figure)->look);
}
/* The scale of its actor. */
ph_vec3 river_size_of(const river_view *view, int figure);
/* Where a figure belongs now, in the world. */
ph_vec3 river_home_of(const river_view *view, int figure);
/* The figures, one bit each, at the place where a rule was broken. */
uint32_t river_present(const river_view *view);

/* What happens to the victims of a broken rule. */
typedef enum river_mishap {
    RIVER_SURROUNDED, /* they are outnumbered */
    RIVER_CHASED,
    RIVER_NIBBLED,
    RIVER_SCOLDED,
    RIVER_BOSSED /* another pair's guard puts them to work */
} river_mishap;

/* The present verdict must be a broken rule. */
river_mishap river_mishap_of(const river_view *view);

/* Sets a figure's mood, direction and size to suit the present state. */
void river_view_pose(river_view *view, ph_scene *scene, int figure);
/* The same for all who are at rest. */
void river_view_pose_all(river_view *view, ph_scene *scene);
/* The same with no turn shown, for when the camera has changed sides. */
void river_view_face_player(river_view *view, ph_scene *scene);
/* Makes someone hop or look about. `user` is the view. */
void river_view_fidget(ph_scene *scene, ph_node node, void *user);

#endif
