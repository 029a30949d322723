#include "stage/files/files.h"
#include "support/check.h"

#include <stdlib.h>

static const char path[] = SOURCE_DIR "/tests/geometry/two_pixels.png";

static ph_color halves(float u, float v) { return u > 0.5F && v < 0.5F ? PH_RGB(0x102030) : 0; }

TEST(pictures_are_painted_or_decoded_from_the_top)
{
    ph_picture picture;
    assert_true(ph_picture_make(&(ph_texture){halves, 2}, &picture, NULL));
    assert_memory_equal(picture.pixels, "\0\0\0\0\x10\x20\x30\xFF\0\0\0\0\0\0\0\0", 16);
    free(picture.pixels);
    assert_true(ph_picture_make(&(ph_texture){.file = path}, &picture, NULL));
    assert_true(picture.width == 1 && picture.height == 2);
    assert_memory_equal(picture.pixels, "\xFF\0\0\xFF\0\0\xFF\x80", 8);
    free(picture.pixels);
}

TEST(a_picture_that_cannot_be_used_says_why)
{
    ph_buffer file = {0};
    ph_error error;
    assert_true(ph_buffer_read(&file, path, 1000, &error));
    const ph_asset assets[] = {{"whole.png", file.chars, (size_t)file.length},
                               {"cut.png", file.chars, 45},
                               {"text.png", "hello", 5},
                               {0}};
    assert_true(ph_load_texture(&(ph_texture){.file = "whole.png", .assets = assets}, &error));
    assert_false(ph_load_texture(&(ph_texture){.file = "cut.png", .assets = assets}, &error));
    assert_contains(error.message, "cut.png: the image is damaged");
    assert_false(ph_load_texture(&(ph_texture){.file = "text.png", .assets = assets}, &error));
    assert_contains(error.message, "text.png: not a PNG");
    file.chars[18] = 0x10; /* in the width */
    assert_false(ph_load_texture(&(ph_texture){.file = "whole.png", .assets = assets}, &error));
    assert_contains(error.message, "4097 by 2 pixels, and the limit is 4096");
    ph_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_are_painted_or_decoded_from_the_top),
        cmocka_unit_test(a_picture_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
