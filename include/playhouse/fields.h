/* Field tables: a struct's members, described once. The same table reads, checks, prints,
 * documents and edits them.
 *
 *     typedef struct { float speed; ph_color color; } disc;
 *     static const ph_field disc_fields[] = {
 *         PH_FIELD(disc, speed, PH_FLOAT, .min = 1, .max = 40, .initial = "6",
 *                  .help = "Units a second."),
 *         PH_FIELD(disc, color, PH_COLOR, .initial = "#ffffff", .help = "The body's colour."),
 *         {0}};
 */
#ifndef PLAYHOUSE_FIELDS_H
#define PLAYHOUSE_FIELDS_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

enum { PH_NAME_SIZE = 128, PH_MAX_SHARES = 16 };

typedef enum ph_field_type {
    PH_BOOL,   /* bool          yes */
    PH_INT,    /* int           10 */
    PH_FLOAT,  /* float         1.35 */
    PH_RANGE,  /* ph_range      0 to 4, or one number */
    PH_VEC3,   /* ph_vec3       1 0 -2 */
    PH_COLOR,  /* ph_color      #ff8800 */
    PH_CHOICE, /* int or enum   one of `choices`, stored as its index */
    PH_TEXT,   /* char[]        any text that fits */
    PH_SHARES  /* ph_shares     white 38, grey 62 */
} ph_field_type;

typedef struct ph_range {
    float low, high;
} ph_range;

/* A weighted random choice among the named sections that the field `refers` to. A "share" is one
 * name with its weight. It may be empty only if the field's initial value is "". Otherwise its
 * weights add up to more than 0. With `.min = 1, .max = 1` it is a plain list of names, and no
 * weights are shown. */
typedef struct ph_shares {
    int count;
    struct ph_share {
        int index; /* in that section's list */
        float weight;
    } items[PH_MAX_SHARES];
} ph_shares;

/* A table is an array of these that ends with {0}. */
typedef struct ph_field {
    const char *key;
    ph_field_type type;
    size_t offset, size;
    double min, max;            /* of every number; both 0: no limits; only min: no upper limit */
    const char *initial;        /* the default, as text; NULL: the key is required */
    const char *const *choices; /* PH_CHOICE; ends with NULL */
    const char *refers;         /* PH_SHARES: the name of a section */
    const char *help;           /* one English sentence */
} ph_field;

/* The member's name is the key. */
#define PH_FIELD(owner, member, ...)                                                             \
    {                                                                                            \
        .key = #member, .offset = offsetof(owner, member), .size = sizeof(((owner *)0)->member), \
        .type = __VA_ARGS__                                                                      \
    }

static inline bool ph_field_has_weights(const ph_field *field)
{
    return field->min != 1 || field->max != 1;
}

/* Picks a share by weight, given a random `roll` from 0 to 1. Returns its `index`, or -1 if
 * there are no shares. */
int ph_shares_choose(const ph_shares *shares, float roll);

/* ---- One value. Nothing here depends on the locale or the machine. ---- */

/* The names that shares refer to, `stride` bytes apart. Other types of field take NULL. */
typedef struct ph_names {
    const char *first;
    size_t stride;
    int count;
    const char **sorted; /* optional: the same names, ordered by ph_compare_names */
} ph_names;

/* Like strcmp, but ignores letter case and full-width forms, and treats space, - and _ alike. */
int ph_compare_names(const char *a, const char *b);

static inline void *ph_field_in(const ph_field *field, const void *object)
{
    return (char *)object + field->offset;
}
/* The bounds of each number in the field's value. */
void ph_field_bounds(const ph_field *field, double *low, double *high);

/* Sets the member from text, as after `key =` in a file. On failure the member does not change. */
bool ph_field_read(const ph_field *field, void *object, const char *text, const ph_names *names,
                   ph_error *error);
/* Whether the member holds a value that ph_field_read could have given it. */
bool ph_field_check(const ph_field *field, const void *object, const ph_names *names,
                    ph_error *error);
/* Adds the shortest text that reads back as the same value. */
void ph_field_print(const ph_field *field, const void *object, const ph_names *names,
                    ph_buffer *text);
/* Adds what the field takes, such as "a number from 1 to 40". */
void ph_field_describe(const ph_field *field, ph_buffer *text);

/* Read and print one float. */
bool ph_number_read(const char *text, float *number, ph_error *error);
void ph_number_print(float number, ph_buffer *text);

/* ---- One struct without shares, as lines of `key = value` ---- */

/* Gives every field of `object` its initial value, or zero if it has none. Shares are emptied. */
void ph_fields_reset(const ph_field *fields, void *object);
/* Sets the members whose lines are valid, and leaves the others as they were. If there are errors,
 * adds a line "FILE:LINE: cause" to `errors` for each, and returns false. */
bool ph_fields_read(const ph_field *fields, void *object, const char *file, const char *text,
                    size_t size, ph_buffer *errors);
/* Adds every member; `commented` explains each. */
void ph_fields_print(const ph_field *fields, const void *object, bool commented, ph_buffer *text);

#endif
