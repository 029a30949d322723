/* The Workshop, used as a player uses it. */
#include "core/span.h"
#include "river/river.h"
#include "shell/director/director.h"
#include "support/folder.h"
#include "support/screen.h"
#include "ufo/discs.h"
#include "ufo/ufo.h"
#include "ui/state.h"
#include "workshop/marks/editor.h"
#include "workshop/river/editor.h"
#include "workshop/ufo/editor.h"
#include "workshop/workshop.h"

extern const ph_asset app_assets[];

static const ph_controller lobby = {.size = 1};

static ph_director *open_in(ph_language language, ph_vec2 window)
{
    static const ph_game *const games[] = {&ufo_game, &river_game, NULL};
    ph_director *director = ph_director_create(&(ph_director_desc){.games = games,
                                                                   .assets = app_assets,
                                                                   .menu = &lobby,
                                                                   .window = window,
                                                                   .settings.language = language,
                                                                   .data_dir = in_folder(""),
                                                                   .stepped = true});
    ph_director_push(director, &lobby, NULL);
    ph_director_push(director, &workshop_controller, NULL);
    play(director, "wait 0.05");
    return director;
}

static ph_director *open_workshop(void) { return open_in(PH_ENGLISH, ph_v2(1280, 720)); }

static workshop *shop(ph_director *director) { return ph_director_self(director); }
static const ufo_rules *edited(ph_director *director)
{
    return shop(director)->draft.rules->values;
}

static void enter(ph_director *director, const char *box, const char *text)
{
    play(director, "press %s\nkey ctrl+a\nkey delete\n%s%s\nkey enter", box, *text ? "type " : "",
         text);
}

static void close_window(ph_director *director)
{
    ph_director_input(director, &(ph_input){.kind = PH_CLOSE});
}

static void check_saved_as(ph_director *director, const char *file)
{
    mode_file saved = {0};
    mode_file_read(&saved, director, file);
    const ph_rules *read = saved.rules;
    const ph_rules *rules = shop(director)->draft.rules;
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
    mode_file_free(&saved);
}

TEST(edits_are_saved_read_back_equal_and_open_again)
{
    ph_director *director = open_workshop();
    enter(director, "name", "𠮷祥 \"#1\"");
    play(director, "press add\npress disc.color.2\npress disc.marking.3");
    enter(director, "disc.name", "红；色, 2");
    enter(director, "disc.size.text", "２。５");
    play(director, "press tab.2\npress ruler.discs\npress ruler.discs.name.1\nkey ctrl+s");
    const ufo_disc *disc = &edited(director)->discs.items[1];
    assert_true(disc->size == 2.5F);
    assert_int_equal(disc->marking, UFO_SPOTS);
    assert_int_equal(edited(director)->rulers.items[0].discs.items[1].index, 1);
    assert_int_equal(edited(director)->rulers.items[1].discs.items[1].index, 2);
    check_saved_as(director, "𠮷祥 _#1_.ini");

    play(director, "press open\npress mode.arcade");
    assert_string_equal(shop(director)->draft.rules->name, "My Arcade");
    play(director, "press open\npress file.0");
    assert_string_equal(edited(director)->discs.items[1].name, "红；色, 2");
    ph_director_destroy(director);
}

TEST(a_name_comes_through_an_input_method_whose_keys_press_nothing)
{
    ph_director *director = open_in(PH_CHINESE, ph_v2(1280, 720));
    play(director, "press disc.name\nkey ctrl+a");
    ph_director_input(director, &(ph_input){PH_COMPOSING, .text = "fei die"});
    play(director, "key escape\nkey enter\nkey ctrl+d");
    assert_false(draft_unsaved(&shop(director)->draft));
    ph_director_input(director, &(ph_input){PH_TYPED, .text = "飞碟"});
    play(director, "key ctrl+s");
    assert_contains(text_of(in_folder("modes/我的经典.ini")), "[disc 飞碟]");
    assert_contains(text_of(in_folder("modes/我的经典.ini")), "discs = 飞碟 100");
    ph_director_destroy(director);
}

TEST(the_preview_launches_what_is_being_edited)
{
    ph_director *director = open_workshop();
    play(director, "press following");
    enter(director, "disc.size.text", "3");
    play(director, "wait 0.5");
    const ufo_discs *discs = ufo_discs_of(ph_director_scene(director));
    assert_int_equal(ufo_flying(discs), 1);
    assert_string_equal(ufo_flyer_at(discs, 0)->launch.disc->name, "grey");
    assert_true(ufo_flyer_at(discs, 0)->launch.disc->size == 3);
    assert_true(((workshop_ufo_preview *)shop(director)->preview)->guides.dot_count > 0);
    ph_director_destroy(director);
}

TEST(a_mistyped_number_changes_nothing)
{
    ph_director *director = open_workshop();
    play(director, "press disc.size.text\ntype 5");
    assert_true(edited(director)->discs.items[0].size == 5);
    play(director, "type 0\nkey enter");
    assert_true(edited(director)->discs.items[0].size == 1.35F);

    play(director, "press tab.1");
    enter(director, "launcher.from_y.low.text", "12");
    assert_true(edited(director)->launchers.items[0].from_y.high == 12);
    play(director, "press launcher.from_y.high.text\ntype 2\ntype 5");
    assert_true(edited(director)->launchers.items[0].from_y.low == 12);
    assert_true(edited(director)->launchers.items[0].from_y.high == 25);
    ph_director_destroy(director);
}

TEST(a_file_is_never_replaced_unasked)
{
    ph_director *director = open_workshop();
    put_text(in_folder("modes/My Classic.ini"), "precious");
    play(director, "press save\npress dialog.cancel\npress save\nkey enter");
    assert_contains(text_of(in_folder("modes/My Classic.ini")), "precious");
    check_saved_as(director, "My Classic (2).ini");

    play(director, "press disc.marking.0\npress save");
    assert_contains(text_of(in_folder("modes/My Classic (2).ini")), "marking = ring");
    play(director, "press dialog.replace");
    check_saved_as(director, "My Classic (2).ini");

    play(director, "press open\npress file.1");
    assert_contains(text_on_screen(director), "no [mode] section");
    play(director, "key escape");
    assert_int_equal(edited(director)->discs.items[0].marking, UFO_PLAIN);
    ph_director_destroy(director);
}

TEST(unsaved_edits_are_asked_about_on_every_way_out)
{
    ph_director *director = open_workshop();
    play(director, "press add\npress menu\npress dialog.cancel\nkey escape\nkey escape");
    play(director, "press open\npress dialog.discard\npress dialog.cancel");
    assert_int_equal(edited(director)->discs.count, 4);

    play(director, "press try");
    assert_phase(director, "ready");
    assert_int_equal(((const ufo_rules *)ph_game_rules(ph_director_scene(director)))->discs.count,
                     4);
    play(director, "press start\nwait 1.5\npress menu\npress try");
    close_window(director);
    play(director, "press dialog.save");
    assert_null(ph_director_scene(director));
    assert_contains(text_of(in_folder("modes/My Classic.ini")), "[disc \"white 2\"]");
    ph_director_destroy(director);
}

static bool in_browser;

bool __wrap_ph_quitting_makes_sense(void);                        /* NOLINT */
bool __wrap_ph_quitting_makes_sense(void) { return !in_browser; } /* NOLINT */

TEST(a_cancelled_reload_leaves_nothing_behind)
{
    ph_director *director = open_workshop();
    play(director, "press add");
    in_browser = true;
    bool may_close = workshop_controller.may_close(ph_director_scene(director), shop(director));
    in_browser = false;
    assert_false(may_close);
    play(director, "press save\nkey ctrl+enter");
    assert_phase(director, "ready");
    play(director, "press menu\nkey f5");
    assert_phase(director, "ready");
    ph_director_destroy(director);
}

TEST(two_copies_that_save_one_mode_keep_both)
{
    ph_director *first = open_workshop(), *second = open_workshop();
    play(first, "press save");
    play(second, "press open\npress file.0\npress disc.marking.0\npress save\nkey enter");
    play(first, "press add\npress save");
    assert_contains(text_on_screen(first), "changed elsewhere");
    play(first, "key enter");
    check_saved_as(second, "My Classic.ini");
    check_saved_as(first, "My Classic (2).ini");

    /* The other copy saves while this one's question is on the screen. */
    play(first, "press open\npress file.1\npress add\npress save");
    assert_null(strstr(text_on_screen(first), "changed elsewhere"));
    play(second, "press disc.marking.3\npress save\nkey enter");
    play(first, "press dialog.replace");
    assert_contains(text_on_screen(first), "changed elsewhere");
    check_saved_as(second, "My Classic.ini");
    play(first, "press dialog.replace");
    check_saved_as(first, "My Classic.ini");
    ph_director_destroy(first);
    ph_director_destroy(second);
}

#define BY_HAND                                                                                    \
    "# For my sister\n[mode]\ngame = ufo\nname = Gift\n[disc red]\nsize = 2 # easy to hit\n"       \
    "[launcher left]\n[ruler all]\ndiscs = red\nlaunchers = left\n[round]\nruler = all\ntrials = " \
    "4\n"

TEST(a_friends_mode_is_unsaved_until_saved_and_keeps_its_comments)
{
    ph_director *director = open_workshop();
    drop_file(director, "friend.ini", BY_HAND);
    assert_true(draft_unsaved(&shop(director)->draft));
    play(director, "press save");
    drop_file(director, "friend.ini", NULL);
    assert_false(draft_unsaved(&shop(director)->draft));
    enter(director, "disc.size.text", "3");
    play(director, "press save\nkey enter");
    assert_contains(text_of(in_folder("modes/Gift.ini")), "# For my sister\n");
    assert_contains(text_of(in_folder("modes/Gift.ini")), "size = 3 # easy to hit\n");
    ph_director_destroy(director);
}

TEST(other_files_are_played_or_show_all_their_errors)
{
    ph_director *director = open_workshop();
    play(director, "press add");
    drop_file(director, "a.replay", text_of(SOURCE_DIR "/tests/replays/river.level-01.replay"));
    assert_contains(state_of(director), "\"game\": \"river\"");
    play(director, "press menu");
    drop_file(director, "bad.ini", BY_HAND "trails = 3\npace = quick\n");
    play(director, "wait 60");
    assert_contains(text_on_screen(director), "\"trails\"");
    assert_contains(text_on_screen(director), "\"quick\"");
    assert_null(strstr(text_on_screen(director), in_folder("")));
    play(director, "key escape");
    assert_int_equal(edited(director)->discs.count, 4);
    ph_director_destroy(director);
}

TEST(a_score_that_cannot_be_reached_is_pointed_out)
{
    ph_director *director = open_workshop();
    drop_file(director, "a.ini", BY_HAND "[play]\nwin_score = 4\n");
    assert_false(has_button(director, "unreachable"));
    play(director, "press tab.4");
    enter(director, "play.win_score.text", "5");
    assert_contains(text_on_screen(director), "is 5, but no run can score more than 4");
    play(director, "key ctrl+z");
    assert_false(has_button(director, "unreachable"));
    play(director, "press tab.3");
    enter(director, "round.pass_mark.text", "9");
    play(director, "press tab.0\npress unreachable");
    assert_true(has_button(director, "round.pass_mark"));
    ph_director_destroy(director);
}

TEST(the_open_mode_can_be_renamed_and_deleted)
{
    ph_director *director = open_workshop();
    drop_file(director, "a.ini", BY_HAND);
    play(director, "press save\npress open\npress rename.Gift");
    play(director, "state\ntype Present\nkey enter\npress dialog.cancel");
    check_saved_as(director, "Present.ini");
    assert_false(draft_unsaved(&shop(director)->draft));
    assert_false(ph_file_exists(in_folder("modes/Gift.ini")));

    play(director, "press open\npress delete.Present\npress dialog.delete\npress dialog.cancel");
    assert_false(ph_file_exists(in_folder("modes/Present.ini")));
    assert_true(draft_unsaved(&shop(director)->draft));
    play(director, "press save");
    assert_contains(text_of(in_folder("modes/Present.ini")), "# For my sister\n");
    ph_director_destroy(director);
}

TEST(a_failed_save_says_so_and_keeps_the_edits)
{
    ph_director *director = open_workshop();
    put_text(in_folder("modes"), "");
    play(director, "press add\npress menu\npress dialog.save");
    assert_contains(text_on_screen(director), "save");
    assert_null(strstr(text_on_screen(director), in_folder("")));
    assert_true(draft_unsaved(&shop(director)->draft));
    play(director, "press menu\npress dialog.discard");
    assert_false(has_button(director, "save"));
    ph_director_destroy(director);
}

TEST(an_error_shows_blocks_saving_and_can_be_undone)
{
    ph_director *director = open_workshop();
    play(director, "press remove\nwait 1\npress save\npress try\npress fault");
    assert_false(ph_file_exists(in_folder("modes/My Classic.ini")));
    assert_true(has_button(director, "ruler.discs"));
    play(director, "key ctrl+z");
    assert_false(has_button(director, "fault"));
    assert_false(draft_unsaved(&shop(director)->draft));
    assert_string_equal(edited(director)->discs.items[0].name, "white");
    play(director, "key ctrl+y");
    assert_int_equal(edited(director)->discs.count, 2);
    ph_director_destroy(director);
}

TEST(the_keyboard_alone_edits_and_saves_on_a_phone_sized_screen)
{
    ph_director *director = open_in(PH_CHINESE, ph_v2(390, 844));
    for (int i = 0;
         i < 60 && !ph_same(shop(director)->inspector.pointed_key, "workshop.disc.points"); i++)
        play(director, "key tab");
    play(director, "key right\nkey right\nkey ctrl+s");
    assert_int_equal(edited(director)->discs.items[0].points, 3);
    check_saved_as(director, "我的经典.ini");
    ph_director_destroy(director);
}

TEST(any_name_makes_a_safe_file)
{
    static const char *const cases[][2] = {
        {"../../up", "_.._.._up.ini"}, {"a\\b:c*?", "a_b_c__.ini"}, {"CON", "_CON.ini"},
        {"nul.txt", "_nul.txt.ini"},   {"Com1", "_Com1.ini"},       {"comet", "comet.ini"},
        {" -rf ", "_-rf.ini"},         {"飞碟", "飞碟.ini"}};
    for (int i = 0; i < PH_COUNT(cases); i++) {
        char file[MODE_FILE_NAME_SIZE];
        mode_file_name_for(cases[i][0], file);
        assert_string_equal(file, cases[i][1]);
    }
}

static int missing_strings;

static void check_string(const ph_ui *ui, ph_language language, const char *key)
{
    const ph_string *entry =
        ph_table_find(&ui->strings, &(uint64_t){ph_name_hash(ph_span_of(key))});
    if (!entry || !entry->texts[language]) {
        print_error("no %s for %s\n", language == PH_ENGLISH ? "English" : "Chinese", key);
        missing_strings++;
    }
}

/* The English help is in the field's table. */
static void check_field_strings(ph_ui *ui, const char *key, const ph_field *field)
{
    check_string(ui, PH_CHINESE, ph_print(ui, "%s.help", key));
    for (ph_language language = 0; language < PH_LANGUAGE_COUNT; language++) {
        check_string(ui, language, key);
        for (const char *const *choice = field->choices; choice && *choice; choice++)
            check_string(ui, language, ph_print(ui, "%s.%s", key, *choice));
    }
}

TEST(every_field_and_choice_is_translated)
{
    const workshop_game *const editors[] = {&workshop_ufo, &workshop_river, &workshop_marks};
    ph_ui *ui = ph_ui_create();
    ph_ui_add_strings(ui, app_assets);
    for (int i = 0; i < PH_COUNT(editors); i++)
        for (const ph_section *section = editors[i]->game->schema->sections; section->name;
             section++) {
            const char *key = ph_print(ui, "%s.%s", editors[i]->strings, section->name);
            check_string(ui, PH_CHINESE, key);
            for (const ph_field *field = section->fields; field->key; field++)
                if (!ph_same(field->key,
                             "next")) /* it links the built-in levels, and never shows */
                    check_field_strings(ui, ph_print(ui, "%s.%s", key, field->key), field);
        }
    ph_ui_destroy(ui);
    assert_int_equal(missing_strings, 0);
}

static void check_names_are_chinese(const ph_rules *rules)
{
    for (const ph_section *section = rules->schema->sections; section->name; section++)
        for (int i = 0; section->named && i < ph_rules_count(rules, section); i++) {
            const char *name = ph_rules_item(rules, section, i);
            if ((unsigned char)*name < 0x80)
                fail_msg("%s in %s", name, rules->name);
        }
}

TEST(a_copy_of_a_built_in_mode_has_its_names_in_the_players_language)
{
    const workshop_game *const editors[] = {&workshop_ufo, &workshop_river, &workshop_marks};
    ph_director *director = open_menu();
    ph_director_settings(director)->language = PH_CHINESE;
    play(director, "press workshop");
    for (int i = 0; i < PH_COUNT(editors); i++) {
        const ph_game *game = editors[i]->game;
        for (const char *const *mode = editors[i]->modes ? editors[i]->modes : game->modes; *mode;
             mode++) {
            play(director, "press open\npress mode.%s%s%s\nstate", i ? game->id : "", i ? "." : "",
                 *mode);
            check_names_are_chinese(((const workshop *)ph_top(director)->self)->draft.rules);
        }
    }
    ph_director_destroy(director);
}

TEST(random_input_leaves_rules_that_read_back_equal)
{
    static const char *const keys[] = {"tab",    "tab",    "down",   "right",     "end",
                                       "home",   "space",  "ctrl+z", "ctrl+y",    "ctrl+d",
                                       "delete", "ctrl+a", "left",   "ctrl+right"};
    static const char *const texts[] = {"7", "-", "白", "\"", "1e9", ".5"};
    ph_director *director = open_workshop();
    ph_random random = ph_random_seeded(3);
    mode_file file = {.name = "random.ini"};
    for (int i = 0; i < 600; i++) {
        int x = ph_random_int(&random, 20, 460);
        int y = ph_random_int(&random, 0, 1) ? ph_random_int(&random, 30, 130)
                                             : ph_random_int(&random, 130, 630);
        play(director, "click %d %d\nwheel %d\nwait 0.1", x, y, i % 5 - 2);
        play(director, "type %s", texts[ph_random_int(&random, 0, PH_COUNT(texts) - 1)]);
        const char *key = keys[ph_random_int(&random, 0, PH_COUNT(keys) - 1)];
        play(director, "key %s", key);
        if (!has_button(director, "tab.0"))
            play(director, "press %s", has_button(director, "menu") ? "menu" : "dialog.cancel");
        if (i % 50 == 0 && shop(director)->draft.error_count == 0) {
            /* Each version is written over the one before. */
            assert_int_equal(mode_file_write(&file, director, shop(director)->draft.rules, &file),
                             PH_WRITTEN);
            check_saved_as(director, "random.ini");
        }
    }
    mode_file_free(&file);
    assert_true(shop(director)->draft.serials > 100);
    ph_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        folder_test(edits_are_saved_read_back_equal_and_open_again),
        folder_test(a_name_comes_through_an_input_method_whose_keys_press_nothing),
        folder_test(the_preview_launches_what_is_being_edited),
        folder_test(a_mistyped_number_changes_nothing),
        folder_test(a_file_is_never_replaced_unasked),
        folder_test(unsaved_edits_are_asked_about_on_every_way_out),
        folder_test(a_cancelled_reload_leaves_nothing_behind),
        folder_test(two_copies_that_save_one_mode_keep_both),
        folder_test(a_friends_mode_is_unsaved_until_saved_and_keeps_its_comments),
        folder_test(other_files_are_played_or_show_all_their_errors),
        folder_test(a_score_that_cannot_be_reached_is_pointed_out),
        folder_test(the_open_mode_can_be_renamed_and_deleted),
        folder_test(a_failed_save_says_so_and_keeps_the_edits),
        folder_test(an_error_shows_blocks_saving_and_can_be_undone),
        folder_test(the_keyboard_alone_edits_and_saves_on_a_phone_sized_screen),
        cmocka_unit_test(any_name_makes_a_safe_file),
        cmocka_unit_test(every_field_and_choice_is_translated),
        folder_test(a_copy_of_a_built_in_mode_has_its_names_in_the_players_language),
        folder_test(random_input_leaves_rules_that_read_back_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
