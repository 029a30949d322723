#include "shell/player.h"
#include "shell/stack.h"
#include <playhouse/history.h>
#include <playhouse/storage.h>
#pragma GCC diagnostic ignored "-Wunused-parameter"
void ph_player_open(ph_director *director) {}
void ph_player_close(ph_director *director) {}
void ph_player_keep_settings(ph_director *director) {}
void ph_player_overlook_settings(ph_director *director) {}
void ph_player_keep_result(ph_director *director, const ph_match *match, bool custom) {}
void ph_player_record(ph_director *director, const ph_match *match) {}
void ph_player_keep_unfinished(ph_director *director, const ph_match *match) {}
ph_match *ph_player_resume(ph_director *director, const ph_game *game, const ph_rules *rules)
{
    return NULL;
}
int ph_player_round(ph_director *director, const ph_game *game, const char *mode) { return 0; }
void ph_player_keep_round(ph_director *director, const ph_game *game, const char *mode, int round)
{
}
const ph_record *ph_history(ph_director *director, int *count)
{
    *count = 0;
    return NULL;
}
ph_best ph_history_best(ph_director *director, const char *game, const char *mode)
{
    return (ph_best){0};
}
bool ph_director_replay(ph_director *director, const char *path, ph_error *error) { return false; }
