/* Draws the panel at the top of the window, and the notice of a refused click. */
#include "marks/view/hud.h"

#define NOTICE_SECONDS 0.9F
#define TOKEN 38.0F

/* A mark in stock is a full disc. One that is out is a ring, which closes as its time passes. */
static void paint_stock(ph_ui *ui, ph_rect area, const void *user)
{
    const marks_hud *hud = user;
    float pitch = area.width / (float)hud->count, radius = ph_min(pitch, TOKEN) * 0.42F;
    for (int i = 0; i < hud->count; i++) {
        ph_vec2 center = {area.x + pitch * ((float)i + 0.5F), area.y + area.height / 2};
        if (hud->readiness[i] >= 1) {
            ph_paint_circle(ui, center, radius, PH_RGB(0x2F6FD8));
            ph_paint_ring(ui, center, radius - 1, 3.5F, 1, PH_GOLD);
            ph_paint_icon(ui, PH_ICON_PLUS, center, radius * 1.1F, PH_INK);
        } else {
            ph_color color = hud->alarmed ? PH_BAD : PH_INK;
            ph_paint_ring(ui, center, radius - 1, 3.5F, 1, ph_color_fade(color, 0.25F));
            ph_paint_ring(ui, center, radius - 1, 3.5F, hud->readiness[i], color);
            if (hud->alarmed)
                ph_paint_icon(ui, PH_ICON_CROSS, center, radius, PH_BAD);
        }
    }
}

static void draw_stock(ph_ui *ui, const marks_hud *hud)
{
    ph_open(ui, &(ph_box){.gap = -1});
    ph_label(ui, ph_tr(ui, "marks.stock"), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_canvas(ui, ph_v2(ph_min(TOKEN * (float)hud->count, 4 * TOKEN), TOKEN), paint_stock, hud);
    ph_close(ui);
}

static void paint_health(ph_ui *ui, ph_rect area, const void *user)
{
    const marks_keeper *keeper = user;
    float fraction = marks_health_fraction(keeper);
    float middle = area.y + area.height / 2;
    ph_color color = fraction > 0.5F ? PH_GOOD : fraction > 0.25F ? PH_GOLD : PH_BAD;
    const char *health = ph_print(ui, "%d", keeper->health);
    ph_rect bar = {area.x + 28, middle - 6, area.width - (keeper->full_health > 99 ? 82.0F : 60.0F),
                   12};
    ph_paint_icon(ui, PH_ICON_HEART, ph_v2(area.x + 11, middle), 22, color);
    ph_paint_rect(ui, bar, 6, ph_color_fade(PH_INK, 0.2F));
    bar.width = ph_max(bar.width * fraction, bar.height);
    if (keeper->health > 0)
        ph_paint_rect(ui, bar, 6, color);
    ph_paint_text(ui, ph_v2(area.x + area.width, middle), health,
                  &(ph_text_style){.align = PH_ALIGN_END});
}

static void draw_status(ph_ui *ui, const marks_keeper *keeper, const marks_rules *rules, int wave)
{
    int waves = rules->waves.count, multiplier = marks_multiplier(keeper, rules);
    ph_open(ui, &(ph_box){.gap = 2, .align = PH_ALIGN_STRETCH, .width = 190});
    ph_open(ui, &(ph_box){.row = true, .gap = 20});
    ph_stat(ui, "score",
            multiplier > 1 ? ph_print(ui, "%s ×%d", ph_tr(ui, "score"), multiplier)
                           : ph_tr(ui, "score"),
            keeper->score);
    ph_stat_text(ui, ph_tr(ui, "marks.wave"),
                 wave > waves ? ph_print(ui, "%d", wave) : ph_print(ui, "%d/%d", wave, waves));
    ph_close(ui);
    ph_canvas(ui, ph_v2(0, 24), paint_health, keeper);
    ph_close(ui);
}

static float age_of(ph_scene *scene, const marks_notice *notice)
{
    return (float)ph_seconds(ph_scene_time(scene) - notice->made) / NOTICE_SECONDS;
}

static bool is_showing(ph_scene *scene, const marks_notice *notice)
{
    return notice->kind != MARKS_NO_NOTICE && age_of(scene, notice) < 1;
}

void marks_draw_notice(ph_scene *scene, ph_ui *ui, const marks_notice *notice)
{
    ph_vec2 at;
    if (!is_showing(scene, notice) || !ph_ui_project(ui, notice->point, &at))
        return;
    float age = age_of(scene, notice), opacity = 1 - ph_smoothstep(0.7F, 1, age);
    float size = 12 + 6 * ph_eased(PH_EASE_BACK, ph_min(age * 5, 1));
    ph_paint_circle(ui, at, size + 2, ph_color_fade(PH_INK, opacity));
    ph_paint_circle(ui, at, size, ph_color_fade(PH_RGB(0xD8382E), opacity));
    ph_paint_icon(ui, PH_ICON_CROSS, at, size * 1.2F, ph_color_fade(PH_INK, opacity));

    static const char *const keys[] = {[MARKS_NOTICE_GROUND] = "marks.refused.ground",
                                       [MARKS_NOTICE_STOCK] = "marks.refused.stock",
                                       [MARKS_NOTICE_PRIEST] = "marks.refused.priest"};
    const char *text = ph_tr(ui, keys[notice->kind]);
    float margin = ph_text_width(ui, text, PH_BODY) / 2 + 8;
    ph_vec2 line = {ph_clamp(at.x, margin, ph_ui_size(ui).x - margin),
                    at.y > 70 ? at.y - 38 : at.y + 38};
    ph_paint_text(ui, line, text,
                  &(ph_text_style){.color = ph_color_fade(PH_INK, opacity), .outlined = true});
}

/* The marks in stock come first. Then come those that are out, the soonest back first. */
static void read_stock(marks_hud *hud, const marks_run *run)
{
    int in_stock = run->stock.count - ph_factory_live(run->marks);
    hud->count = run->stock.count;
    for (int i = 0; i < hud->count; i++) {
        float left =
            i < in_stock ? 0 : ph_time_left(run->marks, ph_factory_at(run->marks, i - in_stock));
        float readiness = 1 - left / run->stock.seconds;
        int at = i;
        for (; at > 0 && hud->readiness[at - 1] < readiness; at--)
            hud->readiness[at] = hud->readiness[at - 1];
        hud->readiness[at] = readiness;
    }
}

void marks_draw_hud(ph_scene *scene, ph_ui *ui, marks_hud *hud, const marks_run *run,
                    const marks_notice *notice)
{
    const marks_battle *battle = &run->battle;
    read_stock(hud, run);
    hud->alarmed = is_showing(scene, notice) && notice->kind == MARKS_NOTICE_STOCK;
    ph_open(ui, &(ph_box){.id = "hud",
                          .anchor = PH_TOP_LEFT,
                          .look = PH_GLASS,
                          .row = !ph_ui_narrow(ui),
                          .gap = ph_ui_narrow(ui) ? 4 : 20});
    if (run->has_waves)
        draw_status(ui, &battle->keeper, battle->rules, battle->number);
    draw_stock(ui, hud);
    ph_close(ui);
    if (battle->keeper.stars == 0)
        return;
    /* Under the shell's buttons and away from the field, where no click for a mark can hit it. */
    ph_open(ui, &(ph_box){"won", PH_TOP_RIGHT, .offset = {0, 72}});
    ph_button(ui, "finish",
              &(ph_button_desc){ph_tr(ui, "marks.finish"), PH_ICON_CHECK,
                                .tip = ph_tr(ui, "marks.finish.tip")});
    ph_close(ui);
}
