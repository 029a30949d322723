/* The Workshop, used as a player uses it. */
#include "support/play.h"
#include "ufo/discs.h"
#include "ufo/ufo.h"
#include "workshop/state.h"
#include "workshop/workshop.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

extern const ph_asset app_assets[];

typedef struct session {
    ph_director *director;
    char folder[64];
} session;

static const ph_controller lobby = {.size = 1};

static session *open_in(ph_language language, ph_vec2 window)
{
    static const ph_game *const games[] = {&ufo_game, NULL};
    session *s = ph_alloc(1, sizeof *s);
    assert_non_null(mkdtemp(ph_format(s->folder, sizeof s->folder, "/tmp/playhouse-test-XXXXXX")));
    s->director = ph_director_create(&(ph_director_desc){.games = games,
                                                         .assets = app_assets,
                                                         .menu = &lobby,
                                                         .window = window,
                                                         .settings.language = language,
                                                         .data_dir = s->folder,
                                                         .stepped = true});
    ph_director_push(s->director, &lobby, NULL);
    ph_director_push(s->director, &workshop_controller, NULL);
    play(s->director, "wait 0.05");
    return s;
}

static session *open_workshop(void) { return open_in(PH_ENGLISH, ph_v2(1280, 720)); }

static void empty_folder(const char *folder)
{
    ph_listing files = ph_list_folder(folder, "");
    for (int i = 0; i < files.count; i++) {
        char path[PH_PATH_SIZE];
        if (files.names[i][0] != '.')
            remove(ph_format(path, sizeof path, "%s/%s", folder, files.names[i]));
    }
    ph_listing_free(&files);
    remove(folder);
}

static void finish(session *s)
{
    char modes[PH_PATH_SIZE];
    ph_director_destroy(s->director);
    empty_folder(ph_format(modes, sizeof modes, "%s/modes", s->folder));
    empty_folder(s->folder);
    free(s);
}

static workshop *shop(const session *s) { return ph_director_self(s->director); }
static const ufo_rules *edited(const session *s) { return shop(s)->draft.rules->values; }

static void enter(const session *s, const char *box, const char *text)
{
    play(s->director, "press %s\nkey ctrl+a\nkey delete\n%s%s\nkey enter", box,
         *text ? "type " : "", text);
}

static void close_window(const session *s)
{
    ph_director_input(s->director, &(ph_input){.kind = PH_CLOSE});
}

static const char *path_in(const session *s, const char *file, char path[PH_PATH_SIZE])
{
    return ph_format(path, PH_PATH_SIZE, "%s/modes/%s", s->folder, file);
}

static void put_file(const session *s, const char *file, const char *text)
{
    char path[PH_PATH_SIZE];
    assert_true(ph_file_write(path_in(s, file, path), text, strlen(text), NULL));
}

static void check_file_holds(const session *s, const char *file, const char *part)
{
    char path[PH_PATH_SIZE];
    ph_buffer text = {0};
    assert_true(ph_buffer_read(&text, path_in(s, file, path), PH_RULES_MAX_BYTES, NULL));
    assert_contains(text.chars, part);
    ph_buffer_free(&text);
}

static void check_saved_as(const session *s, const char *file)
{
    ph_rules *read = shelf_read(s->director, file, &ufo_schema, NULL);
    const ph_rules *rules = shop(s)->draft.rules;
    assert_non_null(read);
    assert_string_equal(read->name, rules->name);
    for (const ph_section *section = ufo_schema.sections; section->name; section++) {
        assert_int_equal(ph_rules_count(read, section), ph_rules_count(rules, section));
        for (int i = 0; i < ph_rules_count(read, section); i++) {
            const void *item = ph_rules_item(read, section, i);
            const void *own = ph_rules_item(rules, section, i);
            if (section->named)
                assert_string_equal(item, own);
            for (const ph_field *field = section->fields; field->key; field++)
                assert_memory_equal(ph_field_in(field, item), ph_field_in(field, own), field->size);
        }
    }
    ph_rules_free(read);
}

TEST(edits_are_saved_read_back_equal_and_open_again)
{
    session *s = open_workshop();
    enter(s, "name", "𠮷祥 \"#1\"");
    play(s->director, "press add\npress disc.color.2\npress disc.marking.3");
    enter(s, "disc.name", "红；色, 2");
    enter(s, "disc.size.text", "２。５");
    play(s->director, "press tab.2\npress ruler.discs\npress ruler.discs.name.1\nkey ctrl+s");
    const ufo_disc *disc = &edited(s)->discs.items[1];
    assert_true(disc->size == 2.5F);
    assert_int_equal(disc->marking, UFO_SPOTS);
    assert_int_equal(edited(s)->rulers.items[0].discs.items[1].index, 1);
    assert_int_equal(edited(s)->rulers.items[1].discs.items[1].index, 2);
    check_saved_as(s, "𠮷祥 _#1_.ini");

    play(s->director, "press open\npress mode.arcade");
    assert_string_equal(shop(s)->draft.rules->name, "My Arcade");
    play(s->director, "press open\npress file.0");
    assert_string_equal(edited(s)->discs.items[1].name, "红；色, 2");
    finish(s);
}

TEST(the_preview_launches_what_is_being_edited)
{
    session *s = open_workshop();
    play(s->director, "press following");
    enter(s, "disc.size.text", "3");
    play(s->director, "wait 0.5");
    const ufo_discs *discs = ufo_discs_of(ph_director_scene(s->director));
    assert_int_equal(ufo_flying(discs), 1);
    assert_string_equal(ufo_flyer_at(discs, 0)->launch.disc->name, "grey");
    assert_true(ufo_flyer_at(discs, 0)->launch.disc->size == 3);
    finish(s);
}

TEST(a_mistyped_number_changes_nothing)
{
    session *s = open_workshop();
    play(s->director, "press disc.size.text\ntype 5");
    assert_true(edited(s)->discs.items[0].size == 5);
    play(s->director, "type 0\nkey enter");
    assert_true(edited(s)->discs.items[0].size == 1.35F);

    play(s->director, "press tab.1");
    enter(s, "launcher.from_y.low.text", "12");
    assert_true(edited(s)->launchers.items[0].from_y.high == 12);
    play(s->director, "press launcher.from_y.high.text\ntype 2\ntype 5");
    assert_true(edited(s)->launchers.items[0].from_y.low == 12);
    assert_true(edited(s)->launchers.items[0].from_y.high == 25);
    finish(s);
}

TEST(a_file_is_never_replaced_unasked)
{
    session *s = open_workshop();
    put_file(s, "My Classic.ini", "precious");
    play(s->director, "press save\npress dialog.cancel\npress save\nkey enter");
    check_file_holds(s, "My Classic.ini", "precious");
    check_saved_as(s, "My Classic (2).ini");

    play(s->director, "press disc.marking.0\npress save");
    check_file_holds(s, "My Classic (2).ini", "marking = ring");
    play(s->director, "press dialog.replace");
    check_saved_as(s, "My Classic (2).ini");

    play(s->director, "press open\npress file.1");
    assert_contains(shop(s)->error.message, "My Classic.ini:1: ");
    play(s->director, "press dialog.ok");
    assert_int_equal(edited(s)->discs.items[0].marking, UFO_PLAIN);
    finish(s);
}

TEST(unsaved_edits_are_asked_about_on_every_way_out)
{
    session *s = open_workshop();
    play(s->director, "press add\npress menu\npress dialog.cancel\nkey escape\nkey escape");
    play(s->director, "press open\npress dialog.discard\npress dialog.cancel");
    assert_int_equal(edited(s)->discs.count, 4);

    play(s->director, "press try");
    assert_phase(s->director, "ready");
    assert_int_equal(
        ((const ufo_rules *)ph_game_rules(ph_director_scene(s->director)))->discs.count, 4);
    play(s->director, "press start\nwait 1.5\npress menu\npress try");
    close_window(s);
    play(s->director, "press dialog.save");
    assert_null(ph_director_scene(s->director));
    check_file_holds(s, "My Classic.ini", "[disc \"white 2\"]");
    finish(s);
}

TEST(a_failed_save_says_so_and_keeps_the_edits)
{
    session *s = open_workshop();
    char path[PH_PATH_SIZE];
    assert_true(ph_file_write(ph_format(path, sizeof path, "%s/modes", s->folder), "", 0, NULL));
    play(s->director, "press add\npress menu\npress dialog.save\npress dialog.ok");
    assert_contains(shop(s)->error.message, "modes");
    assert_true(draft_unsaved(&shop(s)->draft));
    play(s->director, "press menu\npress dialog.discard");
    assert_false(has_button(s->director, "save"));
    finish(s);
}

TEST(a_fault_shows_blocks_saving_and_can_be_undone)
{
    session *s = open_workshop();
    play(s->director, "press remove\nwait 1\npress save\npress try\npress fault");
    assert_false(shelf_has(s->director, "My Classic.ini"));
    assert_true(has_button(s->director, "ruler.discs"));
    play(s->director, "key ctrl+z");
    assert_false(has_button(s->director, "fault"));
    assert_false(draft_unsaved(&shop(s)->draft));
    assert_string_equal(edited(s)->discs.items[0].name, "white");
    play(s->director, "key ctrl+y");
    assert_int_equal(edited(s)->discs.count, 2);
    finish(s);
}

TEST(the_keyboard_alone_edits_and_saves_on_a_phone_sized_screen)
{
    session *s = open_in(PH_CHINESE, ph_v2(390, 844));
    for (int i = 0; i < 60 && !ph_same(shop(s)->inspector.pointed_key, "workshop.disc.points"); i++)
        play(s->director, "key tab");
    play(s->director, "key right\nkey right\nkey ctrl+s");
    assert_int_equal(edited(s)->discs.items[0].points, 3);
    check_saved_as(s, "我的经典.ini");
    finish(s);
}

TEST(any_name_makes_a_safe_file)
{
    static const char *const cases[][2] = {
        {"../../up", "_.._.._up.ini"}, {"a\\b:c*?", "a_b_c__.ini"}, {"CON", "_CON.ini"},
        {"nul.txt", "_nul.txt.ini"},   {"Com1", "_Com1.ini"},       {"comet", "comet.ini"},
        {" -rf ", "_-rf.ini"},         {"飞碟", "飞碟.ini"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char file[SHELF_FILE_SIZE];
        shelf_file_for(cases[i][0], file);
        assert_string_equal(file, cases[i][1]);
    }
}

static void check_string(const char *language, const char *format, ...) PH_PRINTF(2, 3);
static void check_string(const char *language, const char *format, ...)
{
    char path[64];
    ph_buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    ph_buffer_print(&line, "\nworkshop.");
    ph_buffer_vprint(&line, format, arguments);
    ph_buffer_print(&line, " = ");
    va_end(arguments);
    ph_format(path, sizeof path, "workshop/strings/%s.ini", language);
    if (!strstr(ph_asset_find(app_assets, path)->bytes, line.chars))
        fail_msg("%s lacks%s", path, line.chars);
    ph_buffer_free(&line);
}

TEST(every_field_and_choice_is_translated)
{
    for (const ph_section *section = ufo_schema.sections; section->name; section++) {
        check_string("zh", "%s", section->name);
        for (const ph_field *field = section->fields; field->key; field++) {
            check_string("en", "%s.%s", section->name, field->key);
            check_string("zh", "%s.%s", section->name, field->key);
            check_string("zh", "%s.%s.help", section->name, field->key);
            for (const char *const *choice = field->choices; choice && *choice; choice++) {
                check_string("en", "%s.%s.%s", section->name, field->key, *choice);
                check_string("zh", "%s.%s.%s", section->name, field->key, *choice);
            }
        }
    }
}

TEST(random_input_leaves_rules_that_read_back_equal)
{
    static const char *const keys[] = {"tab",    "tab",    "down",   "right",     "end",
                                       "home",   "space",  "ctrl+z", "ctrl+y",    "ctrl+d",
                                       "delete", "ctrl+a", "left",   "ctrl+right"};
    static const char *const texts[] = {"7", "-", "白", "\"", "1e9", ".5"};
    session *s = open_workshop();
    ph_random random = ph_random_seeded(3);
    for (int i = 0; i < 600; i++) {
        int x = ph_random_int(&random, 20, 460);
        int y = ph_random_int(&random, 0, 1) ? ph_random_int(&random, 30, 130)
                                             : ph_random_int(&random, 130, 630);
        play(s->director, "click %d %d\nwheel %d\nwait 0.1", x, y, i % 5 - 2);
        play(s->director, "type %s", texts[ph_random_int(&random, 0, PH_COUNT(texts) - 1)]);
        const char *key = keys[ph_random_int(&random, 0, PH_COUNT(keys) - 1)];
        play(s->director, "key %s", key);
        if (!has_button(s->director, "tab.0"))
            play(s->director, "press %s",
                 has_button(s->director, "menu") ? "menu" : "dialog.cancel");
        if (i % 50 == 0 && shop(s)->draft.fault_count == 0) {
            assert_true(shelf_write(s->director, "random.ini", shop(s)->draft.rules, NULL));
            check_saved_as(s, "random.ini");
        }
    }
    assert_true(shop(s)->draft.serials > 100);
    finish(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_are_saved_read_back_equal_and_open_again),
        cmocka_unit_test(the_preview_launches_what_is_being_edited),
        cmocka_unit_test(a_mistyped_number_changes_nothing),
        cmocka_unit_test(a_file_is_never_replaced_unasked),
        cmocka_unit_test(unsaved_edits_are_asked_about_on_every_way_out),
        cmocka_unit_test(a_failed_save_says_so_and_keeps_the_edits),
        cmocka_unit_test(a_fault_shows_blocks_saving_and_can_be_undone),
        cmocka_unit_test(the_keyboard_alone_edits_and_saves_on_a_phone_sized_screen),
        cmocka_unit_test(any_name_makes_a_safe_file),
        cmocka_unit_test(every_field_and_choice_is_translated),
        cmocka_unit_test(random_input_leaves_rules_that_read_back_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
