/* An animated character from a GLB file, which character.py writes. Click the ground and the fox
 * walks there. Click the fox and it waves. */
#include <playhouse/playhouse.h>

static const ph_model fox_model = {"character.glb", game_assets};
static const ph_prefab fox = {.tag = "fox", .model = &fox_model, .collider = {PH_MESH}};

static void build_flower(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cylinder, .position = {0, 0.1F, 0},
                              .scale = {0.025F, 0.5F, 0.025F}, .color = PH_RGB(0x3F8F3A)});
    ph_add_part(b, &(ph_part){&ph_sphere, .position = {0, 0.4F, 0.02F},
                              .scale = {0.11F, 0.11F, 0.07F}, .color = PH_RGB(0xFFC928)});
    for (int i = 0; i < 8; i++) {
        ph_vec3 way = ph_rotate(ph_quat_euler(ph_v3(0, 0, 45 * (float)i)), ph_v3(0, 0.1F, 0));
        ph_add_part(b, &(ph_part){&ph_sphere,
                                  ph_add(way, ph_v3(0, 0.4F, 0)),
                                  {0, 0, 45 * (float)i},
                                  .scale = {0.07F, 0.14F, 0.03F}});
    }
}
static const ph_mesh flower_mesh = {build_flower};
static const ph_prefab flower = {.rotation = {25, 0, 25}, .mesh = &flower_mesh};

typedef struct meadow {
    ph_node fox;
    bool scarf;
} meadow;

static ph_action stand(void) { return ph_play_clip("Idle", .loop = true, .fade = 0.25F); }

static ph_action face(ph_vec3 way)
{
    return ph_rotate_to(ph_v3(0, ph_degrees(ph_atan2(way.x, way.z)), 0), .seconds = 0.2F);
}

static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 11, .hills = 3, .clearing = 9});
    ph_cut_to(scene, (ph_camera){{0.8F, 2.4F, 5.6F}, {0, 0.8F, 0}, .aspect = 1});
    meadow *m = self;
    *m = (meadow){ph_spawn(scene, &fox), .scarf = true};
    /* A bone is a node, so a thing that is spawned in it moves with it. */
    ph_spawn_in(scene, ph_find(scene, m->fox, "hand.r"), &flower);
    ph_run(scene, m->fox, stand());
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    const meadow *m = self;
    ph_hit hit = ph_pick(click, (ph_filter){.reach = 14});
    ph_vec3 way = ph_sub(hit.point, ph_position(scene, m->fox));
    if (ph_same(hit.tag, "fox")) {
        ph_cancel_all(scene, m->fox);
        ph_run(scene, m->fox, face(ph_times(click->ray.direction, -1)));
        ph_run(scene, m->fox, PH_SEQUENCE(ph_play_clip("Wave", .fade = 0.2F), stand()));
    } else if (ph_same(hit.tag, "ground")) {
        float seconds = ph_length(way) / 1.8F + 0.1F;
        ph_cancel_all(scene, m->fox);
        ph_run(scene, m->fox, face(way));
        ph_run(scene, m->fox, ph_move_to(hit.point, .seconds = seconds));
        ph_run(scene, m->fox,
               PH_SEQUENCE(ph_play_clip("Walk", .loop = true, .seconds = seconds, .fade = 0.15F),
                           stand()));
    }
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    meadow *m = self;
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM, .look = PH_GLASS});
    ph_label(ui,
             ph_ui_is_touch(ui) ? "Tap the fox, or the ground." : "Click the fox, or the ground.",
             NULL);
    ph_open(ui, &(ph_box){.row = true});
    ph_label(ui, "Scarf", NULL);
    if (ph_toggle(ui, "scarf", &m->scarf))
        ph_set_hidden(scene, ph_find(scene, m->fox, "Scarf"), !m->scarf);
    ph_close(ui);
    ph_close(ui);
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(meadow), .load = load, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "character", &scene);
}
