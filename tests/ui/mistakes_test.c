/* Each wrong use of the interface and of rules gets a message, and the program goes on. */
#include "desk.h"

#include <playhouse/inspector.h>
#include <playhouse/plot.h>
#include <playhouse/random.h>

#define assert_refused(call, name) \
    (begin_warnings(), (void)(call), assert_contains(end_warnings(), name))
/* The message must name the function that was called. */
#define REFUSED(function, ...) assert_refused(function(__VA_ARGS__), #function ":")

static void paint_with_a_label(ph_ui *ui, ph_rect area, const void *user)
{
    (void)area;
    (void)user;
    for (int i = 0; i < 1000; i++)
        ph_stat(ui, "late", "Late", 1);
}

static void careless(ph_ui *ui)
{
    float level = 0;
    int count = 0;
    REFUSED(ph_close, ui);
    REFUSED(ph_label, ui, NULL, NULL);
    REFUSED(ph_banner, ui, NULL, NULL);
    REFUSED(ph_button, ui, NULL, NULL);
    REFUSED(ph_toggle, ui, "a", NULL);
    REFUSED(ph_slider, ui, "a", &level, 0, NAN, 0);
    REFUSED(ph_stepper, ui, "a", &count, 3, 1);
    REFUSED(ph_choice, ui, "a", &count, NULL, 2);
    REFUSED(ph_text_box, ui, "a", (char[]){'n', 'o'}, 2);
    REFUSED(ph_stars, ui, 1, INT32_MAX, 0);
    REFUSED(ph_inspect, ui, NULL, NULL);
    REFUSED(ph_paint_plot, ui, (ph_rect){0}, &(ph_plot){NULL, 3});
    REFUSED(ph_paint_circle, ui, ph_v2(NAN, 0), 1, PH_GOLD);
    REFUSED(ph_shortened, ui, NULL, 1, 1);
    REFUSED(ph_tr_errors, ui, NULL);
    REFUSED(ph_open_button, ui, NULL, NULL);
    REFUSED(ph_open, ui, &(ph_box){.look = (ph_look)count - 1});
    assert_refused(ph_canvas(ui, ph_v2(9, NAN), paint_with_a_label, NULL), "NaN");
    for (int i = 0; i < 100000; i++)
        ph_open(ui, NULL);
    begin_warnings();
}

TEST(mistakes_in_a_ui_callback_are_named)
{
    desk d = open_desk(careless, 1280, 720);
    const char *warnings = end_warnings();
    assert_contains(warnings, "each ph_open has its ph_close");
    assert_contains(warnings, "ph_stat:");
    REFUSED(ph_meter, d.ui, 1, 0);
    REFUSED(ph_paint_rect, d.ui, (ph_rect){0, 0, 9, 9}, 0, PH_GOLD);
    REFUSED(ph_ui_pointer, d.ui, NULL);
    REFUSED(ph_tr, NULL, "a");
    REFUSED(ph_ui_size, NULL);
    REFUSED(ph_paint_text, NULL, ph_v2(0, 0), "a", NULL);
    ph_ui_destroy(d.ui);
}

static ph_random dice;

static float odd(void)
{
    static const float numbers[] = {0,      0,    0,     1,      30,       300,       -5,
                                    1e-30F, 1e7F, 3e38F, -3e38F, INFINITY, -INFINITY, NAN};
    return numbers[ph_random_int(&dice, 0, PH_COUNT(numbers) - 1)];
}

static void odd_numbers(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"a",
                          PH_TOP,
                          {odd(), odd()},
                          PH_PANEL,
                          .row = odd() > 0,
                          .scroll = true,
                          .width = odd(),
                          .height = odd(),
                          .gap = odd(),
                          .padding = odd()});
    ph_open(ui, &(ph_box){
                    .wrap = true, .row = odd() > 0, .grow = true, .width = odd(), .height = odd()});
    ph_label(ui, "One two", &(ph_text_style){odd(), .outlined = odd() == 1});
    ph_slider(ui, "b", &(float){odd()}, odd(), odd(), odd());
    ph_close(ui);
    ph_meter(ui, odd(), 0);
    ph_stars(ui, 1, 3, odd());
    ph_canvas(ui, ph_v2(odd(), odd()), NULL, NULL);
    ph_close(ui);
    ph_vec2 at = {odd(), odd()};
    ph_paint_rect(ui, (ph_rect){at.x, at.y, odd(), odd()}, odd(), PH_GOLD);
    ph_paint_ring(ui, at, odd(), odd(), odd(), PH_GOLD);
    ph_paint_line(ui, at, ph_v2(odd(), odd()), odd(), PH_GOLD);
    ph_paint_polyline(ui, (ph_vec2[]){at, {odd(), odd()}, at}, 3, odd(), PH_GOLD);
    ph_paint_triangle(ui, at, ph_v2(odd(), odd()), ph_v2(odd(), odd()), PH_GOLD);
    ph_paint_icon(ui, PH_ICON_STAR, at, odd(), 0);
    ph_paint_text(ui, at, ph_shortened(ui, "One two", odd(), odd()), &(ph_text_style){odd()});
    ph_paint_plot(ui, (ph_rect){at.x, at.y, odd(), odd()},
                  &(ph_plot){(ph_plot_point[]){{odd()}, {odd()}}, 2, .top = odd(),
                             .line = odd() > 0, .unit = ""});
}

TEST(odd_numbers_leave_the_layout_finite)
{
    dice = ph_random_seeded(1);
    desk d = open_desk(odd_numbers, 390, 844);
    for (int i = 0; i < 2000; i++) {
        show(&d);
        ph_rect box = rect_of(&d, "a");
        assert_true(box.width <= d.ui->size.x && box.height <= d.ui->size.y &&
                    isfinite(box.x + box.y));
    }
    ph_ui_destroy(d.ui);
}

static float middle_value;

static void plot(ph_ui *ui)
{
    const ph_plot_point points[] = {{5}, {middle_value}, {5}};
    ph_paint_plot(ui, (ph_rect){0, 0, 300, 100}, &(ph_plot){points, 3, .line = true});
    ph_paint_plot(ui, (ph_rect){0, 0, 300, 100}, &(ph_plot){points, 3, .tracks = true});
}

static bool is_drawn_in_the_middle(float value)
{
    middle_value = value;
    desk d = open_desk(plot, 1280, 720);
    bool drawn = false;
    for (int i = 0; i < d.ui->mesh.vertex_count; i++)
        drawn |= fabsf(d.ui->mesh.vertices[i].x - 150) < 50;
    ph_ui_destroy(d.ui);
    return drawn;
}

TEST(a_plot_leaves_a_gap_for_nan)
{
    assert_true(is_drawn_in_the_middle(0));
    assert_false(is_drawn_in_the_middle(NAN));
}

TEST(mistakes_with_rules_are_named)
{
    static const ph_field fields[] = {PH_FIELD(ph_range, low, PH_FLOAT, .initial = "1"), {0}};
    static const ph_section sections[] = {{"a", fields, 0, sizeof(ph_range)}, {0}};
    static const ph_schema schema = {"toy", sizeof(PH_LIST(ph_range)), sections};
    static const char text[] = "[mode]\ngame = toy\n[a]\n";
    ph_rules *rules =
        ph_rules_parse((const ph_schema *[]){&schema, NULL}, "a", text, sizeof text - 1, NULL);
    REFUSED(ph_rules_item, rules, sections, 1);
    REFUSED(ph_rules_add, rules, sections, 5);
    REFUSED(ph_rules_remove, rules, sections, -1);
    REFUSED(ph_rules_swap, rules, sections, 0, 1);
    REFUSED(ph_rules_rename, rules, sections, 0, NULL, NULL);
    REFUSED(ph_rules_count, rules, ph_schema_section(&schema, "misspelt"));
    REFUSED(ph_rules_parse, NULL, "a", text, 3, NULL);
    REFUSED(ph_rules_print, NULL, false, NULL);
    REFUSED(ph_field_read, fields, NULL, "1", NULL, NULL);
    assert_int_equal(ph_rules_count(rules, sections), 1);
    ph_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_in_a_ui_callback_are_named),
        cmocka_unit_test(odd_numbers_leave_the_layout_finite),
        cmocka_unit_test(a_plot_leaves_a_gap_for_nan),
        cmocka_unit_test(mistakes_with_rules_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
