/* Places the discs of the start screen and of the Workshop's close-up. */
#include "ufo/view/props.h"

#include "ufo/view/saucer.h"
#include "ufo/view/scenery.h"

ph_node ufo_show_prop(const ufo_discs *discs, const ufo_disc *disc, ph_vec2 place, float width)
{
    const float depth = 7;
    ph_scene *scene = discs->scene;
    ph_vec3 at = ufo_unproject(&discs->frustum, ph_v3(place.x, place.y, depth));
    float size = 2 * width * depth / discs->frustum.focus;
    ph_node node = ufo_spawn_prop(scene, disc, size);
    if (ufo_is_dark(&discs->field))
        ufo_light_disc(scene, node, disc);
    ph_teleport(scene, node, at);
    ph_set_rotation(
        scene, node,
        ufo_saucer_pose(disc, ph_sub(discs->frustum.eye, at), ph_v3(-4 * at.x / depth, 0, 0)));
    ph_run(scene, node,
           PH_FOREVER(ph_move_by(ph_v3(0, 0.07F * size, 0),
                                 .seconds = 1.3F + 0.3F * place.y + 0.1F * place.x,
                                 .ease = PH_EASE_SINE, .yoyo = true)));
    return node;
}

ph_node ufo_show_lineup(const ufo_discs *discs, const ufo_rules *rules)
{
    static const struct {
        ph_vec2 place;
        float width;
    } stands[] = {{{-0.7F, 0.12F}, 0.27F},  {{0.68F, 0.3F}, 0.22F},  {{0.78F, -0.2F}, 0.15F},
                  {{-0.58F, 0.62F}, 0.14F}, {{0.56F, 0.72F}, 0.11F}, {{-0.87F, 0.66F}, 0.1F}};
    ph_node lineup = ph_spawn(discs->scene, &(ph_prefab){0});
    for (int i = 0; i < PH_COUNT(stands) && i < rules->discs.count; i++) {
        ph_node disc =
            ufo_show_prop(discs, &rules->discs.items[i], stands[i].place, stands[i].width);
        ph_set_parent(discs->scene, disc, lineup);
    }
    return lineup;
}
