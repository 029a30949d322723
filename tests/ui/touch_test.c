/* A finger on a phone, upright and on its side. */
#include "desk.h"

#include "program.h"
#include "shell/director/director.h"
#include "support/play.h"
#include "workshop/workshop.h"

#include <playhouse/inspector.h>

enum { ROWS = 40 };

static struct values {
    float levels[ROWS];
    char texts[ROWS][8];
} v;

static void list(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"list", .look = PH_PANEL, .width = 440, .scroll = true, .gap = 30});
    for (int i = 0; i < ROWS; i++) {
        ph_open(ui, &(ph_box){.row = true});
        ph_slider(ui, ph_print(ui, "slider%d", i), &v.levels[i], 0, 1, 0);
        ph_text_box(ui, ph_print(ui, "text%d", i), v.texts[i], sizeof v.texts[i]);
        ph_button(ui, ph_print(ui, "button%d", i), &(ph_button_desc){.icon = PH_ICON_PLUS});
        ph_close(ui);
    }
    ph_close(ui);
}

static desk open_phone(int way)
{
    v = (struct values){0};
    return open_desk(list, way ? 844 : 390, way ? 390 : 844);
}

static void touch(desk *d, ph_input_kind kind, ph_vec2 at)
{
    d->pass.seconds += 1.0 / 60;
    give(d, (ph_input){kind, d->pass.seconds, at, .finger = true});
}

/* Ten frames of movement, and a rest before the finger lifts. */
static void swipe(desk *d, ph_vec2 from, ph_vec2 by, double rest)
{
    touch(d, PH_POINTER_DOWN, from);
    for (int i = 0; i < 10; i++) {
        from = ph_v2(from.x + by.x / 10, from.y + by.y / 10);
        touch(d, PH_POINTER_MOVE, from);
    }
    d->pass.seconds += rest;
    touch(d, PH_POINTER_UP, from);
}

static float scrolled(const desk *d)
{
    return element_named(d, "list")->state.scroll * d->ui->scale;
}

TEST(a_swipe_scrolls_whatever_it_starts_on)
{
    static const char *const starts[] = {"slider3", "text3", "button3"};
    for (int i = 0; i < 2 * PH_COUNT(starts); i++) {
        desk d = open_phone(i % 2);
        swipe(&d, middle_of(&d, starts[i / 2]), ph_v2(20, -150), 0.3);
        assert_near(scrolled(&d), 150, 0.1);
        assert_string_equal(d.outcome.pressed, "");
        assert_false(d.outcome.typing || show(&d).animating);
        assert_true(v.levels[3] == 0);
        ph_ui_destroy(d.ui);
    }
}

TEST(a_tap_or_a_sideways_drag_works_the_control)
{
    for (int way = 0; way < 2; way++) {
        desk d = open_phone(way);
        swipe(&d, middle_of(&d, "slider1"), ph_v2(2, 3), 0);
        assert_near(v.levels[1], 0.5, 0.05);
        swipe(&d, middle_of(&d, "slider2"), ph_v2(120, -40), 0);
        assert_true(v.levels[2] == 1);
        swipe(&d, middle_of(&d, "button2"), ph_v2(2, 3), 0);
        assert_string_equal(d.outcome.pressed, "button2");
        swipe(&d, middle_of(&d, "text2"), ph_v2(2, 3), 0);
        assert_true(d.outcome.typing && !d.outcome.numeric && scrolled(&d) == 0);
        swipe(&d, middle_of(&d, "button3"), ph_v2(0, -40), 0.3);
        assert_true(d.outcome.typing);
        ph_ui_destroy(d.ui);
    }
}

TEST(a_flick_scrolls_on_and_a_touch_stops_it_without_pressing)
{
    desk d = open_phone(0);
    swipe(&d, middle_of(&d, "button8"), ph_v2(0, -200), 0);
    for (int frame = 0; frame < 300 && show(&d).animating; frame++)
        d.pass.seconds += 1.0 / 60;
    assert_false(show(&d).animating);
    assert_near(scrolled(&d), 200 + 390, 20);

    swipe(&d, middle_of(&d, "button12"), ph_v2(0, -200), 0);
    touch(&d, PH_POINTER_DOWN, middle_of(&d, "button16"));
    float stopped = scrolled(&d);
    touch(&d, PH_POINTER_UP, middle_of(&d, "button16"));
    assert_string_equal(d.outcome.pressed, "");
    assert_true(scrolled(&d) == stopped && !show(&d).animating);
    ph_ui_destroy(d.ui);
}

TEST(a_small_control_is_48_pixels_to_a_finger_and_no_larger_to_a_mouse)
{
    desk d = open_phone(0);
    ph_vec2 near = middle_of(&d, "text2");
    near.y += 23;
    tap(&d, near);
    assert_false(d.outcome.typing || ph_ui_is_touch(d.ui));
    swipe(&d, near, ph_v2(0, 0), 0);
    assert_string_equal(focus_of(&d), "text2");
    assert_true(ph_ui_is_touch(d.ui));
    ph_ui_destroy(d.ui);
}

static void inspected(ph_ui *ui)
{
    static ph_inspector inspector;
    static ph_range range;
    static const ph_field fields[] = {PH_FIELD(ph_range, low, PH_FLOAT, .min = -9, .max = 9),
                                      PH_FIELD(ph_range, high, PH_FLOAT, .max = 9),
                                      {0}};
    ph_inspect(ui, &inspector, &(ph_inspect_desc){"a", fields, &range});
}

/* A phone's keypad has no minus sign. */
TEST(a_number_box_asks_for_a_keypad_unless_it_takes_negative_numbers)
{
    desk d = open_desk(inspected, 390, 844);
    swipe(&d, middle_of(&d, "a.high.text"), ph_v2(0, 0), 0);
    assert_true(d.outcome.typing && d.outcome.numeric);
    swipe(&d, middle_of(&d, "a.low.text"), ph_v2(0, 0), 0);
    assert_true(d.outcome.typing && !d.outcome.numeric);
    ph_ui_destroy(d.ui);
}

TEST(a_finger_gets_the_touch_text_of_its_own_language)
{
    desk d = open_phone(0);
    ph_ui_add_strings(
        d.ui, (const ph_asset[]){PH_TEXT_ASSET("strings/en.ini", "a = Click\na.touch = Tap"),
                                 PH_TEXT_ASSET("strings/zh.ini", "a = 点击"),
                                 {0}});
    assert_string_equal(ph_tr(d.ui, "a"), "Click");
    touch(&d, PH_POINTER_LEAVE, ph_v2(0, 0));
    assert_string_equal(ph_tr(d.ui, "a"), "Tap");
    d.pass.language = PH_CHINESE;
    show(&d);
    assert_string_equal(ph_tr(d.ui, "a"), "点击");
    ph_ui_destroy(d.ui);
}

static const ph_element *scroller_around(const ph_ui *ui, const ph_element *element)
{
    while (element && element->overflow == 0)
        element = ph_ui_link(ui, element->parent);
    return element;
}

static void swipe_in(ph_director *director, ph_vec2 at, float by)
{
    for (int i = 0; i < 5; i++) {
        ph_input_kind kind = i == 0 ? PH_POINTER_DOWN : i == 4 ? PH_POINTER_UP : PH_POINTER_MOVE;
        ph_director_input(
            director, &(ph_input){kind, .point = {at.x, at.y + by * (float)i / 4}, .finger = true});
    }
}

TEST(a_swipe_from_any_control_scrolls_the_workshop_and_edits_nothing)
{
    for (int way = 0; way < 2; way++) {
        ph_director *director = ph_director_create(&(ph_director_desc){
            playhouse_program.games, playhouse_program.assets, .stepped = true});
        ph_director_push(director, &workshop_controller, NULL);
        ph_director_resize(director, way ? ph_v2(844, 390) : ph_v2(390, 844), 1);
        const ph_ui *ui = director->ui;
        static char before[32768];
        ph_format(before, sizeof before, "%s", state_of(director));
        int swipes = 0;
        ph_ui_target target;
        for (int i = 0; ph_ui_target_at(ui, i, &target); i++) {
            const ph_element *control = ph_ui_element(ui, 1);
            while (!control->clickable || !ph_same(control->id, target.id))
                control++;
            const ph_element *list = scroller_around(ui, control);
            if (!list)
                continue;
            uint64_t key = list->key;
            swipe_in(director, target.center, -60);
            assert_true(ph_ui_find(ui, key)->state.scroll > 20);
            swipe_in(director, target.center, 90);
            assert_string_equal(state_of(director), before);
            swipes++;
        }
        assert_true(swipes > 8);
        ph_director_destroy(director);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swipe_scrolls_whatever_it_starts_on),
        cmocka_unit_test(a_tap_or_a_sideways_drag_works_the_control),
        cmocka_unit_test(a_flick_scrolls_on_and_a_touch_stops_it_without_pressing),
        cmocka_unit_test(a_small_control_is_48_pixels_to_a_finger_and_no_larger_to_a_mouse),
        cmocka_unit_test(a_number_box_asks_for_a_keypad_unless_it_takes_negative_numbers),
        cmocka_unit_test(a_finger_gets_the_touch_text_of_its_own_language),
        cmocka_unit_test(a_swipe_from_any_control_scrolls_the_workshop_and_edits_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
