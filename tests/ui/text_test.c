/* The tables of strings, and the font that draws them. */
#include "desk.h"

#include "program.h"

#include <iconv.h>

static void nothing(ph_ui *ui) { (void)ui; }

static desk open_with_all_strings(void)
{
    desk d = open_desk(nothing, 1280, 720);
    for (const ph_game *const *game = playhouse_program.games; *game; game++)
        ph_ui_add_strings(d.ui, (*game)->assets);
    ph_ui_add_strings(d.ui, playhouse_program.assets);
    assert_true(d.ui->strings.count > 400);
    return d;
}

static unsigned placeholders_in(const char *text)
{
    unsigned found = 0;
    for (const char *at = strchr(text, '{'); at; at = strchr(at + 1, '{'))
        found |= at[1] >= '1' && at[1] <= '9' && at[2] == '}' ? 1U << (unsigned)(at[1] - '0') : 1;
    return found;
}

/* A field's English help is in its field table. */
static bool is_field_help(const char *key)
{
    return strncmp(key, "workshop.", 9) == 0 && ph_same(strrchr(key, '.'), ".help");
}

TEST(every_string_is_in_both_languages_with_the_same_placeholders)
{
    desk d = open_with_all_strings();
    int faults = 0;
    for (int i = 0; i < d.ui->strings.count; i++) {
        const struct ph_string *entry = &d.ui->strings.entries[i];
        const char *english = entry->texts[PH_ENGLISH];
        const char *chinese = entry->texts[PH_CHINESE];
        bool sound = english && chinese ? placeholders_in(english) == placeholders_in(chinese) &&
                                              placeholders_in(english) % 2 == 0
                                        : chinese && is_field_help(entry->key);
        if (!sound)
            print_error("%s: \"%s\" and \"%s\"\n", entry->key, english ? english : "",
                        chinese ? chinese : "");
        faults += !sound;
    }
    assert_int_equal(faults, 0);
    ph_ui_destroy(d.ui);
}

static void check_drawn(ph_font *font, const char *text)
{
    for (const char *at = text; *at;) {
        int character = ph_next_character(&at);
        bool blank =
            character == ' ' || character == '\n' || character == 0xA0 || character == 0x3000;
        if (!ph_font_has(font, character) ||
            (!blank && ph_font_render(font, character, 8, 0, 0).width == 0))
            fail_msg("the font lacks U+%04X of \"%s\"", (unsigned)character, text);
    }
}

TEST(the_embedded_font_draws_every_string)
{
    desk d = open_with_all_strings();
    for (int i = 0; i < d.ui->strings.count; i++)
        for (int language = 0; language < PH_LANGUAGE_COUNT; language++)
            if (d.ui->strings.entries[i].texts[language])
                check_drawn(d.ui->font, d.ui->strings.entries[i].texts[language]);
    ph_ui_destroy(d.ui);
}

TEST(the_font_has_the_3755_common_characters_and_a_box_for_any_other)
{
    ph_font *font = ph_font_create();
    iconv_t converter = iconv_open("UTF-8", "GB2312");
    for (int i = 0; i < 3755; i++) {
        char code[] = {(char)(0xB0 + i / 94), (char)(0xA1 + i % 94)};
        char text[4] = "";
        assert_int_equal(
            iconv(converter, &(char *){code}, &(size_t){2}, &(char *){text}, &(size_t){3}), 0);
        check_drawn(font, text);
    }
    iconv_close(converter);
    assert_false(ph_font_has(font, 0x20BB7));
    assert_true(ph_font_advance(font, 0x20BB7) > 0);
    assert_true(ph_font_render(font, 0x20BB7, 20, 0, 0).width > 0);
    ph_font_destroy(font);
}

TEST(a_table_reads_as_people_save_it_and_falls_back_on_english)
{
    static const char english[] =
        "\xEF\xBB\xBF# Mine\r\n  a.b = {2} of {1}\\nmore = 1 \r\nonly=here";
    static const char chinese[] = "a.b = 共 {1}，第 {2}\n";
    desk d = open_desk(nothing, 1280, 720);
    ph_ui_add_strings(d.ui, (const ph_asset[]){{"strings/en.ini", english, sizeof english - 1},
                                               {"strings/zh.ini", chinese, sizeof chinese - 1},
                                               {0}});
    assert_string_equal(ph_trf(d.ui, "a.b", "{2}", "%s"), "%s of {2}\nmore = 1");
    d.pass.language = PH_CHINESE;
    show(&d);
    assert_string_equal(ph_trf(d.ui, "a.b", "3", "2"), "共 3，第 2");
    assert_string_equal(ph_tr(d.ui, "only"), "here");
    assert_string_equal(ph_tr(d.ui, "no.such"), "no.such");
    ph_ui_destroy(d.ui);
}

static int text_size;

static void growing_text(ph_ui *ui)
{
    ph_paint_text(ui, ph_v2(640, 360), "打飞碟", &(ph_text_style){(float)text_size});
}

TEST(text_is_still_drawn_once_the_atlas_has_filled)
{
    desk d = open_desk(growing_text, 1280, 720);
    int emptied = 0;
    for (text_size = 100; text_size < 300; text_size++) {
        int used = d.ui->mesh.atlas.used_height;
        show(&d);
        emptied += d.ui->mesh.atlas.used_height < used;
        assert_int_equal(d.ui->mesh.vertex_count, 3 * 6);
    }
    assert_true(emptied > 1);
    ph_ui_destroy(d.ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_string_is_in_both_languages_with_the_same_placeholders),
        cmocka_unit_test(the_embedded_font_draws_every_string),
        cmocka_unit_test(the_font_has_the_3755_common_characters_and_a_box_for_any_other),
        cmocka_unit_test(a_table_reads_as_people_save_it_and_falls_back_on_english),
        cmocka_unit_test(text_is_still_drawn_once_the_atlas_has_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
