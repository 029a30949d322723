/* The ground as the GPU holds it: the landscape's square, and hills and mountains around it. */
#ifndef PLAYHOUSE_RENDER_WORLD_COUNTRY_H
#define PLAYHOUSE_RENDER_WORLD_COUNTRY_H

#include "render/drawing.h"

/* A triangle on the shore is in both. */
typedef enum ph_cover { PH_DRY, PH_WET, PH_COVERS } ph_cover;

/* Start from {0}. */
typedef struct ph_country {
    ph_geometry geometry; /* u is bareness */
    /* Runs of triangles that are culled together. */
    struct ph_stretch {
        ph_ball ball;
        int first, count; /* indices */
        ph_cover cover;
    } * stretches;
    int stretch_count, stretch_capacity;
    bool wet;
    ph_prop *trees; /* beyond the square, where no ray goes */
    int tree_count, tree_capacity;
} ph_country;

void ph_country_make(ph_country *country, const ph_terrain *terrain);
void ph_country_free(ph_country *country);
/* With the program in use. */
void ph_country_draw(ph_country *country, ph_gpu *gpu, const ph_view *view, ph_cover cover);
/* Into the sun's map. */
void ph_country_draw_caster(ph_country *country, ph_drawing *d);

ph_color ph_grass_color(const ph_landscape *landscape, ph_vec3 at);

/* horizon.c: adds what lies beyond the square to `land`, and its trees to the country. */
void ph_country_add_horizon(ph_country *country, const ph_terrain *terrain, ph_mesh_data *land);

#endif
