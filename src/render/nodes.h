/* Draws a scene's nodes. */
#ifndef PLAYHOUSE_RENDER_NODES_H
#define PLAYHOUSE_RENDER_NODES_H

#include "render/drawing.h"
#include "stage/shown.h"

/* A visual, measured. */
typedef struct ph_piece {
    const ph_visual *visual;
    ph_model *model;
    ph_ball ball;
    float scale; /* along its longest axis */
    float zoom;  /* pixels to a unit of its mesh */
    bool seen, inside_out;
    int patch; /* that it is drawn in, or -1 for straight on the canvas */
} ph_piece;

/* An area of the canvas that is drawn at twice the size, in the scratch target. */
typedef struct ph_patch {
    ph_area area;
    int x, y; /* its corner there, at half size */
} ph_patch;

enum { PH_MAX_PATCHES = 256 };

/* Start from {0}. */
typedef struct ph_cast {
    ph_piece *pieces;
    ph_area *covers; /* of the pieces on the canvas */
    int count, capacity, cover_capacity;
    ph_piece *still; /* the pieces that are drawn with the landscape */
    int still_count, still_capacity;
    uint64_t still_key; /* changes with the look of any of those */
    struct ph_veil {
        float distance;
        int piece;
    } * veils; /* the draped and see-through pieces, from far to near */
    int veil_count, veil_capacity;
    ph_patch patches[PH_MAX_PATCHES];
    int patch_count;
    ph_mesh_data draped;
    ph_geometry drapery;
    float detail; /* by which a piece's zoom is multiplied to choose its level */
    int frames;   /* counts the first few */
} ph_cast;

void ph_cast_free(ph_cast *cast);

/* In this order. Preparing, which draws the patches, may be left out. */
void ph_cast_gather(ph_cast *cast, ph_drawing *d);
void ph_cast_prepare(ph_cast *cast, ph_drawing *d);
void ph_cast_draw(ph_cast *cast, ph_drawing *d);

/* Adds the still pieces to the batch, for PH_DRAW_PLANTS or, in the sun's view, PH_DRAW_CASTERS. */
void ph_cast_add_still(const ph_cast *cast, ph_drawing *d, const ph_view *view);

/* patches.c: shares the pieces out among patches that fit in a square of `room` pixels. */
void ph_cast_find_patches(ph_cast *cast, const ph_drawing *d, int room);
/* drape.c: lays the piece on the landscape, as `cast->drapery`. */
void ph_cast_drape(ph_cast *cast, const ph_drawing *d, const ph_piece *piece, int level);

#endif
