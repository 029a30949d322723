/* Where boxes and text come to stand, in windows of every shape. */
#include "desk.h"
#include "stage/shown.h"

#include <playhouse/plot.h>
#include <playhouse/random.h>

static void block(ph_ui *ui, const char *id, float width, float height, bool grow)
{
    ph_open(ui, &(ph_box){id, .width = width, .height = height, .grow = grow});
    ph_close(ui);
}

static void check_rect(ph_rect actual, ph_rect expected)
{
    assert_near(actual.x, expected.x, 0.1);
    assert_near(actual.y, expected.y, 0.1);
    assert_near(actual.width, expected.width, 0.1);
    assert_near(actual.height, expected.height, 0.1);
}

static void corners(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"row", PH_TOP_LEFT, .row = true, .width = 400, .gap = 10, .padding = 5});
    block(ui, "fixed", 100, 40, false);
    block(ui, "spare", 0, 20, true);
    ph_close(ui);
    ph_open(ui, &(ph_box){"column", PH_BOTTOM_RIGHT, .align = PH_ALIGN_END, .gap = 4});
    block(ui, "wide", 200, 30, false);
    block(ui, "slim", 50, 30, false);
    ph_close(ui);
}

TEST(rows_and_columns_follow_their_anchors_gaps_and_alignment)
{
    desk d = open_desk(corners, 1280, 720);
    check_rect(rect_of(&d, "row"), (ph_rect){16, 16, 400, 50});
    check_rect(rect_of(&d, "fixed"), (ph_rect){21, 21, 100, 40});
    check_rect(rect_of(&d, "spare"), (ph_rect){131, 31, 280, 20});
    check_rect(rect_of(&d, "column"), (ph_rect){1064, 640, 200, 64});
    check_rect(rect_of(&d, "slim"), (ph_rect){1214, 674, 50, 30});
    ph_ui_destroy(d.ui);
}

TEST(units_follow_the_window_and_not_the_pixel_ratio)
{
    static const struct {
        ph_vec2 window, units;
        bool narrow;
    } cases[] = {{{1280, 720}, {1280, 720}},
                 {{1920, 1080}, {1280, 720}},
                 {{2520, 1080}, {1680, 720}},
                 {{390, 844}, {480, 1038.8F}, true},
                 {{844, 390}, {1038.8F, 480}}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        desk d = open_desk(corners, cases[i].window.x, cases[i].window.y);
        d.pass.pixel_ratio = 2;
        show(&d);
        assert_near(ph_ui_size(d.ui).x, cases[i].units.x, 0.1);
        assert_near(ph_ui_size(d.ui).y, cases[i].units.y, 0.1);
        assert_int_equal(ph_ui_narrow(d.ui), cases[i].narrow);
        assert_near(d.ui->mesh.size.x, 2 * cases[i].window.x, 0);
        ph_ui_destroy(d.ui);
    }
}

static void seven_in_a_row(ph_ui *ui)
{
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = 660});
    for (int i = 0; i < 7; i++)
        block(ui, ph_print(ui, "%d", i), 100, 30, false);
    ph_close(ui);
}

TEST(a_row_breaks_into_even_lines)
{
    desk d = open_desk(seven_in_a_row, 1280, 720);
    assert_near(rect_of(&d, "3").y, rect_of(&d, "0").y, 0);
    assert_near(rect_of(&d, "4").y, rect_of(&d, "0").y + 40, 0.01);
    assert_near(rect_of(&d, "6").y, rect_of(&d, "4").y, 0);
    ph_ui_destroy(d.ui);
}

typedef ph_line breaker(ph_font *font, const char *text, float room);

static void check_lines(breaker *next_line, ph_font *font, const char *text, const char *measure,
                        const char *expected)
{
    ph_buffer lines = {0};
    while (text) {
        ph_line line = next_line(font, text, ph_font_width(font, measure, NULL));
        ph_buffer_print(&lines, "%.*s%s", (int)(line.end - text), text, line.next ? "|" : "");
        text = line.next;
    }
    assert_string_equal(lines.chars, expected);
    ph_buffer_free(&lines);
}

TEST(lines_break_between_words_and_never_before_chinese_punctuation)
{
    ph_font *font = ph_font_create();
    check_lines(ph_font_line, font, "one two three\nfour", "one two th", "one two|three|four");
    check_lines(ph_font_line, font, "点击飞碟，得分。", "点击飞碟", "点击飞|碟，得|分。");
    check_lines(ph_font_line, font, "点击（飞碟）", "点击飞碟", "点击（飞|碟）");
    check_lines(ph_font_line, font, "00000", "00", "00|00|0");
    check_lines(ph_font_line, font, "飞碟", "", "飞|碟");
    ph_font_destroy(font);
}

TEST(centred_lines_are_even_and_end_at_punctuation)
{
    ph_font *font = ph_font_create();
    breaker *even = ph_font_even_line;
    check_lines(even, font, "one one one one\nfour", "one one one o", "one one|one one|four");
    check_lines(even, font, "That was with help. Do it alone for the stars.",
                "That was with help. Do it alone for",
                "That was with help.|Do it alone for the stars.");
    check_lines(even, font, "链接里有记录。朋友可以看回放，也可以比。",
                "链接里有记录。朋友可以看回放", "链接里有记录。|朋友可以看回放，也可以比。");
    check_lines(even, font, "00000", "00", "00|00|0");
    check_lines(even, font, "飞碟", "", "飞|碟");
    ph_font_destroy(font);
}

static void long_list(ph_ui *ui)
{
    ph_open(ui, &(ph_box){"list", .scroll = true, .height = 300});
    for (int i = 0; i < 40; i++) {
        ph_open_button(ui, ph_print(ui, "%d", i),
                       &(ph_box){.selected = i == 30, .width = 90, .height = 50, .rigid = true});
        ph_close(ui);
    }
    ph_close(ui);
}

TEST(a_list_opens_at_its_selected_button_and_can_then_be_scrolled_away)
{
    desk d = open_desk(long_list, 1280, 720);
    assert_near(middle_of(&d, "30").y, 360, 1);
    point(&d, PH_POINTER_MOVE, ph_v2(640, 360));
    give(&d, (ph_input){PH_WHEEL, .wheel = 100});
    assert_near(rect_of(&d, "0").y, rect_of(&d, "list").y, 1);
    ph_ui_destroy(d.ui);
}

TEST(a_shortened_text_fits_and_ends_on_a_whole_character)
{
    desk d = open_desk(corners, 1280, 720);
    assert_string_equal(ph_shortened(d.ui, "飞碟", 20, 40), "飞碟");
    assert_string_equal(ph_shortened(d.ui, "红色的小飞碟", 20, 85), "红色的...");
    ph_ui_destroy(d.ui);
}

static ph_plot plotted;
static ph_rect plot_area;

static void paint_plot(ph_ui *ui, ph_rect area, const void *user)
{
    plot_area = ph_paint_plot(ui, area, user);
}

static void one_plot(ph_ui *ui) { ph_canvas(ui, ph_v2(400, 200), paint_plot, &plotted); }

TEST(a_plot_of_any_values_stays_in_its_area)
{
    static const ph_plot_point sets[][3] = {{{1}, {5}, {3}},
                                            {{0}, {0}, {0}},
                                            {{-40}, {2}, {7}},
                                            {{-1}, {-2}, {-3}},
                                            {{2e9F}, {1}, {0}}};
    for (int i = 0; i < 4 * PH_COUNT(sets); i++) {
        plotted = (ph_plot){sets[i / 4], i % 4, .line = i % 2, .unit = "%", .from = "a", .to = "b"};
        desk d = open_desk(one_plot, 1280, 720);
        assert_true(plot_area.width > 300 && plot_area.height > 150);
        assert_true(d.ui->mesh.vertex_count > 0);
        for (int v = 0; v < d.ui->mesh.vertex_count; v++) {
            ph_vec2 at = {d.ui->mesh.vertices[v].x, d.ui->mesh.vertices[v].y};
            assert_true(ph_rect_holds((ph_rect){438, 258, 404, 206}, at));
        }
        ph_ui_destroy(d.ui);
    }
}

/* ---- Random trees ---- */

static uint64_t tree_seed;

static void random_content(ph_ui *ui, ph_random *random, int depth)
{
    static const char *const texts[] = {"Go", "Play again", "点击飞碟，在它们飞走之前得分。",
                                        "Click the discs before they fly out of reach, and win."};
    for (int count = ph_random_int(random, 1, 4); count > 0; count--) {
        const char *id = ph_print(ui, "c%d", ui->tree.count);
        int kind = ph_random_int(random, 0, depth < 3 ? 5 : 3);
        int detail = ph_random_int(random, 0, 15);
        if (kind == 0) {
            ph_label(ui, texts[detail % 4], NULL);
        } else if (kind == 1) {
            ph_button(ui, id, &(ph_button_desc){texts[detail % 3], .grow = detail > 7});
        } else if (kind == 2) {
            ph_slider(ui, id, &(float){0}, 0, 1, 0);
        } else if (kind == 3) {
            ph_toggle(ui, id, &(bool){false});
        } else {
            ph_open(ui, &(ph_box){.look = detail % 3 ? PH_BARE : PH_INSET,
                                  .row = kind == 4,
                                  .wrap = detail % 2,
                                  .align = (ph_align)(detail / 4)});
            random_content(ui, random, depth + 1);
            ph_close(ui);
        }
    }
}

static void random_dialog(ph_ui *ui)
{
    ph_random random = ph_random_seeded(tree_seed);
    ph_open(ui, &(ph_box){.anchor = (ph_anchor)ph_random_int(&random, 0, 9), .look = PH_PANEL});
    random_content(ui, &random, 0);
    ph_close(ui);
}

static void check_children(const ph_ui *ui, const ph_element *parent, ph_rect room)
{
    room = ph_rect_inset(room, -0.2F);
    PH_EACH_CHILD(ui, child, parent)
    {
        ph_rect r = child->rect;
        assert_true(r.x >= room.x && r.x + r.width <= room.x + room.width);
        assert_true(r.y >= room.y && r.y + r.height <= room.y + room.height + parent->overflow);
        for (const ph_element *later = ph_ui_link(ui, child->next); later;
             later = ph_ui_link(ui, later->next))
            assert_true(ph_rect_is_empty(ph_rect_overlap(r, later->rect)));
        check_children(ui, child, r);
    }
}

TEST(in_any_tree_and_window_nothing_overlaps_or_sticks_out)
{
    desk d = open_desk(random_dialog, 1280, 720);
    ph_random random = ph_random_seeded(1);
    for (tree_seed = 0; tree_seed < 400; tree_seed++) {
        d.pass.window.x = (float)ph_random_int(&random, 320, 2600);
        d.pass.window.y = (float)ph_random_int(&random, 320, 1400);
        ph_ui_enter_scene(d.ui, 0);
        show(&d);
        check_children(d.ui, ph_ui_element(d.ui, 0), (ph_rect){0, 0, d.ui->size.x, d.ui->size.y});
    }
    ph_ui_destroy(d.ui);
}

static ph_scene *stage;
static ph_node actor;

static void describe_name_tag(ph_ui *ui)
{
    ph_open_over(ui, stage, actor, 2, &(ph_box){"tag", .width = 80, .height = 30});
    ph_close(ui);
}

TEST(a_box_over_a_node_sticks_to_it_as_it_is_drawn)
{
    stage = ph_scene_create(1);
    actor = ph_spawn(stage, &(ph_prefab){0});
    ph_scene_step(stage, 1);
    ph_set_position(stage, actor, ph_v3(30, 0, 0));
    desk d = open_desk(describe_name_tag, 1280, 720);
    for (int tenth = 0; tenth <= 10; tenth++) {
        ph_scene_set_getter_blend(stage, (float)tenth / 10);
        show(&d);
        ph_vec2 point;
        assert_true(ph_ui_project(d.ui, ph_v3(3 * (float)tenth, 2, 0), &point));
        ph_rect rect = rect_of(&d, "tag");
        assert_near(rect.x + 40, point.x, 0.01);
        assert_near(rect.y + 30, point.y, 0.01);
    }
    ph_teleport(stage, actor, ph_v3(0, 0, 50)); /* behind the camera */
    show(&d);
    assert_true(rect_of(&d, "tag").y < -1000);
    ph_teleport(stage, actor, ph_v3(0, 0, 0));
    ph_set_hidden(stage, actor, true);
    show(&d);
    assert_true(rect_of(&d, "tag").y < -1000);
    ph_ui_destroy(d.ui);
    ph_scene_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_and_columns_follow_their_anchors_gaps_and_alignment),
        cmocka_unit_test(units_follow_the_window_and_not_the_pixel_ratio),
        cmocka_unit_test(a_row_breaks_into_even_lines),
        cmocka_unit_test(lines_break_between_words_and_never_before_chinese_punctuation),
        cmocka_unit_test(centred_lines_are_even_and_end_at_punctuation),
        cmocka_unit_test(a_list_opens_at_its_selected_button_and_can_then_be_scrolled_away),
        cmocka_unit_test(a_shortened_text_fits_and_ends_on_a_whole_character),
        cmocka_unit_test(a_plot_of_any_values_stays_in_its_area),
        cmocka_unit_test(in_any_tree_and_window_nothing_overlaps_or_sticks_out),
        cmocka_unit_test(a_box_over_a_node_sticks_to_it_as_it_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
