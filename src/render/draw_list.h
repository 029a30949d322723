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
    bool seen, inside_out, sorted;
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
    uint64_t static_shapes, static_looks; /* hashes of those, to tell when they change */
    struct ph_sorted_item {
        float distance;
        int item;
    } * sorted; /* the items whose order matters, from far to near */
    int sorted_count, sorted_capacity;
    struct ph_sorted_item *static_order; /* room to sort the static items */
    int static_order_capacity;
    ph_screen_patch patches[PH_MAX_PATCHES];
    int patch_count;
    ph_mesh_data draped;
    ph_geometry draped_geometry;
    float detail; /* multiplies an item's zoom when its level is chosen */
} ph_draw_list;

void ph_draw_list_free(ph_draw_list *list);

void ph_draw_list_gather(ph_draw_list *list, ph_drawing *d);
/* These draw all but the static items on the canvas. The first includes all that is in patches. */
void ph_draw_list_draw_solid(ph_draw_list *list, ph_drawing *d);
void ph_draw_list_draw_see_through(ph_draw_list *list, ph_drawing *d);

/* The box around an item, as ph_view_cover takes it. */
ph_transform ph_item_box(const ph_draw_item *item);

/* Draws the static items that the view sees. */
void ph_draw_list_draw_static(const ph_draw_list *list, ph_drawing *d, const ph_render_view *view);

bool ph_item_casts_shadow(const ph_draw_item *item);
/* Adds the item to the batch, for PH_DRAW_CASTERS. A unit of the world is `zoom` pixels long. */
void ph_add_caster(const ph_draw_list *list, ph_drawing *d, const ph_draw_item *item, float zoom);

/* patches.c: groups the items into patches that fit in a square of `room` pixels. */
void ph_find_patches(ph_draw_list *list, const ph_drawing *d, int room);
/* drape.c: lays the item on the landscape, as `list->draped_geometry`. */
void ph_drape(ph_draw_list *list, const ph_drawing *d, const ph_draw_item *item, int level);

#endif
