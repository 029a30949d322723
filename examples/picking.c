/* Picking with layers: choose what the ray can hit. It passes through everything else. */
#include <playhouse/playhouse.h>

enum { FRUIT, GLASS };

static const char *const choices[] = {"Anything", "Fruit", "Glass", "Scenery"};
static const uint32_t masks[] = {0, PH_LAYER(FRUIT), PH_LAYER(GLASS), PH_LAYER(PH_LAYER_SCENERY)};

static const ph_prefab orange = {.tag = "orange",
                                 .layer = FRUIT,
                                 .mesh = &ph_sphere,
                                 .color = PH_RGB(0xFF9A2E),
                                 .collider = {PH_SPHERE}};
static const ph_prefab pane = {.tag = "pane",
                               .layer = GLASS,
                               .mesh = &ph_cube,
                               .position = {0, 1.3F, 1.5F},
                               .scale = {5, 2.6F, 0.1F},
                               .color = 0xA8E4FF70,
                               .collider = {PH_BOX}};

typedef struct stall {
    int choice;
    ph_hit hovered;
} stall;

static void load(ph_scene *scene, void *self)
{
    ph_set_landscape(scene, &(ph_landscape){.seed = 5, .hills = 3, .clearing = 14});
    ph_cut_to(scene, (ph_camera){.position = {0, 3, 10}, .target = {0, 1, 0}});
    ph_spawn(scene, &pane);
    for (int i = -2; i <= 2; i++)
        ph_set_position(scene, ph_spawn(scene, &orange), ph_v3(2 * (float)i, 0.5F, 0));
}

static void hover(ph_scene *scene, void *self, const ph_click *click)
{
    stall *s = self;
    ph_set_glow(scene, s->hovered.node, 0);
    s->hovered = click ? ph_pick(click, (ph_filter){masks[s->choice]}) : (ph_hit){0};
    ph_set_glow(scene, s->hovered.node, 0.5F);
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    const stall *s = self;
    ph_hit hit = ph_pick(click, (ph_filter){masks[s->choice]});
    if (!hit.found)
        return;
    ph_emit(scene, &(ph_burst){PH_SPARKS, hit.point, .velocity = ph_times(hit.normal, 2)});
    if (ph_same(hit.tag, "orange"))
        ph_run(scene, hit.node,
               PH_SEQUENCE(ph_throw(ph_v3(0, 7, 0), .gravity = 16, .floor = 0.5F),
                           ph_play(&ph_sound_thud)));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    stall *s = self;
    const ph_hit *hit = &s->hovered;
    ph_vec2 from;
    ph_vec2 to;
    if (hit->found && ph_ui_project(ui, hit->point, &from) &&
        ph_ui_project(ui, ph_add(hit->point, hit->normal), &to)) {
        ph_paint_circle(ui, from, 5, PH_WHITE);
        ph_paint_line(ui, from, to, 3, PH_WHITE);
    }
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM, .look = PH_GLASS});
    ph_label(ui, ph_print(ui, "The ray hits: %s", hit->found ? hit->tag : "nothing"), NULL);
    ph_choice(ui, "layer", &s->choice, choices, PH_COUNT(choices));
    ph_close(ui);
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(stall), .load = load, .hover = hover, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "picking", &scene);
}
