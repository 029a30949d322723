/* Particles, floating text and screen shake. The renderer computes their look from their age. */
#include "stage.h"

#include <stdio.h>

enum { MAX_BURSTS = 256, MAX_TEXTS = 48, MAX_PARTICLES = 1000 /* in a burst */ };

static const float shake_seconds = 0.45F; /* for the strongest */

typedef struct effects {
    ph_live_burst bursts[MAX_BURSTS];
    ph_live_text texts[MAX_TEXTS];
    int burst_count, text_count;
    uint32_t emitted;
    double calm_at; /* when the shaking stops */
} effects;

static const ph_service effects_service = {sizeof(effects)};

static const ph_burst defaults[PH_PARTICLE_KINDS] = {
    [PH_DEBRIS] = {.color = PH_WHITE, .count = 20, .speed = 6, .size = 0.16F, .seconds = 1.1F},
    [PH_SPARKS] =
        {.color = PH_RGB(0xFFD873), .count = 16, .speed = 10, .size = 0.1F, .seconds = 0.45F},
    [PH_SMOKE] = {.color = PH_RGB(0xE6E2DA), .count = 6, .speed = 1.2F, .size = 0.8F, .seconds = 1},
    [PH_FLASH] = {.color = PH_RGB(0xFFF4D6), .count = 1, .size = 3, .seconds = 0.25F},
    [PH_SPLASH] =
        {.color = PH_RGB(0xDDF2FF), .count = 16, .speed = 4, .size = 0.12F, .seconds = 0.8F},
    [PH_RIPPLE] = {.color = PH_WHITE, .count = 1, .size = 2.5F, .seconds = 1},
    [PH_CONFETTI] = {.count = 80, .speed = 7, .size = 0.18F, .seconds = 3},
    [PH_GLOW] =
        {.color = PH_RGB(0xFFB347), .count = 16, .speed = 0.4F, .size = 0.5F, .seconds = 1.5F},
    [PH_LIGHTNING] = {.color = PH_RGB(0xA9BCFF), .count = 1, .size = 60, .seconds = 0.5F}};

static double now(const ph_scene *scene) { return ph_seconds(ph_scene_time(scene)); }

/* Drops the bursts that no frame can show any more and, if that makes no room, the oldest. */
static void make_room(effects *all, double earliest_shown)
{
    int kept = 0;
    for (int i = 0; i < all->burst_count; i++)
        if (all->bursts[i].born + all->bursts[i].burst.seconds > earliest_shown)
            all->bursts[kept++] = all->bursts[i];
    if (kept == MAX_BURSTS) {
        kept -= MAX_BURSTS / 8;
        memmove(all->bursts, all->bursts + MAX_BURSTS / 8, (size_t)kept * sizeof *all->bursts);
    }
    all->burst_count = kept;
}

bool ph_complete_burst(ph_scene *scene, const char *caller, ph_burst *burst)
{
    if ((unsigned)burst->kind >= PH_PARTICLE_KINDS)
        return ph_refuse(scene, "%s: %d is not a kind of particle", caller, (int)burst->kind);
    if (burst->count < 0 || burst->count > MAX_PARTICLES)
        return ph_refuse(scene, "%s: a count of %d is not from 0 to %d", caller, burst->count,
                         MAX_PARTICLES);
    ph_vec3 others = {burst->speed, burst->size, burst->seconds};
    if (!ph_is_finite(ph_add(ph_add(burst->position, burst->velocity), others)))
        return ph_refuse(scene, "%s: a number is infinite or NaN", caller);
    const ph_burst *kind = &defaults[burst->kind];
    burst->color = burst->color ? burst->color : kind->color;
    burst->count = burst->count ? burst->count : kind->count;
    burst->speed = ph_positive_or(burst->speed, kind->speed);
    burst->size = ph_positive_or(burst->size, kind->size);
    burst->seconds = ph_positive_or(burst->seconds, kind->seconds);
    return true;
}

void ph_emit(ph_scene *scene, const ph_burst *burst)
{
    if (!PH_GIVEN(scene) || !PH_GIVEN(burst))
        return;
    ph_burst filled = *burst;
    if (!ph_complete_burst(scene, __func__, &filled))
        return;
    effects *all = ph_service_of(scene, &effects_service);
    if (all->burst_count == MAX_BURSTS)
        make_room(all, ph_scene_shown_seconds(scene, 0));
    /* Seeded by a count, so that effects never draw from the simulation's numbers. */
    ph_random random = ph_random_seeded(all->emitted++);
    all->bursts[all->burst_count++] = (ph_live_burst){filled, now(scene), ph_random_bits(&random)};
}

const ph_live_burst *ph_scene_bursts(ph_scene *scene, int *count)
{
    const effects *all = ph_service_of(scene, &effects_service);
    *count = all->burst_count;
    return all->bursts;
}

const ph_effect_hooks *ph_scene_effect_hooks(const ph_scene *scene) { return scene->effect_hooks; }

void ph_float_text(ph_scene *scene, ph_vec3 position, ph_color color, const char *format, ...)
{
    effects *all = ph_service_of(scene, &effects_service);
    if (!all || !PH_GIVEN(format))
        return;
    if (!ph_is_finite(position)) {
        ph_refuse(scene, "ph_float_text: a number is infinite or NaN");
        return;
    }
    if (all->text_count == MAX_TEXTS)
        memmove(all->texts, all->texts + 1, (size_t)--all->text_count * sizeof *all->texts);
    ph_live_text *live = &all->texts[all->text_count++];
    *live = (ph_live_text){.position = position, .color = color ? color : PH_WHITE, now(scene)};

    char text[2 * sizeof live->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ph_format(live->text, sizeof live->text, "%s", text); /* cuts between characters */
}

const ph_live_text *ph_scene_texts(ph_scene *scene, int *count)
{
    const effects *all = ph_service_of(scene, &effects_service);
    *count = all->text_count;
    return all->texts;
}

void ph_shake(ph_scene *scene, float strength)
{
    effects *all = ph_service_of(scene, &effects_service);
    if (all)
        all->calm_at =
            fmax(all->calm_at, now(scene) + shake_seconds * sqrtf(ph_clamp(strength, 0, 1)));
}

ph_vec2 ph_scene_shake(ph_scene *scene, float blend)
{
    const effects *all = ph_service_of(scene, &effects_service);
    float left = (float)(all->calm_at - ph_scene_shown_seconds(scene, blend));
    if (left <= 0 || all->calm_at == 0)
        return ph_v2(0, 0);
    float fraction = ph_min(left / shake_seconds, 1);
    float reach = 0.018F * fraction * fraction;
    return ph_v2(reach * ph_sin(left * 83), reach * ph_cos(left * 67));
}
