/* The outdoor world: sky, hills, water, trees, rocks, grass and flowers, from a short description.
 *
 *     ph_set_landscape(scene, &(ph_landscape){.seed = 7, .hills = 4, .water = true});
 *
 * It is on PH_LAYER_SCENERY, and rays hit it with the tags "ground", "water", "tree" and "rock".
 * What rays hit is the same at every quality. A scene without a landscape has a plain sky. */
#ifndef PLAYHOUSE_LANDSCAPE_H
#define PLAYHOUSE_LANDSCAPE_H

#include <playhouse/scene.h>

typedef enum ph_daylight {
    PH_DAY,
    PH_MORNING,
    PH_EVENING,
    PH_MIDNIGHT /* stars, and a moon bright enough to play by. light.h adds lamps */
} ph_daylight;

/* The colours of grass and leaves. In winter there is snow on the ground. */
typedef enum ph_season { PH_SUMMER, PH_SPRING, PH_AUTUMN, PH_WINTER } ph_season;

/* The sky, the light, and rain or snow. With reduced motion there are fewer, slower drops. */
typedef enum ph_weather {
    PH_FAIR,
    PH_OVERCAST,
    PH_RAIN,
    PH_STORM, /* dark, with heavy rain in a wind. For lightning, see effects.h */
    PH_SNOWFALL
} ph_weather;

/* What the ground is made of, and what grows on it. */
typedef enum ph_biome {
    PH_GRASSLAND, /* pines, oaks and poplars, below mountains */
    PH_CANYON,    /* layers of red rock, with cacti and boulders, among flat-topped cliffs */
    PH_DESERT     /* sand, with a few palms and cacti, among dunes */
} ph_biome;

/* Zero means the default. Each function must give the same result for the same arguments, and
 * must not call ph_ground_height or anything else that needs the finished landscape. */
typedef struct ph_landscape {
    uint32_t seed;
    ph_vec2 center; /* x and z; the ground has the most detail here */
    float size;     /* the side of the square; default 200. Far hills stand beyond it */
    float hills;    /* how far the ground rises and falls about y = 0 */
    float clearing; /* the radius of a flat area at `center`, with no trees or rocks */
    /* Returns the ground's height, given what the hills would have made it. */
    float (*sculpt)(float x, float z, float height);
    /* From 0 for grass to 1 for bare earth: for paths and yards. */
    float (*bareness)(float x, float z);
    /* How many trees and rocks stand here, 0 to 1. Use it to keep the play field clear. */
    float (*woods)(float x, float z);
    bool water;
    float water_level;
    ph_daylight daylight;
    float sun_turn; /* degrees about y; 0 suits a camera that looks along -z, and 180 along +z */
    /* A folder with right, left, top, bottom, front and back, each .png or .jpg, in place of the
     * generated sky. They are squares of one size, and front is towards -z. */
    const char *sky_folder;
    const ph_asset *sky_assets; /* the embedded files that hold the folder; NULL: on disk */
    ph_season season;           /* this and `weather` change only the picture */
    ph_weather weather;
    ph_biome biome; /* changes the trees and rocks, and not the heights */
} ph_landscape;

/* Copies the description; NULL removes the landscape. The ground is made when it is first needed.
 * `size` must be from 1 to 10000, and the other lengths and `sun_turn` within 10000 of zero. */
void ph_set_landscape(ph_scene *scene, const ph_landscape *landscape);
/* Sets the colour of the sky in a scene without a landscape. 0 is a light blue. */
void ph_set_background(ph_scene *scene, ph_color color);

/* The ground as it is drawn and hit. Without a landscape it is flat, at y = 0. */
float ph_ground_height(ph_scene *scene, float x, float z);
ph_vec3 ph_ground_normal(ph_scene *scene, float x, float z);

#endif
