/* What discs look like. To show one outside the game:
 *
 *     ufo_spawn_prop(scene, &(ufo_disc){.color = PH_RGB(0xEC3F36), .marking = UFO_RING}, 2);
 */
#ifndef GAMES_UFO_VIEW_SAUCER_H
#define GAMES_UFO_VIEW_SAUCER_H

#include "ufo/model/rules.h"

#include <playhouse/node.h>

enum { UFO_DISC_LAYER = 1, UFO_DECOY_LAYER };

#define UFO_GLASS PH_RGB(0xA8ECFF)
#define UFO_PILOT PH_RGB(0x6FD24B)
#define UFO_WICKER PH_RGB(0xB07C48)

/* One unit wide: a body, whose children are a dome and a marking that spins with the rim lights. */
extern const ph_prefab ufo_saucer;
extern const ph_prefab ufo_balloon; /* a decoy */
extern const ph_mesh ufo_hull, ufo_dome;

/* Gives a saucer or a balloon the disc's colour, marking and outline. */
void ufo_style_disc(ph_scene *scene, ph_node node, const ufo_disc *disc);
/* Makes it shine, for a dark sky. */
void ufo_light_disc(ph_scene *scene, ph_node node, const ufo_disc *disc);
/* A copy of a disc, this wide, that no ray hits. */
ph_node ufo_spawn_prop(ph_scene *scene, const ufo_disc *disc, float size);
/* The rotation of a disc that banks, and faces the player with its top tipped wherever it is. */
ph_quat ufo_saucer_pose(const ufo_disc *disc, ph_vec3 to_player, ph_vec3 velocity);

/* Markings are patterns on a grid that lies over the body's top. */
enum { UFO_SECTORS = 16, UFO_BANDS = 3 };

/* Whether the marking covers a cell; band 0 is at the rim. */
bool ufo_marks_cell(ufo_marking marking, int sector, int band);
/* Dark on a light body, and light on a dark one. */
ph_color ufo_marking_color(ph_color body);

#endif
