/* Groups a game's runs by mode. */
#include "stats/modes.h"

#include <stdlib.h>

bool stats_mode_has(const stats_mode *mode, const ph_record *run)
{
    return mode->custom == run->custom && ph_same(mode->name, run->mode);
}

const stats_mode *stats_mode_of(const stats_modes *self, const ph_record *run)
{
    for (int i = 0; i < self->count; i++)
        if (stats_mode_has(&self->items[i], run))
            return &self->items[i];
    return NULL;
}

static bool gives_stars(const ph_game *game, const char *mode)
{
    ph_rules *rules = game->gives_stars ? ph_mode_rules(game, mode, NULL) : NULL;
    bool gives = !rules || game->gives_stars(rules->values);
    ph_rules_free(rules);
    return gives;
}

static stats_mode new_mode(const ph_game *game, const ph_record *run)
{
    stats_mode mode = {.custom = run->custom, .place = -1};
    ph_format(mode.name, sizeof mode.name, "%s", run->mode);
    for (int i = 0; game->modes && game->modes[i]; i++)
        if (ph_same(game->modes[i], run->mode))
            mode.place = i;
    mode.has_stars = !mode.custom && gives_stars(game, mode.name);
    return mode;
}

static void add_run(stats_mode *mode, const ph_record *run)
{
    if (!run->result.helped)
        ph_best_include(&mode->best, run);
    mode->runs++;
    /* The history does not hold the rules of a custom mode, so only its runs can tell. */
    mode->has_stars |= run->result.stars > 0;
}

static int by_mode(const void *first, const void *second)
{
    const ph_record *a = *(const ph_record *const *)first;
    const ph_record *b = *(const ph_record *const *)second;
    return a->custom != b->custom ? a->custom - b->custom : strcmp(a->mode, b->mode);
}

static int in_list_order(const void *first, const void *second)
{
    const stats_mode *a = first, *b = second;
    if (a->custom != b->custom)
        return a->custom - b->custom;
    return !a->custom && a->place != b->place ? a->place - b->place : strcmp(a->name, b->name);
}

void stats_list_modes(stats_modes *self, const ph_record *history, int count, const ph_game *game)
{
    const ph_record **runs = ph_alloc((size_t)count + 1, sizeof *runs);
    self->count = self->runs = 0;
    for (int i = 0; i < count; i++)
        if (ph_same(history[i].game, game->id))
            runs[self->runs++] = &history[i];
    qsort(runs, (size_t)self->runs, sizeof *runs, by_mode);
    for (int i = 0; i < self->runs; i++) {
        if (i == 0 || by_mode(&runs[i - 1], &runs[i]) != 0) {
            PH_RESERVE(self->items, self->capacity, self->count + 1);
            self->items[self->count++] = new_mode(game, runs[i]);
        }
        add_run(&self->items[self->count - 1], runs[i]);
    }
    if (self->count > 0)
        qsort(self->items, (size_t)self->count, sizeof *self->items, in_list_order);
    free(runs);
}

void stats_modes_free(stats_modes *self)
{
    free(self->items);
    *self = (stats_modes){0};
}
