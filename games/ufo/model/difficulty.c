/* Makes discs follow the player's skill. */
#include "ufo/model/difficulty.h"

ufo_difficulty ufo_difficulty_for(int percent)
{
    return (ufo_difficulty){(float)percent / 100, .level = 0.35F};
}

void ufo_difficulty_update(ufo_difficulty *difficulty, bool hit)
{
    /* Long steps find the player's level in a few discs; short ones then hold it. */
    float step = 0.09F + 1.2F / (float)(difficulty->discs + 4);
    difficulty->level =
        ph_clamp(difficulty->level + step * ((hit ? 1.0F : 0.0F) - difficulty->wanted), 0, 1);
    difficulty->discs++;
}

void ufo_difficulty_apply(const ufo_difficulty *difficulty, ufo_launch *launch)
{
    if (difficulty->wanted > 0)
        ufo_scale_launch(launch, ph_exp(ph_lerp(0.6F, -1.0F, difficulty->level)),
                         ph_exp(ph_lerp(-0.4F, 0.7F, difficulty->level)));
}

int ufo_difficulty_rank(const ufo_difficulty *difficulty)
{
    return 1 + (int)(difficulty->level * 19 + 0.5F);
}
