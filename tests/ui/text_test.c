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

/* A field's English help is in its field table, and an item's name is in its rules file. */
static bool has_english_elsewhere(const char *key)
{
    return strncmp(key, "workshop.name.", 14) == 0 ||
           (strncmp(key, "workshop.", 9) == 0 && ph_has_ending(key, ".help"));
}

TEST(every_string_is_in_both_languages_with_the_same_placeholders)
{
    desk d = open_with_all_strings();
    int errors = 0;
    for (int i = 0; i < d.ui->strings.capacity; i++) {
        const ph_string *entry = ph_table_at(&d.ui->strings, i);
        if (!entry || strchr(entry->name, ' ')) /* errors_test.c checks those with a space */
            continue;
        const char *english = entry->texts[PH_ENGLISH];
        const char *chinese = entry->texts[PH_CHINESE];
        bool valid = english && chinese ? placeholders_in(english) == placeholders_in(chinese) &&
                                              placeholders_in(english) % 2 == 0
                                        : chinese && has_english_elsewhere(entry->name);
        if (!valid)
            print_error("%s: \"%s\" and \"%s\"\n", entry->name, english ? english : "",
                        chinese ? chinese : "");
        errors += !valid;
    }
    assert_int_equal(errors, 0);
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
    for (int i = 0; i < d.ui->strings.capacity; i++) {
        const ph_string *entry = ph_table_at(&d.ui->strings, i);
        for (int language = 0; entry && language < PH_LANGUAGE_COUNT; language++)
            if (entry->texts[language])
                check_drawn(d.ui->font, entry->texts[language]);
    }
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
    check_drawn(font, "飛碟測試關卡遊戲難獵籲");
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

/* Adds one file to a new interface, and returns the text of "a". */
static const char *text_from(const char *path, const char *bytes, size_t size, const char *warning)
{
    static char text[256];
    desk d = open_desk(nothing, 1280, 720);
    begin_warnings();
    ph_ui_add_strings(d.ui, (const ph_asset[]){{path, bytes, size}, {0}});
    const char *warnings = end_warnings();
    if (warning)
        assert_contains(warnings, warning);
    else
        assert_string_equal(warnings, "");
    ph_format(text, sizeof text, "%s", ph_tr(d.ui, "a"));
    ph_ui_destroy(d.ui);
    return text;
}

TEST(a_strings_file_gives_the_text_that_was_meant_or_names_the_line)
{
    static const char *const cases[][3] = {
        {"b = x\ra = Pop\rc = y\r", "Pop"},
        {"a = \"Pop\"", "Pop"},
        {"'a' = 'Pop'", "Pop"},
        {"a = \" a # \"\"b\"\" \"# note", " a # \"b\" "},
        {"a = Pop # note", "Pop"},
        {"a = Pop\t;note", "Pop"},
        {"A ＝ Pop", "Pop"},
        {"a: Pop", "Pop"},
        {"\xC2\xA0"
         "a\xC2\xA0=\xC2\xA0Pop\xC2\xA0",
         "Pop"},
        {"a = C#; Level #2, #{1}, #ff8800", "C#; Level #2, #{1}, #ff8800"},
        {"a = #", "#"},
        {"a = “{1}”", "“{1}”"},
        {"a = “{1}”；再试", "“{1}”；再试"},
        {"a = \"Go\" or \"Stop\"", "\"Go\" or \"Stop\""},
        {"a = 5\" disc, it's", "5\" disc, it's"},
        {"a = \"Open", "\"Open"},
        {"a =", ""},
        {"a = Pop #note", "Pop #note", "strings/en.ini:1: \"#note\" is read as text"},
        {"\na = \xB7\xC9", "a", "strings/en.ini:2: the byte 0xB7 is not UTF-8"},
        {"a = 1\na = 2", "2", "strings/en.ini:2: the key \"a\" is repeated: line 1"},
        {"[texts]\na = 1", "1", "strings/en.ini:1: \"[texts]\" is not"}};
    for (int i = 0; i < PH_COUNT(cases); i++)
        assert_string_equal(
            text_from("strings/en.ini", cases[i][0], strlen(cases[i][0]), cases[i][2]),
            cases[i][1]);
    assert_string_equal(text_from("Strings/EN.INI", "a = 1", 5, NULL), "1");
    text_from("strings/zh-CN.ini", "a = 1", 5, "strings/zh-CN.ini: not used");
}

extern const ph_asset ph_font_assets[];

/* The kit's font as a collection of one, with twice as many units to the em. */
static ph_buffer half_size_collection(void)
{
    ph_buffer file = {0};
    ph_buffer_add(&file, ph_font_assets[0].bytes, ph_font_assets[0].size);
    unsigned char *bytes = (unsigned char *)file.chars;
    const unsigned char *head = bytes + 12;
    while (memcmp(head, "head", 4) != 0)
        head += 16;
    memcpy(bytes + (head[9] << 16 | head[10] << 8 | head[11]) + 18, (unsigned char[]){7, 208}, 2);
    unsigned at = (unsigned)file.length;
    ph_buffer_add(&file, ph_font_assets[0].bytes, 12 + 16 * (size_t)bytes[5]);
    memcpy(file.chars,
           (unsigned char[]){'t', 't', 'c', 'f', 0, 1, 0, 0, 0, 0, 0, 1, 0, (at >> 16U) & 255U,
                             (at >> 8U) & 255U, at & 255U},
           16);
    return file;
}

TEST(a_font_is_used_or_named)
{
    ph_buffer file = half_size_collection();
    static const char *const paths[] = {"fonts/X.TTF", "fonts/x.ttc", "Fonts/x.Otf"};
    for (int i = 0; i < PH_COUNT(paths); i++) {
        desk d = open_desk(nothing, 1280, 720);
        float width = ph_text_width(d.ui, "o", 20);
        ph_ui_add_strings(d.ui,
                          (const ph_asset[]){{paths[i], file.chars, (size_t)file.length}, {0}});
        assert_near(ph_text_width(d.ui, "o", 20), width / 2, 0.01);
        ph_ui_destroy(d.ui);
    }
    memcpy(file.chars, ph_font_assets[0].bytes, ph_font_assets[0].size);
    for (size_t size = 16; size < ph_font_assets[0].size; size *= 3)
        text_from("fonts/x.otf", file.chars, size, "fonts/x.otf: not used: the file is cut");
    ph_buffer_free(&file);
    text_from("fonts/x.woff2", "wOF2 and some more bytes", 24, "fonts/x.woff2: not used");
}

static void dots(ph_ui *ui) { ph_paint_text(ui, ph_v2(640, 360), ".…", &(ph_text_style){40}); }

TEST(the_ellipsis_is_on_the_line_in_english_and_raised_in_chinese)
{
    desk d = open_desk(dots, 1280, 720);
    const ph_ui_vertex *corners = d.ui->mesh.vertices;
    assert_near(corners[8].y, corners[2].y, 1);
    d.pass.language = PH_CHINESE;
    show(&d);
    assert_true(corners[8].y < corners[2].y - 8);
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
        cmocka_unit_test(a_strings_file_gives_the_text_that_was_meant_or_names_the_line),
        cmocka_unit_test(a_font_is_used_or_named),
        cmocka_unit_test(the_ellipsis_is_on_the_line_in_english_and_raised_in_chinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
