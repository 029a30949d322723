/* The random numbers and the timing loop that every workload shares with the peers' programs. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <playhouse/base.h>
#include <playhouse/maths.h>

/* One run of one workload. */
typedef struct bench {
    const char *workload;
    int n;
    char **arguments; /* the whole command line, ending with NULL */
    uint32_t random;
    ph_buffer fields; /* of the line of JSON, so far */
} bench;

/* Returns the exit status. */
typedef int bench_workload(bench *run);

/* xorshift32 */
static inline double bench_draw_from(uint32_t *random, double low, double high)
{
    *random ^= *random << 13U;
    *random ^= *random >> 17U;
    *random ^= *random << 5U;
    return low + (high - low) * ((*random >> 8U) / 16777216.0);
}

static inline double bench_draw(bench *run, double low, double high)
{
    return bench_draw_from(&run->random, low, high);
}

/* x, y and z from -10 to 10. */
ph_vec3 bench_point(bench *run);
static inline double bench_weigh(ph_vec3 p) { return p.x + 2.0 * p.y + 3.0 * p.z; }

/* A clock for timing. */
double bench_seconds(void);

/* Adds a number to the line that will be printed: bench_field(run, "checksum", sum). */
void bench_field(bench *run, const char *name, double value);

/* Does one step, and returns how many units of work that was. */
typedef int bench_step(void *state);

/* Times batches of steps for three seconds, and prints the line. A batch of 0 is 1,000,000 / N
 * steps. The unit begins with "ns", "us" or "ms". */
void bench_measure(bench *run, const char *unit, int batch, bench_step *step, void *state);
/* Reads the next "screen" point of a state line and moves `at` past it; false if there is none. */
bool bench_next_point(const char **at, ph_vec2 *point);
/* Sorts the samples. */
double bench_percentile(double *samples, int count, int percent);
/* Prints the line for samples, in seconds, that were taken some other way. Sorts them. */
void bench_report(bench *run, const char *unit, double *samples, int count);

#endif
