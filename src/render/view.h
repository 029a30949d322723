/* A view is a camera matrix and its frustum: what can be seen, and how large it looks. */
#ifndef PLAYHOUSE_RENDER_VIEW_H
#define PLAYHOUSE_RENDER_VIEW_H

#include "stage/shown.h"

typedef struct ph_matrix {
    float columns[4][4];
} ph_matrix;

/* Pixels, counted from the bottom left. */
typedef struct ph_area {
    int x, y, width, height;
} ph_area;

static inline int ph_area_longer_side(ph_area area)
{
    return area.width > area.height ? area.width : area.height;
}

/* The smallest area that holds both. */
ph_area ph_area_around(ph_area a, ph_area b);
/* What is in both; {0} if they do not overlap. */
ph_area ph_area_within(ph_area a, ph_area b);

typedef struct ph_render_view {
    ph_matrix to_clip;
    float planes[6][4];
    ph_vec3 eye, forward, right, up;
    float focal;   /* the pixels across one unit that is one unit away */
    bool parallel; /* orthographic: `focal` holds at any distance */
    /* How far `eye` is behind the camera. An orthographic view's is so far back that all lines to
     * it are almost parallel. */
    float setback;
    float target_distance; /* from the camera */
    bool reflected;        /* in water */
    bool mirrored;         /* so that triangles go round the other way */
    int x, y;              /* where a narrowed view lies in the whole one */
    int width, height;
} ph_render_view;

ph_render_view ph_view_of_camera(const ph_camera *camera, int width, int height);
/* The sphere as the sun sees it, from the direction `to_sun`, in a square of `size` pixels. */
ph_render_view ph_view_of_sun(ph_vec3 to_sun, ph_bound bound, int size);
/* What `view` shows in an area, which may reach outside it. */
ph_render_view ph_view_narrowed(const ph_render_view *view, ph_area area);
/* The same picture in another number of pixels. */
ph_render_view ph_view_resized(const ph_render_view *view, int width, int height);
/* The world's reflection in level water. */
ph_render_view ph_view_mirrored(const ph_render_view *view, float level);
ph_render_view ph_view_upside_down(const ph_render_view *view);

/* The point that the camera looks at. */
static inline ph_vec3 ph_view_target(const ph_render_view *view)
{
    return ph_add(view->eye, ph_times(view->forward, view->setback + view->target_distance));
}

bool ph_view_sees(const ph_render_view *view, ph_bound bound);
/* The same for a box that reaches along the axes, both ways. */
bool ph_view_sees_box(const ph_render_view *view, ph_vec3 center, ph_vec3 reach);
/* How many pixels long one unit can look, inside the sphere. */
float ph_view_zoom(const ph_render_view *view, ph_bound bound);
/* The pixels that a box can cover; false if some of it is behind the eye. The box reaches one unit
 * along each of its axes, both ways. */
bool ph_view_cover(const ph_render_view *view, const ph_transform *box, ph_area *area);

/* From one view's clip space to another's, or with `to` NULL to the world. */
ph_matrix ph_view_reprojection(const ph_render_view *from, const ph_render_view *to);

#endif
