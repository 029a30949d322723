#include "marks/view/herald.h"

#define BANNER_SECONDS 2.0F
/* A click meant for the wave's last devil must not choose a blessing. */
#define OFFER_DELAY 0.9F

static void paint_blessing(ph_ui *ui, ph_rect area, const void *user)
{
    static const struct {
        ph_icon icon;
        ph_color color;
    } signs[MARKS_BLESSING_COUNT] = {[MARKS_REACH] = {PH_ICON_PLUS, PH_RGB(0xE2552E)},
                                     [MARKS_MIGHT] = {PH_ICON_NEXT, PH_RGB(0x9A5BE0)},
                                     [MARKS_ECHO] = {PH_ICON_RESTART, PH_RGB(0x3F9BE0)},
                                     [MARKS_WARD] = {PH_ICON_HOME, PH_RGB(0x22A5A8)},
                                     [MARKS_MIRE] = {PH_ICON_PAUSE, PH_RGB(0x9A7446)},
                                     [MARKS_WALLS] = {PH_ICON_HEART, PH_RGB(0x45A85E)},
                                     [MARKS_BOUNTY] = {PH_ICON_STAR, PH_RGB(0xE09A1E)}};
    marks_blessing blessing = *(const marks_blessing *)user;
    ph_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
    ph_paint_circle(ui, middle, area.height / 2, PH_INK);
    ph_paint_circle(ui, middle, area.height / 2 - 3, signs[blessing].color);
    ph_paint_icon(ui, signs[blessing].icon, middle, area.height * 0.56F, PH_INK);
}

static void draw_blessing(ph_ui *ui, const marks_blessing *blessing, int rank)
{
    const char *name = marks_blessing_names[*blessing];
    bool narrow = ph_ui_narrow(ui);
    ph_open_button(
        ui, name,
        &(ph_box){
            .look = PH_INSET, .row = narrow, .width = narrow ? 400 : 200, .gap = narrow ? 14 : 6});
    ph_canvas(ui, ph_v2(56, 56), paint_blessing, blessing);
    ph_open(ui, &(ph_box){
                    .grow = narrow, .align = narrow ? PH_ALIGN_START : PH_ALIGN_CENTER, .gap = 2});
    ph_open(ui, &(ph_box){.row = true});
    ph_label(ui, ph_tr(ui, ph_print(ui, "marks.blessing.%s", name)), &(ph_text_style){22});
    ph_stars(ui, rank + 1, MARKS_HIGHEST_RANK, 14);
    ph_close(ui);
    ph_label(ui, ph_tr(ui, ph_print(ui, "marks.blessing.%s.about", name)),
             &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_close(ui);
    ph_close(ui);
}

static void draw_offer(ph_ui *ui, const marks_battle *battle, const char *title, float waited)
{
    const marks_offer *offer = &battle->offer;
    ph_open(ui, &(ph_box){"offer", PH_CENTER, .look = PH_PANEL,
                          .width = ph_ui_narrow(ui) ? 440 : 680, .gap = 10});
    ph_label(ui, title, &(ph_text_style){PH_HEADING});
    ph_label(ui, ph_tr(ui, "marks.choose"), &(ph_text_style){.color = PH_GOLD});
    ph_open(ui, &(ph_box){.row = !ph_ui_narrow(ui), .align = PH_ALIGN_STRETCH});
    for (int i = 0; i < offer->count; i++)
        draw_blessing(ui, &offer->items[i], battle->keeper.favour.ranks[offer->items[i]]);
    ph_close(ui);
    ph_meter(ui, 1 - waited / battle->rules->blessings.seconds, PH_GOLD);
    ph_close(ui);
}

/* The key of what there is to say about the wave that is beginning, or NULL. */
static const char *news_of(const marks_battle *battle)
{
    static const char *const gaits[] = {"marks.gait.march", "marks.gait.weave", "marks.gait.leap"};
    int beyond = battle->number - battle->rules->waves.count;
    if (beyond >= 0)
        return beyond == 0 ? "marks.last" : "marks.endless";
    if (battle->wave.leader.count > 0)
        return "marks.leader";
    return battle->newcomer ? gaits[battle->newcomer->gait] : NULL;
}

void marks_announce(ph_scene *scene, ph_ui *ui, const marks_battle *battle)
{
    const char *wave = ph_print(ui, "%d", battle->number);
    float since = (float)ph_seconds(ph_scene_time(scene) - battle->began);
    if (ph_game_phase(scene) == PH_ROUND_OVER) {
        bool saved = battle->number == battle->rules->waves.count;
        const char *title = saved ? ph_tr(ui, "marks.saved") : ph_trf(ui, "marks.cleared", wave);
        if (battle->offer.count > 0 && since >= OFFER_DELAY)
            draw_offer(ui, battle, title, since);
        else if (!battle->chosen)
            ph_banner(ui, title, saved ? ph_tr(ui, "marks.saved.more") : NULL);
    } else if (ph_game_phase(scene) == PH_PLAYING && since < BANNER_SECONDS) {
        const char *news = news_of(battle);
        ph_banner(ui, ph_trf(ui, "marks.wave.number", wave), news ? ph_tr(ui, news) : NULL);
    }
}
