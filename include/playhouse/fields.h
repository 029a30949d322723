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

/* A weighted choice among the named sections that the field `refers` to. */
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
    double min, max;            /* for every number in the value */
    const char *initial;        /* the value, as text, where none is given; NULL: one must be */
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

/* Gives every field of `object` its initial value. */
void ph_fields_reset(const ph_field *fields, void *object);

/* The share that `roll`, from 0 up to 1, falls on; returns its `index`. */
int ph_shares_choose(const ph_shares *shares, float roll);

#endif
