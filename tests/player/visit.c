/* Starts and ends the toy game with a data folder. */
#include "visit.h"

#include "shell/director/director.h"

const char *data_folder(void)
{
    static char path[PH_PATH_SIZE];
    return ph_format(path, sizeof path, "%s", in_folder("data"));
}

ph_director *visit(const ph_game *game, uint64_t seed)
{
    return open_toy(game, (ph_director_desc){.settings.volume = 1,
                                             .data_dir = data_folder(),
                                             .seeded = true,
                                             .seed = seed,
                                             .stepped = true});
}

void set_volume(ph_director *director, float volume)
{
    ph_director_settings(director)->volume = volume;
    play(director, "key f1");
}

const char *notices_of(const ph_director *director)
{
    static char all[PH_NOTICES * sizeof(ph_error)];
    const ph_notice *notices = director->notices;
    return ph_format(all, sizeof all, "%s%s%s", notices[0].text, notices[1].text, notices[2].text);
}

int runs_in(ph_director *director)
{
    int count = 0;
    ph_history(director, &count);
    return count;
}
