/* Light: the sun, ambient light and fog of a scene, and the lamps on its nodes.
 *
 *     ph_set_lighting(scene, &(ph_lighting){.sun = PH_RGB(0x405070), .ambient = PH_RGB(0x283048)});
 *
 *     static const ph_light warm = {.color = PH_RGB(0xFFC070), .range = 8};
 *     static const ph_prefab lamp = {.mesh = &ph_sphere, .style = PH_UNLIT, .light = &warm};
 *
 * Light only changes the picture. It never changes a game or its replay. */
#ifndef PLAYHOUSE_LIGHT_H
#define PLAYHOUSE_LIGHT_H

#include <playhouse/node.h>

/* A member that is zero keeps what the landscape's `daylight` gives, or a plain day if there is no
 * landscape. The colour of a light is how a white surface looks in that light alone, so PH_BLACK
 * turns it off. Alpha is not used. The sky grows darker or brighter with the light. */
typedef struct ph_lighting {
    ph_vec3 to_sun; /* the direction that sunlight or moonlight comes from; any length */
    ph_color sun;
    ph_color ambient; /* the light that reaches everywhere, also into shadows */
    ph_color fog;
    /* Fog begins `fog_start` from the camera, and hides almost everything at `fog_end`. If
     * `fog_end` is 0, a landscape has a thin haze and other scenes have no fog. */
    float fog_start, fog_end;
} ph_lighting;

/* Copies the description; NULL goes back to the default. Colours and fog may change in every tick,
 * as for lightning. A change of `to_sun` is slower, since the scenery's shadows are drawn again. */
void ph_set_lighting(ph_scene *scene, const ph_lighting *lighting);
/* What was last set. */
ph_lighting ph_lighting_of(const ph_scene *scene);

/* A point light, or with `cone` a spot light. It moves and turns with its node, and is off while
 * the node is hidden. It lights nodes and the landscape, and casts no shadows. */
typedef struct ph_light {
    ph_color color; /* default white */
    float strength; /* default 1 */
    float range;    /* the light fades to nothing at this distance in the world; default 10 */
    float cone;     /* degrees across the beam, up to 180; 0 shines all round */
    ph_vec3 offset, direction; /* in the node's own space; the default direction is -z */
} ph_light;

/* A scene may have any number of lights. In each frame the ones that matter most to the picture
 * shine, up to this many. The others fade out. */
enum { PH_MAX_LIGHTS = 16 };

/* Copies the light and puts it on the node, in place of any that it had. NULL removes it. */
void ph_set_light(ph_scene *scene, ph_node node, const ph_light *light);
/* The node's light with its defaults filled in, or zeros if it has none. */
ph_light ph_light_of(const ph_scene *scene, ph_node node);

#endif
