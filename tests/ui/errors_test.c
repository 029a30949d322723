/* The errors of rules files, as a player reads them. */
#include "desk.h"

#include "program.h"

#include <playhouse/random.h>

#include <glob.h>

static void nothing(ph_ui *ui) { (void)ui; }

static desk open_in(ph_language language)
{
    desk d = open_desk(nothing, 1280, 720);
    for (const ph_game *const *game = playhouse_program.games; *game; game++)
        ph_ui_add_strings(d.ui, (*game)->assets);
    d.pass.language = language;
    show(&d);
    return d;
}

/* Whether one of the commonest English words stands outside quotes. */
static bool has_english(const char *text)
{
    static const char *const words[] = {" is ", " the ",  " a ",    " of ", " to ",
                                        " or ", " from ", "number", "give"};
    for (; *text; text++) {
        if (*text == '"' && strchr(text + 1, '"'))
            text = strchr(text + 1, '"');
        if (*text == '[' && strchr(text, ']'))
            text = strchr(text, ']');
        for (int i = 0; i < PH_COUNT(words); i++)
            if (strncmp(text, words[i], strlen(words[i])) == 0 &&
                strncmp(text, " to 上限", 10) != 0)
                return true;
    }
    return false;
}

/* The format of the call at `code`, with 7 for every number and x for every text. */
static void sample_of(const char *code, ph_buffer *sample)
{
    ph_buffer_clear(sample);
    for (code = strchr(code, '"'); *code == '"'; code += 1 + strspn(code + 1, " \n")) {
        for (code++; *code != '"'; code++) {
            code += *code == '\\';
            bool conversion = *code == '%';
            code += conversion ? strcspn(code, "sduXg") : 0;
            /* A message that begins with text begins with the player's, which is in quotes. */
            if (conversion)
                ph_buffer_print(sample, "%s", *code != 's' ? "7" : sample->length ? "x" : "\"x\"");
            else
                ph_buffer_add(sample, code, 1);
        }
    }
}

TEST(every_message_in_the_source_has_its_chinese)
{
    static const char *const calls[] = {"ph_fail(error", "ph_fail(&", "ph_fail(\n", "ph_ini_error(",
                                        "ph_fault("};
    desk d = open_in(PH_CHINESE);
    glob_t files;
    glob(SOURCE_DIR "/src/core/[isrv]*.c", 0, NULL, &files);
    glob(SOURCE_DIR "/games/*/model/*.c", GLOB_APPEND, NULL, &files);
    ph_buffer code = {0};
    ph_buffer sample = {0};
    int checked = 0;
    int missing = 0;
    for (size_t f = 0; f < files.gl_pathc; f++) {
        ph_buffer_clear(&code);
        assert_true(ph_buffer_read(&code, files.gl_pathv[f], 1000000, NULL));
        for (int c = 0; c < PH_COUNT(calls); c++) {
            for (const char *at = strstr(code.chars, calls[c]); at; at = strstr(at + 1, calls[c])) {
                if (at[strcspn(at, "\";{")] != '"')
                    continue;
                sample_of(at, &sample);
                /* The next test sees the messages that are put together from pieces. */
                if (!strchr(sample.chars, ' ') || strstr(sample.chars, "\"x or"))
                    continue;
                const char *chinese = ph_tr_errors(d.ui, sample.chars);
                if (ph_same(chinese, sample.chars) || has_english(chinese)) {
                    print_error("%s: no Chinese for: %s\n", files.gl_pathv[f], sample.chars);
                    missing++;
                }
                checked++;
            }
        }
    }
    assert_int_equal(missing, 0);
    assert_true(checked > 50);
    globfree(&files);
    ph_buffer_free(&code);
    ph_buffer_free(&sample);
    ph_ui_destroy(d.ui);
}

/* Adds the text with about one line in twelve spoilt. */
static void spoil(const char *text, ph_random *random, ph_buffer *spoilt)
{
    static const char *const endings[] = {"",         "= a or b",       "= -99999", "= 1,5",
                                          "= 4 to 2", "= 1; 2",         "x = 1",    "= \"a: b\" 3",
                                          "=",        "= 1\nspeed = 1", "= \"",     "= 9e9"};
    while (*text) {
        size_t length = strcspn(text, "\n");
        bool chosen = ph_random_chance(random, 0.08F);
        ph_buffer_print(spoilt, "%.*s%s\n", (int)(chosen ? strcspn(text, "=]\n") : length), text,
                        chosen ? endings[ph_random_int(random, 0, PH_COUNT(endings) - 1)] : "");
        text += length + (text[length] != '\0');
    }
}

TEST(the_errors_of_spoilt_modes_are_all_chinese_with_no_path)
{
    desk d = open_in(PH_CHINESE);
    ph_random random = ph_random_seeded(1);
    ph_buffer text = {0};
    ph_buffer errors = {0};
    int lines = 0;
    for (const ph_game *const *game = playhouse_program.games; *game; game++) {
        const ph_schema *const schemas[] = {(*game)->schema, NULL};
        for (const ph_asset *mode = (*game)->assets; mode->path; mode++) {
            for (int i = 0; i < 4 && strncmp(mode->path, "modes/", 6) == 0; i++) {
                ph_buffer_clear(&text);
                ph_buffer_clear(&errors);
                spoil(mode->bytes, &random, &text);
                ph_rules_free(ph_rules_parse(schemas, "C:/my folder/a.ini", text.chars,
                                             (size_t)text.length, &errors));
                for (char *line = strtok(errors.chars, "\n"); line;
                     line = strtok(NULL, "\n"), lines++) {
                    const char *chinese = ph_tr_errors(d.ui, line);
                    /* A quote inside a quotation would mislead has_english. */
                    bool plain = !strstr(line, "\"\"") && !strstr(line, "= \"");
                    if (strncmp(chinese, "第 ", 4) != 0 || strstr(chinese, "folder") ||
                        (plain && has_english(chinese)))
                        fail_msg("%s\n%s", line, chinese);
                }
                show(&d);
            }
        }
    }
    assert_true(lines > 300);
    ph_buffer_free(&text);
    ph_buffer_free(&errors);
    ph_ui_destroy(d.ui);
}

TEST(a_player_gets_every_line_and_their_own_words_unchanged)
{
    static const char errors[] =
        "/home/a b/x.ini:7: size: \"a or b: c\" is not a number from 1 to 4\n"
        "/home/a b/x.ini:12: a game's own message\n";
    desk d = open_in(PH_ENGLISH);
    assert_string_equal(
        ph_tr_errors(d.ui, errors),
        "Line 7: size: \"a or b: c\" is not a number from 1 to 4\nLine 12: a game's own message");
    ph_buffer missing = {0};
    assert_null(ph_rules_load(NULL, "/no such/x.ini", &missing));
    assert_string_equal(
        ph_tr_errors(d.ui, missing.chars),
        "The file could not be opened. Check that it is still there, then try again.");
    d.pass.language = PH_CHINESE;
    show(&d);
    assert_string_equal(
        ph_tr_errors(d.ui, errors),
        "第 7 行：size：\"a or b: c\" 不对：请填写数字（1 到 4）\n第 12 行：a game's own message");
    assert_string_equal(ph_tr_errors(d.ui, missing.chars),
                        "无法打开这个文件。请确认文件还在，然后再试一次。");
    assert_string_equal(ph_tr_errors(d.ui, "the name is empty"), "名字不能为空");
    ph_buffer_free(&missing);
    ph_ui_destroy(d.ui);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_in_the_source_has_its_chinese),
        cmocka_unit_test(the_errors_of_spoilt_modes_are_all_chinese_with_no_path),
        cmocka_unit_test(a_player_gets_every_line_and_their_own_words_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
