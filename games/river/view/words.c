/* Puts counts of priests and devils into words. */
#include "river/view/words.h"

#include "river/model/plain.h"

const char *river_count_text(ph_ui *ui, const char *kind, int count)
{
    const char *key = ph_print(ui, "river.%s.%s", kind, count == 1 ? "one" : "many");
    return ph_trf(ui, key, ph_print(ui, "%d", count));
}

/* "A, B and C", without the kinds that have nobody. */
static const char *list_text(ph_ui *ui, const char *const *kinds, const int *counts, int length)
{
    const char *text = "", *joiner = NULL;
    for (int i = length - 1; i >= 0; i--) {
        if (counts[i] == 0)
            continue;
        const char *item = river_count_text(ui, kinds[i], counts[i]);
        text = joiner ? ph_trf(ui, joiner, item, text) : item;
        joiner = joiner ? "river.comma" : "river.and";
    }
    return text;
}

const char *river_crowd_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd crowd)
{
    static const char *const kinds[] = {"priests", "devils"};
    return list_text(ui, kinds, (int[]){river_priests(puzzle, crowd), river_devils(puzzle, crowd)},
                     2);
}

const char *river_load_text(ph_ui *ui, const river_puzzle *puzzle, river_crowd load)
{
    static const char *const kinds[] = {"rowing_priests", "riding_priests", "rowing_devils",
                                        "riding_devils"};
    int priests = river_rowers(puzzle, load, RIVER_PRIEST);
    int devils = river_rowers(puzzle, load, RIVER_DEVIL);
    int counts[] = {priests, river_priests(puzzle, load) - priests, devils,
                    river_devils(puzzle, load) - devils};
    return river_all_row(puzzle) ? river_crowd_text(ui, puzzle, load)
                                 : list_text(ui, kinds, counts, PH_COUNT(counts));
}
