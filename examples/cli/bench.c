/* bough bench: the speed and memory of growing and meshing one file, or a table of the shipped species. */
#include "cli/batch.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "cli/subject.h"
#include "common/clock.h"
#include "common/data.h"
#include "runtime/seed/seed.h"

#include <math.h>
#include <stdlib.h>

#define PRESETS 3
#define MOST_SPECIES 256

static const char *const layout_names[] = {"basic", "compact", "full", "platform"};

typedef struct bench_run {
    batch_def batch;
    double yardstick;
    batch_tally total;
    /* Triangles per yardstick of each species that grows by levels. */
    double speeds[PRESETS + 1][MOST_SPECIES];
    size_t speed_count;
} bench_run;

/* The best time for a million dependent xorshift32 steps. Speeds per yardstick compare across machines. */
static double measure_yardstick(void) {
    static volatile uint32_t state = 1;
    double best = 1e9;
    for (int run = 0; run < 7; run++) {
        double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        uint32_t x = state;
        for (int step = 0; step < 1000000; step++) {
            x ^= x << 13;
            x ^= x >> 17;
            x ^= x << 5;
        }
        state = x;
        double seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
        best = seconds < best ? seconds : best;
    }
    return best;
}

static void add_count(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value));
}

static void add_tally(cJSON *object, const batch_tally *tally, double yardstick) {
    cJSON_AddNumberToObject(object, "trees", tally->trees);
    cJSON_AddNumberToObject(object, "triangles", tally->triangles);
    add_measure(object, "seconds", tally->seconds);
    add_count(object, "triangles_per_second", tally->triangles / tally->seconds);
    add_count(object, "triangles_per_yardstick", tally->triangles / tally->seconds * yardstick);
    cJSON_AddNumberToObject(object, "peak_bytes", tally->peak_bytes);
}

static bool bench_layout(bench_run *run, const cli_subject *subject, uint32_t layout, batch_tally *tally,
                         bough_error *error) {
    const bough_layout layouts[] = {bough_basic_layout(), bough_compact_layout(), bough_full_layout(),
                                    bough_seed_layout(subject->seed)};
    run->batch.seed = subject->seed;
    run->batch.layout = layouts[layout];
    if (!time_batch(&run->batch, tally, error)) {
        return blame_subject(subject, error);
    }
    run->total.trees += tally->trees;
    run->total.triangles += tally->triangles;
    run->total.seconds += tally->seconds;
    run->total.peak_bytes = fmax(run->total.peak_bytes, tally->peak_bytes);
    return true;
}

/* Adds a row for each layout from `first` to `last`. */
static bool bench_species(bench_run *run, const cli_subject *subject, uint32_t first, uint32_t last,
                          cJSON *rows, bough_error *error) {
    const bough_species *species = bough_seed_species(subject->seed);
    bool by_levels =
        species->colonize.count == 0 && species->ivy.count == 0 && run->speed_count < MOST_SPECIES;
    for (uint32_t layout = first; layout <= last; layout++) {
        batch_tally tally;
        if (!bench_layout(run, subject, layout, &tally, error)) {
            return false;
        }
        cJSON *row = add_entry(rows);
        cJSON_AddStringToObject(row, "name", bough_seed_name(subject->seed));
        cJSON_AddStringToObject(row, "layout", layout_names[layout]);
        add_tally(row, &tally, run->yardstick);
        if (by_levels) {
            run->speeds[layout][run->speed_count] = tally.triangles / tally.seconds * run->yardstick;
        }
    }
    run->speed_count += by_levels;
    return true;
}

static int compare_speeds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void add_medians(bench_run *run, uint32_t first, uint32_t last, cJSON *rows) {
    size_t count = run->speed_count;
    for (uint32_t layout = first; count > 0 && layout <= last; layout++) {
        double *speeds = run->speeds[layout];
        qsort(speeds, count, sizeof *speeds, compare_speeds);
        cJSON *row = add_entry(rows);
        cJSON_AddStringToObject(row, "layout", layout_names[layout]);
        add_count(row, "median_per_yardstick", (speeds[(count - 1) / 2] + speeds[count / 2]) / 2);
        add_count(row, "slowest_per_yardstick", speeds[0]);
    }
}

static bool bench_shipped(bench_run *run, const cli_subject *options, uint32_t layout, cJSON *report,
                          bough_error *error) {
    uint32_t last = option_was_given("layout") ? layout : PRESETS - 1;
    cJSON *rows = cJSON_AddArrayToObject(report, "species");
    glob_t found;
    bool ok = list_data("species", &found, error);
    for (size_t i = 0; ok && i < found.gl_pathc; i++) {
        cli_subject subject = *options;
        subject.path = found.gl_pathv[i];
        ok = open_subject(&subject, error) && bench_species(run, &subject, layout, last, rows, error);
        close_subject(&subject);
    }
    globfree(&found);
    add_medians(run, layout, last, cJSON_AddArrayToObject(report, "grown_by_levels"));
    return ok;
}

static bool bench_file(bench_run *run, cli_subject subject, uint32_t layout, cJSON *report,
                       bough_error *error) {
    cJSON_AddStringToObject(report, "layout", layout_names[layout]);
    bool ok = open_subject(&subject, error) && bench_layout(run, &subject, layout, &(batch_tally){0}, error);
    close_subject(&subject);
    return ok;
}

int run_bench(int argc, char **argv) {
    cli_subject subject = default_subject(false);
    bench_run run = {.batch = {.trees = 300, .threads = 1}};
    uint32_t layout = 0;
    const char *lod = NULL;
    bool json = false;
    bool no_avx2 = false;
    const cli_option options[] = {
        {"layout", "basic|compact|full|platform",
         "the vertex; basic by default, or the first three without FILE", &layout, OPTION_CHOICE, 0, 0},
        {"trees", "N", "variants of each species; 300 by default", &run.batch.trees, OPTION_WHOLE, 1, 1e9},
        {"lod", "K|all", "the level of detail to mesh; 0 by default", &lod, OPTION_TEXT, 0, 0},
        {"threads", "N", "share the trees among this many cores", &run.batch.threads, OPTION_WHOLE, 1,
         MOST_BATCH_THREADS},
        {"no-avx2", NULL, "time the four-lane code that other processors run", &no_avx2, OPTION_FLAG, 0, 0},
        {"json", NULL, "print JSON", &json, OPTION_FLAG, 0, 0},
        LIMIT_OPTIONS(subject.def.tree),
    };
    const cli_usage usage = {"bough bench", "[FILE]", options, BOUGH_COUNT_OF(options)};
    subject.path = parse_options(&usage, argc, argv);
    subject.def.tree.use_avx2 = !no_avx2;
    run.batch.tree = subject.def.tree;
    run.batch.lod = subject.lod = parse_lod(&usage, lod);
    run.yardstick = measure_yardstick();

    cJSON *report = cJSON_CreateObject();
    add_measure(report, "yardstick_seconds", run.yardstick);
    bough_error error;
    bool ok = subject.path ? bench_file(&run, subject, layout, report, &error)
                           : bench_shipped(&run, &subject, layout, report, &error);
    if (ok) {
        add_tally(report, &run.total, run.yardstick);
        ok = print_report(report, json, &error);
    }
    cJSON_Delete(report);
    return exit_status(ok, &error);
}
