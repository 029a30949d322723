#include "ufo/model/coach.h"

ufo_coach ufo_coach_for(int percent) { return (ufo_coach){(float)percent / 100, .level = 0.35F}; }

void ufo_coach_note(ufo_coach *coach, bool hit)
{
    /* Long steps find the player's level in a few discs; short ones then hold it. */
    float step = 0.09F + 1.2F / (float)(coach->discs + 4);
    coach->level = ph_clamp(coach->level + step * ((hit ? 1.0F : 0.0F) - coach->wanted), 0, 1);
    coach->discs++;
}

void ufo_coach_adjust(const ufo_coach *coach, ufo_launch *launch)
{
    if (coach->wanted > 0)
        ufo_scale_launch(launch, ph_exp(ph_lerp(0.6F, -1.0F, coach->level)),
                         ph_exp(ph_lerp(-0.4F, 0.7F, coach->level)));
}

int ufo_coach_rank(const ufo_coach *coach) { return 1 + (int)(coach->level * 19 + 0.5F); }
