/* The games and the menu in a real window, played by a bot that clicks twice a second. */
#include "workloads.h"

#include "marks/model/rules.h"
#include "program.h"
#include "shell/director/director.h"
#include "ufo/run.h"
#include "ufo/stages.h"
#include "ufo/ufo.h"

#include <playhouse/script.h>

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { CROWD_SECONDS = 8, MOST_ENEMIES = 1000, PACK = 25 };

typedef struct session {
    bench *run;
    const char *quality; /* as it was given, or NULL */
    ph_play_desc play;   /* the menu, without a game */
    int skipped;         /* seconds of play before any is drawn */
    int seconds;
    int discs; /* kept in the air */
    bool tour; /* in place of the menu */
    int lights;
    double owed; /* seconds of work that count towards the first frame */
    ph_buffer state;
} session;

/* Counts the things in the state line, and finds where the first is on the screen. */
static int look_at_things(session *s, ph_director *director, ph_vec2 *first)
{
    ph_buffer_clear(&s->state);
    ph_script_run(director, "state", &s->state, NULL);
    const char *at = strstr(s->state.chars, "\"things\"");
    int count = 0;
    for (ph_vec2 point; bench_next_point(&at, &point);)
        if (count++ == 0)
            *first = point;
    return count;
}

static void click(const bench_screen *screen, ph_vec2 at)
{
    static const ph_input_kind kinds[] = {PH_POINTER_MOVE, PH_POINTER_DOWN, PH_POINTER_UP};
    for (int i = 0; i < PH_COUNT(kinds); i++)
        ph_director_input(screen->director, &(ph_input){kinds[i], (screen->frames - 1) / 60.0, at});
}

static void measure(session *s, bench_screen *screen)
{
    ph_director *director = screen->director;
    int count = s->seconds * PH_TICK_RATE;
    double *samples = ph_alloc((size_t)count, sizeof *samples);
    int fewest = 0;
    clock_t spent = clock();
    for (int i = 0; i < count; i++) {
        ph_vec2 at = {640, 400};
        bool clicking = s->play.game && i % (PH_TICK_RATE / 2) == 1;
        int things = clicking ? look_at_things(s, director, &at) : fewest;
        fewest = i == 1 || things < fewest ? things : fewest;
        double began = bench_seconds();
        if (clicking)
            click(screen, at);
        if (s->discs)
            bench_keep_flying(ph_director_scene(director),
                              ph_game_rules(ph_director_scene(director)), s->discs);
        bench_screen_step(screen);
        samples[i] = bench_seconds() - began + (i == 0 ? s->owed : 0);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    bench_field(s->run, "p99", 1000 * bench_percentile(samples, count, 99));
    bench_field(s->run, "max", 1000 * bench_percentile(samples, count, 100));
    bench_field(s->run, "cpu_ms", 1000.0 * (double)(clock() - spent) / CLOCKS_PER_SEC / count);
    bench_field(s->run, "peak_rss_mib", (double)usage.ru_maxrss / 1024);
    bench_field(s->run, "fewest_things", fewest);
    bench_report(s->run, "ms/frame", samples, count);
    free(samples);
}

static ph_director *open_director(session *s, ph_error *error)
{
    static const char *const names[] = {
        [PH_QUALITY_LOW] = "low", [PH_QUALITY_MEDIUM] = "medium", [PH_QUALITY_HIGH] = "high"};
    ph_quality quality = PH_QUALITY_LOW;
    while (s->quality && !ph_same(s->quality, names[quality]))
        if (++quality > PH_QUALITY_HIGH) {
            ph_fail(error, "the quality is low, medium or high, not %s", s->quality);
            return NULL;
        }
    ph_buffer_print(&s->run->fields, ", \"quality\": \"%s\"", names[quality]);
    const ph_program *program = &playhouse_program;
    ph_director *director =
        ph_director_create(&(ph_director_desc){program->games, program->assets, program->menu,
                                               .settings.quality = quality, .seeded = true});
    if (s->tour)
        bench_push_tour(director, s->lights);
    else if (!s->play.game)
        ph_director_push(director, program->menu, NULL);
    else if (!ph_director_play(director, &s->play, error)) {
        ph_director_destroy(director);
        return NULL;
    }
    return director;
}

static int play(session *s)
{
    double began = bench_seconds();
    ph_error error;
    ph_director *director = open_director(s, &error);
    if (!director) {
        ph_warn("playhouse-bench: %s", error.message);
        return 2;
    }
    bench_screen screen;
    if (!bench_screen_open(&screen, director))
        return 1;
    bench_screen_step(&screen);
    bench_field(s->run, "first_frame_ms", 1000 * (bench_seconds() - began));
    /* As long as the quickest player would take to press Start. */
    while (screen.frames < PH_TICK_RATE / 2)
        bench_screen_step(&screen);
    if (s->play.game)
        ph_script_run(director, "press start", &s->state, NULL);
    for (int i = 0; i < s->skipped * PH_TICK_RATE; i++)
        ph_director_advance(director, screen.frames++ / 60.0);
    measure(s, &screen);
    bench_screen_close(&screen);
    ph_buffer_free(&s->state);
    return 0;
}

/* The seconds that hold the end of the first round, the camera's travel and the start of the next.
 * With lives to spare, the bot's few clicks do not end the game. */
int bench_stage(bench *run)
{
    ph_rules *rules =
        run->n <= UFO_STAGES ? ph_mode_rules(&ufo_game, ufo_stage_at(run->n - 1).mode, NULL) : NULL;
    if (!rules) {
        ph_warn("playhouse-bench: Invasion has %d stages", UFO_STAGES);
        return 2;
    }
    ((ufo_rules *)rules->values)->play.lives = 99;
    int status = play(&(session){
        run, run->arguments[3], {&ufo_game, .rules = rules}, .skipped = 26, .seconds = 14});
    ph_rules_free(rules);
    return status;
}

/* Reads "menu" or "GAME[.MODE]". */
static bool read_scene(const char *name, ph_play_desc *play)
{
    const char *dot = strchr(name, '.');
    char id[PH_NAME_SIZE];
    ph_format(id, sizeof id, "%.*s", (int)strcspn(name, "."), name);
    *play = (ph_play_desc){ph_find_game(playhouse_program.games, id), dot ? dot + 1 : NULL};
    if (!play->game && !ph_same(name, "menu"))
        ph_warn("playhouse-bench: %s is neither a game nor the menu", name);
    return play->game || ph_same(name, "menu");
}

int bench_scene(bench *run)
{
    const char *name = run->arguments[3] ? run->arguments[3] : "menu";
    session s = {run, run->arguments[3] ? run->arguments[4] : NULL, .seconds = run->n};
    if (!read_scene(name, &s.play))
        return 2;
    ph_buffer_print(&run->fields, ", \"scene\": ");
    ph_buffer_quote(&run->fields, name);
    return play(&s);
}

static void draw_a_second(bench_screen *screen)
{
    for (int i = 0; i < PH_TICK_RATE; i++)
        bench_screen_step(screen);
}

/* From the menu to one scene, and after a while on to another. Only the last change is timed. */
int bench_change(bench *run)
{
    const char *old = run->arguments[3] ? run->arguments[3] : "menu";
    const char *new = run->arguments[3] && run->arguments[4] ? run->arguments[4] : "ufo";
    bool restarts = ph_same(new, "restart");
    ph_play_desc from;
    ph_play_desc to = {0};
    session s = {run, .seconds = run->n};
    bench_screen screen;
    if (!read_scene(old, &from) || (!restarts && !read_scene(new, &to)))
        return 2;
    if (!bench_screen_open(&screen, open_director(&s, NULL)))
        return 1;
    ph_error error;
    draw_a_second(&screen);
    bool done = !from.game || ph_director_play(screen.director, &from, &error);
    draw_a_second(&screen);
    if (done && from.game)
        done = ph_script_run(screen.director, "press start", &s.state, &error);
    draw_a_second(&screen);

    double began = bench_seconds();
    to.replace = from.game != NULL;
    screen.director->busy++; /* as in a button's callback, so that the scenes fade */
    if (done && to.game)
        done = ph_director_play(screen.director, &to, &error);
    else if (done && !restarts)
        ph_director_pop(screen.director);
    screen.director->busy--;
    if (done && restarts)
        done = ph_script_run(screen.director, "press restart", &s.state, &error);
    s.owed = bench_seconds() - began;
    if (done)
        measure(&s, &screen);
    else
        ph_warn("playhouse-bench: %s", error.message);
    bench_screen_close(&screen);
    ph_buffer_free(&s.state);
    return done ? 0 : 2;
}

int bench_tour(bench *run)
{
    return play(&(session){run, run->arguments[3], .seconds = run->n, .tour = true});
}

int bench_lights(bench *run)
{
    return play(&(session){run, run->arguments[3], .seconds = CROWD_SECONDS, .tour = true,
                           .lights = run->n});
}

static bool is_within(const bench *run, int most)
{
    if (run->n > most)
        ph_warn("playhouse-bench: N is %d at most for %s", most, run->workload);
    return run->n <= most;
}

int bench_discs(bench *run)
{
    session s = {run,
                 run->arguments[3],
                 {ph_find_game(playhouse_program.games, "ufo"), "campaign"},
                 .skipped = 4,
                 .seconds = CROWD_SECONDS,
                 .discs = run->n};
    return is_within(run, UFO_MOST_FLYING) ? play(&s) : 2;
}

/* One slow wave of N enemies, which no strike can kill. */
int bench_enemies(bench *run)
{
    if (!is_within(run, MOST_ENEMIES))
        return 2;
    const ph_game *game = ph_find_game(playhouse_program.games, "marks");
    int packs = (run->n + PACK - 1) / PACK;
    ph_buffer text = {0};
    ph_buffer_print(&text,
                    "[mode]\ngame = marks\nname = crowd\n[shrine]\nhealth = 9999\n"
                    "[enemy imp]\nhealth = 99\n[enemy bat]\nlook = bat\nhealth = 99\n"
                    "[enemy brute]\nlook = brute\nsize = 1.7\nhealth = 99\n"
                    "[wave]\nenemies = imp 6, bat 1, brute 1\npacks = %d\npack = %d\n"
                    "interval = 0.2\npace = 0.3\n",
                    packs, (run->n + packs - 1) / packs);
    ph_buffer faults = {0};
    ph_rules *rules = ph_rules_parse((const ph_schema *const[]){game->schema, NULL}, "crowd",
                                     text.chars, (size_t)text.length, &faults);
    session s = {
        run, run->arguments[3], {game, .rules = rules}, .skipped = 20, .seconds = CROWD_SECONDS};
    if (!rules)
        ph_warn("%s", faults.chars);
    int status = rules ? play(&s) : 1;
    ph_rules_free(rules);
    ph_buffer_free(&text);
    ph_buffer_free(&faults);
    return status;
}

/* A map's last wave alone, against a shrine that cannot fall. */
int bench_lord(bench *run)
{
    const ph_game *game = ph_find_game(playhouse_program.games, "marks");
    ph_rules *rules = ph_mode_rules(game, run->arguments[3] ? run->arguments[3] : "bridge", NULL);
    marks_rules *values = rules ? rules->values : NULL;
    int status = 2;
    if (values && values->waves.count > 0) {
        values->waves.items[0] = values->waves.items[values->waves.count - 1];
        values->shrine.health = 9999;
        status = play(&(session){run,
                                 run->arguments[3] ? run->arguments[4] : NULL,
                                 {game, .rules = rules},
                                 .skipped = 10,
                                 .seconds = run->n});
    } else {
        ph_warn("playhouse-bench: %s is not a map of Attack Marks", run->arguments[3]);
    }
    ph_rules_free(rules);
    return status;
}
