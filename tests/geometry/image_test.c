/* Tests of painting and decoding textures. */
#include "stage/files/files.h"
#include "support/check.h"

#include <stdlib.h>

static const char path[] = SOURCE_DIR "/tests/geometry/two_pixels.png";

static ph_color halves(float u, float v) { return u > 0.5F && v < 0.5F ? PH_RGB(0x102030) : 0; }

TEST(pictures_are_painted_or_decoded_from_the_top)
{
    ph_image image;
    assert_true(ph_image_make(&(ph_texture){halves, 2}, &image, NULL));
    assert_memory_equal(image.pixels, "\0\0\0\0\x10\x20\x30\xFF\0\0\0\0\0\0\0\0", 16);
    free(image.pixels);
    assert_true(ph_image_make(&(ph_texture){.file = path}, &image, NULL));
    assert_true(image.width == 1 && image.height == 2);
    assert_memory_equal(image.pixels, "\xFF\0\0\xFF\0\0\xFF\x80", 8);
    free(image.pixels);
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

/* upright.jpg is 16 by 8 pixels, and only its top left quarter is white. */
TEST(a_jpeg_is_turned_as_its_exif_data_says)
{
    static const int white_corner[] = {0, 0, 1, 3, 2, 0, 1, 3, 2, 0}; /* 1 is right, 2 is down */
    char big[] = "\xFF\xE1\0\x22"
                 "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0?\0\0\0\0\0\0";
    char little[] = "\xFF\xE1\0\x22"
                    "Exif\0\0II*\0\x08\0\0\0\1\0\x12\1\3\0\1\0\0\0?\0\0\0\0\0\0\0";
    ph_buffer plain = {0};
    assert_true(ph_buffer_read(&plain, SOURCE_DIR "/tests/geometry/upright.jpg", 1000, NULL));
    for (int i = 0; i < 2 * PH_COUNT(white_corner); i++) {
        int orientation = i / 2;
        big[29] = little[28] = (char)orientation;
        ph_buffer file = {0};
        ph_buffer_add(&file, plain.chars, 20);
        ph_buffer_add(&file, i % 2 ? big : little, sizeof big - 1);
        ph_buffer_add(&file, plain.chars + 20, (size_t)plain.length - 20);
        const ph_asset assets[] = {{"a.jpg", file.chars, (size_t)file.length}, {0}};
        ph_image image;
        assert_true(ph_image_make(&(ph_texture){.file = "a.jpg", .assets = assets}, &image, NULL));
        assert_int_equal(image.width, orientation >= 5 && orientation <= 8 ? 8 : 16);
        for (int corner = 0; corner < 4; corner++) {
            int at = corner / 2 * (image.height - 1) * image.width + corner % 2 * (image.width - 1);
            assert_int_equal(image.pixels[4 * at] > 128, corner == white_corner[orientation]);
        }
        free(image.pixels);
        ph_buffer_free(&file);
    }
    ph_buffer_free(&plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pictures_are_painted_or_decoded_from_the_top),
        cmocka_unit_test(a_picture_that_cannot_be_used_says_why),
        cmocka_unit_test(a_jpeg_is_turned_as_its_exif_data_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
