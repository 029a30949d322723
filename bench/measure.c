/* The random numbers and the timing loop of the workloads. */
#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

ph_vec3 bench_point(bench *run)
{
    float x = (float)bench_draw(run, -10, 10);
    float y = (float)bench_draw(run, -10, 10);
    float z = (float)bench_draw(run, -10, 10);
    return ph_v3(x, y, z);
}

double bench_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_field(bench *run, const char *name, double value)
{
    ph_buffer_print(&run->fields, ", \"%s\": %.12g", name, round(value * 1000) / 1000);
}

void bench_measure(bench *run, const char *unit, int batch, bench_step *step, void *state)
{
    if (batch == 0)
        batch = (1000000 + run->n - 1) / run->n;
    double *samples = NULL;
    int count = 0;
    int capacity = 0;
    for (double begun = bench_seconds(); count < 3 || bench_seconds() - begun < 3;) {
        PH_RESERVE(samples, capacity, count + 1);
        double units = 0;
        double start = bench_seconds();
        for (int i = 0; i < batch; i++)
            units += step(state);
        samples[count++] = (bench_seconds() - start) / units;
    }
    bench_report(run, unit, samples, count);
    free(samples);
}

bool bench_next_point(const char **at, ph_vec2 *point)
{
    static const char key[] = "\"screen\": [";
    const char *found = strstr(*at, key);
    if (!found)
        return false;
    char *rest = NULL;
    point->x = strtof(found + strlen(key), &rest);
    point->y = strtof(rest + 1, &rest);
    *at = rest;
    return true;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_percentile(double *samples, int count, int percent)
{
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    return samples[(int)ceil((count - 1) * (percent / 100.0))];
}

void bench_report(bench *run, const char *unit, double *samples, int count)
{
    double scale = unit[0] == 'n' ? 1e9 : unit[0] == 'u' ? 1e6 : 1e3;
    qsort(samples, (size_t)count, sizeof *samples, ascending);
    double median = (samples[(count - 1) / 2] + samples[count / 2]) / 2;
    printf("{\"workload\": \"%s\", \"n\": %d, \"peer\": \"playhouse\", \"version\": \"%s\", "
           "\"value\": %.4g, \"unit\": \"%s\", \"min\": %.4g, \"samples\": %d%s}\n",
           run->workload, run->n, PH_VERSION, median * scale, unit, samples[0] * scale, count,
           run->fields.chars ? run->fields.chars : "");
    ph_buffer_free(&run->fields);
}
