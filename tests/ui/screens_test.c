/* Every screen of the program, in both languages and in windows of every shape. */
#include "support/play.h"

#include "program.h"
#include "shell/director/director.h"
#include "stats/stats.h"
#include "ui/state.h"
#include "workshop/workshop.h"

static const ph_vec2 windows[] = {{1280, 720}, {2520, 1080}, {390, 844}, {844, 390}};

static char place[256];
static int errors;

static void complain(const char *what, const char *text)
{
    print_error("%s: %s: %s\n", place, what, text);
    errors++;
}

/* What ph_tr gives back for a key that no table has, such as "ufo.score". */
static bool looks_like_a_key(const char *text)
{
    return text[0] >= 'a' && strchr(text, '.') &&
           text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_-.")] == '\0';
}

static void check_text(ph_ui *ui, const char *text)
{
    if (text && looks_like_a_key(text))
        complain("no string", text);
    for (const char *at = text; at && *at;)
        if (!ph_font_has(ui->font, ph_next_character(&at)))
            complain("not in the font", text);
}

static void check_element(ph_ui *ui, const ph_element *element)
{
    const ph_rect *rect = &element->rect;
    const char *name = element->id ? element->id : element->text ? element->text : "a box";
    check_text(ui, element->text);
    check_text(ui, element->button.label);
    check_text(ui, element->button.tip);
    if (rect->x < -0.5F || rect->x + rect->width > ui->size.x + 0.5F)
        complain("outside the window", name);
    if (element->kind == PH_UI_BUTTON && rect->width < element->least.x - 0.5F)
        complain("squeezed", name);
    for (const ph_element *other = ph_ui_element(ui, 1); other < element; other++) {
        if (!element->clickable || !other->clickable || other->root < ui->modal)
            continue;
        ph_rect shared = ph_rect_overlap(ph_rect_overlap(*rect, element->clip),
                                         ph_rect_overlap(other->rect, other->clip));
        if (other->key == element->key)
            complain("two controls with one id", name);
        else if (other->root != element->root && !ph_rect_is_empty(shared))
            complain("lies over another control", name);
    }
}

static void check_screen(ph_director *director, const char *name, const char *way_out)
{
    for (int i = 0; i < PH_COUNT(windows) * PH_LANGUAGE_COUNT; i++) {
        ph_vec2 window = windows[i % PH_COUNT(windows)];
        ph_director_settings(director)->language = (ph_language)(i / PH_COUNT(windows));
        ph_director_resize(director, window, 1);
        ph_director_compose(director);
        ph_format(place, sizeof place, "%s, %s, %gx%g", name, i < PH_COUNT(windows) ? "en" : "zh",
                  window.x, window.y);
        for (int e = 1; e < director->ui->tree.count; e++)
            check_element(director->ui, ph_ui_element(director->ui, e));
        if (!has_button(director, way_out))
            complain("out of reach", way_out);
    }
    ph_director_resize(director, windows[0], 1);
}

static void check_mode(const ph_game *game, const char *mode, bool to_the_end)
{
    char name[PH_NAME_SIZE];
    ph_format(name, sizeof name, "%s %s", game->id, mode);
    ph_director *director = open_game(game, mode, 1);
    check_screen(director, name, "start");
    if (to_the_end) {
        play(director, "press start\nwait 4");
        check_screen(director, name, "pause");
        play(director, "press pause");
        check_screen(director, name, "resume");
        play(director, "press resume");
        for (int i = 0; i < 30 && has_button(director, "pause"); i++)
            play(director, has_button(director, "next") ? "press next\nwait 10" : "wait 10");
        check_screen(director, name, "restart");
    }
    ph_director_destroy(director);
}

TEST(every_mode_is_whole_from_start_to_result)
{
    errors = 0;
    for (const ph_game *const *game = playhouse_program.games; *game; game++)
        for (int i = 0; (*game)->modes[i]; i++)
            check_mode(*game, (*game)->modes[i], i < 4);
    assert_int_equal(errors, 0);
}

static ph_director *open_scene(const ph_controller *controller)
{
    ph_director *director = ph_director_create(
        &(ph_director_desc){playhouse_program.games, playhouse_program.assets, .stepped = true});
    ph_director_push(director, controller, NULL);
    errors = 0;
    return director;
}

TEST(the_menu_is_whole)
{
    ph_director *director = open_scene(playhouse_program.menu);
    check_screen(director, "menu", "settings");
    play(director, "press settings");
    check_screen(director, "settings", "back");
    ph_director_destroy(director);
    assert_int_equal(errors, 0);
}

TEST(the_workshop_is_whole)
{
    ph_director *director = open_scene(&workshop_controller);
    for (int tab = 4; tab >= 0; tab--) {
        play(director, "press tab.%d", tab);
        check_screen(director, "workshop", "save");
    }
    play(director, "press disc.color\npress remove");
    check_screen(director, "workshop with a fault", "fault");
    play(director, "press open");
    check_screen(director, "workshop's question", "dialog.cancel");
    play(director, "press dialog.discard");
    check_screen(director, "workshop's modes", "dialog.cancel");
    ph_director_destroy(director);
    assert_int_equal(errors, 0);
}

TEST(the_statistics_are_whole)
{
    ph_director *director = open_game(playhouse_program.games[0], "arcade", 1);
    play(director, "press start\nwait 60");
    ph_director_push(director, &stats_controller, NULL);
    errors = 0;
    check_screen(director, "statistics", "mode.arcade");
    play(director, "press mode.arcade");
    check_screen(director, "statistics of a mode", "order.0");
    ph_director_destroy(director);
    assert_int_equal(errors, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_is_whole_from_start_to_result),
        cmocka_unit_test(the_menu_is_whole),
        cmocka_unit_test(the_workshop_is_whole),
        cmocka_unit_test(the_statistics_are_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
