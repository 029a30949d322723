/* Moves between items, records edits, and keeps the preview up to date. */
#include "workshop/editor.h"

#include "ufo/model/highest.h"
#include "ufo/preview.h"

/* In ticks. After an edit, the launch waits for the slider to stop. */
enum { LAUNCH_AFTER_EDIT = 15, LAUNCH_AFTER_LAST = 20 };

draft_place workshop_place(const workshop *self)
{
    const ph_section *sections = self->draft.rules->schema->sections;
    return (draft_place){self->section,
                         self->section ? self->indexes[self->section - sections] : 0};
}

bool workshop_shows(const workshop *self, const char *section)
{
    return self->section && ph_same(self->section->name, section);
}

static void refresh_preview(workshop *self)
{
    const ufo_rules *rules = self->draft.rules->values;
    ufo_preview_field(self->scene, rules);
    ph_camera camera = *ph_scene_camera(self->scene);
    camera.covered = self->covered;
    ph_cut_to(self->scene, camera);
    const ufo_disc *disc =
        workshop_shows(self, "disc") ? &rules->discs.items[workshop_place(self).index] : NULL;
    ufo_preview_close_up(self->scene, disc, ph_v2(0, 0.55F), 0.36F);
    self->launch_in = LAUNCH_AFTER_EDIT;
    self->guides.dot_count = 0;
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

void workshop_run_preview(workshop *self)
{
    if (self->draft.error_count > 0)
        return;
    if (self->launch_in == 0)
        guides_follow(&self->guides, self->scene);
    if (self->launch_in > 0 && --self->launch_in == 0)
        launch(self);
    else if (self->launch_in == 0 && ufo_preview_idle(self->scene))
        self->launch_in = LAUNCH_AFTER_LAST;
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

static void refresh(workshop *self)
{
    if (self->draft.error_count == 0)
        self->unreachable = find_unreachable(self->draft.rules->values);
    refresh_preview(self);
}

void workshop_go_to(workshop *self, draft_place place)
{
    const ph_rules *rules = self->draft.rules;
    self->section = place.section && place.section->item_size ? place.section : NULL;
    if (self->section) {
        int last = ph_rules_count(rules, self->section) - 1;
        self->indexes[self->section - rules->schema->sections] = place.index > last ? last
                                                                 : place.index < 0  ? 0
                                                                                    : place.index;
    }
    self->listing = false;
    self->inspector = (ph_inspector){0};
    self->guides = (guides){0};
    refresh(self);
}

void workshop_edited(workshop *self, const void *member)
{
    draft_commit(&self->draft, workshop_place(self), member);
    refresh(self);
}

void workshop_cover(workshop *self, ph_margins covered)
{
    if (covered.left != self->covered.left || covered.top != self->covered.top ||
        covered.bottom != self->covered.bottom) {
        self->covered = covered;
        refresh_preview(self);
    }
}
