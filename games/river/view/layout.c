#include "river/view/layout.h"

#include "river/view/boat.h"

#include <playhouse/figures.h>

/* Rows are staggered and far enough apart that no figure hides the middle of another. */
#define COLUMN_GAP 1.3F
#define ROW_GAP 1.6F

const river_shores river_shores_of[] = {[RIVER_NARROW] = {4.6F},
                                        [RIVER_WIDE] = {6.2F},
                                        [RIVER_SMALL_ISLAND] = {7.2F, {3.8F, 2.3F}, -4.3F},
                                        [RIVER_LARGE_ISLAND] = {8.8F, {5.3F, 4}, -6}};

river_layout river_layout_of(const river_puzzle *puzzle)
{
    river_layout layout = {.seats = puzzle->seats,
                           .priests = river_priests(puzzle->everyone),
                           .devils = river_devils(puzzle->everyone)};
    int most = river_most(1, river_most(layout.priests, layout.devils));
    layout.columns = most <= 4 ? most : (most + 1) / 2;
    layout.priest_rows = (layout.priests + layout.columns - 1) / layout.columns;
    layout.rows = layout.priest_rows + (layout.devils + layout.columns - 1) / layout.columns;
    if (puzzle->island)
        layout.reach = most <= 4 && puzzle->seats <= 4 ? RIVER_SMALL_ISLAND : RIVER_LARGE_ISLAND;
    else
        layout.reach = puzzle->seats <= 2 ? RIVER_NARROW : RIVER_WIDE;
    return layout;
}

static float side_of(river_place place)
{
    return place == RIVER_ISLAND ? 0.0F : place == RIVER_NEAR ? -1.0F : 1.0F;
}

ph_vec2 river_yard_reach(const river_layout *layout)
{
    return ph_v2(((float)layout->columns - 0.5F) * COLUMN_GAP / 2,
                 (float)(layout->rows - 1) * ROW_GAP / 2);
}

ph_vec3 river_yard(const river_layout *layout, river_place place)
{
    const river_shores *shores = &river_shores_of[layout->reach];
    if (place == RIVER_ISLAND)
        return ph_v3(0, RIVER_BANK, shores->island_z);
    float x = shores->half_width + 1.1F + river_yard_reach(layout).x;
    return ph_v3(side_of(place) * x, RIVER_BANK, -0.8F);
}

ph_vec3 river_spot(const river_layout *layout, river_place place, int figure)
{
    int slot = figure < layout->priests
                   ? figure
                   : figure - layout->priests + layout->priest_rows * layout->columns;
    int row = slot / layout->columns;
    ph_vec2 reach = river_yard_reach(layout);
    /* Counted from the water's edge. */
    float back = ((float)(slot % layout->columns) + (row % 2 ? 0.5F : 0)) * COLUMN_GAP - reach.x;
    ph_vec3 offset = {place == RIVER_NEAR ? -back : back, 0, (float)row * ROW_GAP - reach.y};
    return ph_add(river_yard(layout, place), offset);
}

ph_vec3 river_dock(const river_layout *layout, river_place place)
{
    float x = river_shores_of[layout->reach].half_width - 0.3F - river_boat_reach(layout->seats).x;
    return ph_v3(side_of(place) * x, 0, 0);
}

/* ---- The camera ---- */

/* Widens `low` and `high` to take in an upright box. */
static void take_in(const ph_camera *camera, ph_vec2 window, ph_vec3 base, ph_vec2 reach,
                    ph_vec2 *low, ph_vec2 *high)
{
    for (unsigned corner = 0; corner < 8; corner++) {
        ph_vec3 offset = {corner & 1U ? reach.x : -reach.x, corner & 2U ? PH_FIGURE_HEIGHT : 0,
                          corner & 4U ? reach.y : -reach.y};
        ph_vec2 point = {0};
        ph_camera_project(camera, window, ph_add(base, offset), &point);
        *low = ph_v2(ph_min(low->x, point.x), ph_min(low->y, point.y));
        *high = ph_v2(ph_max(high->x, point.x), ph_max(high->y, point.y));
    }
}

static ph_rect field_on_screen(const river_layout *layout, const ph_camera *camera, ph_vec2 window)
{
    ph_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    ph_vec2 yard = river_yard_reach(layout);
    yard = ph_v2(yard.x + 0.7F, yard.y + 0.7F);
    river_place last = layout->reach >= RIVER_SMALL_ISLAND ? RIVER_ISLAND : RIVER_FAR;
    for (river_place place = RIVER_NEAR; place <= last; place++) {
        take_in(camera, window, river_yard(layout, place), yard, &low, &high);
        take_in(camera, window, river_dock(layout, place), river_boat_reach(layout->seats), &low,
                &high);
    }
    return (ph_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

ph_camera river_frame(const river_layout *layout, ph_vec2 window, ph_rect area)
{
    /* Low enough for a view of the valley, unless there are heads to see over. */
    bool upright = river_upright(window);
    bool crowded = layout->rows > 2;
    float pitch = ph_radians(upright ? 50.0F : crowded ? 33.0F : 21.0F);
    ph_vec3 ahead = upright ? ph_v3(1, 0, 0) : ph_v3(0, 0, -1);
    ph_vec3 right = ph_cross(ahead, ph_v3(0, 1, 0));
    ph_vec3 forward = ph_add(ph_times(ahead, ph_cos(pitch)), ph_v3(0, -ph_sin(pitch), 0));
    ph_vec3 up = ph_cross(right, forward);

    ph_camera camera = {.fov = 40, .aspect = window.x / window.y};
    float distance = 60;
    for (int round = 0; round < 24; round++) {
        camera.position = ph_sub(camera.target, ph_times(forward, distance));
        ph_rect field = field_on_screen(layout, &camera, window);
        float zoom = ph_camera_zoom(&camera, window, camera.target);
        float off_x = field.x + field.width / 2 - area.x - area.width / 2;
        float off_y = field.y + field.height / 2 - area.y - area.height / 2;
        ph_vec3 shift = ph_sub(ph_times(right, off_x), ph_times(up, off_y));
        camera.target = ph_add(camera.target, ph_times(shift, 0.5F / zoom));
        distance *= sqrtf(ph_max(field.width / area.width, field.height / area.height));
    }
    camera.position = ph_sub(camera.target, ph_times(forward, distance));
    return camera;
}
