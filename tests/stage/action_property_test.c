/* Random recipes, checked against a simple reference and against themselves in other steps. */
#include "fixture.h"

enum { MAX_PARTS = 4000, POSITION = 1, SCALE = 2 };

typedef struct grower {
    ph_random random;
    ph_action parts[MAX_PARTS];
    int used;
    bool wild; /* parallel parts may fight over a property, and any part may have callbacks */
    ph_callback *callback;
} grower;

static int roll(grower *g, int sides) { return ph_random_int(&g->random, 0, sides - 1); }

static ph_action grow_leaf(grower *g, int properties)
{
    static const ph_action_kind kinds[] = {PH_DO_MOVE, PH_DO_MOVE, PH_DO_JUMP, PH_DO_SCALE,
                                           PH_DO_DELAY};
    ph_action leaf = {kinds[roll(g, PH_COUNT(kinds))], .height = 1};
    if (!(properties & (leaf.kind == PH_DO_SCALE ? SCALE : POSITION)))
        leaf.kind = PH_DO_DELAY;
    leaf.to = ph_random_point(&g->random, ph_v3(-2, -2, -2), ph_v3(2, 2, 2));
    leaf.ease = (ph_ease)roll(g, PH_EASE_BOUNCE + 1);
    leaf.relative = roll(g, 3) == 0;
    /* Coarse times make many things fall due at once. */
    leaf.seconds = (float)roll(g, 5) / 10;
    if (leaf.kind == PH_DO_MOVE && roll(g, 4) == 0)
        leaf.speed = 8;
    if (leaf.kind == PH_DO_DELAY && leaf.seconds == 0)
        leaf.on_done = g->callback;
    return leaf;
}

static ph_action grow(grower *g, int depth, int properties)
{
    ph_action made = grow_leaf(g, properties);
    if (depth > 0 && roll(g, 4) > 0) {
        ph_action *parts = &g->parts[g->used];
        made = (ph_action){(ph_action_kind)(PH_DO_SEQUENCE + roll(g, 3)), .parts = parts};
        made.times = roll(g, 4);
        made.part_count = roll(g, 4);
        g->used += made.part_count;
        for (int i = 0; i < made.part_count; i++) {
            bool shared = made.kind == PH_DO_PARALLEL && !g->wild;
            parts[i] = grow(g, depth - 1, shared ? properties & 1 << i : properties);
        }
    }
    made.yoyo = roll(g, 5) == 0;
    if (g->wild && roll(g, 6) == 0) {
        made.on_start = made.on_done = g->callback;
    }
    made.user = &g->parts[roll(g, MAX_PARTS)];
    return made;
}

static ph_action grow_loop(grower *g)
{
    ph_action *legs = &g->parts[g->used];
    int count = 1 + roll(g, 3);
    g->used += count;
    for (int i = 0; i < count; i++) {
        legs[i] = ph_move_to(ph_random_direction(&g->random));
        legs[i].seconds = (float)(1 + roll(g, 3)) / 10;
        legs[i].ease = (ph_ease)roll(g, PH_EASE_IN_OUT + 1);
    }
    return (ph_action){PH_DO_REPEAT, .times = PH_ENDLESS, .parts = legs, .part_count = count};
}

/* ---- The reference: what a recipe has done after `t`, worked out afresh by recursion ---- */

typedef struct outcome {
    ph_vec3 position, scale;
    double length; /* of the whole recipe, if `t` was past it; otherwise more than `t` */
    int calls;
} outcome;

static outcome expect(const ph_action *recipe, outcome start, double t);

static outcome expect_leaf(const ph_action *recipe, outcome now, double t)
{
    ph_vec3 *value = recipe->kind == PH_DO_SCALE ? &now.scale : &now.position;
    ph_vec3 to = recipe->relative ? ph_add(*value, recipe->to) : recipe->to;
    double distance = recipe->relative ? ph_length(recipe->to) : ph_distance(*value, to);
    now.length =
        (double)ph_time_from(recipe->speed > 0 ? distance / recipe->speed : recipe->seconds);
    now.calls += recipe->on_done != NULL;
    if (recipe->kind == PH_DO_DELAY)
        return now;
    float fraction = ph_eased(recipe->ease, (float)(t / fmax(now.length, 1e-9)));
    *value = t >= now.length ? to : ph_mix(*value, to, fraction);
    if (recipe->kind == PH_DO_JUMP)
        value->y += 4 * fraction * (1 - fraction);
    return now;
}

static outcome expect_forwards(const ph_action *recipe, outcome now, double t)
{
    if (recipe->kind < PH_DO_SEQUENCE)
        return expect_leaf(recipe, now, t);
    bool parallel = recipe->kind == PH_DO_PARALLEL;
    int count = recipe->part_count * (recipe->kind == PH_DO_REPEAT ? recipe->times : 1);
    double length = 0;
    for (int i = 0; i < count && (parallel || length <= t); i++) {
        now = expect(&recipe->parts[i % recipe->part_count], now, parallel ? t : t - length);
        length = parallel ? fmax(length, now.length) : length + now.length;
    }
    now.length = length;
    return now;
}

static outcome expect(const ph_action *recipe, outcome start, double t)
{
    outcome there = expect_forwards(recipe, start, t);
    if (!recipe->yoyo || t < there.length)
        return there;
    outcome back =
        t < 2 * there.length ? expect_forwards(recipe, start, 2 * there.length - t) : start;
    back.length = 2 * there.length;
    back.calls = 2 * there.calls - back.calls;
    return back;
}

SCENE_TEST(random_trees_match_the_reference)
{
    grower *g = ph_alloc(1, sizeof *g);
    for (uint64_t seed = 0; seed < 600; seed++) {
        *g = (grower){ph_random_seeded(seed), .callback = seed % 2 ? note : NULL};
        ph_action recipe = grow(g, 4, POSITION | SCALE);
        outcome start = {{1, 2, 3}, {1, 1, 1}};
        ph_node actor = ph_spawn(scene, &(ph_prefab){.position = start.position});
        ph_time began = ph_scene_time(scene);
        f->calls = 0;
        ph_run(scene, actor, recipe);
        while (ph_is_busy(scene, actor)) {
            ph_scene_step(scene,
                          roll(g, 2) ? roll(g, 5) / 10.0 : ph_random_float(&g->random, 0, 0.5F));
            /* Just past the instant, since all that is due at it has happened. */
            double t = (double)(ph_scene_time(scene) - began) + 1e-3;
            outcome expected = expect(&recipe, start, t);
            assert_near(ph_distance(ph_position(scene, actor), expected.position), 0, 1e-4);
            assert_near(ph_distance(ph_scale(scene, actor), expected.scale), 0, 1e-4);
            assert_int_equal(f->calls, expected.calls);
            assert_int_equal(ph_is_busy(scene, actor), t < expected.length);
        }
        ph_remove(scene, actor);
    }
    free(g);
}

SCENE_TEST(any_yoyo_comes_back_exactly_whether_stepped_or_finished)
{
    grower *g = ph_alloc(1, sizeof *g);
    ph_vec3 home = {0.1F, 0.2F, 0.3F};
    ph_teleport(scene, node, home);
    for (uint64_t seed = 0; seed < 600; seed++) {
        *g = (grower){ph_random_seeded(seed), .wild = true, .callback = note};
        ph_action tree = grow(g, 4, POSITION | SCALE);
        ph_running run = ph_run(scene, node, PH_YOYO(tree));
        for (int steps = roll(g, 30); steps > 0; steps--)
            ph_scene_step(scene, ph_random_float(&g->random, 0, 0.5F));
        ph_finish(scene, run);
        assert_false(ph_is_busy(scene, node));
        assert_exactly(ph_position(scene, node), home);
        assert_exactly(ph_scale(scene, node), ph_v3(1, 1, 1));
    }
    free(g);
}

/* ---- Many runs that fight over a few nodes ---- */

typedef struct fight {
    grower grower;
    ph_node nodes[3];
    ph_running runs[8];
    uint64_t history; /* a hash of the callbacks, in order */
    int budget;       /* of runs that callbacks may start */
} fight;

static const ph_service fight_service = {sizeof(fight)};

static void start_something(ph_scene *scene, fight *b)
{
    grower *g = &b->grower;
    ph_node node = b->nodes[roll(g, PH_COUNT(b->nodes))];
    int kept = roll(g, PH_COUNT(b->runs));
    ph_action recipe = roll(g, 3) ? grow(g, 2, POSITION | SCALE) : grow_loop(g);
    b->runs[kept] = ph_run(scene, node, recipe);
}

static void start_more(ph_scene *scene, ph_node node, void *user)
{
    fight *b = ph_service_of(scene, &fight_service);
    int64_t who[] = {ph_node_id(scene, node), (ph_action *)user - b->grower.parts};
    b->history = ph_hash(b->history, who, sizeof who);
    if (roll(&b->grower, 4) == 0 && b->budget-- > 0)
        start_something(scene, b);
    ph_running run = b->runs[roll(&b->grower, PH_COUNT(b->runs))];
    int what = roll(&b->grower, 16);
    if (what == 0)
        ph_cancel(scene, run);
    else if (what == 1)
        ph_finish(scene, run);
    else if (what < 6)
        ph_set_paused(scene, run, what < 4);
}

static fight *open_fight(ph_scene *scene, uint64_t seed, ph_callback *callback)
{
    fight *b = ph_service_of(scene, &fight_service);
    b->grower.random = ph_random_seeded(seed);
    b->grower.wild = true;
    b->grower.callback = callback;
    b->budget = 100;
    for (int i = 0; i < PH_COUNT(b->nodes); i++)
        b->nodes[i] = ph_spawn(scene, &(ph_prefab){0});
    for (int i = roll(&b->grower, 6); i >= 0; i--)
        start_something(scene, b);
    return b;
}

TEST(the_size_of_steps_changes_no_bit_of_the_outcome)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        ph_scene *coarse = ph_scene_create(0);
        ph_scene *fine = ph_scene_create(seed);
        const fight *a = open_fight(coarse, seed, start_more);
        const fight *b = open_fight(fine, seed, start_more);
        for (int leap = 0; leap < 4; leap++) {
            int milliseconds = ph_random_int(ph_scene_random(fine), 1, 30) * 50;
            ph_scene_step(coarse, milliseconds / 1000.0);
            for (int step = 0; milliseconds > 0; milliseconds -= step) {
                step =
                    ph_random_int(ph_scene_random(fine), 0, milliseconds < 60 ? milliseconds : 60);
                ph_scene_step(fine, step / 1000.0);
            }
            assert_int_equal(a->history, b->history);
            for (int i = 0; i < PH_COUNT(a->nodes); i++) {
                assert_exactly(ph_position(coarse, a->nodes[i]), ph_position(fine, b->nodes[i]));
                assert_exactly(ph_scale(coarse, a->nodes[i]), ph_scale(fine, b->nodes[i]));
            }
        }
        ph_scene_destroy(coarse);
        ph_scene_destroy(fine);
    }
}

static void meddle(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    (void)user;
    fight *b = ph_service_of(scene, &fight_service);
    ph_running run = b->runs[roll(&b->grower, PH_COUNT(b->runs))];
    ph_node *victim = &b->nodes[roll(&b->grower, PH_COUNT(b->nodes))];
    int what = roll(&b->grower, 16);
    if (what == 0) {
        ph_cancel(scene, run);
    } else if (what == 1) {
        ph_finish(scene, run);
    } else if (what == 2) {
        ph_remove(scene, *victim);
        *victim = ph_spawn(scene, &(ph_prefab){0});
    } else if (what < 8) {
        ph_set_paused(scene, run, what < 5);
    } else if (b->budget-- > 0) {
        start_something(scene, b);
    }
}

static bool meddle_each_step(ph_scene *scene, ph_node node, ph_progress progress, void *user)
{
    meddle(scene, node, user);
    return progress.elapsed < 1;
}

TEST(meddling_leaves_nothing_behind)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        ph_scene *scene = ph_scene_create(seed);
        fight *b = open_fight(scene, seed, meddle);
        b->runs[0] = ph_run(scene, b->nodes[0], ph_custom(meddle_each_step, .yoyo = true));
        for (int step = 0; step < 40; step++) {
            ph_scene_step(scene, 0.07);
            meddle(scene, PH_NO_NODE, NULL);
        }
        for (int i = 0; i < PH_COUNT(b->nodes); i++) {
            ph_cancel_all(scene, b->nodes[i]);
            ph_teleport(scene, b->nodes[i], along_x(5));
            ph_run(scene, b->nodes[i], ph_move_by(along_x(1), .seconds = 1));
        }
        ph_scene_step(scene, 0.5);
        ph_scene_step(scene, 1);
        for (int i = 0; i < PH_COUNT(b->nodes); i++)
            assert_exactly(ph_position(scene, b->nodes[i]), along_x(6));
        assert_int_equal(ph_scene_count(scene).actions, 0);
        assert_null(ph_scene_error(scene));
        ph_scene_destroy(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCENE(random_trees_match_the_reference),
        WITH_SCENE(any_yoyo_comes_back_exactly_whether_stepped_or_finished),
        cmocka_unit_test(the_size_of_steps_changes_no_bit_of_the_outcome),
        cmocka_unit_test(meddling_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
