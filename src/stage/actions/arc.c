/* The path of something that heads for a target while pitched up by an angle a = k r, where r is
 * the share of the distance still to go. It is solved rather than stepped.
 *
 * Each length ds flown closes r by cos(a) ds, and swings the line to the target by sin(a) ds / r.
 * So the length left is the integral of 1 / cos(a) over r, and the swing left that of tan(a) / r.
 * Beyond the `knee`, where the angle is at its limit, both are simpler still. */
#include "motion.h"

static const double pi = 3.14159265358979323846;
/* Degrees below which an arc is a straight line: the formulas divide by the pitch. */
static const float flat = 0.05F;

typedef struct arc {
    double k, steepest;  /* in radians */
    double knee;         /* the r at which the angle leaves its limit */
    double cosine, sine; /* of `steepest` */
    double inner, whole; /* the length from the knee, and from the start */
} arc;

/* The C library's log differs from one machine to the next. */
static double logarithm(double x)
{
    int doublings = 0;
    double fraction = frexp(x, &doublings);
    double s = (fraction - 1) / (fraction + 1);
    double sum = 0;
    for (int odd = 17; odd > 0; odd -= 2)
        sum = 1.0 / odd + sum * s * s;
    return 2 * s * sum + doublings * 0.69314718055994530942;
}

float ph_arc_steepest(const ph_action *recipe)
{
    float pitch = fabsf(recipe->pitch);
    return recipe->max_pitch > 0 ? ph_min(pitch, recipe->max_pitch) : pitch;
}

static arc arc_of(const ph_action *recipe)
{
    arc a = {ph_radians(fabsf(recipe->pitch)), ph_radians(ph_arc_steepest(recipe))};
    a.knee = a.steepest / a.k;
    a.cosine = ph_cos((float)a.steepest);
    a.sine = ph_sin((float)a.steepest);
    a.inner = logarithm((1 + a.sine) / a.cosine) / a.k;
    a.whole = a.inner + (1 - a.knee) / a.cosine;
    return a;
}

float ph_arc_detour(const ph_action *recipe)
{
    return ph_arc_steepest(recipe) < flat ? 1 : (float)arc_of(recipe).whole;
}

static double swing_left(const arc *a, double r)
{
    /* tan(x) / x is 8 / (pi^2 - 4 x^2), which integrates exactly, plus a gentle series. */
    double x = fmin(a->k * r, a->steepest);
    double swing = 2 / pi * logarithm((pi + 2 * x) / (pi - 2 * x)) +
                   x * (0.18943053 + x * x * (0.00160741 + x * x * 0.00003850));
    return r > a->knee ? swing + a->sine / a->cosine * logarithm(r / a->knee) : swing;
}

ph_vec3 ph_arc_point(const ph_action *recipe, ph_vec3 from, ph_vec3 to, float share)
{
    if (ph_arc_steepest(recipe) < flat)
        return ph_mix(from, to, share);
    arc a = arc_of(recipe);
    double left = a.whole * (1 - ph_clamp(share, 0, 1));
    double r = a.knee + (left - a.inner) * a.cosine;
    if (left < a.inner) {
        float grown = ph_exp((float)(a.k * left));
        r = 2 * ph_atan2(grown - 1, grown + 1) / a.k;
    }
    float swung = copysignf((float)(swing_left(&a, 1) - swing_left(&a, r)), recipe->pitch);

    ph_vec3 ahead = ph_sub(to, from);
    bool vertical = ahead.x == 0 && ahead.z == 0;
    ph_vec3 side = vertical ? ph_v3(1, 0, 0) : ph_normalize(ph_v3(-ahead.z, 0, ahead.x));
    ph_vec3 up = ph_cross(side, ahead);
    ph_vec3 away = ph_sub(ph_times(up, ph_sin(swung)), ph_times(ahead, ph_cos(swung)));
    return ph_add(to, ph_times(away, (float)r));
}
