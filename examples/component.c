/* A component of your own is a struct, an action that updates it, and a table of its fields. The
 * inspector is built from the table. Click a thing to edit it. */
#include <playhouse/playhouse.h>

typedef struct dancer {
    ph_vec3 center;
    float radius, speed, bounce;
    bool clockwise;
    ph_color color;
    float angle; /* not in the table, so not in the inspector */
    ph_node node;
} dancer;

static const ph_field dancer_fields[] = {
    PH_FIELD(dancer, radius, PH_FLOAT, .max = 4, .initial = "1.5", .help = "Of its circle."),
    PH_FIELD(dancer, speed, PH_FLOAT, .max = 360, .initial = "90", .help = "Degrees a second."),
    PH_FIELD(dancer, bounce, PH_FLOAT, .max = 3, .initial = "0.6", .help = "How high it hops."),
    PH_FIELD(dancer, clockwise, PH_BOOL, .initial = "yes", .help = "As seen from above."),
    PH_FIELD(dancer, color, PH_COLOR, .initial = "#3f7fd9", .help = "Of its clothes."),
    {0}};

static bool dance(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    dancer *d = user;
    float way = d->clockwise ? 1 : -1;
    d->angle += way * ph_radians(d->speed) * progress.step;
    ph_vec3 out = {ph_cos(d->angle), 0, ph_sin(d->angle)};
    ph_vec3 hop = {0, d->bounce * fabsf(ph_sin(4 * d->angle)), 0};
    ph_set_position(scene, node, ph_add(ph_add(d->center, hop), ph_times(out, d->radius)));
    ph_set_rotation(scene, node, ph_quat_facing(ph_v3(-out.z * way, 0, out.x * way)));
    ph_set_color(scene, node, d->color);
    return true;
}

typedef struct ball {
    dancer dancers[2];
    int chosen;
    ph_inspector inspector;
} ball;

static void load(ph_scene *scene, void *self)
{
    ball *b = self;
    ph_set_landscape(scene, &(ph_landscape){.seed = 9, .hills = 3, .clearing = 16});
    for (int i = 0; i < PH_COUNT(b->dancers); i++) {
        dancer *d = &b->dancers[i];
        ph_fields_reset(dancer_fields, d);
        d->center.x = i ? 2 : -2;
        d->node = ph_spawn(scene, &(ph_prefab){.mesh = i ? &ph_devil_mesh : &ph_priest_mesh,
                                               .collider = {PH_MESH}});
        ph_run(scene, d->node, ph_custom(dance, .user = d));
    }
    b->dancers[1].color = PH_DEVIL_RED;
    b->dancers[1].clockwise = false;
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    ball *b = self;
    for (int i = 0; i < PH_COUNT(b->dancers); i++)
        if (ph_same_node(ph_pick(click, (ph_filter){0}).node, b->dancers[i].node))
            b->chosen = i;
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    ball *b = self;
    /* The camera keeps to the part of the window that the panel leaves free. */
    bool narrow = ph_ui_narrow(ui);
    ph_margins panel = narrow ? (ph_margins){.bottom = 0.42F} : (ph_margins){.left = 0.38F};
    ph_cut_to(scene, (ph_camera){{0, 3.5F, 8}, {0, 1, 0}, .aspect = 1.2F, .covered = panel});
    ph_open(ui, &(ph_box){.anchor = narrow ? PH_BOTTOM : PH_LEFT, .look = PH_PANEL, .width = 460});
    ph_label(ui, b->chosen ? "Devil" : "Priest", &(ph_text_style){PH_HEADING});
    ph_inspect(ui, &b->inspector,
               &(ph_inspect_desc){"dancer", dancer_fields, &b->dancers[b->chosen]});
    ph_label(ui, ph_inspector_help(ui, &b->inspector), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_close(ui);
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(ball), .load = load, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "component", &scene);
}
