#include "marks/view/hud.h"

#define REMARK_SECONDS 0.9F
#define TOKEN 38.0F

/* A mark in stock is a whole sight; one that is out is an empty ring, closing as it comes back. */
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

void marks_draw_stock(ph_ui *ui, const marks_hud *hud)
{
    ph_open(ui, &(ph_box){.gap = -1});
    ph_label(ui, ph_tr(ui, "marks.stock"), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_canvas(ui, ph_v2(ph_min(TOKEN * (float)hud->count, 4 * TOKEN), TOKEN), paint_stock, hud);
    ph_close(ui);
}

static void paint_health(ph_ui *ui, ph_rect area, const void *user)
{
    const marks_keeper *keeper = user;
    float share = (float)keeper->health / (float)keeper->full_health;
    float middle = area.y + area.height / 2;
    ph_color color = share > 0.5F ? PH_GOOD : share > 0.25F ? PH_GOLD : PH_BAD;
    const char *health = ph_print(ui, "%d", keeper->health);
    ph_rect bar = {area.x + 28, middle - 6, area.width - (keeper->full_health > 99 ? 82.0F : 60.0F),
                   12};
    ph_paint_icon(ui, PH_ICON_HEART, ph_v2(area.x + 11, middle), 22, color);
    ph_paint_rect(ui, bar, 6, ph_color_fade(PH_INK, 0.2F));
    bar.width = ph_max(bar.width * share, bar.height);
    if (keeper->health > 0)
        ph_paint_rect(ui, bar, 6, color);
    ph_paint_text(ui, ph_v2(area.x + area.width, middle), health,
                  &(ph_text_style){.align = PH_ALIGN_END});
}

void marks_draw_standing(ph_ui *ui, const marks_keeper *keeper, const marks_rules *rules, int wave)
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

static float age_of(ph_scene *scene, const marks_remark *remark)
{
    return (float)ph_seconds(ph_scene_time(scene) - remark->made) / REMARK_SECONDS;
}

bool marks_remark_shows(ph_scene *scene, const marks_remark *remark)
{
    return remark->key && age_of(scene, remark) < 1;
}

void marks_draw_remark(ph_scene *scene, ph_ui *ui, const marks_remark *remark)
{
    ph_vec2 at;
    if (!marks_remark_shows(scene, remark) || !ph_ui_project(ui, remark->point, &at))
        return;
    float age = age_of(scene, remark), opacity = 1 - ph_smoothstep(0.7F, 1, age);
    float size = 12 + 6 * ph_eased(PH_EASE_BACK, ph_min(age * 5, 1));
    ph_paint_circle(ui, at, size + 2, ph_color_fade(PH_INK, opacity));
    ph_paint_circle(ui, at, size, ph_color_fade(PH_RGB(0xD8382E), opacity));
    ph_paint_icon(ui, PH_ICON_CROSS, at, size * 1.2F, ph_color_fade(PH_INK, opacity));

    const char *text = ph_tr(ui, remark->key);
    float margin = ph_text_width(ui, text, PH_BODY) / 2 + 8;
    ph_vec2 line = {ph_clamp(at.x, margin, ph_ui_size(ui).x - margin),
                    at.y > 70 ? at.y - 38 : at.y + 38};
    ph_paint_text(ui, line, text,
                  &(ph_text_style){.color = ph_color_fade(PH_INK, opacity), .outlined = true});
}

/* In a cell of a set width, so that the figures line up in columns. */
static void draw_figure(ph_ui *ui, const char *key, int value)
{
    ph_open(ui, &(ph_box){.width = 118});
    ph_stat(ui, ph_print(ui, "final %s", key), ph_tr(ui, key), value);
    ph_close(ui);
}

void marks_draw_summary(ph_ui *ui, const marks_keeper *keeper, int wave)
{
    ph_stars(ui, keeper->stars, 3, 48);
    ph_label(ui, ph_tr(ui, "marks.stars"), &(ph_text_style){PH_SMALL, PH_INK_DIM});
    ph_open(ui, &(ph_box){.look = PH_INSET, .row = true, .wrap = true, .width = 410});
    draw_figure(ui, "score", keeper->score);
    draw_figure(ui, "marks.wave", wave);
    draw_figure(ui, "marks.felled", keeper->felled);
    draw_figure(ui, "marks.best_strike", keeper->best_strike);
    draw_figure(ui, "marks.accuracy",
                keeper->strikes > 0 ? (int)(100LL * keeper->hits / keeper->strikes) : 0);
    draw_figure(ui, "marks.priests_struck", keeper->priests_struck);
    ph_close(ui);
}

void marks_show_earnings(ph_scene *scene, ph_vec3 point, int felled, int earned)
{
    ph_vec3 above = ph_add(point, ph_v3(0, 2.5F, 0));
    if (felled > 0)
        ph_float_text(scene, above, felled > 1 ? PH_GOLD : PH_INK, "+%d", earned);
    if (felled > 1)
        ph_play_voice(scene, &ph_sound_chime,
                      (ph_voice){.semitones = ph_min((float)felled - 2, 12), .volume = 0.6F});
}

void marks_show_penalty(ph_scene *scene, ph_vec3 point, int lost)
{
    ph_float_text(scene, ph_add(point, ph_v3(0, 4.6F, 0)), PH_BAD, "%d", -lost);
    ph_play_sound(scene, &ph_sound_refuse);
}
