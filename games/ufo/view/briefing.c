/* Hit UFO's part of the start screen. */
#include "ufo/stages.h"
#include "ufo/view/display.h"
#include "ufo/view/hud.h"
#include "ufo/view/icon.h"
#include "ufo/view/summary.h"

enum { MOST_SHOWN = 12 };

static void paint_kind(ph_ui *ui, ph_rect area, const void *disc)
{
    ufo_paint_disc(ui, disc, ph_v2(area.x + area.width / 2, area.y + area.height * 0.53F),
                   area.width);
}

static const char *condition(ph_ui *ui, const ufo_play *play, int stars)
{
    int percent = stars == 2 ? UFO_TWO_STARS_PERCENT : UFO_THREE_STARS_PERCENT;
    if (play->drill)
        return ph_print(ui, "%s %d", ufo_medal_name(ui, stars), ufo_medal_score(play, stars));
    if (stars == 1)
        return ph_tr(ui, "ufo.stars.win");
    if (play->lives > 0)
        return ph_trf(ui, "ufo.stars.lives",
                      ph_print(ui, "%d/%d", ufo_lives_for_stars(stars, play->lives), play->lives));
    return ph_trf(ui, "ufo.stars.percent", ph_print(ui, "%d", percent));
}

/* What one, two and three stars take. */
static void star_legend(ph_ui *ui, const ufo_play *play)
{
    ph_open(ui, &(ph_box){.row = true, .gap = 18, .padding = -1});
    for (int i = 0; i < 3; i++) {
        ph_open(ui, &(ph_box){.gap = -1, .padding = -1});
        ph_stars(ui, i + 1, i + 1, 16);
        ph_label(ui, condition(ui, play, i + 1), &(ph_text_style){PH_SMALL, PH_INK_DIM});
        ph_close(ui);
    }
    ph_close(ui);
}

/* A built-in mode has a text that tells its goal. A player's own has only its rules. */
static void goal_of_own_mode(ph_ui *ui, const ufo_rules *rules)
{
    int rounds = rules->rounds.count - rules->play.first_round + 1;
    const char *key = rules->play.win_score > 0 ? "ufo.own.score" : "ufo.own.finish";
    ph_label(ui,
             ph_trf(ui, key, ph_print(ui, "%d", rounds), ph_print(ui, "%d", rules->play.win_score)),
             &(ph_text_style){18, PH_CALM});
}

void ufo_briefing(ph_scene *scene, void *self, ph_ui *ui)
{
    ufo_fit_display(ufo_display_of(scene), ph_ui_size(ui));
    const ufo_rules *rules = ((const ufo_run *)self)->rules;
    if (!ph_game_mode(scene))
        goal_of_own_mode(ui, rules);
    int stage = ufo_stage_index(ph_game_mode(scene));
    if (stage >= 0)
        ph_label(ui,
                 ph_trf(ui, "ufo.brief.stage", ufo_number(ui, stage + 1),
                        ph_tr(ui, ph_print(ui, "ufo.%s.about", ph_game_mode(scene)))),
                 &(ph_text_style){.color = PH_GOLD});
    bool two_rows = rules->discs.count > 6 && !ph_ui_low(ui);
    ph_open(ui, &(ph_box){.look = PH_INSET,
                          .row = true,
                          .wrap = true,
                          .gap = 10,
                          .width = two_rows ? 440.0F : 0});
    for (int i = 0; i < rules->discs.count && i < MOST_SHOWN; i++) {
        const ufo_disc *disc = &rules->discs.items[i];
        ph_open(ui, &(ph_box){.gap = 2, .padding = -1});
        ph_canvas(ui, ph_v2(58, 50), paint_kind, disc);
        ph_label(ui, ph_print(ui, "%+d", disc->points),
                 &(ph_text_style){.color = ufo_is_decoy(disc) ? PH_BAD : PH_GOLD});
        ph_close(ui);
    }
    ph_close(ui);
    if (ufo_gives_stars(rules))
        star_legend(ui, &rules->play);
}
