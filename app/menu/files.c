/* The player's own rules files, offered as modes. */
#include "menu/parts.h"

#include <playhouse/inspector.h>

#include <stdlib.h>

enum { MOST_GAMES = 8, CHIP_WIDTH = 210 };

void menu_forget_files(menu *self)
{
    for (int i = 0; i < self->listing.count; i++)
        ph_buffer_free(&self->files[i].faults);
    free(self->files);
    ph_listing_free(&self->listing);
}

void menu_list_files(menu *self)
{
    menu_forget_files(self);
    char folder[PH_PATH_SIZE];
    self->listing = ph_data_path(self->director, PH_MODES_FOLDER, folder)
                        ? ph_list_folder(folder, ".ini")
                        : (ph_listing){0};
    self->files = ph_alloc((size_t)self->listing.count + 1, sizeof *self->files);
}

static const char *path_of(const menu *self, int index, char path[PH_PATH_SIZE])
{
    char name[PH_PATH_SIZE];
    ph_format(name, sizeof name, PH_MODES_FOLDER "/%s", self->listing.names[index]);
    return ph_data_path(self->director, name, path) ? path : "";
}

static void read_file(menu *self, int index)
{
    const ph_game *const *games = ph_director_games(self->director);
    const ph_schema *schemas[MOST_GAMES + 1] = {0};
    for (int i = 0; i < MOST_GAMES && games[i]; i++)
        schemas[i] = games[i]->schema;

    menu_file *file = &self->files[index];
    const char *name = self->listing.names[index];
    char path[PH_PATH_SIZE];
    ph_buffer text = {0};
    ph_error error;
    ph_rules *rules = NULL;
    ph_buffer_clear(&file->faults);
    /* Read in two steps, so that faults begin with the file's name and not its whole path. */
    if (ph_buffer_read(&text, path_of(self, index, path), PH_RULES_MAX_BYTES, &error))
        rules = ph_rules_parse(schemas, name, text.chars, (size_t)text.length, &file->faults);
    else
        ph_buffer_print(&file->faults, "%s\n", error.message);
    while (rules && *games && (*games)->schema != rules->schema)
        games++;
    file->read = true;
    file->game = rules ? *games : NULL;
    ph_format(file->name, sizeof file->name, "%s", rules && rules->name[0] ? rules->name : name);
    ph_rules_free(rules);
    ph_buffer_free(&text);
}

/* The file may have been mended, or broken, since it was listed. */
static void open_file(menu *self, int index)
{
    char path[PH_PATH_SIZE];
    read_file(self, index);
    if (self->files[index].game) {
        menu_play(self, &(ph_play_desc){self->files[index].game,
                                        .rules_file = path_of(self, index, path)});
        return;
    }
    self->broken = index;
    self->page = MENU_FAULT;
}

/* Its id is "mine." and the file's name without its ending. */
static void draw_file(menu *self, ph_ui *ui, int index, float width)
{
    const menu_file *file = &self->files[index];
    const char *name = self->listing.names[index];
    if (!file->read)
        read_file(self, index);
    const char *id = ph_print(ui, "mine.%.*s", (int)(strlen(name) - strlen(".ini")), name);
    if (ph_open_button(
            ui, id,
            &(ph_box){.look = PH_INSET, .row = true, .width = width, .height = 58, .padding = 8}))
        open_file(self, index);
    menu_draw_emblem(ui, file->game, 38);
    float room = width - 70;
    const char *note = file->game ? name : ph_tr(ui, "menu.broken");
    ph_open(ui, &(ph_box){.grow = true, .align = PH_ALIGN_START, .gap = -1});
    ph_label(ui, ph_shortened(ui, file->name, 17, room), &(ph_text_style){17});
    ph_label(ui, ph_shortened(ui, note, 13, room),
             &(ph_text_style){13, file->game ? PH_INK_DIM : PH_BAD});
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_first_files(menu *self, ph_ui *ui)
{
    int count = self->listing.count, fit = ph_ui_size(ui).x < 960 ? 2 : 4;
    if (count == 0)
        return;
    ph_open(ui, &(ph_box){.row = true, .gap = 8});
    for (int i = 0; i < (count > fit ? fit - 1 : count); i++)
        draw_file(self, ui, i, CHIP_WIDTH);
    if (count > fit) {
        if (ph_open_button(ui, "mine",
                           &(ph_box){.look = PH_INSET, .width = CHIP_WIDTH, .height = 58}))
            self->page = MENU_OWN_MODES;
        ph_label(ui, ph_trf(ui, "menu.mine.all", ph_print(ui, "%d", count)), &(ph_text_style){17});
        ph_close(ui);
    }
    ph_close(ui);
}

void menu_draw_all_files(menu *self, ph_ui *ui)
{
    menu_open_page(self, ui, ph_tr(ui, "menu.mine"), 890);
    ph_open(ui, &(ph_box){"files", .scroll = true, .padding = 4});
    ph_open(ui, &(ph_box){.row = true, .wrap = true, .gap = 8});
    for (int i = 0; i < self->listing.count; i++)
        draw_file(self, ui, i, ph_ui_size(ui).x < 680 ? 400 : 268);
    ph_close(ui);
    ph_close(ui);
    ph_close(ui);
}

void menu_draw_fault(menu *self, ph_ui *ui)
{
    char path[PH_PATH_SIZE];
    menu_open_page(self, ui, ph_tr(ui, "menu.fault"), 720);
    ph_open(ui, &(ph_box){"faults", .look = PH_INSET, .scroll = true, .align = PH_ALIGN_START});
    ph_label(ui, path_of(self, self->broken, path), &(ph_text_style){14, PH_INK_DIM});
    const ph_buffer *faults = &self->files[self->broken].faults;
    ph_label(ui, ph_print(ui, "%.*s", faults->length - 1, faults->chars), &(ph_text_style){17});
    ph_close(ui);
    if (ph_button(ui, "again",
                  &(ph_button_desc){ph_tr(ui, "try_again"), PH_ICON_RESTART, .primary = true})) {
        self->page = MENU_HOME;
        open_file(self, self->broken);
    }
    ph_close(ui);
}
