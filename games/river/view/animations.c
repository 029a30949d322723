/* Gives each figure the mood, the direction and the idle motion that suit the state of the match.
 */
#include "river/view/animations.h"

#include "river/model/threats.h"

#include <playhouse/figures.h>

ph_vec3 river_size_of(const river_view *view, int figure)
{
    return ph_times(ph_v3(1, 1, 1), river_character_at(view, figure)->is_small ? 0.8F : 1);
}

ph_vec3 river_home_of(const river_view *view, int figure)
{
    const river_snapshot *now = river_now(view->match);
    if (now->places[figure] != RIVER_BOAT)
        return river_spot(&view->layout, now->places[figure], figure);
    return ph_add(river_dock(&view->layout, now->boat),
                  river_seat(view->layout.seats, now->seats[figure]));
}

uint32_t river_present(const river_view *view)
{
    const river_snapshot *now = river_now(view->match);
    uint32_t figures = 0;
    for (int i = 0; i < view->match->figure_count && now->verdict.outcome == RIVER_RULE_BROKEN; i++)
        if (now->places[i] == now->verdict.place ||
            (now->places[i] == RIVER_BOAT && now->boat == now->verdict.place))
            figures |= 1U << i;
    return figures;
}

river_mishap river_mishap_of(const river_view *view)
{
    const river_match *match = view->match;
    river_involved who = river_involved_now(match);
    river_rule_type type = match->puzzle.rules[river_now(match)->verdict.rule].type;
    if (type != RIVER_HARM)
        return type == RIVER_PAIR ? RIVER_BOSSED : RIVER_SURROUNDED;
    if (river_figure_kind(match, __builtin_ctz(who.victims))->look == RIVER_CABBAGE)
        return RIVER_NIBBLED;
    return river_character_at(view, __builtin_ctz(who.attackers))->is_wild ? RIVER_CHASED
                                                                           : RIVER_SCOLDED;
}

static ph_mood mood_in_loss(const river_view *view, int figure)
{
    river_involved who = river_involved_now(view->match);
    river_mishap mishap = river_mishap_of(view);
    if (river_has(who.attackers, figure))
        return mishap == RIVER_NIBBLED  ? PH_CHEERING
               : mishap == RIVER_BOSSED ? PH_BREATHING
                                        : PH_MENACING;
    if (river_has(who.victims, figure) && mishap == RIVER_BOSSED)
        return PH_ROWING; /* which looks like polishing */
    return river_has(who.victims | who.guards, figure) ? PH_COWERING : PH_BREATHING;
}

static ph_mood mood_of(const river_view *view, int figure)
{
    const river_match *match = view->match;
    const river_snapshot *now = river_now(match);
    if (now->verdict.outcome == RIVER_WON)
        return PH_CHEERING;
    if (now->verdict.outcome == RIVER_RULE_BROKEN)
        return mood_in_loss(view, figure);
    if (now->verdict.outcome == RIVER_OUT_OF_TIME)
        return river_character_at(view, figure)->is_wild ? PH_MENACING : PH_COWERING;
    if (view->heading == 0)
        return PH_BREATHING;
    /* Those who are about to be in trouble show it as soon as the boat leaves. */
    int rule =
        river_broken_rule(&match->puzzle, river_match_crowd(match, now, now->places[figure]));
    if (rule != RIVER_NONE && river_has(match->puzzle.rules[rule].attackers, match->roles[figure]))
        return PH_MENACING;
    if (rule != RIVER_NONE && river_has(match->puzzle.rules[rule].victims, match->roles[figure]))
        return PH_COWERING;
    if (now->places[figure] != RIVER_BOAT)
        return PH_BREATHING;
    return view->layout.bridge                      ? PH_WALKING
           : river_figure_role(match, figure)->rows ? PH_ROWING
                                                    : PH_BREATHING;
}

/* Everyone keeps their face to the player, turned a little to the boat or to where it goes. */
static float yaw_of(const river_view *view, int figure)
{
    static const float to_river[] = {[RIVER_NEAR] = 1, [RIVER_FAR] = -1, [RIVER_BOAT] = 0};
    river_place place = river_now(view->match)->places[figure];
    float heading = place == RIVER_BOAT ? view->heading : 0;
    /* An animal shows its side too. */
    float side = river_character_at(view, figure)->four_legged && heading == 0 ? 32 : 0;
    if (view->layout.upright)
        return heading > 0 ? -40 : side - 85;
    return to_river[place] * (view->heading != 0 ? 55.0F : 32.0F) + 45 * heading +
           (place == RIVER_FAR ? -side : side);
}

void river_view_pose(river_view *view, ph_scene *scene, int figure)
{
    const river_verdict *verdict = &river_now(view->match)->verdict;
    ph_node actor = view->figures[figure].actor;
    ph_mood mood = mood_of(view, figure);
    ph_vec3 size = ph_times(river_size_of(view, figure), mood == PH_MENACING ? 1.2F : 1);
    ph_set_mood(scene, actor, mood);
    ph_cancel_all(scene, actor);
    ph_run(scene, actor, ph_scale_to(size, .seconds = 0.35F, .ease = PH_EASE_BACK));
    /* Those who act out a verdict are moved by its scene. */
    if (verdict->outcome == RIVER_WON || river_has(river_present(view), figure))
        return;
    ph_run(scene, actor,
           ph_rotate_to(ph_v3(0, yaw_of(view, figure), 0), .seconds = 0.22F, .ease = PH_EASE_OUT));
    float way = ph_length(ph_position(scene, actor));
    if (way > 0)
        ph_run(scene, actor,
               ph_jump_to(ph_v3(0, 0, 0), .height = ph_min(0.3F * way, 1.5F), .seconds = 0.32F));
}

void river_view_pose_all(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++)
        if (!ph_is_busy(scene, view->figures[i].root))
            river_view_pose(view, scene, i);
}

void river_view_face_player(river_view *view, ph_scene *scene)
{
    for (int i = 0; i < view->match->figure_count; i++) {
        ph_set_rotation(scene, view->figures[i].actor, ph_quat_euler(ph_v3(0, yaw_of(view, i), 0)));
        ph_set_scale(scene, view->figures[i].actor, river_size_of(view, i));
    }
    river_view_pose_all(view, scene);
}

void river_view_fidget(ph_scene *scene, ph_node node, void *user)
{
    (void)node;
    static const ph_vec3 turns[] = {
        [RIVER_GLANCES] = {0, 50, 0}, [RIVER_BOWS] = {22, 0, 0}, [RIVER_WOBBLES] = {0, 0, 13}};
    river_view *view = user;
    int figure =
        ph_random_int(&view->cosmetic_random, 0, ph_max_int(0, view->match->figure_count - 1));
    const river_figure *nodes = &view->figures[figure];
    if (!ph_exists(scene, nodes->root) || mood_of(view, figure) != PH_BREATHING ||
        ph_is_busy(scene, nodes->root) || !ph_is_zero(ph_position(scene, nodes->actor)))
        return;
    river_habit habit = river_character_at(view, figure)->habit;
    ph_vec3 rest = {0, yaw_of(view, figure), 0}, turn = turns[habit];
    if (habit == RIVER_GLANCES && ph_random_chance(&view->cosmetic_random, 0.5F))
        turn.y = -turn.y;
    ph_action away = ph_rotate_to(ph_add(rest, turn), .seconds = 0.3F, .ease = PH_EASE_SINE);
    ph_action hold = habit == RIVER_WOBBLES
                         ? ph_rotate_to(ph_sub(rest, turn), .seconds = 0.3F, .ease = PH_EASE_SINE)
                         : ph_delay(0.6F);
    if (habit == RIVER_HOPS)
        ph_gesture(scene, nodes->actor, PH_HOP);
    else if (habit == RIVER_SPINS)
        ph_run(scene, nodes->actor,
               ph_rotate_by(ph_v3(0, 360, 0), .seconds = 0.8F, .ease = PH_EASE_SINE));
    else
        ph_run(scene, nodes->actor,
               PH_SEQUENCE(away, hold, ph_rotate_to(rest, .seconds = 0.3F, .ease = PH_EASE_SINE)));
}
