/* A factory: the fountain never stops, but only about a hundred balls are ever made, because each
 * goes back to the pool when it lands. Click for a burst, and watch the pool grow once. */
#include <playhouse/playhouse.h>

static const ph_prefab ball = {.mesh = &ph_sphere, .scale = {0.4F, 0.4F, 0.4F}};
static const ph_prefab spout = {
    .mesh = &ph_cone, .position = {0, 0.6F, 0}, .scale = {1.6F, 1.2F, 1.6F}, .color = PH_INK};

typedef struct fountain {
    ph_factory *balls;
    int thrown;
} fountain;

static void throw_ball(ph_scene *scene, ph_node node, void *user)
{
    fountain *f = user;
    ph_random *random = ph_scene_random(scene);
    ph_node taken = ph_take(f->balls, ph_v3(0, 1.2F, 0));
    ph_set_color(scene, taken, ph_color_mix(PH_CALM, PH_BAD, ph_random_float(random, 0, 1)));
    ph_vec3 velocity = ph_random_point(random, ph_v3(-2.2F, 8, -2.2F), ph_v3(2.2F, 10, 2.2F));
    /* Removing a factory's node returns it. */
    ph_run(scene, taken,
           PH_SEQUENCE(ph_throw(velocity, .gravity = 9.8F, .floor = 0.2F),
                       ph_scale_to(ph_v3(0, 0, 0), .seconds = 0.4F), ph_remove_self()));
    f->thrown++;
}

static void load(ph_scene *scene, void *self)
{
    fountain *f = self;
    ph_set_landscape(scene, &(ph_landscape){.seed = 11, .hills = 3, .clearing = 18});
    ph_cut_to(scene, (ph_camera){.position = {0, 4, 13}, .target = {0, 2.6F, 0}});
    ph_spawn(scene, &spout);
    f->balls = ph_factory_create(scene, &(ph_factory_desc){.prefab = &ball});
    ph_run(scene, PH_NO_NODE, PH_FOREVER(ph_call(throw_ball, f), ph_delay(0.025F)));
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    ph_play_sound(scene, &ph_sound_whoosh);
    ph_run(scene, PH_NO_NODE, PH_REPEAT(100, ph_call(throw_ball, self)));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const fountain *f = self;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    ph_stat(ui, "thrown", "Thrown", f->thrown);
    ph_stat(ui, "live", "Out now", ph_factory_live(f->balls));
    ph_stat(ui, "created", "Ever made", ph_factory_created(f->balls));
    ph_close(ui);
}

int main(int argc, char **argv)
{
    ph_controller scene = {sizeof(fountain), .load = load, .click = click, .ui = ui};
    return ph_scene_main(argc, argv, "factory", &scene);
}
