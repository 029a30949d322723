/* A patrol is an endless repeat of straight moves to fixed points, with no callbacks: a guard on
 * its beat, a bobbing marker. Its future is known, so the sweep goes from leg to leg by itself and
 * the strand sleeps through it all, to be brought up to date only if something disturbs it. */
#include "../stage.h"

static bool is_leg(const ph_action *recipe)
{
    return ph_is_glide(recipe, ph_duration(recipe->seconds)) && !recipe->relative &&
           recipe->speed == 0 && !recipe->yoyo && !recipe->on_start && !recipe->on_done;
}

void ph_patrol_plan(ph_actions *actions, ph_clause *repeat)
{
    ph_clause *last = NULL;
    for (ph_clause *part = repeat->following; part; part = part->next) {
        if (!is_leg(&part->recipe))
            return;
        last = part;
    }
    for (ph_clause *part = repeat->following; part; part = part->next)
        part->leg = ph_slab_take(&actions->leg_slab, sizeof *part->leg);
    for (ph_clause *part = repeat->following; part; last = part, part = part->next) {
        const ph_action *move = &part->recipe;
        *part->leg = (ph_leg){(part->next ? part->next : repeat->following)->leg, last->recipe.to,
                              move->to, (int32_t)ph_duration(move->seconds), move->ease};
    }
}

void ph_patrol_catch_up(const ph_actions *actions, ph_strand *strand)
{
    if (strand->room != PH_GLIDING || !strand->part->leg || strand->run->finishing)
        return;
    /* A leg that ends at this very instant is over only if its turn to wake has passed. */
    ph_time now = actions->clock - strand->run->origin - (ph_order_of(strand) > actions->turn);
    if (strand->due > now)
        return;
    ph_time round = strand->part->leg->length;
    for (const ph_leg *leg = strand->part->leg->next; leg != strand->part->leg; leg = leg->next)
        round += leg->length;
    strand->due += (now - strand->due) / round * round;
    while (strand->due <= now) {
        ph_clause *part = strand->part->next ? strand->part->next : strand->part->parent->following;
        const ph_leg *leg = part->leg;
        strand->part = part;
        strand->stretch = (ph_stretch){
            strand->due, 0, leg->length, {&part->recipe, leg->length, {leg->from}, {leg->to}}};
        strand->due += leg->length;
    }
}
