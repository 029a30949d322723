/* Smooth edges for moving things, without paying for the whole screen. Nodes that overlap on the
 * screen are gathered into rectangles, which are packed into the scratch target, drawn there at
 * twice the size, and shrunk into place. What does not fit is drawn as it is. */
#include "render/nodes.h"

/* A crowd is better served by the time that smoothing it would take. */
enum { MOST_PIECES = 900, LONGEST_SIDE = 440 };

static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }

static bool overlap(ph_area a, ph_area b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static ph_area around(ph_area a, ph_area b)
{
    int x = least(a.x, b.x);
    int y = least(a.y, b.y);
    return (ph_area){x, y, most(a.x + a.width, b.x + b.width) - x,
                     most(a.y + a.height, b.y + b.height) - y};
}

static ph_transform box_of(const ph_piece *piece, const ph_drawing *d)
{
    const ph_transform *world = &piece->visual->world;
    ph_vec3 reach = piece->model->reach;
    ph_transform box = {ph_times(world->x, reach.x), ph_times(world->y, reach.y),
                        ph_times(world->z, reach.z),
                        ph_transform_point(world, piece->model->middle)};
    if (!(piece->visual->style & PH_DRAPED))
        return box;
    ph_vec3 size = {fabsf(box.x.x) + fabsf(box.y.x) + fabsf(box.z.x),
                    fabsf(box.x.y) + fabsf(box.y.y) + fabsf(box.z.y),
                    fabsf(box.x.z) + fabsf(box.y.z) + fabsf(box.z.z)};
    size.x = ph_min(size.x, piece->ball.radius);
    size.z = ph_min(size.z, piece->ball.radius);
    float low = INFINITY;
    float high = -INFINITY;
    for (int z = -2; z <= 2; z++)
        for (int x = -2; x <= 2; x++) {
            float height = ph_surface_height(d->terrain, box.origin.x + size.x * (float)x / 2,
                                             box.origin.z + size.z * (float)z / 2);
            low = ph_min(low, height);
            high = ph_max(high, height);
        }
    box.origin.y += (low + high) / 2;
    size.y += (high - low) / 2 + size.x / 10;
    return ph_transform_make(box.origin, PH_NO_ROTATION, size);
}

/* Adds an area, joining it with all the patches that it comes to overlap. */
static bool join(ph_cast *cast, ph_area area)
{
    for (int i = cast->patch_count - 1; i >= 0; i--) {
        if (!overlap(cast->patches[i].area, area))
            continue;
        area = around(cast->patches[i].area, area);
        cast->patches[i] = cast->patches[--cast->patch_count];
        i = cast->patch_count;
    }
    if (cast->patch_count == PH_MAX_PATCHES)
        return false;
    cast->patches[cast->patch_count++] = (ph_patch){area};
    return true;
}

static void sort_tallest_first(ph_cast *cast)
{
    for (int i = 1; i < cast->patch_count; i++) {
        ph_patch moved = cast->patches[i];
        int at = i;
        for (; at > 0 && cast->patches[at - 1].area.height < moved.area.height; at--)
            cast->patches[at] = cast->patches[at - 1];
        cast->patches[at] = moved;
    }
}

/* Puts each patch on the first shelf with room for it, and drops those that find none. */
static void pack(ph_cast *cast, int room)
{
    sort_tallest_first(cast);
    ph_area shelves[PH_MAX_PATCHES];
    int shelf_count = 0;
    int top = 0;
    int kept = 0;
    for (int i = 0; i < cast->patch_count; i++) {
        ph_area area = cast->patches[i].area;
        ph_area *shelf = shelves;
        while (shelf < shelves + shelf_count && shelf->x + area.width > room)
            shelf++;
        if (shelf == shelves + shelf_count) {
            if (area.width > room || top + area.height > room)
                continue;
            shelves[shelf_count++] = (ph_area){0, top};
            top += area.height;
        }
        cast->patches[kept++] = (ph_patch){area, shelf->x, shelf->y};
        shelf->x += area.width;
    }
    cast->patch_count = kept;
}

void ph_cast_find_patches(ph_cast *cast, const ph_drawing *d, int room)
{
    if (d->gpu.counts.instances > MOST_PIECES)
        return;
    PH_RESERVE(cast->covers, cast->cover_capacity, cast->count);
    for (int i = 0; i < cast->count; i++) {
        ph_area *cover = &cast->covers[i];
        ph_transform box = box_of(&cast->pieces[i], d);
        if (!cast->pieces[i].seen || !ph_view_cover(&d->view, &box, cover) ||
            ph_area_longer_side(*cover) > LONGEST_SIDE || !join(cast, *cover))
            *cover = (ph_area){0};
    }
    pack(cast, room);
    for (int i = 0; i < cast->count; i++)
        for (int patch = 0; cast->covers[i].width > 0 && patch < cast->patch_count; patch++)
            if (overlap(cast->patches[patch].area, cast->covers[i])) {
                cast->pieces[i].patch = patch;
                break;
            }
}
