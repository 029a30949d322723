/* Parts of the interface that stick to a node as it is drawn. */
#include "stage/nodes.h"
#include "ui/state.h"

static bool point_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, ph_vec2 *point)
{
    const ph_nodes *nodes = ph_scene_nodes(scene);
    uint32_t slot = ph_nodes_slot(nodes, node);
    if (!slot)
        return false;
    ph_placed placed = ph_nodes_place(nodes, slot, nodes->getter_blend);
    return !placed.hidden &&
           ph_ui_project(ui, ph_add(placed.world.origin, ph_v3(0, height, 0)), point) &&
           fabsf(point->x) + fabsf(point->y) < 1e5F;
}

void ph_open_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, const ph_box *box)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_box given = box ? *box : (ph_box){0};
    given.anchor = PH_CENTER;
    ph_vec2 point;
    /* A box that does not show must still open, for its content and its ph_close. */
    if (!point_over(ui, scene, node, height, &point))
        point = ph_v2(-1e5F, -1e5F);
    given.offset = ph_v2(point.x + given.offset.x, point.y + given.offset.y);
    ph_ui_open(ui, PH_UI_BOX, &given)->pinned = true;
}

void ph_meter_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, float fraction,
                   ph_color color)
{
    PH_REQUIRE(ph_in_ui_callback(ui), );
    ph_vec2 at;
    if (!point_over(ui, scene, node, height, &at))
        return;
    ph_paint_rect(ui, (ph_rect){at.x - 28, at.y - 11, 56, 11}, 5.5F, ph_color_fade(PH_NIGHT, 0.8F));
    if (fraction > 0)
        ph_paint_rect(ui, (ph_rect){at.x - 26, at.y - 9, ph_clamp(52 * fraction, 4, 52), 7}, 3.5F,
                      color ? color : PH_GOOD);
}

void ph_label_over(ph_ui *ui, ph_scene *scene, ph_node node, float height, const char *text,
                   const ph_text_style *style)
{
    PH_REQUIRE(ph_in_ui_callback(ui) && text, );
    ph_text_style full = ph_ui_style(style ? style : &(ph_text_style){.outlined = true});
    ph_vec2 at;
    if (point_over(ui, scene, node, height, &at))
        ph_paint_text(ui, ph_v2(at.x, at.y - 0.6F * full.size), text, &full);
}
