/* Finds text and controls in the interface. */
#include "support/screen.h"

#include "shell/director/director.h"
#include "ui/state.h"

const char *text_on_screen(ph_director *director)
{
    static ph_buffer text;
    ph_buffer_clear(&text);
    ph_director_compose(director);
    for (int i = 1; i < director->ui->tree.count; i++)
        if (ph_ui_element(director->ui, i)->text)
            ph_buffer_print(&text, "%s|", ph_ui_element(director->ui, i)->text);
    return text.chars;
}

const char *label_of(ph_director *director, const char *id)
{
    ph_director_compose(director);
    for (int i = 1; i < director->ui->tree.count; i++)
        if (ph_same(ph_ui_element(director->ui, i)->id, id))
            return ph_ui_element(director->ui, i)->button.label;
    fail_msg("no button \"%s\" is on screen", id);
    return NULL;
}
