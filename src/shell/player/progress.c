/* What lets a player go on later: the round reached, and an unfinished run. */
#include "shell/player/kept.h"
#include "shell/player/player.h"
#include "shell/replay/playback.h"

#include <playhouse/program.h>

#include <inttypes.h>

enum { STEM_SIZE = 3 * PH_NAME_SIZE };

/* ---- The furthest round ---- */

typedef struct progress {
    int version;
    int round;
} progress;

static const ph_field progress_fields[] = {
    PH_FIELD(progress, round, PH_INT, .min = 1), PH_VERSION_FIELD(progress), {0}};

static ph_sheet sheet_of(const ph_game *game, const char *mode, progress *values,
                         char stem[STEM_SIZE])
{
    return (ph_sheet){ph_format(stem, STEM_SIZE, "progress/%s.%s", game->id, mode), progress_fields,
                      values, sizeof *values};
}

int ph_player_round(ph_director *director, const ph_game *game, const char *mode)
{
    char stem[STEM_SIZE];
    progress values = {0};
    ph_sheet sheet = sheet_of(game, mode, &values, stem);
    ph_read_sheet(director, &sheet);
    return values.round;
}

static void raise_round(void *values, const void *round)
{
    progress *kept = values;
    if (*(const int *)round > kept->round)
        kept->round = *(const int *)round;
}

void ph_player_keep_round(ph_director *director, const ph_game *game, const char *mode, int round)
{
    char stem[STEM_SIZE];
    ph_sheet sheet = sheet_of(game, mode, &(progress){0}, stem);
    ph_update_sheet(director, &sheet, raise_round, &round);
}

/* ---- An unfinished run is its own replay, so it comes back with all that the game remembers ----
 */

/* Stands in for the replay once the run is won, where no file would uncover an older, damaged one.
 */
static const char finished_mark[] = "finished";

typedef struct resumption {
    ph_director *director;
    const ph_game *game;
    ph_match *match;
} resumption;

/* Of a damaged file, the moves before the damage are kept. */
static ph_condition play_back(void *user, const char *path, ph_error *error)
{
    resumption *r = user;
    ph_match_destroy(r->match);
    r->match = NULL;
    ph_replay replay = {0};
    ph_buffer text = {0};
    ph_condition condition =
        ph_buffer_read(&text, path, PH_REPLAY_MOST_BYTES, error) ? PH_SOUND : PH_REFUSED;
    if (condition == PH_SOUND && strncmp(text.chars, finished_mark, strlen(finished_mark)) != 0)
        condition =
            ph_replay_parse(&replay, (const ph_game *[]){r->game, NULL}, path, &text, error);
    ph_buffer_free(&text);
    if (condition <= PH_DAMAGED && replay.journal.game) {
        ph_playback playback = {&replay, r->director};
        ph_playback_begin(&playback);
        if (ph_playback_verify(&playback, path, condition, error) != PH_EXIT_DONE)
            condition = PH_DAMAGED;
        ph_playback_free(&playback);
        r->match = playback.match;
        r->match->source = NULL;
    }
    ph_journal_free(&replay.journal);
    return condition;
}

static uint64_t fingerprint(const ph_rules *rules)
{
    ph_buffer text = {0};
    ph_rules_print(rules, false, &text);
    uint64_t hash = ph_hash(PH_HASH_START, text.chars, (size_t)text.length);
    ph_buffer_free(&text);
    return hash;
}

ph_match *ph_player_resume(ph_director *director, const ph_game *game, const ph_rules *rules,
                           bool custom, char path[PH_PATH_SIZE])
{
    char stem[STEM_SIZE];
    /* A player's own rules are known by what they say, since their name could be anything. */
    if (rules && custom)
        ph_format(stem, sizeof stem, "unfinished/%s.%016" PRIx64, game->id, fingerprint(rules));
    else
        ph_format(stem, sizeof stem, "unfinished/%s.%s", game->id, rules ? rules->name : "game");
    resumption r = {director, game};
    if (!ph_read_kept(director, &(ph_kept){stem, ".replay", play_back, &r}, false, path))
        path[0] = '\0';
    return r.match;
}

bool ph_player_keep_unfinished(const ph_match *match, const char *path, ph_error *error)
{
    if (match->phase != PH_WON)
        return ph_replay_save(match, path, error);
    return ph_file_write(path, finished_mark, strlen(finished_mark), error);
}
