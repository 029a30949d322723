/* Launches discs on request, with no rounds and no score. */
#include "ufo/preview.h"

#include "ufo/moves.h"
#include "ufo/view/display.h"
#include "ufo/view/props.h"

/* The latest trial. The next one clears the sky, so that nothing is left pointing here. */
typedef struct preview {
    ufo_launch launches[UFO_MOST_FLYING];
    /* Copies, since the rules may be edited while discs fly. */
    ufo_disc kinds[UFO_MOST_KINDS];
    ufo_scoring scoring;
    int count, launched;
    ph_running timer;
    ph_node close_up;
} preview;

static const ph_service preview_service = {.size = sizeof(preview)};

static void launch_next(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    preview *shown = user;
    const ufo_launch *launch = &shown->launches[shown->launched++];
    ufo_launch_disc(ufo_discs_of(scene), launch, shown->launched);
}

static void show_trial(ph_scene *scene, const ufo_rules *rules, const ufo_ruler *ruler)
{
    preview *shown = ph_service_of(scene, &preview_service);
    ph_cancel(scene, shown->timer);
    ufo_clear_discs(ufo_discs_of(scene));
    ufo_trial trial = ufo_draw_trial(ruler, ph_scene_random(scene));
    ufo_rules copy = *rules;
    copy.discs.items =
        memcpy(shown->kinds, rules->discs.items, (size_t)rules->discs.count * sizeof(ufo_disc));
    shown->scoring = rules->scoring;
    for (int i = 0; i < trial.discs; i++)
        shown->launches[i] = ufo_draw_launch(&copy, &trial, ph_scene_random(scene));
    shown->count = trial.discs;
    shown->launched = 0;
    shown->timer =
        ph_run(scene, PH_NO_NODE,
               PH_REPEAT(trial.discs, ph_call(launch_next, shown), ph_delay(ruler->stagger)));
}

/* Shows one disc of the first ruler whose shares at `offset` hold the item, with that item alone in
 * them. If no ruler has it, the first ruler is used. */
static void show_alone(ph_scene *scene, const ufo_rules *rules, size_t offset, int item)
{
    ufo_ruler ruler = rules->rulers.items[0];
    for (int i = rules->rulers.count - 1; i >= 0; i--) {
        const ph_shares *shares = (const void *)((const char *)&rules->rulers.items[i] + offset);
        for (int share = 0; share < shares->count; share++)
            if (shares->items[share].index == item)
                ruler = rules->rulers.items[i];
    }
    memcpy((char *)&ruler + offset, &(ph_shares){1, {{item, 1}}}, sizeof(ph_shares));
    ruler.volley = (ph_range){1, 1};
    if (offset == offsetof(ufo_ruler, discs)) {
        ruler.flight = 0;
        ruler.size = ruler.speed = (ph_range){1, 1};
    }
    show_trial(scene, rules, &ruler);
}

void ufo_preview_field(ph_scene *scene, const ufo_rules *rules)
{
    ufo_set_field(ufo_display_of(scene)->discs, rules);
    ufo_open_behaviours(scene);
}

void ufo_preview_disc(ph_scene *scene, const ufo_rules *rules, int disc)
{
    show_alone(scene, rules, offsetof(ufo_ruler, discs), disc);
}

void ufo_preview_launcher(ph_scene *scene, const ufo_rules *rules, int launcher)
{
    show_alone(scene, rules, offsetof(ufo_ruler, launchers), launcher);
}

void ufo_preview_trial(ph_scene *scene, const ufo_rules *rules, int ruler)
{
    show_trial(scene, rules, &rules->rulers.items[ruler]);
}

void ufo_preview_round(ph_scene *scene, const ufo_rules *rules, int round)
{
    float roll = ph_random_float(ph_scene_random(scene), 0, 1);
    ufo_preview_trial(scene, rules, ph_shares_choose(&rules->rounds.items[round].ruler, roll));
}

void ufo_preview_close_up(ph_scene *scene, const ufo_disc *disc, ph_vec2 place, float width)
{
    preview *shown = ph_service_of(scene, &preview_service);
    if (ph_exists(scene, shown->close_up))
        ph_remove(scene, shown->close_up);
    if (disc)
        shown->close_up = ufo_show_prop(ufo_discs_of(scene), disc, place, width);
}

bool ufo_preview_idle(ph_scene *scene)
{
    const preview *shown = ph_service_of(scene, &preview_service);
    return shown->launched == shown->count && ufo_flying(ufo_discs_of(scene)) == 0;
}

static void on_blow(const ufo_flyer *flyer, ufo_blow blow, void *scene)
{
    const preview *shown = ph_service_of(scene, &preview_service);
    ph_publish(
        scene, &ufo_shot_fired,
        &(ufo_shot){flyer, .points = ufo_worth(&shown->scoring, &flyer->launch), .blow = blow});
}

void ufo_preview_click(ph_scene *scene, const ph_click *click)
{
    const ufo_display *display = ufo_display_of(scene);
    bool open_side;
    ufo_flyer *flyer = ufo_disc_under(display, click, &open_side);
    if (flyer)
        ufo_strike(display->discs, flyer, open_side, on_blow, scene);
    else
        ph_publish(scene, &ufo_shot_fired,
                   &(ufo_shot){.aim = ufo_aim_of(&display->layout, click->ray)});
}
