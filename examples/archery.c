/* A game with modes. Its rules are a struct, which the files in archery/modes/ fill in. A player's
 * own file works too: archery rules archery gale > mine.ini, then archery --rules mine.ini */
#include <playhouse/playhouse.h>

/* ---- The rules ---- */

typedef struct rules {
    int arrows, goal;
    float distance;
    ph_range wind;
} rules;

static const ph_field fields[] = {
    PH_FIELD(rules, arrows, PH_INT, .min = 1, .max = 30, .initial = "6", .help = "In a game."),
    PH_FIELD(rules, goal, PH_INT, .max = 300, .initial = "40", .help = "The score that wins."),
    PH_FIELD(rules, distance, PH_FLOAT, .min = 10, .max = 35, .initial = "20", .help = "Metres."),
    PH_FIELD(rules, wind, PH_RANGE, .max = 20, .initial = "0", .help = "To either side."),
    {0}};
static const ph_section sections[] = {{"range", fields}, {0}};
static const ph_schema schema = {"archery", sizeof(rules), sections};

/* ---- The things ---- */

#define WOOD PH_RGB(0x8A5A2B)
#define RING 0.3F

static ph_color paint_rings(float u, float v)
{
    static const ph_color rings[] = {PH_GOLD, PH_BAD, PH_CALM, PH_NIGHT, PH_WHITE};
    return rings[(int)ph_min(4, 10 * ph_length(ph_v3(u - 0.5F, v - 0.5F, 0)))];
}

/* With its tip at the origin, pointing along +z. */
static void build_arrow(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cylinder, {0, 0, -0.5F}, {90, 0, 0}, {0.04F, 1, 0.04F}, WOOD});
    ph_add_part(b, &(ph_part){&ph_cube, {0, 0, -0.9F}, .scale = {0.2F, 0.025F, 0.2F}});
    ph_add_part(b, &(ph_part){&ph_cube, {0, 0, -0.9F}, .scale = {0.025F, 0.2F, 0.2F}});
}

static const ph_texture face = {paint_rings, .size = 512};
static const ph_prefab target_parts[] = {
    {.mesh = &ph_cube, .position = {0, -1.2F, -0.2F}, .scale = {0.2F, 2, 0.2F}, .color = WOOD},
    {.tag = "target",
     .mesh = &ph_cylinder,
     .texture = &face,
     .rotation = {90, 0, 0},
     .scale = {10 * RING, 0.2F, 10 * RING},
     .collider = {PH_MESH}}};
static const ph_prefab target = {PH_CHILDREN(target_parts)};
static const ph_mesh arrow_mesh = {build_arrow};
static const ph_prefab arrow = {.mesh = &arrow_mesh, .color = PH_RGB(0x2EE66B)};

/* ---- The game ---- */

typedef struct range {
    const rules *rules;
    ph_node target, arrow;
    ph_vec3 velocity;
    float wind;
    ph_result result;
} range;

static void change_wind(ph_scene *scene, range *r)
{
    r->wind = ph_random_float(ph_scene_random(scene), r->rules->wind.low, r->rules->wind.high);
    r->wind *= ph_random_chance(ph_scene_random(scene), 0.5F) ? 1 : -1;
}

static void load(ph_scene *scene, void *self)
{
    range *r = self;
    r->rules = ph_game_rules(scene);
    ph_set_landscape(scene, &(ph_landscape){3, .center = {0, -15}, .hills = 3, .clearing = 22});
    ph_cut_to(scene, (ph_camera){{0, 1.8F, 0}, {0, 2, -20}, .fov = 25, .aspect = 1});
    r->target = ph_spawn(scene, &target);
    ph_set_position(scene, r->target, ph_v3(0, 2.2F, -r->rules->distance));
    change_wind(scene, r);
}

static void land(ph_scene *scene, range *r, ph_hit hit)
{
    if (ph_same(hit.tag, "target")) {
        ph_vec3 off = ph_sub(hit.point, ph_position(scene, r->target));
        int points = 10 - 2 * (int)ph_min(4, ph_length(ph_v3(off.x, off.y, 0)) / RING);
        r->result.score += points;
        r->result.hits++;
        ph_float_text(scene, hit.point, PH_GOLD, "+%d", points);
    }
    ph_play_sound(scene, &ph_sound_thud);
    change_wind(scene, r);
    if (r->result.shots == r->rules->arrows)
        ph_set_phase(scene, r->result.score >= r->rules->goal ? PH_WON : PH_LOST);
}

/* A ray along each step finds what the arrow hits, however fast it flies. */
static bool fly(ph_scene *scene, ph_node node, ph_progress progress, void *self)
{
    range *r = self;
    r->velocity = ph_add(r->velocity, ph_times(ph_v3(2 * r->wind, -6, 0), progress.step));
    ph_ray way = {ph_position(scene, node), ph_normalize(r->velocity)};
    float reach = ph_length(r->velocity) * progress.step;
    if (reach == 0) /* a filter reads 0 as any distance */
        return true;
    ph_hit hit = ph_raycast(scene, way, (ph_filter){.reach = reach});
    ph_set_position(scene, node, ph_ray_at(way, hit.found ? hit.distance : reach));
    ph_set_rotation(scene, node, ph_quat_facing(way.direction));
    if (!hit.found && progress.elapsed < 2)
        return true;
    if (!hit.found)
        ph_remove(scene, node);
    land(scene, r, hit);
    return false;
}

static void click(ph_scene *scene, void *self, const ph_click *click)
{
    range *r = self;
    if (ph_is_busy(scene, r->arrow))
        return;
    r->result.shots++;
    r->velocity = ph_times(click->ray.direction, 45);
    r->arrow = ph_spawn(scene, &arrow);
    ph_set_position(scene, r->arrow, ph_add(click->ray.origin, ph_v3(0, -0.3F, 0)));
    ph_run(scene, r->arrow, ph_custom(fly, .user = r));
    ph_play_sound(scene, &ph_sound_whoosh);
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    const range *r = self;
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true});
    ph_stat_text(ui, ph_tr(ui, "score"), ph_print(ui, "%d / %d", r->result.score, r->rules->goal));
    ph_stat(ui, "arrows", ph_tr(ui, "archery.arrows"), r->rules->arrows - r->result.shots);
    ph_stat_text(ui, ph_tr(ui, "archery.wind"),
                 ph_print(ui, "%s %.1f", r->wind < 0 ? "←" : "→", fabsf(r->wind)));
    ph_close(ui);
}

static ph_result result(const void *self) { return ((const range *)self)->result; }

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const range *r = self;
    ph_report_int(report, "score", r->result.score);
    ph_report_int(report, "shots", r->result.shots);
    ph_report_int(report, "hits", r->result.hits);
    ph_report_number(report, "wind", r->wind);
    ph_report_thing(report, r->target, "target");
    ph_report_end(report);
}

int main(int argc, char **argv)
{
    ph_game game = {.id = "archery",
                    .assets = game_assets,
                    .modes = (const char *[]){"breeze", "gale", NULL},
                    .schema = &schema,
                    .controller = {sizeof(range), load, .click = click, .ui = ui},
                    .result = result,
                    .report = report};
    return ph_game_main(argc, argv, &game);
}
