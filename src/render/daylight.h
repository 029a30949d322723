/* The colours of the light, the air and the water at each time of day. */
#ifndef PLAYHOUSE_RENDER_DAYLIGHT_H
#define PLAYHOUSE_RENDER_DAYLIGHT_H

#include <playhouse/landscape.h>

/* Light is in linear units. Colours are as they show on the screen. */
typedef struct ph_atmosphere {
    ph_vec3 to_sun;
    /* Where the sun is painted: further round to the front than its light comes from, so that a
     * camera looking along -z sees both the sun and the lit side of things. */
    ph_vec3 sun_spot;
    ph_vec3 sunlight, skylight, bounce;
    ph_vec3 zenith, horizon, halo, haze;
    ph_vec3 cloud_lit, cloud_shade;
} ph_atmosphere;

ph_atmosphere ph_atmosphere_of(const ph_landscape *landscape);
/* How much air it takes to hide about two thirds of what is behind it. */
float ph_haze_distance(const ph_landscape *landscape);

#endif
