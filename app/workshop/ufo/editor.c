/* Launches discs by the rules that are being edited, and finds scores that cannot be reached. */
#include "workshop/ufo/editor.h"

#include "ufo/model/highest.h"
#include "ufo/preview.h"
#include "ufo/ufo.h"
#include "workshop/problems.h"

/* In ticks. After an edit, the launch waits for the slider to stop. */
enum { LAUNCH_AFTER_EDIT = 15, LAUNCH_AFTER_LAST = 20 };

static void fit(workshop *self)
{
    workshop_ufo_preview *preview = self->preview;
    const ufo_rules *rules = self->draft.rules->values;
    ufo_preview_field(self->scene, rules);
    ph_camera camera = *ph_scene_camera(self->scene);
    camera.covered = self->covered;
    ph_cut_to(self->scene, camera);
    const ufo_disc *disc =
        workshop_shows(self, "disc") ? &rules->discs.items[workshop_place(self).index] : NULL;
    ufo_preview_close_up(self->scene, disc, ph_v2(0, 0.55F), 0.36F);
    preview->launch_in = LAUNCH_AFTER_EDIT;
    preview->guides.dot_count = 0;
}

static void launch(workshop *self)
{
    const ufo_rules *rules = self->draft.rules->values;
    int index = workshop_place(self).index;
    if (workshop_shows(self, "disc"))
        ufo_preview_disc(self->scene, rules, index);
    else if (workshop_shows(self, "launcher"))
        ufo_preview_launcher(self->scene, rules, index);
    else if (workshop_shows(self, "ruler"))
        ufo_preview_trial(self->scene, rules, index);
    else
        ufo_preview_round(self->scene, rules, self->section ? index : rules->play.first_round - 1);
}

/* Launches the next disc once the last has gone. */
static void tick(workshop *self)
{
    workshop_ufo_preview *preview = self->preview;
    if (self->draft.error_count > 0)
        return;
    if (preview->launch_in == 0)
        guides_follow(&preview->guides, self->scene);
    if (preview->launch_in > 0 && --preview->launch_in == 0)
        launch(self);
    else if (preview->launch_in == 0 && ufo_preview_idle(self->scene))
        preview->launch_in = LAUNCH_AFTER_LAST;
}

static workshop_unreachable find_unreachable(const ufo_rules *rules)
{
    int last = rules->rounds.count - 1;
    int highest = 0;
    for (int round = rules->play.first_round - 1; round <= last; round++) {
        int needed = rules->rounds.items[round].pass_mark;
        /* The highest score never falls, so a long game seldom has to work it out again. */
        if (needed > highest)
            highest = ufo_highest_score(rules, round);
        if (needed > highest)
            return (workshop_unreachable){needed, highest, round};
    }
    highest = ufo_highest_score(rules, last);
    if (rules->play.win_score > highest)
        return (workshop_unreachable){rules->play.win_score, highest, -1};
    return (workshop_unreachable){0};
}

static bool unreachable_note(workshop *self, ph_ui *ui, ph_box box)
{
    workshop_unreachable score = ((workshop_ufo_preview *)self->preview)->unreachable;
    if (score.needed == 0)
        return false;
    bool is_pass_mark = score.round >= 0;
    const char *text =
        ph_trf(ui, is_pass_mark ? "workshop.unreachable.round" : "workshop.unreachable.game",
               ph_print(ui, "%d", score.needed), ph_print(ui, "%d", score.highest),
               ph_print(ui, "%d", score.round + 1));
    const ph_section *section =
        ph_schema_section(self->draft.rules->schema, is_pass_mark ? "round" : "play");
    if (workshop_note(ui, "unreachable", box, PH_GOLD, ph_tr(ui, "workshop.unreachable"), text))
        workshop_go_to(self, (draft_place){section, score.round});
    return true;
}

static void refresh(workshop *self, bool moved)
{
    workshop_ufo_preview *preview = self->preview;
    if (moved)
        preview->guides = (guides){0};
    if (self->draft.error_count == 0)
        preview->unreachable = find_unreachable(self->draft.rules->values);
    fit(self);
}

static void paint(workshop *self, ph_ui *ui)
{
    const ufo_rules *rules = self->draft.rules->values;
    guides_paint(&((workshop_ufo_preview *)self->preview)->guides, ui,
                 workshop_shows(self, "launcher")
                     ? &rules->launchers.items[workshop_place(self).index]
                     : NULL);
}

/* Stage 19 has most of the behaviours. */
static const char *const modes[] = {"campaign", "classic",     "arcade", "practice",
                                    "daily",    "invasion-19", NULL};

const workshop_game workshop_ufo = {&ufo_game,
                                    "workshop",
                                    sizeof(workshop_ufo_preview),
                                    modes,
                                    .refresh = refresh,
                                    .fit = fit,
                                    .tick = tick,
                                    .paint = paint,
                                    .note = unreachable_note,
                                    .click = ufo_preview_click};
