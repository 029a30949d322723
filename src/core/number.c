/* Numbers to and from text. The C library does the rounding, but is never shown or trusted with a
 * decimal point, which is all that a locale changes. */
#include "core/span.h"
#include "core/value.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 100, MOST_EXPONENT = 9999 };

static bool take_minus(ph_span *span) { return !ph_take_if(span, '+') && ph_take_if(span, '-'); }

static int take_exponent(ph_span *span)
{
    ph_span rest = *span;
    if (!ph_take_if(&rest, 'e'))
        return 0;
    bool negative = take_minus(&rest);
    int exponent = 0;
    for (; ph_is_digit(ph_peek(rest)); *span = rest)
        exponent = ph_min_int(exponent * 10 + ph_take_next(&rest) - '0', MOST_EXPONENT);
    return negative ? -exponent : exponent;
}

bool ph_take_number(ph_span *span, double *number, float *rounded)
{
    ph_span rest = *span;
    bool negative = take_minus(&rest);
    char digits[MOST_DIGITS + 16];
    int count = 0;
    int point = -1;
    for (;;) {
        ph_span next = rest;
        int character = ph_take_next(&next);
        if (ph_is_digit(character) && count == MOST_DIGITS)
            return false;
        if (ph_is_digit(character))
            digits[count++] = (char)character;
        else if (character == '.' && point < 0 && ph_peek(next) != '.')
            point = count;
        else
            break;
        rest = next;
    }
    if (count == 0)
        return false;
    int exponent = take_exponent(&rest) - (point < 0 ? 0 : count - point);
    digits[count] = '\0';
    if (exponent != 0)
        snprintf(digits + count, sizeof digits - (size_t)count, "e%d", exponent);
    *number = strtod(digits, NULL);
    *rounded = strtof(digits, NULL);
    /* A number too small for a float is not passed off as 0. */
    if (*rounded == 0 && ph_is_digit(digits[strspn(digits, "0")]))
        return false;
    if (negative) {
        /* A subtraction, unlike a negation, never makes -0. */
        *number = 0 - *number;
        *rounded = 0 - *rounded;
    }
    *span = rest;
    return true;
}

bool ph_number_read(const char *text, float *number, ph_error *error)
{
    static const ph_field any = {.type = PH_FLOAT, .size = sizeof(float)};
    return ph_field_read(&any, number, text, NULL, error);
}

/* The fewest digits that read back as `number`; returns how many come before the point. */
static int shortest_digits(float number, char digits[FLT_DECIMAL_DIG + 1])
{
    for (int count = 1;; count++) {
        char text[48];
        snprintf(text, sizeof text, "%.*e", count - 1, (double)number);
        const char *e = strrchr(text, 'e');
        int whole = (int)strtol(e + 1, NULL, 10) + 1;
        digits[0] = text[0];
        memcpy(digits + 1, e - (count - 1), (size_t)count - 1);
        digits[count] = '\0';
        snprintf(text, sizeof text, "%se%d", digits, whole - count);
        if (count == FLT_DECIMAL_DIG || strtof(text, NULL) == number)
            return whole;
    }
}

void ph_number_print(float number, ph_buffer *text)
{
    if (!isfinite(number)) {
        ph_buffer_print(text, "%s", isnan(number) ? "nan" : number < 0 ? "-inf" : "inf");
        return;
    }
    if (fabsf(number) < 1e7F && number == floorf(number)) {
        ph_buffer_print(text, "%d", (int)number);
        return;
    }
    static const char zeros[] = "000000000000";
    const char *sign = number < 0 ? "-" : "";
    char digits[FLT_DECIMAL_DIG + 1];
    int whole = shortest_digits(fabsf(number), digits);
    int count = (int)strlen(digits);
    if (whole < -6 || whole > 12)
        ph_buffer_print(text, "%s%c%s%se%d", sign, digits[0], count > 1 ? "." : "", digits + 1,
                        whole - 1);
    else if (whole <= 0)
        ph_buffer_print(text, "%s0.%.*s%s", sign, -whole, zeros, digits);
    else if (whole >= count)
        ph_buffer_print(text, "%s%s%.*s", sign, digits, whole - count, zeros);
    else
        ph_buffer_print(text, "%s%.*s.%s", sign, whole, digits, digits + whole);
}
