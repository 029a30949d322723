/* Builds and animates the valley behind the menu. */
#include "menu/valley.h"

#include "marks/view/mark.h"
#include "marks/view/meadow.h"
#include "river/view/boat.h"
#include "ufo/view/saucer.h"

#include <playhouse/playhouse.h>

#define EYE ph_v3(0, 3.7F, 17)
#define BANK 0.45F      /* its height above the water */
#define HALF_RIVER 4.0F /* where the boat crosses */
#define CROSSING_Z 2.4F
#define MARK_RADIUS 1.2F

enum { SEATS = 2, EACH_BANK = 2, STROKES = 4, SAUCERS = 4 };

/* A saucer swings around a point in the sky, in a figure of eight. */
typedef struct flight {
    ufo_disc disc;
    float size;
    ph_vec3 middle, swing;
    float seconds;
} flight;

static const flight flights[SAUCERS] = {
    {{.color = PH_RGB(0xEC4F3E), .marking = UFO_RING},
     3.3F,
     {-12.9F, 4.9F, -3.5F},
     {0.25F, 0.15F, 0},
     7},
    {{.color = PH_RGB(0xFFC53D), .marking = UFO_RING},
     2.8F,
     {2.6F, 6.6F, -4},
     {2.6F, 0.5F, 1.5F},
     13},
    {{.color = PH_RGB(0x59C77A)}, 2.4F, {-3.5F, 9.4F, -17}, {-3, 0.7F, 2}, 17},
    {{.color = PH_RGB(0xA86BE8)}, 2.4F, {18, 10, -26}, {7, 0.9F, 3}, 21}};

typedef struct valley {
    ph_node boat, crew[SEATS], banks[2][EACH_BANK];
    int side; /* that the boat is at, or is going to */
    ph_node saucers[SAUCERS];
    float flown; /* seconds */
    ph_factory *marks;
    ph_node pointed;
} valley;

static valley *valley_of(ph_scene *scene)
{
    static const ph_service service = {sizeof(valley)};
    return ph_service_of(scene, &service);
}

static bool has_reduced_motion(ph_scene *scene)
{
    return ph_director_settings(ph_scene_director(scene))->reduced_motion;
}

/* ---- The land ---- */

/* The river comes winding out of the hills, and opens out towards the player. */
static float inland(float x, float z)
{
    float upstream = ph_smoothstep(0, -22, z);
    float middle = upstream * (1 + 5.5F * ph_sin(z * 0.13F + 0.6F));
    float half_width = HALF_RIVER - 1.3F * upstream + 3 * ph_smoothstep(5, 13, z);
    return fabsf(x - middle) - half_width + 0.35F * ph_noise(3, x / 3, z / 2.5F);
}

static float sculpt(float x, float z, float hills)
{
    float wild = ph_max(ph_smoothstep(-5, -34, z), ph_smoothstep(12, 30, fabsf(x)));
    float land = BANK + wild * ph_smoothstep(0, 18, inland(x, z)) * (1.5F + 0.6F * fabsf(hills));
    return ph_lerp(-1.2F, land, ph_smoothstep(-1.6F, 0.6F, inland(x, z)));
}

static float bareness(float x, float z)
{
    float road = CROSSING_Z - 0.4F - 0.06F * inland(x, z) * inland(x, z);
    return 0.85F * ph_smoothstep(1.5F, 0.5F, fabsf(z - road)) * ph_smoothstep(13, 8, fabsf(x));
}

static float woods(float x, float z)
{
    float clearing = ph_length(ph_v3(x / 18, 0, ph_min(z - 2, 0) / 17));
    /* Trees stand back from the river, to leave a view of the mountains. */
    return ph_smoothstep(1, 1.15F, clearing) * ph_smoothstep(1, 3, inland(x, z) + z / 9);
}

/* ---- The ferry ---- */

static ph_vec3 mooring(int side) { return ph_v3(side ? 1.7F : -1.7F, 0, CROSSING_Z); }

static void set_moods(ph_scene *scene, const ph_node *figures, int count, ph_mood mood)
{
    for (int i = 0; i < count; i++)
        ph_set_mood(scene, figures[i], mood);
}

static ph_callback cast_off;

static void land(ph_scene *scene, ph_node boat, void *user)
{
    valley *self = user;
    set_moods(scene, self->crew, SEATS, PH_BREATHING);
    set_moods(scene, self->banks[self->side], EACH_BANK,
              has_reduced_motion(scene) ? PH_BREATHING : PH_CHEERING);
    ph_run(scene, boat, ph_delay(2.4F, .on_done = cast_off, .user = self));
}

static void cast_off(ph_scene *scene, ph_node boat, void *user)
{
    valley *self = user;
    if (has_reduced_motion(scene)) {
        land(scene, boat, self);
        return;
    }
    set_moods(scene, self->banks[self->side], EACH_BANK, PH_BREATHING);
    set_moods(scene, self->crew, SEATS, PH_ROWING);
    self->side = !self->side;
    river_boat_row(scene, boat, mooring(self->side), STROKES * PH_STROKE_SECONDS, land, self);
}

static ph_node stand(ph_scene *scene, ph_node parent, const ph_prefab *kind, ph_vec3 at, float turn)
{
    ph_node figure = ph_spawn_in(scene, parent, kind);
    ph_teleport(scene, figure, at);
    ph_set_rotation(scene, figure, ph_quat_euler(ph_v3(0, turn, 0)));
    ph_set_mood(scene, figure, PH_BREATHING);
    return figure;
}

static void open_ferry(ph_scene *scene, valley *self)
{
    static const ph_prefab *const kinds[] = {&ph_priest, &ph_devil};
    static const ph_vec3 spots[EACH_BANK] = {{5.1F, 0, 2.9F}, {6.8F, 0, 2.6F}};
    self->boat = river_boat_spawn(scene, SEATS, mooring(0));
    for (int side = 0; side < 2; side++) {
        float sign = side ? 1 : -1;
        self->crew[side] =
            stand(scene, self->boat, kinds[side], river_seat(SEATS, side), -15 * sign);
        for (int i = 0; i < EACH_BANK; i++) {
            ph_vec3 at = marks_on_ground(scene, ph_mul(spots[i], ph_v3(sign, 1, 1)));
            self->banks[side][i] = stand(scene, PH_NO_NODE, kinds[side], at, -40 * sign);
        }
    }
    ph_run(scene, self->boat, ph_delay(0.6F, .on_done = cast_off, .user = self));
}

/* ---- The sky ---- */

static bool fly(ph_scene *scene, ph_node none, ph_progress progress, void *user)
{
    (void)none;
    valley *self = user;
    self->flown += has_reduced_motion(scene) ? 0 : progress.step;
    for (int i = 0; i < SAUCERS; i++) {
        const flight *way = &flights[i];
        float rate = 2 * PH_PI / way->seconds, turn = rate * self->flown;
        ph_vec3 at = ph_add(
            way->middle, ph_mul(way->swing, ph_v3(ph_sin(turn), ph_sin(2 * turn), ph_cos(turn))));
        ph_vec3 velocity = {3 * way->swing.x * rate * ph_cos(turn), 0, 0};
        ph_set_position(scene, self->saucers[i], at);
        ph_set_rotation(scene, self->saucers[i],
                        ufo_saucer_pose(&way->disc, ph_sub(EYE, at), velocity));
    }
    return true;
}

static void build_beam(ph_builder *b)
{
    static const ph_vec2 cone[] = {{1.5F, 0}, {0.45F, 4.2F}};
    ph_add_lathe(b, &(ph_part){.sides = 20}, cone, PH_COUNT(cone));
}

/* The nearest saucer has caught a devil in its beam. */
static void open_sky(ph_scene *scene, valley *self)
{
    static const ph_mesh cone = {build_beam};
    for (int i = 0; i < SAUCERS; i++) {
        self->saucers[i] = ufo_spawn_prop(scene, &flights[i].disc, flights[i].size);
        ph_set_layer(scene, self->saucers[i], 0);
        ph_set_collider(scene, self->saucers[i], (ph_collider){PH_ELLIPSOID, {1, 0.5F, 1}});
    }
    fly(scene, PH_NO_NODE, (ph_progress){0}, self);
    ph_run(scene, PH_NO_NODE, ph_custom(fly, .user = self));

    ph_vec3 below = marks_on_ground(scene, flights[0].middle);
    ph_spawn(scene, &(ph_prefab){.position = below,
                                 .mesh = &cone,
                                 .color = 0xFFF3B060,
                                 .style = PH_UNLIT | PH_NO_SHADOW});
    ph_node caught = stand(scene, PH_NO_NODE, &ph_devil, ph_add(below, ph_v3(0, 1.3F, 0)), 0);
    ph_set_rotation(scene, caught, ph_quat_euler(ph_v3(0, 25, 18)));
    ph_set_mood(scene, caught, PH_COWERING);
    ph_run(scene, caught,
           PH_FOREVER(
               ph_move_by(ph_v3(0, 0.4F, 0), .seconds = 2, .ease = PH_EASE_SINE, .yoyo = true)));
}

/* ---- The scene ---- */

static void on_mark_expired(ph_scene *scene, ph_node mark, void *user)
{
    (void)user;
    marks_show_fading(scene, ph_position(scene, mark), MARK_RADIUS);
}

void menu_valley_open(ph_scene *scene)
{
    valley *self = valley_of(scene);
    ph_set_landscape(scene, &(ph_landscape){.seed = 4,
                                            .size = 170,
                                            .hills = 5,
                                            .sculpt = sculpt,
                                            .bareness = bareness,
                                            .woods = woods,
                                            .water = true,
                                            .daylight = PH_DAY});
    open_ferry(scene, self);
    open_sky(scene, self);
    marks_show_shrine(scene, ph_v3(12.6F, 0, -3.5F));
    self->marks =
        ph_factory_create(scene, &(ph_factory_desc){&marks_mark, .capacity = 3, .lifetime = 2,
                                                    .on_expire = on_mark_expired});
}

void menu_valley_frame(ph_scene *scene, ph_vec2 window, float height)
{
    /* An upright window gives up the sides of the valley, to keep the figures large. Any height to
     * spare goes to the sky, where the title is. */
    float aspect = window.x < window.y ? 1.85F : 2.5F;
    height = ph_max(height, 0.2F * window.y);
    float sky = ph_max(height - 1.1F * window.x / aspect, 0);
    ph_cut_to(scene, (ph_camera){EYE,
                                 {0, 3.9F, 0},
                                 34,
                                 aspect,
                                 {.top = sky / window.y, .bottom = 1 - height / window.y}});
}

static ph_node node_under(const ph_click *click)
{
    return click ? ph_pick(click, (ph_filter){0}).owner : PH_NO_NODE;
}

/* A saucer that is hit bursts, and is soon back. */
static void burst(ph_scene *scene, ph_node saucer, const flight *way)
{
    ph_vec3 at = ph_position(scene, saucer);
    ph_emit(scene, &(ph_burst){PH_FLASH, at, .size = way->size * 1.4F});
    ph_emit(scene, &(ph_burst){PH_DEBRIS, at, .color = way->disc.color, .count = 36});
    ph_play_sound(scene, &ph_sound_explosion);
    ph_set_scale(scene, saucer, ph_v3(0.01F, 0.01F, 0.01F));
    ph_run(scene, saucer,
           PH_SEQUENCE(ph_delay(0.8F), ph_scale_to(ph_v3(way->size, way->size, way->size),
                                                   .seconds = 0.5F, .ease = PH_EASE_BACK)));
}

void menu_valley_click(ph_scene *scene, const ph_click *click)
{
    valley *self = valley_of(scene);
    ph_hit hit = ph_pick(click, (ph_filter){0});
    for (int i = 0; i < SAUCERS; i++)
        if (ph_same_node(hit.owner, self->saucers[i])) {
            burst(scene, hit.owner, &flights[i]);
            return;
        }
    ph_node mark = ph_same(hit.tag, "ground") ? ph_take(self->marks, hit.point) : PH_NO_NODE;
    if (ph_exists(scene, mark)) {
        marks_show_mark(scene, mark, MARK_RADIUS, 2);
    } else if (ph_same(hit.tag, "priest") || ph_same(hit.tag, "devil")) {
        ph_gesture(scene, hit.owner, PH_HOP);
        ph_play_sound(scene, &ph_sound_hop);
    } else if (ph_same(hit.tag, "shrine")) {
        marks_show_mending(scene, hit.owner, 1);
    } else if (ph_same(hit.tag, "boat")) {
        river_boat_rock(scene, self->boat);
        ph_play_sound(scene, &ph_sound_thud);
    } else if (ph_same(hit.tag, "water")) {
        ph_emit(scene, &(ph_burst){PH_SPLASH, hit.point});
        ph_emit(scene, &(ph_burst){PH_RIPPLE, hit.point});
        ph_play_sound(scene, &ph_sound_splash);
    }
}

void menu_valley_hover(ph_scene *scene, const ph_click *click)
{
    valley *self = valley_of(scene);
    ph_set_glow(scene, self->pointed, 0);
    self->pointed = node_under(click);
    ph_set_glow(scene, self->pointed, 0.3F);
}

bool menu_valley_is_pointed_at(ph_scene *scene)
{
    return ph_exists(scene, valley_of(scene)->pointed);
}
