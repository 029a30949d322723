/* Anti-aliasing for moving things, without paying for the whole screen. Nodes that overlap on the
 * screen are gathered into rectangles, which are packed into the scratch target, drawn there at
 * twice the size, and shrunk into place. What does not fit is drawn as it is. */
#include "render/draw_list.h"

/* With more items than this, smoothing them would cost too much time. */
enum { MOST_ITEMS = 900, LONGEST_SIDE = 440 };

static bool overlap(ph_area a, ph_area b) { return ph_area_within(a, b).width > 0; }

static ph_transform box_of(const ph_draw_item *item, const ph_drawing *d)
{
    ph_transform box = ph_item_box(item);
    if (!(item->visual->style & PH_DRAPED))
        return box;
    ph_vec3 size = {fabsf(box.x.x) + fabsf(box.y.x) + fabsf(box.z.x),
                    fabsf(box.x.y) + fabsf(box.y.y) + fabsf(box.z.y),
                    fabsf(box.x.z) + fabsf(box.y.z) + fabsf(box.z.z)};
    size.x = ph_min(size.x, item->bound.radius);
    size.z = ph_min(size.z, item->bound.radius);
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
static bool join(ph_draw_list *list, ph_area area)
{
    for (int i = list->patch_count - 1; i >= 0; i--) {
        if (!overlap(list->patches[i].area, area))
            continue;
        area = ph_area_around(list->patches[i].area, area);
        list->patches[i] = list->patches[--list->patch_count];
        i = list->patch_count;
    }
    if (list->patch_count == PH_MAX_PATCHES)
        return false;
    list->patches[list->patch_count++] = (ph_screen_patch){area};
    return true;
}

static void sort_tallest_first(ph_draw_list *list)
{
    for (int i = 1; i < list->patch_count; i++) {
        ph_screen_patch moved = list->patches[i];
        int at = i;
        for (; at > 0 && list->patches[at - 1].area.height < moved.area.height; at--)
            list->patches[at] = list->patches[at - 1];
        list->patches[at] = moved;
    }
}

/* Puts each patch in the first row with room for it, and drops those that do not fit. */
static void pack(ph_draw_list *list, int room)
{
    sort_tallest_first(list);
    ph_area rows[PH_MAX_PATCHES];
    int row_count = 0;
    int top = 0;
    int kept = 0;
    for (int i = 0; i < list->patch_count; i++) {
        ph_area area = list->patches[i].area;
        ph_area *row = rows;
        while (row < rows + row_count && row->x + area.width > room)
            row++;
        if (row == rows + row_count) {
            if (area.width > room || top + area.height > room)
                continue;
            rows[row_count++] = (ph_area){0, top};
            top += area.height;
        }
        list->patches[kept++] = (ph_screen_patch){area, row->x, row->y};
        row->x += area.width;
    }
    list->patch_count = kept;
}

void ph_find_patches(ph_draw_list *list, const ph_drawing *d, int room)
{
    if (d->gpu.counts.instances > MOST_ITEMS)
        return;
    PH_RESERVE(list->covers, list->cover_capacity, list->count);
    for (int i = 0; i < list->count; i++) {
        ph_area *cover = &list->covers[i];
        ph_transform box = box_of(&list->items[i], d);
        if (!list->items[i].seen || !ph_view_cover(&d->view, &box, cover) ||
            ph_area_longer_side(*cover) > LONGEST_SIDE || !join(list, *cover))
            *cover = (ph_area){0};
    }
    pack(list, room);
    for (int i = 0; i < list->count; i++)
        for (int patch = 0; list->covers[i].width > 0 && patch < list->patch_count; patch++)
            if (overlap(list->patches[patch].area, list->covers[i])) {
                list->items[i].patch = patch;
                break;
            }
}
