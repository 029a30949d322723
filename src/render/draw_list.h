/* The draw list: the nodes of one frame, measured and sorted, ready to draw. */
#ifndef PLAYHOUSE_RENDER_DRAW_LIST_H
#define PLAYHOUSE_RENDER_DRAW_LIST_H

#include "render/drawing.h"
#include "stage/shown.h"

/* A visual, with its size on the screen. */
typedef struct ph_draw_item {
    const ph_visual *visual;
    ph_gpu_mesh *model;
    ph_bound bound;
    float scale;     /* along its longest axis */
    float zoom;      /* pixels to a unit of its mesh */
    unsigned passes; /* a bit for each pass that draws some of it */
    bool seen, inside_out;
    int patch;          /* the one that it is drawn in, or -1 for none */
    ph_geometry *posed; /* of a skinned item, once a pass has needed it */
} ph_draw_item;

/* An area of the canvas that is drawn at twice the size, in the scratch target. */
typedef struct ph_screen_patch {
    ph_area area;
    int x, y; /* its corner there, at half size */
} ph_screen_patch;

enum { PH_MAX_PATCHES = 256 };

/* Start from {0}. */
typedef struct ph_draw_list {
    ph_draw_item *items;
    ph_area *covers; /* the area of the canvas that each item covers */
    int count, capacity, cover_capacity;
    ph_draw_item *statics; /* the items that are drawn with the landscape */
    int static_count, static_capacity;
    uint64_t static_key; /* changes with the look of any of those */
    struct ph_blended_item {
        float distance;
        int item;
    } * blended; /* the draped and see-through items, from far to near */
    int blended_count, blended_capacity;
    ph_screen_patch patches[PH_MAX_PATCHES];
    int patch_count;
    ph_mesh_data draped;
    ph_geometry draped_geometry;
    float detail; /* multiplies an item's zoom when its level is chosen */
    int frames;   /* counts the first few */
} ph_draw_list;

void ph_draw_list_free(ph_draw_list *list);

/* Call these in order. Drawing the patches is optional. */
void ph_draw_list_gather(ph_draw_list *list, ph_drawing *d);
void ph_draw_list_draw_patches(ph_draw_list *list, ph_drawing *d);
void ph_draw_list_draw(ph_draw_list *list, ph_drawing *d);

/* An item's triangles. A skinned item is posed once for all passes, as finely as it is seen. */
ph_geometry *ph_item_geometry(const ph_draw_list *list, ph_drawing *d, const ph_draw_item *item,
                              int level);

/* Adds the static items to the batch, for PH_DRAW_PLANTS or, in the sun's view, PH_DRAW_CASTERS. */
void ph_draw_list_add_static(const ph_draw_list *list, ph_drawing *d, const ph_render_view *view);

/* patches.c: groups the items into patches that fit in a square of `room` pixels. */
void ph_find_patches(ph_draw_list *list, const ph_drawing *d, int room);
/* drape.c: lays the item on the landscape, as `list->draped_geometry`. */
void ph_drape(ph_draw_list *list, const ph_drawing *d, const ph_draw_item *item, int level);

#endif
