/* Messages for the player: notices, which fade, and alerts, which wait for an answer. */
#include "core/require.h"
#include "shell/director/director.h"

void ph_director_notify(ph_director *director, const char *text)
{
    PH_REQUIRE(director && text, );
    ph_notice *oldest = director->notices;
    for (ph_notice *notice = director->notices; notice < director->notices + PH_NOTICES; notice++) {
        if (ph_same(notice->text, text)) {
            oldest = notice;
            break;
        }
        if (notice->until < oldest->until)
            oldest = notice;
    }
    ph_format(oldest->text, sizeof oldest->text, "%s", text);
    /* Long enough to read. */
    oldest->until = director->now + 3 + (double)strlen(oldest->text) / 25;
}

void ph_director_warn(ph_director *director, const char *key, const char *value,
                      const char *details)
{
    const char *text = ph_trf(director->ui, key, value);
    ph_warn("%s%s%s", text, details[0] ? "\n    " : "", details);
    ph_director_notify(director, text);
}

void ph_director_alert(ph_director *director, const char *title, const char *text)
{
    PH_REQUIRE(director, );
    if (director->host.replaying)
        return;
    ph_interrupt(director);
    ph_alert *alert = &director->alert;
    ph_buffer_clear(&alert->title);
    ph_buffer_clear(&alert->text);
    ph_buffer_print(&alert->title, "%s", title && *title ? title : " ");
    ph_buffer_print(&alert->text, "%s", text ? text : "");
    alert->asks_to_quit = false;
}

bool ph_has_notices(const ph_director *director)
{
    bool any = false;
    for (int i = 0; i < PH_NOTICES; i++)
        any |= director->notices[i].until > director->now;
    return any;
}

static void describe_alert(ph_director *director, ph_ui *ui)
{
    ph_alert *alert = &director->alert;
    ph_open(ui, &(ph_box){.id = "alert", .look = PH_PANEL, .modal = true, .width = 620, .gap = 16});
    ph_label(ui, alert->title.chars, &(ph_text_style){26});
    ph_open(ui, &(ph_box){.id = "alert.text", .scroll = true});
    bool is_list = strchr(alert->text.chars, '\n') != NULL;
    ph_label(ui, alert->text.chars,
             &(ph_text_style){18, .align = is_list ? PH_ALIGN_START : PH_ALIGN_CENTER});
    ph_close(ui);
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .width = 464});
    bool quits =
        alert->asks_to_quit &&
        ph_button(ui, "alert.quit", &(ph_button_desc){ph_tr(ui, "unsaved.quit"), .grow = true});
    if (ph_button(ui, "alert.close",
                  &(ph_button_desc){ph_tr(ui, alert->asks_to_quit ? "unsaved.stay" : "close"),
                                    .key = "escape", .primary = true, .grow = true}) ||
        quits)
        ph_buffer_clear(&alert->title);
    ph_close(ui);
    ph_close(ui);
    if (quits)
        ph_pop_all(director);
}

/* It is light, to stand out from the dark panels that it may lie over. */
static void paint_notice(ph_ui *ui, ph_rect area, const void *user)
{
    (void)user;
    ph_paint_rect(ui, (ph_rect){area.x - 2, area.y - 2, area.width + 4, area.height + 7}, 18,
                  ph_color_fade(PH_NIGHT, 0.6F));
    ph_paint_rect(ui, area, 16, PH_INK);
}

void ph_describe_messages(ph_director *director, ph_ui *ui)
{
    if (director->alert.title.length > 0)
        describe_alert(director, ui);
    else if (ph_has_notices(director)) {
        /* Above the row of buttons that a scene may have at the bottom. */
        ph_open_canvas(ui,
                       &(ph_box){.id = "notices",
                                 .anchor = PH_BOTTOM,
                                 .offset.y = -72,
                                 .look = PH_PANEL,
                                 .passive = true,
                                 .gap = 8,
                                 .padding = 16},
                       paint_notice, NULL);
        for (int i = 0; i < PH_NOTICES; i++)
            if (director->notices[i].until > director->now)
                ph_label(ui, director->notices[i].text, &(ph_text_style){18, PH_NIGHT});
        ph_close(ui);
    }
}
