/* Format-1 replays hash the bits of poses. Random games that use every kind of action must give
 * the hashes that they gave with the version of the kit that recorded such replays. */
#include "fixture.h"

#include "stage/shown.h"

typedef struct game {
    ph_random random;
    ph_action parts[4000];
    int used;
    ph_node nodes[5];
    ph_running runs[8];
    float numbers[2];
    ph_factory *factory;
    bool meddling; /* callbacks read poses, and cancel and pause actions */
    int budget;    /* of changes that callbacks may make */
    uint64_t hash;
} game;

static const ph_service game_service = {sizeof(game)};

static int roll(game *g, int sides) { return ph_random_int(&g->random, 0, sides - 1); }

static ph_vec3 some_point(game *g)
{
    return ph_random_point(&g->random, ph_v3(-2, -2, -2), ph_v3(2, 2, 2));
}

/* Round times make many things happen at once. The others end inside a tick. */
static float some_seconds(game *g)
{
    static const float units[] = {0.1F, 0.1F, 0.037F, 0.005F};
    float unit = units[roll(g, PH_COUNT(units))];
    return unit * (float)(1 + roll(g, 4));
}

static void hash_poses(ph_scene *scene, game *g)
{
    for (int i = 0; i < PH_COUNT(g->nodes); i++) {
        ph_node node = g->nodes[i];
        ph_vec3 position = ph_position(scene, node);
        ph_quat rotation = ph_rotation(scene, node);
        ph_vec3 scale = ph_scale(scene, node);
        float values[] = {position.x, position.y, position.z,       rotation.x,
                          rotation.y, rotation.z, rotation.w,       scale.x,
                          scale.y,    scale.z,    g->numbers[i % 2]};
        for (int k = 0; k < PH_COUNT(values); k++)
            g->hash = ph_hash(g->hash, &values[k], sizeof values[k]);
        g->hash = ph_hash(g->hash, &(ph_color){ph_color_of(scene, node)}, sizeof(ph_color));
    }
}

static void change_something(ph_scene *scene, game *g, bool any);

static void on_call(ph_scene *scene, ph_node node, void *user)
{
    game *g = ph_service_of(scene, &game_service);
    int64_t call[] = {ph_node_id(scene, node), (ph_action *)user - g->parts, ph_scene_time(scene)};
    g->hash = ph_hash(g->hash, call, sizeof call);
    if (g->meddling)
        hash_poses(scene, g);
    if (roll(g, 2) && g->budget-- > 0)
        change_something(scene, g, g->meddling);
}

static bool on_update(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    game *g = ph_service_of(scene, &game_service);
    g->hash = ph_hash(g->hash, &progress, offsetof(ph_progress, step) + sizeof progress.step);
    on_call(scene, node, user);
    return progress.elapsed < 0.3F;
}

static void on_event(ph_scene *scene, const void *event, void *user)
{
    on_call(scene, ((const ph_action_event *)event)->node, user);
}

static ph_action some_leaf(game *g)
{
    ph_action leaf = {(ph_action_kind)roll(g, PH_DO_CUSTOM + 1), .height = 1, .gravity = 30};
    if (roll(g, 3) == 0 || (leaf.kind == PH_DO_REMOVE && (!g->meddling || roll(g, 4))))
        leaf.kind = PH_DO_MOVE;
    leaf.to = ph_times(some_point(g), leaf.kind == PH_DO_ROTATE ? 100 : 1);
    leaf.ease = (ph_ease)roll(g, PH_EASE_BOUNCE + 1);
    leaf.relative = roll(g, 3) == 0;
    leaf.seconds = roll(g, 6) ? some_seconds(g) : 0;
    leaf.pitch = (float)roll(g, 17) * 10 - 80;
    leaf.max_pitch = (float)roll(g, 3) * 25;
    if (leaf.kind != PH_DO_DELAY && leaf.kind != PH_DO_BALLISTIC && leaf.kind <= PH_DO_FLOAT &&
        roll(g, 5) == 0)
        leaf.speed = leaf.kind == PH_DO_ROTATE ? 700 : 11;
    if (leaf.kind == PH_DO_FLOAT)
        leaf.value = &g->numbers[roll(g, PH_COUNT(g->numbers))];
    if (leaf.kind == PH_DO_CUSTOM)
        leaf.update = on_update;
    return leaf;
}

static ph_action some_recipe(game *g, int depth)
{
    ph_action made = some_leaf(g);
    if (depth > 0 && roll(g, 3) > 0) {
        ph_action *parts = &g->parts[g->used];
        made = (ph_action){(ph_action_kind)(PH_DO_SEQUENCE + roll(g, 3)), .parts = parts};
        made.times = roll(g, 3);
        made.part_count = roll(g, 4);
        g->used += made.part_count;
        for (int i = 0; i < made.part_count; i++)
            parts[i] = some_recipe(g, depth - 1);
    }
    made.yoyo = roll(g, 6) == 0;
    made.on_start = roll(g, 8) ? NULL : on_call;
    made.on_done = roll(g, 3) ? NULL : on_call;
    made.user = &g->parts[roll(g, PH_COUNT(g->parts))];
    return made;
}

static ph_action some_loop(game *g)
{
    int count = 1 + roll(g, 3);
    for (int i = 0; i < count; i++) {
        g->parts[i] = ph_move_to(some_point(g));
        g->parts[i].seconds = some_seconds(g);
        g->parts[i].ease = (ph_ease)roll(g, PH_EASE_SINE + 1);
    }
    return (ph_action){PH_DO_REPEAT, .times = PH_ENDLESS, .parts = g->parts, .part_count = count};
}

static void change_something(ph_scene *scene, game *g, bool any)
{
    ph_running *run = &g->runs[roll(g, PH_COUNT(g->runs))];
    ph_node *node = &g->nodes[roll(g, PH_COUNT(g->nodes))];
    int what = any ? roll(g, 20) : 19;
    if (!ph_exists(scene, *node))
        *node = g->meddling && what % 2 ? ph_take(g->factory, some_point(g))
                                        : ph_spawn(scene, &(ph_prefab){0});
    g->used = 0;
    if (what == 0)
        ph_cancel(scene, *run);
    else if (what == 1)
        ph_cancel_all(scene, *node);
    else if (what == 2)
        ph_finish(scene, *run);
    else if (what == 3)
        ph_remove(scene, *node);
    else if (what == 4)
        ph_teleport(scene, *node, some_point(g));
    else if (what == 5 && node > g->nodes && ph_exists(scene, node[-1]))
        ph_set_parent(scene, *node, node[-1]);
    else if (what < 12)
        ph_set_paused(scene, *run, what < 8);
    else
        *run = ph_run(scene, *node, roll(g, 5) ? some_recipe(g, roll(g, 4)) : some_loop(g));
}

static uint64_t play(uint64_t seed, bool meddling)
{
    ph_scene *scene = ph_scene_create(seed);
    if (meddling)
        ph_scene_keep_format1_timing(scene);
    game *g = ph_service_of(scene, &game_service);
    *g = (game){ph_random_seeded(seed), .meddling = meddling, .budget = 200};
    static const ph_prefab plain = {0};
    g->factory =
        ph_factory_create(scene, &(ph_factory_desc){&plain, .lifetime = 0.777F,
                                                    .on_expire = on_call, .user = g->parts});
    if (seed % 4 < 2)
        ph_subscribe(scene, seed % 4 ? &ph_action_started : &ph_action_completed, on_event,
                     g->parts);
    for (int tick = 0; tick < 120; tick++) {
        while (roll(g, 3) == 0)
            change_something(scene, g, true);
        run_ticks(scene, 1);
        hash_poses(scene, g);
        g->hash += (uint64_t)ph_scene_count(scene).actions;
    }
    uint64_t hash = g->hash;
    ph_scene_destroy(scene);
    return hash;
}

static uint64_t play_many(bool meddling)
{
    uint64_t sum = 0;
    for (uint64_t seed = 0; seed < 200; seed++)
        sum += play(seed, meddling);
    return sum;
}

TEST(actions_give_the_same_bits) { assert_int_equal(play_many(false), 0xFA523FF5148F3E85ULL); }

TEST(with_format1_timing_so_do_callbacks_that_meddle)
{
    assert_int_equal(play_many(true), 0x816B154D6056DB2DULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_give_the_same_bits),
        cmocka_unit_test(with_format1_timing_so_do_callbacks_that_meddle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
