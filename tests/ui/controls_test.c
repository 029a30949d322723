/* Every control, worked by pointer, by keyboard and through an input method. */
#include "desk.h"

#include <playhouse/random.h>

static struct values {
    bool on, asking;
    float level;
    int count, option;
    char name[16];
} v;

static void form(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"form", .look = PH_PANEL, .width = 400, .align = PH_ALIGN_STRETCH});
    ph_button(ui, "go", &(ph_button_desc){"Go", .key = "g", .primary = true});
    ph_button(ui, "off", &(ph_button_desc){"Off", .disabled = true});
    ph_toggle(ui, "toggle", &v.on);
    ph_slider(ui, "slider", &v.level, 0, 1, 0.1F);
    ph_stepper(ui, "stepper", &v.count, 0, 2);
    ph_choice(ui, "choice", &v.option, (const char *[]){"A", "B", "C"}, 3);
    ph_text_box(ui, "name", v.name, sizeof v.name);
    ph_close(ui);
    ph_open(ui, &(ph_box){"notice", PH_TOP_LEFT, .look = PH_PANEL, .passive = true});
    ph_label(ui, "Saved", NULL);
    ph_close(ui);
    if (v.asking) {
        ph_open(ui, &(ph_box){.anchor = PH_RIGHT, .look = PH_PANEL, .modal = true});
        ph_button(ui, "no", NULL);
        ph_button(ui, "yes", &(ph_button_desc){"Yes", .primary = true});
        ph_close(ui);
    }
}

static desk open_form(void)
{
    v = (struct values){0};
    return open_desk(form, 1920, 1080);
}

static void check_pressed(const desk *d, const char *id)
{
    assert_string_equal(d->outcome.pressed, id);
}

/* ---- The pointer ---- */

TEST(a_button_is_pressed_by_a_click_that_begins_and_ends_on_it)
{
    desk d = open_form();
    tap(&d, middle_of(&d, "go"));
    check_pressed(&d, "go");
    assert_ptr_equal(d.outcome.sound, &ph_sound_click);
    assert_int_equal(d.outcome.cursor, PH_CURSOR_HAND);

    point(&d, PH_POINTER_DOWN, middle_of(&d, "go"));
    point(&d, PH_POINTER_UP, ph_v2(5, 900));
    check_pressed(&d, "");
    assert_true(d.outcome.taken);
    point(&d, PH_POINTER_DOWN, ph_v2(5, 900));
    assert_false(d.outcome.taken);
    point(&d, PH_POINTER_UP, middle_of(&d, "go"));
    check_pressed(&d, "");

    tap(&d, middle_of(&d, "off"));
    check_pressed(&d, "");
    assert_ptr_equal(d.outcome.sound, &ph_sound_refuse);
    ph_ui_destroy(d.ui);
}

TEST(a_panel_takes_clicks_and_a_passive_one_does_not)
{
    desk d = open_form();
    ph_rect panel = rect_of(&d, "form");
    assert_true(ph_ui_covers(d.ui, ph_v2(1.5F * panel.x + 2, 540)));
    assert_false(ph_ui_covers(d.ui, ph_v2(1.5F * panel.x - 2, 540)));
    point(&d, PH_POINTER_DOWN, middle_of(&d, "notice"));
    assert_false(d.outcome.taken);
    ph_ui_destroy(d.ui);
}

TEST(the_pointer_sets_every_kind_of_value)
{
    desk d = open_form();
    tap(&d, middle_of(&d, "toggle"));
    tap(&d, middle_of(&d, "choice.2"));
    for (int i = 0; i < 3; i++)
        tap(&d, middle_of(&d, "stepper.more"));
    assert_ptr_equal(d.outcome.sound, &ph_sound_refuse);
    assert_true(v.on && v.option == 2 && v.count == 2);

    point(&d, PH_POINTER_DOWN, middle_of(&d, "slider"));
    assert_true(v.level == 0.5F);
    point(&d, PH_POINTER_MOVE, ph_v2(1900, 10));
    assert_true(v.level == 1);
    give(&d, (ph_input){PH_FOCUS_LOST});
    point(&d, PH_POINTER_MOVE, ph_v2(0, 10));
    assert_true(v.level == 1);
    ph_ui_destroy(d.ui);
}

TEST(a_modal_box_takes_all_input_but_escape)
{
    desk d = open_form();
    v.asking = true;
    show(&d);
    tap(&d, middle_of(&d, "go"));
    check_pressed(&d, "");
    keys(&d, "g");
    check_pressed(&d, "");
    assert_true(d.outcome.taken && ph_ui_covers(d.ui, ph_v2(5, 900)));
    keys(&d, "escape");
    assert_false(d.outcome.taken);
    keys(&d, "enter");
    check_pressed(&d, "yes");
    keys(&d, "tab tab tab");
    assert_string_equal(focus_of(&d), "no");
    ph_ui_destroy(d.ui);
}

static void long_list(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"list", .scroll = true, .height = 300});
    for (int i = 0; i < 30; i++)
        ph_button(ui, ph_print(ui, "%d", i), NULL);
    ph_close(ui);
}

static bool is_target(const desk *d, const char *id)
{
    ph_ui_target target;
    for (int i = 0; ph_ui_target_at(d->ui, i, &target); i++)
        if (ph_same(target.id, id))
            return true;
    return false;
}

TEST(a_list_scrolls_by_wheel_drag_and_keyboard)
{
    desk d = open_desk(long_list, 1280, 720);
    assert_true(is_target(&d, "0") && !is_target(&d, "29"));
    tap(&d, middle_of(&d, "6"));
    check_pressed(&d, "");

    point(&d, PH_POINTER_MOVE, ph_v2(640, 360));
    give(&d, (ph_input){PH_WHEEL, .wheel = -1000});
    assert_true(!is_target(&d, "0") && is_target(&d, "29"));

    ph_vec2 from = middle_of(&d, "27");
    point(&d, PH_POINTER_DOWN, from);
    point(&d, PH_POINTER_MOVE, ph_v2(from.x, from.y + 100));
    point(&d, PH_POINTER_UP, ph_v2(from.x, from.y + 100));
    check_pressed(&d, "");
    assert_near(middle_of(&d, "27").y, from.y + 100, 0.1);

    for (int i = 0; i < 30; i++) {
        keys(&d, i ? "down" : "tab");
        assert_true(is_target(&d, focus_of(&d)));
    }
    assert_string_equal(focus_of(&d), "29");
    ph_ui_destroy(d.ui);
}

/* ---- The keyboard ---- */

TEST(the_keyboard_alone_sets_every_kind_of_value)
{
    desk d = open_form();
    keys(&d, "enter");
    check_pressed(&d, "go");
    keys(&d, "tab tab space down right right right left down end down left left space right enter");
    assert_true(v.on && v.level == 0.2F);
    assert_int_equal(v.count, 2);
    assert_int_equal(v.option, 1);
    keys(&d, "tab tab");
    assert_true(d.outcome.typing);
    keys(&d, "tab");
    assert_string_equal(focus_of(&d), "go");
    keys(&d, "shift+tab");
    assert_string_equal(focus_of(&d), "name");
    ph_ui_destroy(d.ui);
}

TEST(a_game_keeps_its_keys_until_tab_takes_them)
{
    desk d = open_form();
    d.pass.keyboard_is_free = false;
    keys(&d, "space");
    assert_false(d.outcome.taken);
    keys(&d, "g");
    check_pressed(&d, "go");
    keys(&d, "tab space");
    check_pressed(&d, "go");
    keys(&d, "shift+tab space");
    assert_false(d.outcome.taken);
    ph_ui_destroy(d.ui);
}

/* ---- Text ---- */

TEST(an_input_method_composes_apart_and_commits_whole_characters)
{
    desk d = open_form();
    tap(&d, middle_of(&d, "name"));
    say(&d, PH_TYPED, "a");
    ph_rect caret = d.outcome.caret;
    assert_true(ph_rect_holds(rect_of(&d, "name"), ph_v2(caret.x / 1.5F, caret.y / 1.5F + 9)));

    /* Until it commits, Backspace, Enter and Escape are the input method's. */
    say(&d, PH_COMPOSING, "fei die");
    assert_true(d.outcome.caret.x > caret.x);
    keys(&d, "backspace enter escape g");
    check_pressed(&d, "");
    assert_true(d.outcome.typing);
    assert_string_equal(v.name, "a");

    say(&d, PH_TYPED, "飞碟𠮷");
    keys(&d, "left backspace");
    assert_string_equal(v.name, "a飞𠮷");
    say(&d, PH_TYPED, "一二三");
    assert_string_equal(v.name, "a飞一二𠮷");
    assert_ptr_equal(d.outcome.sound, &ph_sound_refuse);
    keys(&d, "enter");
    assert_false(d.outcome.typing);
    ph_ui_destroy(d.ui);
}

TEST(text_is_edited_by_word_by_selection_and_at_the_click)
{
    desk d = open_form();
    tap(&d, middle_of(&d, "name"));
    say(&d, PH_TYPED, "red\t big\n disc");
    keys(&d, "ctrl+left ctrl+backspace");
    assert_string_equal(v.name, "red disc");
    tap(&d, ph_v2(1.5F * (rect_of(&d, "name").x + 4), middle_of(&d, "name").y));
    keys(&d, "delete");
    assert_string_equal(v.name, "ed disc");
    keys(&d, "ctrl+a");
    say(&d, PH_TYPED, "x");
    assert_string_equal(v.name, "x");
    ph_ui_destroy(d.ui);
}

TEST(any_editing_leaves_whole_characters)
{
    static const char *const texts[] = {"a", " ", "é", "飞", "𠮷", "\xFF", "b 碟"};
    static const char *const names[] = {"left",   "right",       "home",      "end",
                                        "delete", "ctrl+delete", "backspace", "ctrl+backspace",
                                        "ctrl+a", "ctrl+left",   "ctrl+right"};
    desk d = open_form();
    tap(&d, middle_of(&d, "name"));
    ph_random random = ph_random_seeded(5);
    size_t longest = 0;
    for (int i = 0; i < 1500; i++) {
        if (ph_random_int(&random, 0, 2))
            say(&d, PH_TYPED, texts[ph_random_int(&random, 0, PH_COUNT(texts) - 1)]);
        else
            keys(&d, names[ph_random_int(&random, 0, PH_COUNT(names) - 1)]);
        for (const char *at = v.name; *at;)
            assert_true(ph_next_character(&at) > 0);
        longest = strlen(v.name) > longest ? strlen(v.name) : longest;
    }
    assert_int_equal(longest, sizeof v.name - 1);
    ph_ui_destroy(d.ui);
}

/* ---- Motion ---- */

TEST(animation_ends_and_never_moves_what_a_click_hits)
{
    desk d = open_form();
    ph_vec2 at_rest = middle_of(&d, "go");
    ph_ui_enter_scene(d.ui, 0);
    d.pass.instant = false;
    assert_true(show(&d).animating);
    tap(&d, at_rest);
    check_pressed(&d, "go");
    for (int frame = 0; frame < 60; frame++) {
        d.pass.seconds += 1 / 60.0;
        show(&d);
    }
    assert_false(show(&d).animating);
    ph_ui_destroy(d.ui);
}

static void game_corners(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.anchor = PH_TOP_RIGHT, .row = true});
    ph_button(ui, "home", NULL);
    ph_button(ui, "jump", &(ph_button_desc){"Jump", .key = v.on ? "space" : NULL});
    ph_close(ui);
}

TEST(tab_then_space_presses_no_corner_button_of_a_game_that_uses_space)
{
    v = (struct values){0};
    desk d = open_desk(game_corners, 1280, 720);
    d.pass.keyboard_is_free = false;
    keys(&d, "tab space");
    check_pressed(&d, "");
    assert_false(d.outcome.taken);
    keys(&d, "tab enter");
    check_pressed(&d, "home");
    v.on = d.pass.keyboard_is_free = true;
    keys(&d, "escape tab space");
    check_pressed(&d, "jump");
    ph_ui_destroy(d.ui);
}

TEST(the_outcome_tells_when_tab_passes_the_last_control)
{
    desk d = open_desk(game_corners, 1280, 720);
    keys(&d, "tab tab");
    assert_true(d.outcome.focused);
    keys(&d, "tab");
    assert_false(d.outcome.focused || show(&d).focused);
    keys(&d, "tab");
    assert_true(d.outcome.focused);
    keys(&d, "shift+tab shift+tab");
    assert_false(d.outcome.focused);
    ph_ui_destroy(d.ui);
}

static void watched(ph_ui *ui)
{
    ph_vec2 pointer;
    ph_ui_begin_watching(ui, &(ph_vec2){7, 9});
    assert_true(ph_ui_is_watching(ui) && ph_ui_pointer(ui, &pointer) && pointer.y == 9);
    form(ui);
    ph_ui_end_watching(ui);
    assert_false(ph_ui_is_watching(ui));
    ph_open(ui, &(ph_box){.anchor = PH_BOTTOM});
    ph_button(ui, "go", NULL);
    ph_close(ui);
}

TEST(a_watched_game_shows_its_text_and_none_of_its_controls)
{
    v = (struct values){.asking = true};
    desk d = open_desk(watched, 1280, 720);
    ph_ui_target target;
    assert_true(ph_ui_target_at(d.ui, 0, &target) && !ph_ui_target_at(d.ui, 1, &target));
    assert_false(ph_ui_covers(d.ui, ph_v2(640, 360)));
    assert_true(rect_of(&d, "notice").width > 50);
    keys(&d, "g");
    check_pressed(&d, "");
    tap(&d, target.center);
    check_pressed(&d, "go");
    ph_ui_destroy(d.ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_button_is_pressed_by_a_click_that_begins_and_ends_on_it),
        cmocka_unit_test(a_panel_takes_clicks_and_a_passive_one_does_not),
        cmocka_unit_test(the_pointer_sets_every_kind_of_value),
        cmocka_unit_test(a_modal_box_takes_all_input_but_escape),
        cmocka_unit_test(a_list_scrolls_by_wheel_drag_and_keyboard),
        cmocka_unit_test(the_keyboard_alone_sets_every_kind_of_value),
        cmocka_unit_test(a_game_keeps_its_keys_until_tab_takes_them),
        cmocka_unit_test(an_input_method_composes_apart_and_commits_whole_characters),
        cmocka_unit_test(text_is_edited_by_word_by_selection_and_at_the_click),
        cmocka_unit_test(any_editing_leaves_whole_characters),
        cmocka_unit_test(animation_ends_and_never_moves_what_a_click_hits),
        cmocka_unit_test(tab_then_space_presses_no_corner_button_of_a_game_that_uses_space),
        cmocka_unit_test(the_outcome_tells_when_tab_passes_the_last_control),
        cmocka_unit_test(a_watched_game_shows_its_text_and_none_of_its_controls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
