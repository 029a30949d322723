/* Chooses what to show before and after a wave: a banner, or the blessings on offer. */
#include "marks/view/announcements.h"

#include "marks/view/blessings.h"

#define BANNER_SECONDS 2.0F
/* A click meant for the wave's last devil must not choose a blessing. */
#define OFFER_DELAY 0.9F

/* The string key of a hint about the wave that is beginning, or NULL. */
static const char *news_of(const marks_battle *battle)
{
    static const char *const gaits[] = {"marks.gait.march", "marks.gait.weave", "marks.gait.leap"};
    const marks_enemy *newcomer = battle->newcomer;
    static const char *const traits[] = {
        NULL, "marks.dodges", "marks.heals", "marks.burrows", "marks.shields", "marks.summons"};
    const ph_shares *leader = &battle->wave.leader;
    if (battle->map.gate_count > 0 && leader->count > 0)
        return battle->rules->enemies.items[leader->items[0].index].damage >=
                       battle->keeper.full_health
                   ? "marks.leader.fatal"
                   : "marks.leader";
    if (newcomer && newcomer->trait)
        return traits[newcomer->trait];
    int beyond = battle->number - battle->rules->waves.count;
    if (beyond >= 0)
        return beyond == 0 ? "marks.last" : "marks.endless";
    if (leader->count > 0)
        return "marks.leader";
    return newcomer ? gaits[newcomer->gait] : NULL;
}

/* Above the field, since the player is aiming already: beside the score, or else under it. */
static void draw_headline(ph_ui *ui, const char *title, const char *news)
{
    enum { SCORE_WIDTH = 400, BUTTONS_WIDTH = 220, SCORE_HEIGHT = 110, TALL_SCORE_HEIGHT = 180 };
    ph_box box = {title, PH_TOP, .passive = true, .gap = -1};
    float room = ph_ui_size(ui).x - SCORE_WIDTH - BUTTONS_WIDTH;
    if (room < 400) {
        box.offset.y = ph_ui_narrow(ui) ? TALL_SCORE_HEIGHT : SCORE_HEIGHT;
    } else {
        box.width = room;
        box.offset = ph_v2((SCORE_WIDTH - BUTTONS_WIDTH) / 2.0F, -10);
    }
    ph_open(ui, &box);
    ph_label(ui, title, &(ph_text_style){44, .outlined = true});
    if (news)
        ph_label(ui, ph_tr(ui, news), &(ph_text_style){22, PH_GOLD, .outlined = true});
    ph_close(ui);
}

void marks_announce(ph_scene *scene, ph_ui *ui, const marks_battle *battle)
{
    const char *wave = ph_print(ui, "%d", battle->number);
    float since = (float)ph_seconds(ph_scene_time(scene) - battle->began);
    if (battle->offer.count == 0)
        marks_draw_held_corner(scene, ui, battle);
    if (ph_game_phase(scene) == PH_ROUND_OVER) {
        bool saved = battle->number == battle->rules->waves.count;
        const char *title = saved ? ph_tr(ui, "marks.saved") : ph_trf(ui, "marks.cleared", wave);
        if (battle->offer.count > 0 && since >= OFFER_DELAY)
            marks_draw_offer_panel(ui, battle, title, since);
        else if (battle->latest.when < battle->began)
            ph_banner(ui, title, saved && !battle->over ? ph_tr(ui, "marks.saved.more") : NULL);
    } else if (ph_game_phase(scene) == PH_PLAYING &&
               since <
                   BANNER_SECONDS + (battle->map.gate_count > 0 && news_of(battle) ? 1.5F : 0)) {
        draw_headline(ui, ph_trf(ui, "marks.wave.number", wave), news_of(battle));
    }
}
