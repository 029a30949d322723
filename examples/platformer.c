/* Fox and Star, a platformer: steps, a ramp, platforms that move, turn and fall, and coins.
 * The course is two tables. The game's rules are under "Playing"; all above that builds the scene.
 */
#include <playhouse/playhouse.h>

/* ---- The course. It runs along -z, over a lake at y = 0 ---- */

typedef enum kind { ISLAND, STEP, DECK, DISC, LOOSE, PUSHER, SPRING, FLAG, STAR } kind;

typedef struct piece {
    kind kind;
    ph_vec3 top;    /* the middle of its top */
    ph_vec2 size;   /* along x and z */
    ph_vec3 travel; /* to and fro, every `seconds` */
    float seconds;
    float spin, tilt; /* degrees a second about y; degrees about x */
} piece;

static const piece course[] = {
    {ISLAND, {0, 1, 0}, {9, 9}},
    {STEP, {0, 1.3F, -5}, {3.4F, 1}},
    {STEP, {0, 1.6F, -6}, {3.4F, 1}},
    {STEP, {0, 1.9F, -7}, {3.4F, 1}},
    {STEP, {0, 2.2F, -8}, {3.4F, 1}},
    {ISLAND, {0, 2.5F, -11}, {6, 5}},
    {ISLAND, {-2, 2.5F, -17}, {3.4F, 3.4F}},
    {ISLAND, {2, 3.2F, -21.5F}, {3.4F, 3.4F}},
    {ISLAND, {0, 3.2F, -28}, {7, 6}},
    {FLAG, {-2.4F, 3.2F, -28}},
    {ISLAND, {7.5F, 1.2F, -28}, {4, 4}},
    {SPRING, {7.5F, 2, -28}, {1.8F, 1.8F}},
    {DECK, {0, 3.2F, -33}, {3.2F, 3.2F}, {0, 0, -8}, 6},
    {ISLAND, {0, 3.2F, -45.5F}, {5, 5}},
    {DECK, {-4.6F, 3.2F, -45.5F}, {2.6F, 2.6F}, {-5, 2, 0}, 6},
    {DECK, {0, 4.6F, -51.5F}, {3, 7.54F}, .tilt = 21.8F},
    {ISLAND, {0, 6, -58}, {7, 6}},
    {FLAG, {2.4F, 6, -58}},
    {STEP, {0, 6, -67}, {2.6F, 12}},
    {ISLAND, {-3.3F, 8.5F, -67}, {4, 10}},
    {PUSHER, {-2.7F, 7.3F, -64}, {3, 1.8F}, {2.5F, 0, 0}, 3},
    {PUSHER, {-0.2F, 7.3F, -67}, {3, 1.8F}, {-2.5F, 0, 0}, 3},
    {PUSHER, {-2.7F, 7.3F, -70}, {3, 1.8F}, {2.5F, 0, 0}, 3},
    {ISLAND, {0, 6, -75}, {5, 4}},
    {DISC, {2, 6, -81.3F}, {6, 6}, .spin = 60},
    {DISC, {-2, 6.6F, -88}, {6, 6}, .spin = -80},
    {ISLAND, {0, 6.6F, -96}, {7, 6}},
    {FLAG, {-2.4F, 6.6F, -96}},
    {LOOSE, {2, 6.6F, -101.5F}, {2.4F, 2.4F}},
    {LOOSE, {4, 7.2F, -105}, {2.4F, 2.4F}},
    {LOOSE, {1.5F, 7.8F, -108.5F}, {2.4F, 2.4F}},
    {DECK, {-3, 7.8F, -112.8F}, {3.2F, 3.2F}, {6, 0, 0}, 6},
    {ISLAND, {0, 7.8F, -119}, {7, 6}},
    {FLAG, {2.4F, 7.8F, -118}},
    {SPRING, {0, 8.6F, -120.6F}, {1.8F, 1.8F}},
    {ISLAND, {0, 12, -126.5F}, {7, 7}},
    {PUSHER, {0, 12.6F, -126.5F}, {6.6F, 0.6F}, .spin = 100},
    {DECK, {0, 12, -132}, {3.2F, 3.2F}, {0, 4, 0}, 6},
    {ISLAND, {0, 16, -138}, {8, 8}},
    {STAR, {0, 18.4F, -139}},
};

/* Rows of three coins, which bend up by `arc`. */
static const struct {
    ph_vec3 from, to;
    float arc;
} coin_rows[] = {{{0, 2, -3}, {0, 3.3F, -9}},
                 {{-0.7F, 4, -13.4F}, {-1.8F, 4, -16}, 0.8F},
                 {{-1, 4.2F, -18}, {1.4F, 4.7F, -20.8F}, 0.8F},
                 {{7.5F, 4.4F, -28}, {7.5F, 7.4F, -28}},
                 {{-1, 4, -35}, {1, 5.4F, -39}},
                 {{-7, 5.2F, -45.5F}, {-10, 7.6F, -45.5F}},
                 {{0, 4.4F, -49}, {0, 6.4F, -54}},
                 {{0.4F, 6.8F, -64}, {0.4F, 6.8F, -70}},
                 {{-3.3F, 9.3F, -64}, {-3.3F, 9.3F, -70}},
                 {{4.2F, 6.8F, -81.3F}, {-0.2F, 6.8F, -81.3F}},
                 {{-4.2F, 7.4F, -88}, {0.2F, 7.4F, -88}},
                 {{2.4F, 8, -102}, {4, 8.2F, -105}, 1},
                 {{-2.5F, 13.6F, -126.5F}, {2.5F, 13.6F, -126.5F}}};

enum { COINS = 3 * PH_COUNT(coin_rows) };

/* ---- Art ---- */

static void add_box(ph_builder *b, ph_vec3 center, ph_vec3 size, unsigned rgb)
{
    ph_add_part(b, &(ph_part){&ph_cube, center, .scale = size, PH_RGB(rgb)});
}

static void add_ball(ph_builder *b, ph_vec3 center, ph_vec3 size, unsigned rgb)
{
    ph_add_part(b, &(ph_part){&ph_sphere, center, .scale = size, PH_RGB(rgb), .sides = 12});
}

/* A column of rock in layers, with grass, and flowers round its edge. */
static void build_island(ph_builder *b, const piece *p)
{
    static const unsigned rock[] = {0x9D93A0, 0xB5ABB0, 0x8A8193};
    static const unsigned petals[] = {0xFFFFFF, 0xFF8FB0, 0xFFE066};
    ph_random random = ph_random_seeded((uint64_t)(p - course));
    ph_vec2 size = p->size;
    int columns = (int)(size.x / 1.6F);
    int rows = (int)(size.y / 1.6F);
    ph_vec3 tile = {size.x / (float)columns, 1, size.y / (float)rows};
    for (int x = 0; x < columns; x++) /* squares help the eye to judge distance */
        for (int z = 1 - x % 2; z < rows; z += 2) {
            ph_vec3 at = {(float)(2 * x + 1 - columns) / 2, 0.012F, (float)(2 * z + 1 - rows) / 2};
            ph_add_part(b,
                        &(ph_part){&ph_plane, ph_mul(tile, at), .scale = tile, PH_RGB(0x7CC64B)});
        }
    add_box(b, ph_v3(0, -0.16F, 0), ph_v3(size.x, 0.32F, size.y), 0x70BA42);
    add_box(b, ph_v3(0, -0.42F, 0), ph_v3(size.x - 0.14F, 0.2F, size.y - 0.14F), 0x4E9636);
    for (int layer = 0; (float)layer < p->top.y - 0.4F; layer++) {
        float inset = ph_random_float(&random, 0.25F, 0.7F);
        add_box(b, ph_v3(0, -1 - (float)layer, 0), ph_v3(size.x - inset, 1, size.y - inset),
                rock[layer % 3]);
    }
    for (int i = 0; i < (int)(size.x * size.y / 4); i++) {
        ph_vec3 at = ph_random_point(&random, ph_v3(0.3F, 0, -0.44F), ph_v3(0.45F, 0, 0.44F));
        at = ph_v3(at.x * (i % 2 ? size.x : -size.x), 0.16F, at.z * size.y);
        ph_add_part(b, &(ph_part){&ph_cone, at, .scale = {0.3F, 0.34F, 0.3F}, PH_RGB(0x4E9F38),
                                  .sides = 4});
        ph_add_part(b, &(ph_part){&ph_sphere,
                                  {at.x, 0.36F, at.z},
                                  .scale = {0.2F, 0.14F, 0.2F},
                                  PH_RGB(petals[i % 3]),
                                  .sides = 5});
    }
}

static void build_planks(ph_builder *b, ph_vec2 size)
{
    int planks = (int)(size.y / 0.5F);
    float width = size.y / (float)planks;
    for (int i = 0; i < planks; i++)
        add_box(b, ph_v3(0, -0.09F, width * ((float)i + 0.5F) - size.y / 2),
                ph_v3(size.x, 0.18F, width - 0.05F), i % 2 ? 0xD9A05B : 0xC98E4C);
    for (int side = -1; side <= 1; side += 2)
        add_box(b, ph_v3((float)side * size.x * 0.36F, -0.29F, 0), ph_v3(0.3F, 0.22F, size.y),
                0x7E5230);
}

static void build_star(ph_builder *b)
{
    for (int i = 0; i < 20; i++) {
        ph_vec3 facet[] = {{0, 0, 0.34F}, {0.3F, 0.42F, 0}, {0, 1.1F, 0}};
        ph_vec3 other[] = {facet[0], facet[2], {-0.3F, 0.42F, 0}};
        ph_part part = {.rotation = {0, i < 10 ? 0 : 180, 72 * (float)(i % 5)},
                        .color = i % 2 ? PH_RGB(0xFFE45C) : PH_RGB(0xFFB829),
                        .glowing = true};
        ph_add_face(b, &part, i % 2 ? facet : other, 3);
    }
}

static float thickness_of(const piece *p)
{
    return p->kind == ISLAND || p->kind == STEP ? p->top.y + 2
           : p->kind == PUSHER                  ? (p->spin != 0 ? 0.6F : 1.3F)
           : p->kind == SPRING                  ? 0.8F
                                                : 0.4F;
}

static void build_piece(ph_builder *b)
{
    const piece *p = ph_builder_user(b);
    ph_vec3 size = {p->size.x, thickness_of(p), p->size.y};
    ph_vec3 middle = {0, -size.y / 2, 0};
    switch (p->kind) {
    case ISLAND:
        build_island(b, p);
        break;
    case STEP:
        add_box(b, ph_v3(0, -0.06F, 0), ph_v3(size.x, 0.12F, size.z), 0xE3D9C6);
        add_box(b, ph_v3(0, middle.y - 0.12F, 0), ph_v3(size.x - 0.1F, size.y, size.z - 0.1F),
                0xA69C8E);
        break;
    case DECK:
        build_planks(b, p->size);
        break;
    case DISC:
        ph_add_part(
            b, &(ph_part){&ph_cylinder, {0, -0.21F}, {0}, size, PH_RGB(0x7E5230), .sides = 24});
        for (int i = 0; i < 8; i++)
            ph_add_ring(b,
                        &(ph_part){.rotation.y = 45 * (float)i,
                                   .color = i % 2 ? PH_RGB(0xFFF3DC) : PH_RGB(0x3FA7C9)},
                        0, size.x / 2 - 0.15F, 45);
        ph_add_part(b, &(ph_part){&ph_cylinder, {0, -4.4F}, .scale = {1, 8, 1}, PH_RGB(0xA69C8E)});
        break;
    case LOOSE: /* in four parts, so that it looks cracked */
        for (int i = 0; i < 4; i++)
            add_box(b, ph_mul(size, ph_v3(i % 2 ? 0.26F : -0.26F, -0.5F, i < 2 ? 0.26F : -0.26F)),
                    ph_mul(size, ph_v3(0.48F, 1, 0.48F)), i % 3 ? 0xF08A4B : 0xDE6F35);
        break;
    case PUSHER:
        for (int i = -2; i <= 2; i++)
            add_box(b, ph_v3(size.x * (float)i / 5, middle.y, 0), ph_v3(size.x / 5, size.y, size.z),
                    i % 2 ? 0xFFF3DC : 0xE2503C);
        break;
    case SPRING: /* a mushroom */
        add_ball(b, ph_v3(0, -0.28F, 0), ph_v3(size.x + 0.2F, 0.7F, size.z + 0.2F), 0xE8433A);
        add_ball(b, ph_v3(0, -0.7F, 0), ph_v3(0.9F, 1, 0.9F), 0xFFF3DC);
        for (int i = 0; i < 5; i++)
            add_ball(b,
                     ph_rotate(ph_quat_euler(ph_v3(0, 72 * (float)i, 0)), ph_v3(0.55F, -0.04F, 0)),
                     ph_v3(0.36F, 0.18F, 0.36F), 0xFFFFFF);
        break;
    case FLAG: /* the cloth takes the node's colour */
        add_box(b, ph_v3(0, 1.3F, 0), ph_v3(0.1F, 2.6F, 0.1F), 0x7E5230);
        add_ball(b, ph_v3(0, 2.65F, 0), ph_v3(0.24F, 0.24F, 0.24F), 0xFFC933);
        ph_add_part(b, &(ph_part){&ph_cone, {0.65F, 2.1F}, {0, 0, -90}, {0.8F, 1.2F, 0.08F}});
        break;
    case STAR:
        build_star(b);
        break;
    }
}

static void build_fox(ph_builder *b)
{
    const unsigned fur = 0xF2772B;
    const unsigned cream = 0xFFF3DC;
    add_ball(b, ph_v3(0, 0.42F, 0), ph_v3(0.62F, 0.66F, 0.58F), fur);
    add_ball(b, ph_v3(0, 0.4F, 0.12F), ph_v3(0.44F, 0.5F, 0.42F), cream);
    add_ball(b, ph_v3(0, 0.68F, 0), ph_v3(0.62F, 0.2F, 0.6F), 0x2F7FD6); /* a scarf */
    add_ball(b, ph_v3(0, 0.96F, 0.03F), ph_v3(0.78F, 0.62F, 0.68F), fur);
    add_ball(b, ph_v3(0, 0.87F, 0.3F), ph_v3(0.42F, 0.26F, 0.42F), cream);
    add_ball(b, ph_v3(0, 0.91F, 0.51F), ph_v3(0.12F, 0.1F, 0.1F), 0x2B1D1A);
    add_ball(b, ph_v3(0, 0.36F, -0.46F), ph_v3(0.34F, 0.34F, 0.6F), fur);
    add_ball(b, ph_v3(0, 0.42F, -0.72F), ph_v3(0.26F, 0.26F, 0.3F), cream);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        add_ball(b, ph_v3(0.16F * side, 1.04F, 0.32F), ph_v3(0.09F, 0.13F, 0.08F), 0x2B1D1A);
        ph_add_part(b, &(ph_part){&ph_cone,
                                  {0.25F * side, 1.36F},
                                  {0, 0, -16 * side},
                                  {0.3F, 0.4F, 0.2F},
                                  PH_RGB(0xB8481A),
                                  .sides = 6});
    }
}

static void build_coin(ph_builder *b)
{
    ph_add_part(b, &(ph_part){&ph_cylinder,
                              {0},
                              {90},
                              {0.7F, 0.1F, 0.7F},
                              PH_RGB(0xF2A413),
                              .glowing = true,
                              .sides = 14});
    ph_add_part(b, &(ph_part){&ph_cylinder,
                              {0},
                              {90},
                              {0.5F, 0.14F, 0.5F},
                              PH_RGB(0xFFE05A),
                              .glowing = true,
                              .sides = 14});
}

static const ph_mesh fox_mesh = {build_fox}, coin_mesh = {build_coin};
static const ph_prefab fox_parts[] = {
    {"body", .mesh = &fox_mesh},
    {"left", .scale = {0.22F, 0.2F, 0.32F}, &ph_sphere, .color = PH_RGB(0x4A2C20)},
    {"right", .scale = {0.22F, 0.2F, 0.32F}, &ph_sphere, .color = PH_RGB(0x4A2C20)}};
static const ph_prefab fox = {.tag = "fox",
                              .position = {0, 1, 1},
                              .collider = {PH_CAPSULE, {0.7F, 1.3F}, {0, 0.65F}, .character = true},
                              PH_CHILDREN(fox_parts)};
static const ph_prefab coin = {
    .tag = "coin", .mesh = &coin_mesh, .collider = {PH_SPHERE, {1.1F}, .trigger = true}};
static const ph_sound coin_sound = {
    {{PH_TRIANGLE, 988, .seconds = 0.07F}, {PH_TRIANGLE, 1319, .seconds = 0.3F, .delay = 0.06F}}};
static const ph_sound spring_sound = {{{PH_TRIANGLE, 160, 720, .seconds = 0.35F}}};

static float lake(float x, float z, float height)
{
    float beyond_ends = ph_max(fabsf(z + 68) - 72, 0);
    float out = sqrtf(x * x + beyond_ends * beyond_ends) + 4 * ph_noise(1, x / 14, z / 14);
    return ph_lerp(-3, 5 + height, ph_smoothstep(11, 34, out));
}

static float woods(float x, float z) { return fabsf(x) < 45 ? 1 : 0.1F; }

/* The fox does not collide with the landscape, so that may change without breaking a replay. */
static const ph_filter course_only = {PH_LAYER(0)};

static void spawn_piece(ph_scene *scene, const piece *p)
{
    static const char *const tags[] = {
        [LOOSE] = "loose", [SPRING] = "spring", [FLAG] = "flag", [STAR] = "star"};
    static ph_mesh meshes[PH_COUNT(course)];
    meshes[p - course] = (ph_mesh){build_piece, p};
    ph_vec3 size = {p->size.x, thickness_of(p), p->size.y};
    ph_prefab prefab = {.tag = tags[p->kind],
                        .position = p->top,
                        .rotation.x = p->tilt,
                        .mesh = &meshes[p - course],
                        .style = p->kind <= DECK && p->seconds == 0 ? PH_STATIC : 0,
                        .collider = {PH_BOX, size, {0, -size.y / 2, 0}}};
    if (p->kind == FLAG) /* it reaches across its island */
        prefab.collider = (ph_collider){PH_BOX, {7, 4, 4}, {-p->top.x, 2}, .trigger = true};
    if (p->kind == STAR) {
        prefab.scale = ph_v3(2, 2, 2);
        prefab.collider = (ph_collider){PH_SPHERE, {1.8F}, .trigger = true};
    }
    if (p->kind == DISC)
        prefab.collider = (ph_collider){PH_MESH};
    ph_node node = ph_spawn(scene, &prefab);
    if (p->seconds > 0)
        ph_run(scene, node,
               PH_FOREVER(ph_move_by(p->travel, .seconds = p->seconds / 2, .ease = PH_EASE_SINE,
                                     .yoyo = true)));
    float spin = p->kind == STAR ? 90 : p->spin;
    if (spin != 0)
        ph_run(scene, node, PH_FOREVER(ph_rotate_by(ph_v3(0, 6 * spin, 0), .seconds = 6)));
}

static void spawn_coins(ph_scene *scene)
{
    for (int i = 0; i < COINS; i++) {
        ph_prefab one = coin;
        one.position = ph_mix(coin_rows[i / 3].from, coin_rows[i / 3].to, (float)(i % 3) / 2);
        one.position.y += i % 3 == 1 ? coin_rows[i / 3].arc : 0;
        one.rotation.y = 25 * (float)i;
        ph_run(scene, ph_spawn(scene, &one),
               PH_FOREVER(ph_rotate_by(ph_v3(0, 360, 0), .seconds = 2)));
    }
}

/* ---- Playing ---- */

typedef struct platformer {
    ph_character hero;
    ph_node shadow;
    ph_vec3 velocity, checkpoint;
    float jump_wish; /* seconds for which a press of "jump" still counts */
    float stride;
    bool jumping, won;
    int coins, falls, ticks;
} platformer;

static void on_enter(ph_scene *scene, const void *event, void *self)
{
    const ph_trigger_event *touch = event;
    platformer *game = self;
    if (!ph_same(touch->other_tag, "fox"))
        return;
    ph_vec3 at = ph_position(scene, touch->trigger);
    if (ph_same(touch->trigger_tag, "coin")) {
        ph_play_voice(scene, &coin_sound, (ph_voice){.semitones = 2 * (float)(game->coins++ % 3)});
        ph_emit(scene, &(ph_burst){PH_SPARKS, at, .color = PH_GOLD, .count = 12, .speed = 4});
        ph_remove(scene, touch->trigger);
    } else if (ph_same(touch->trigger_tag, "flag")) {
        game->checkpoint = ph_v3(0, at.y, at.z);
        ph_set_collider(scene, touch->trigger, (ph_collider){PH_NO_SHAPE});
        ph_run(scene, touch->trigger, ph_tint_to(PH_RGB(0xE8433A), .seconds = 0.3F));
        ph_emit(scene, &(ph_burst){PH_CONFETTI, ph_add(at, ph_v3(0, 2.6F, 0))});
        ph_play_sound(scene, &ph_sound_chime);
    } else {
        game->won = true;
        ph_emit(scene, &(ph_burst){PH_CONFETTI, at, .count = 120, .speed = 8});
        ph_run(scene, touch->trigger, ph_move_by(ph_v3(0, 1.4F, 0), .seconds = 0.6F));
        ph_set_phase(scene, PH_WON);
    }
}

static void load(ph_scene *scene, void *self)
{
    platformer *game = self;
    game->hero = (ph_character){ph_spawn(scene, &fox), .gravity = 30, .coyote_seconds = 0.12F,
                                .filter = course_only};
    game->checkpoint = fox.position;
    game->shadow = ph_spawn(scene, &(ph_prefab){.scale = {0.8F, 0.02F, 0.8F},
                                                &ph_cylinder,
                                                .color = 0x10200860,
                                                PH_UNLIT | PH_NO_SHADOW});
    for (int i = 0; i < PH_COUNT(course); i++)
        spawn_piece(scene, &course[i]);
    spawn_coins(scene);
    ph_set_landscape(
        scene, &(ph_landscape){3, {0, -68}, 240, 4, .sculpt = lake, .woods = woods, .water = true});
    ph_cut_to(scene, (ph_camera){.fov = 56, .aspect = 0.9F, .covered.bottom = 0.32F});
    ph_follow_camera(scene, &(ph_camera_rig){game->hero.node, {0, 2.6F}, 9.5F, .pitch = 16});
    ph_subscribe(scene, &ph_trigger_entered, on_enter, game);
}

/* The view makes room for the start screen, and then slides back. */
static void start(ph_scene *scene, void *self)
{
    float *covered = &ph_scene_camera(scene)->covered.bottom;
    ph_run(scene, PH_NO_NODE, ph_float_to(covered, 0, .seconds = 0.6F, .ease = PH_EASE_IN_OUT));
}

static void squash(ph_scene *scene, ph_node node, float height)
{
    ph_set_scale(scene, node, ph_v3(1 / sqrtf(height), height, 1 / sqrtf(height)));
    ph_run(scene, node, ph_scale_to(ph_v3(1, 1, 1), .seconds = 0.3F, .ease = PH_EASE_BACK));
}

/* A press just before landing still jumps, and letting go early makes the jump lower. */
static void jump(ph_scene *scene, platformer *game)
{
    ph_character *hero = &game->hero;
    game->jump_wish = ph_pressed(scene, "jump") ? 0.12F : game->jump_wish - PH_TICK_SECONDS;
    if (ph_same(hero->ground.tag, "spring")) {
        ph_jump(hero, 5.2F);
        squash(scene, ph_find(scene, hero->node, "body"), 1.4F);
        ph_play_sound(scene, &spring_sound);
        game->jumping = false;
    } else if (game->jump_wish > 0 && ph_jump(hero, 2)) {
        squash(scene, ph_find(scene, hero->node, "body"), 1.25F);
        ph_play_sound(scene, &ph_sound_hop);
        game->jump_wish = 0;
        game->jumping = true;
    }
    if (game->jumping && !ph_held(scene, "jump") && hero->vertical_speed > 0)
        hero->vertical_speed *= 0.9F;
}

/* A loose stone shakes, falls, and comes back. */
static void drop(ph_scene *scene, ph_node stone)
{
    ph_vec3 home = ph_position(scene, stone);
    ph_action shake = ph_move_by(ph_v3(0.06F, 0, 0), .seconds = 0.05F, .yoyo = true);
    ph_action fall = ph_move_by(ph_v3(0, -home.y - 2, 0), .seconds = 0.9F, .ease = PH_EASE_IN);
    ph_run(scene, stone,
           PH_SEQUENCE(PH_REPEAT(8, shake), fall, ph_delay(0.8F),
                       ph_move_to(home, .seconds = 0.8F, .ease = PH_EASE_OUT)));
}

/* The feet swing, and a spot straight below shows where a jump will land. */
static void animate(ph_scene *scene, platformer *game)
{
    const ph_character *hero = &game->hero;
    float speed = ph_length(game->velocity);
    game->stride += 2.6F * speed * PH_TICK_SECONDS;
    float swing = hero->ground.found ? ph_sin(game->stride) * speed / 24 : 0.2F;
    ph_set_position(scene, ph_find(scene, hero->node, "left"), ph_v3(0.16F, 0.1F, swing));
    ph_set_position(scene, ph_find(scene, hero->node, "right"), ph_v3(-0.16F, 0.1F, -swing));
    ph_set_position(scene, ph_find(scene, hero->node, "body"), ph_v3(0, fabsf(swing) / 4, 0));
    ph_ray down = {ph_position(scene, hero->node), {0, -1, 0}};
    ph_hit below = ph_raycast(scene, down, (ph_filter){PH_LAYER(0), .ignore = hero->node});
    ph_set_hidden(scene, game->shadow, hero->ground.found || !below.found);
    if (below.found)
        ph_set_position(scene, game->shadow, ph_add(below.point, ph_v3(0, 0.03F, 0)));
}

static void come_back(ph_scene *scene, ph_node node, void *self)
{
    platformer *game = self;
    ph_teleport(scene, node, ph_add(game->checkpoint, ph_v3(0, 2, 0)));
    ph_set_hidden(scene, node, false);
    game->hero.vertical_speed = 0;
    game->velocity = ph_v3(0, 0, 0);
}

static void tick(ph_scene *scene, void *self)
{
    platformer *game = self;
    ph_character *hero = &game->hero;
    bool playing = ph_game_phase(scene) == PH_PLAYING;
    game->ticks += playing;
    if (ph_is_busy(scene, hero->node))
        return; /* it is in the water */
    ph_vec3 way = playing ? ph_ground_movement(scene) : ph_v3(0, 0, 0);
    game->velocity =
        ph_mix(game->velocity, ph_times(way, 6.5F), hero->ground.found ? 0.25F : 0.14F);
    jump(scene, game);
    float fall_speed = -hero->vertical_speed;
    ph_move_character(scene, hero, game->velocity);
    ph_turn_towards(scene, hero->node, way, 0.25F);
    ph_turn_camera(scene, ph_look_motion(scene));

    ph_vec3 at = ph_position(scene, hero->node);
    if (hero->ground.found && fall_speed > 6) {
        squash(scene, ph_find(scene, hero->node, "body"), 0.7F);
        ph_emit(scene, &(ph_burst){PH_SMOKE, at, .color = PH_WHITE, 5, 1.5F, 0.35F, 0.35F});
    }
    if (ph_same(hero->ground.tag, "loose") && !ph_is_busy(scene, hero->ground.node))
        drop(scene, hero->ground.node);
    if (at.y < -1.2F || hero->crushed) {
        ph_emit(scene, &(ph_burst){PH_SPLASH, {at.x, at.y + 1.2F, at.z}, .count = 40});
        ph_play_sound(scene, &ph_sound_splash);
        ph_set_hidden(scene, hero->node, true);
        ph_run(scene, hero->node, ph_delay(0.6F, .on_done = come_back, .user = game));
        game->falls++;
    }
    animate(scene, game);
}

static void show_numbers(const platformer *game, ph_ui *ui)
{
    int seconds = game->ticks / PH_TICK_RATE;
    ph_stat_text(ui, ph_tr(ui, "platformer.coins"), ph_print(ui, "%d / %d", game->coins, COINS));
    ph_stat_text(ui, ph_tr(ui, "platformer.time"), ph_print_clock(ui, seconds));
}

static void ui(ph_scene *scene, void *self, ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_TOP_LEFT, .look = PH_GLASS, .row = true, .gap = 24});
    show_numbers(self, ui);
    ph_close(ui);
}

/* 100 for each coin. At the star, 10 more for each second that is left of three minutes. */
static ph_result result(const void *self)
{
    const platformer *game = self;
    int spare = 180 - game->ticks / PH_TICK_RATE;
    return (ph_result){100 * game->coins + (game->won && spare > 0 ? 10 * spare : 0),
                       game->won ? 1 + 2 * game->coins / COINS : 0};
}

static void summary(ph_scene *scene, void *self, ph_ui *ui)
{
    const platformer *game = self;
    ph_stars(ui, result(game).stars, 3, 44);
    ph_open(ui, &(ph_box){.row = true, .gap = 24});
    ph_stat(ui, "score", ph_tr(ui, "score"), result(game).score);
    show_numbers(game, ui);
    ph_stat(ui, "falls", ph_tr(ui, "platformer.falls"), game->falls);
    ph_close(ui);
    ph_label(ui, ph_tr(ui, "platformer.stars"), NULL);
}

static void report(ph_scene *scene, const void *self, ph_report *report)
{
    const platformer *game = self;
    ph_report_int(report, "score", result(game).score);
    ph_report_int(report, "coins", game->coins);
    ph_report_int(report, "falls", game->falls);
    ph_report_bool(report, "on_ground", game->hero.ground.found);
    ph_report_thing(report, game->hero.node, "player");
    ph_report_end(report);
}

int main(int argc, char **argv)
{
    ph_game game = {
        "platformer",     game_assets,        .start = start,           .report = report,
        .result = result, .summary = summary, .panel_anchor = PH_BOTTOM};
    game.controller = (ph_controller){sizeof(platformer), load, .tick = tick, .ui = ui};
    game.controller.bindings = (const ph_binding[]){{"jump", "space pad-a"}, {0}};
    return ph_game_main(argc, argv, &game);
}
