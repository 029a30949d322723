/* Lists the modes and the chapters. */
#include "river/model/chapters.h"

const char *const river_modes[] = {
    "classic", "timed", "daily",
    /* valley */
    "level-01", "level-02", "level-04", "level-05", "level-03", "level-09", "level-06", "level-07",
    /* farm */
    "hungry-goat", "two-by-two", "farmers-daughter", "there-and-back", "wolf-goat-cabbage",
    "wolf-aboard", "the-flock", "odd-one-out", "wolf-pack", "safety-in-numbers",
    /* village */
    "small-boat", "light-and-heavy", "heavy-family", "who-rows-back", "to-market", "little-sister",
    "heavy-shopping", "moving-day",
    /* gorge */
    "nightfall", "the-escort", "three-abreast", "bridge-and-torch", "thirty-minutes",
    "slow-company", "wide-bridge", "last-light",
    /* islands */
    "level-08", "level-16", "island-goat", "stepping-stone", "level-11", "island-pasture",
    "level-15", "level-18",
    /* castle */
    "two-knights", "heavy-armour", "one-pair-rows", "pairs-3", "knight-ferryman", "full-armour",
    "the-moat", "pairs-4-island",
    /* woods */
    "the-keeper", "father-and-son", "two-beasts", "wolf-and-beast", "small-family", "three-sisters",
    "growing-family", "big-family",
    /* ferrymen */
    "the-elder", "level-17", "level-10", "level-13", "scapegoat", "level-12", "level-14",
    /* extras */
    "level-23", "level-22", "level-20", "level-19", "level-24", "level-21", NULL};

const river_chapter river_chapters[] = {
    {"valley", river_modes + 3, 8, {RIVER_PRIEST, RIVER_DEVIL}},
    {"farm", river_modes + 11, 10, {RIVER_FARMER, RIVER_GOAT}},
    {"village", river_modes + 21, 8, {RIVER_FATHER, RIVER_SON}},
    {"gorge", river_modes + 29, 8, {RIVER_DAUGHTER, RIVER_ELDER}},
    {"islands", river_modes + 37, 8, {RIVER_GOAT, RIVER_DEVIL}},
    {"castle", river_modes + 45, 8, {RIVER_KNIGHT, RIVER_SQUIRE}},
    {"woods", river_modes + 53, 8, {RIVER_KEEPER, RIVER_BEAST}},
    {"ferrymen", river_modes + 61, 7, {RIVER_PRIEST, RIVER_ELDER}},
    {"extras", river_modes + 68, 6, {RIVER_DEVIL, RIVER_DEVIL}},
    {0}};

int river_level_number(const char *mode)
{
    const char *const *levels = river_chapters[0].levels;
    for (int i = 0; levels[i]; i++)
        if (ph_same(mode, levels[i]))
            return i + 1;
    return 0;
}

const river_chapter *river_chapter_of(const char *mode)
{
    for (const river_chapter *chapter = river_chapters; chapter->id; chapter++)
        for (int i = 0; i < chapter->count; i++)
            if (ph_same(mode, chapter->levels[i]))
                return chapter;
    return NULL;
}
