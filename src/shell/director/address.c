/* Gives each scene its address and title, and shares addresses with other people. */
#include <playhouse/links.h>

#include "core/require.h"
#include "platform/platform.h"
#include "shell/director/director.h"

#include <playhouse/exchange.h>
#include <playhouse/program.h>

/* Where docs/web.md has a developer serve the site. */
static const char local_site[] = "http://localhost:8000/";

const char *ph_screen_name(const ph_director *director, const ph_controller *controller)
{
    const ph_program *program = director->desc.program;
    for (const ph_subcommand *each = program ? program->subcommands : NULL; each && each->name;
         each++)
        if (each->scene == controller)
            return each->name;
    return controller == director->desc.menu ? "" : NULL;
}

void ph_set_page(ph_scene *scene, const char *page, const char *title)
{
    ph_director *director = ph_scene_director(scene);
    PH_REQUIRE(director && page, );
    ph_stack_entry *top = ph_top(director);
    if (!top || top->scene != scene)
        return;
    const char *screen = NULL;
    for (int i = director->depth - 1; i >= 0 && !screen; i--)
        screen = ph_screen_name(director, director->stack[i]->controller);
    ph_buffer_clear(&top->address);
    if (screen && *screen)
        ph_buffer_print(&top->address, "?game=%s", screen);
    if (*page)
        ph_buffer_print(&top->address, "%cpage=%s", top->address.length ? '&' : '?', page);
    ph_format(top->title, sizeof top->title, "%s", title ? title : "");
}

const char *ph_director_address(const ph_director *director)
{
    const ph_stack_entry *top = ph_top(director);
    return top ? top->address.chars : NULL;
}

const char *ph_site_of(const ph_program *program)
{
    const char *site = ph_platform_site();
    site = site || !program ? site : program->site;
    return site && *site ? site : local_site;
}

void ph_share(ph_director *director, const char *title, const char *text, const char *address)
{
    PH_REQUIRE(director && title, );
    if (director->host.replaying)
        return;
    text = text ? text : "";
    ph_buffer all = {0};
    ph_buffer_print(&all, "%s%s", text, *text && address ? "\n" : "");
    if (address)
        ph_buffer_print(&all, "%s%s", ph_site_of(director->desc.program), address);
    if (!ph_platform_share(title, all.chars))
        ph_copy_text(director, all.chars);
    ph_buffer_free(&all);
}

void ph_share_rules(ph_director *director, const ph_game *game, const ph_rules *rules)
{
    PH_REQUIRE(director && game && rules && rules->schema == game->schema, );
    ph_buffer text = {0};
    if (ph_link_print_rules(game, rules, &text)) {
        ph_share(director, rules->name, NULL, text.chars);
    } else {
        ph_director_notify(director, ph_tr(director->ui, "share.as_file"));
        ph_offer_rules(director, rules);
    }
    ph_buffer_free(&text);
}

void ph_offer_rules(ph_director *director, const ph_rules *rules)
{
    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    ph_offer_file(director, "mode.ini", text.chars, (size_t)text.length);
    ph_buffer_free(&text);
}
