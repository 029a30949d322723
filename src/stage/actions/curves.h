/* The evaluator: the formula of every ease and every kind of motion. motion.c calls it for one
 * motion, and batch.c in loops that become SIMD code, so both get the same bits. */
#ifndef PLAYHOUSE_STAGE_ACTIONS_CURVES_H
#define PLAYHOUSE_STAGE_ACTIONS_CURVES_H

#include "core/maths_inline.h"
#include "motion.h"

/* All that a formula reads. `floats` begin with the start of the motion and then its end or, for a
 * throw and a relative turn, the vector of the recipe. */
typedef struct ph_curve {
    float floats[10];
    double doubles[4];
} ph_curve;

/* Where the rest is, in `floats` and in `doubles`. */
enum { PH_JUMP_HEIGHT = 6, PH_THROW_GRAVITY = 6, PH_TURN_ANGLE = 8, PH_THROW_SECONDS = 0 };
enum { PH_ARC_PITCH = 6, PH_ARC_STEEPEST, PH_ARC_COSINE, PH_ARC_SINE };
enum { PH_ARC_KNEE, PH_ARC_INNER, PH_ARC_WHOLE, PH_ARC_SWING };

/* The steepest pitch of the recipe's arc, in degrees. */
static inline float ph_arc_steepest(const ph_action *recipe)
{
    return ph_min(fabsf(recipe->pitch), recipe->max_pitch > 0 ? recipe->max_pitch : INFINITY);
}

/* Fills in the curve, and returns its formula. */
ph_formula ph_curve_of(const ph_motion *motion, ph_curve *curve);

PH_INLINE float ph_ease_at(ph_ease ease, float t)
{
    float left = 1 - t;
    float y = t;
    if (ease == PH_EASE_IN || ease == PH_EASE_OUT) {
        y = ease == PH_EASE_IN ? t - t * left : t + t * left;
    } else if (ease == PH_EASE_IN_OUT) {
        y = t + (t - 0.5F) * (1 - 2 * fabsf(t - 0.5F));
    } else if (ease == PH_EASE_SINE) {
        double x = PH_PI * t + PH_PI_DOUBLE / 2; /* its sine is the cosine of pi t */
        y = (1 - (float)ph_sine_series(x > PH_PI_DOUBLE ? x - 2 * PH_PI_DOUBLE : x)) / 2;
    } else if (ease == PH_EASE_BACK) {
        y = 1 + left * left * (1.7F - 2.7F * left); /* overshoots by a tenth */
    } else if (ease == PH_EASE_ELASTIC) {
        y = 1 - ph_inline_exp(-6.5F * t) * ph_inline_cos(6.5F * PH_PI * t);
    } else if (ease == PH_EASE_BOUNCE) {
        /* A fall and three hops, each half as long as the one before. */
        float x = t * 2.75F;
        float half = x > 2.5F ? 0.125F : x > 2 ? 0.25F : x > 1 ? 0.5F : 1;
        float from_peak = x - (3 - 3 * half);
        y = 1 - half * half + from_peak * from_peak;
    }
    return t >= 1 ? 1 : t > 0 ? y : 0;
}

PH_INLINE ph_vec3 ph_thrown(ph_vec3 from, ph_vec3 velocity, float gravity, double seconds)
{
    return ph_v3((float)(from.x + velocity.x * seconds),
                 (float)(from.y + (velocity.y - gravity * seconds / 2) * seconds),
                 (float)(from.z + velocity.z * seconds));
}

/* An arc heads for its target, pitched up by an angle a = k r, where r is the fraction of the
 * distance that is left. Flying a length ds lowers r by cos(a) ds, and swings the line to the
 * target by sin(a) ds / r. So the length left is the integral of 1 / cos(a) over r, and the swing
 * left is that of tan(a) / r. Above r = KNEE the angle is at its limit, and both are simpler. INNER
 * and WHOLE are the lengths from the knee and from the start, and SWING is the whole swing. */
PH_INLINE double ph_arc_swing_left(const ph_curve *c, double r)
{
    /* tan(x) / x is 8 / (pi^2 - 4 x^2), which integrates exactly, plus a small series. */
    double x = fabsf(c->floats[PH_ARC_PITCH]) * r;
    x = x < c->floats[PH_ARC_STEEPEST] ? x : c->floats[PH_ARC_STEEPEST];
    double swing =
        2 / PH_PI_DOUBLE * ph_inline_log((PH_PI_DOUBLE + 2 * x) / (PH_PI_DOUBLE - 2 * x)) +
        x * (0.18943053 + x * x * (0.00160741 + x * x * 0.00003850));
    double knee = c->doubles[PH_ARC_KNEE];
    double slope = (double)c->floats[PH_ARC_SINE] / c->floats[PH_ARC_COSINE];
    return r > knee ? swing + slope * ph_inline_log(r / knee) : swing;
}

PH_INLINE ph_vec3 ph_arc_at(const ph_curve *c, ph_vec3 from, ph_vec3 to, float t)
{
    double k = fabsf(c->floats[PH_ARC_PITCH]);
    double left = c->doubles[PH_ARC_WHOLE] * (1 - ph_clamp(t, 0, 1));
    double outside = left - c->doubles[PH_ARC_INNER];
    float grown = ph_inline_exp((float)(k * left));
    double r = outside < 0 ? 2 * ph_inline_atan2(grown - 1, grown + 1) / k
                           : c->doubles[PH_ARC_KNEE] + outside * c->floats[PH_ARC_COSINE];
    float swung = copysignf((float)(c->doubles[PH_ARC_SWING] - ph_arc_swing_left(c, r)),
                            c->floats[PH_ARC_PITCH]);
    ph_vec3 ahead = ph_sub(to, from);
    bool vertical = ahead.x == 0 && ahead.z == 0;
    ph_vec3 side = vertical ? ph_v3(1, 0, 0) : ph_normalize(ph_v3(-ahead.z, 0, ahead.x));
    ph_vec3 away = ph_sub(ph_times(ph_cross(side, ahead), ph_inline_sin(swung)),
                          ph_times(ahead, ph_inline_cos(swung)));
    return ph_add(to, ph_times(away, (float)r));
}

/* As in ph_quat_mix. No ease goes far enough past 0 or 1 to take the angle past pi. */
PH_INLINE float ph_slerp_weight(float angle, float t)
{
    return angle > 0 ? (float)ph_sine_series(t * angle) : t;
}

/* The value at the eased fraction `t` of the way. */
PH_INLINE void ph_curve_at(ph_formula formula, const ph_curve *c, float t, ph_property_value *value)
{
    const float *f = c->floats;
    ph_quat a = {f[0], f[1], f[2], f[3]};
    ph_quat b = {f[4], f[5], f[6], f[7]};
    ph_vec3 from = {f[0], f[1], f[2]};
    ph_vec3 to = {f[3], f[4], f[5]};
    ph_vec3 line = ph_mix(from, to, t);
    if (formula == PH_CURVE_TURN_TO)
        value->rotation = ph_quat_blend(a, ph_slerp_weight(f[PH_TURN_ANGLE], 1 - t), b,
                                        ph_slerp_weight(f[PH_TURN_ANGLE], t));
    else if (formula == PH_CURVE_TURN_BY)
        value->rotation = ph_inline_quat_mul(a, ph_inline_euler(ph_times(ph_v3(b.x, b.y, b.z), t)));
    else if (formula == PH_CURVE_THROW)
        value->vector = ph_thrown(from, to, f[PH_THROW_GRAVITY], t * c->doubles[PH_THROW_SECONDS]);
    else if (formula == PH_CURVE_ARC)
        value->vector = ph_arc_at(c, from, to, t);
    else if (formula == PH_CURVE_NUMBER)
        value->number = ph_lerp(f[0], f[1], t);
    else if (formula == PH_CURVE_TINT)
        value->color = ph_mix_channels(a, b, t);
    else if (formula == PH_CURVE_JUMP)
        value->vector = ph_v3(line.x, line.y + f[PH_JUMP_HEIGHT] * 4 * t * (1 - t), line.z);
    else
        value->vector = line;
}

#endif
