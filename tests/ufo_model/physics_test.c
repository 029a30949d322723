/* The physics flight model. */
#include "support/check.h"

#include "ufo/model/field.h"
#include "ufo/model/physics.h"

static const ufo_body thrown = {{0, 10, 0}, {10, 0, 0}, .radius = 0.5F, .gravity = 9.8F};

static ufo_body after(ufo_body body, ufo_physics physics, int ticks)
{
    ufo_grid grid;
    for (int i = 0; i < ticks && !body.down; i++)
        ufo_physics_step(&grid, &physics, (ufo_body *[]){&body}, 1);
    return body;
}

TEST(with_no_air_it_is_a_parabola)
{
    assert_at(after(thrown, (ufo_physics){0}, 60).position, 10, 5.1F, 0);
}

TEST(drag_slows_by_the_square_of_the_speed)
{
    ufo_body weightless = thrown;
    weightless.gravity = 0;
    /* dv/dt = -k v v gives v = v0 / (1 + k v0 t). */
    assert_near(after(weightless, (ufo_physics){.drag = 0.1F}, 60).velocity.x, 5, 0.001);
}

TEST(lift_pushes_up_and_wind_carries_along)
{
    assert_true(after(thrown, (ufo_physics){.lift = 0.05F}, 60).position.y > 7);
    ufo_body blown = {{0, 10, 0}, .radius = 0.5F, .wind = -6};
    assert_near(after(blown, (ufo_physics){.drag = 0.5F}, 600).velocity.x, -6, 0.2);
}

TEST(it_bounces_as_often_as_allowed_and_lower_each_time)
{
    const ufo_physics physics = {.bounce = 0.5F, .bounces = 2};
    ufo_body body = thrown;
    float falling = 0;
    while (!body.bounced) {
        falling = body.velocity.y;
        body = after(body, physics, 1);
    }
    assert_near(body.velocity.y, -falling / 2, 0.1);
    body = after(body, physics, 600);
    assert_true(body.down && body.position.y < UFO_FLOOR);
    assert_int_equal(body.bounces, 2);
}

TEST(any_two_that_touch_head_on_swap_velocities_wherever_they_are)
{
    ph_random random = ph_random_seeded(1);
    ufo_grid grid;
    for (int i = 0; i < 2000; i++) {
        ph_vec3 at = ph_random_point(&random, ph_v3(-30, 5, -30), ph_v3(30, 30, 30));
        ph_vec3 way = ph_random_direction(&random);
        float radius = ph_random_float(&random, 0.2F, 3);
        float gap = i % 2 ? 0.99F : 1.1F;
        ufo_body a = {at, way, radius};
        ufo_body b = {ph_add(at, ph_times(way, 2 * radius * gap)), .radius = radius};
        ufo_physics_step(&grid, &(ufo_physics){.bounce = 1}, (ufo_body *[]){&a, &b}, 2);
        assert_int_equal(b.bumped, gap < 1);
        assert_near(ph_distance(gap < 1 ? b.velocity : a.velocity, way), 0, 1e-3);
        assert_near(ph_length(ph_add(a.velocity, b.velocity)), 1, 1e-3);
    }
}

static double energy(const ufo_body *bodies, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += bodies[i].radius * ph_dot(bodies[i].velocity, bodies[i].velocity);
    return sum;
}

TEST(a_crowd_of_a_thousand_gains_no_energy)
{
    static ufo_body bodies[UFO_MOST_FLYING];
    ufo_body *all[UFO_MOST_FLYING];
    ph_random random = ph_random_seeded(2);
    ufo_grid grid;
    for (int i = 0; i < UFO_MOST_FLYING; i++) {
        bodies[i] = (ufo_body){.position = {0, 50, 0}};
        bodies[i].velocity = ph_times(ph_random_direction(&random), 30);
        bodies[i].radius = ph_random_float(&random, 0.1F, 2);
        all[i] = &bodies[i];
    }
    double before = energy(bodies, UFO_MOST_FLYING);
    for (int tick = 0; tick < 30; tick++) {
        ufo_physics_step(&grid, &(ufo_physics){.lift = 0.5F, .bounce = 1}, all, UFO_MOST_FLYING);
        assert_true(energy(bodies, UFO_MOST_FLYING) <= before * 1.001);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_air_it_is_a_parabola),
        cmocka_unit_test(drag_slows_by_the_square_of_the_speed),
        cmocka_unit_test(lift_pushes_up_and_wind_carries_along),
        cmocka_unit_test(it_bounces_as_often_as_allowed_and_lower_each_time),
        cmocka_unit_test(any_two_that_touch_head_on_swap_velocities_wherever_they_are),
        cmocka_unit_test(a_crowd_of_a_thousand_gains_no_energy)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
