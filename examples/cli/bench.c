/* bough bench: grows and meshes a new variant each time, on one thread, into warm buffers. */
#include "cli/commands.h"
#include "cli/report.h"
#include "cli/subject.h"
#include "common/clock.h"
#include "common/data.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define WARM_UP_TREES 4

typedef struct bench_run {
    bough_layout layout;
    uint32_t trees;
    bool ladder;
    bough_array vertices;
    bough_array indices;
    double yardstick;
} bench_run;

typedef struct bench_tally {
    double trees;
    double triangles;
    double seconds;
} bench_tally;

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

static bool make_mesh(bench_run *run, const cli_subject *subject, uint32_t lod, bench_tally *tally,
                      bough_error *error) {
    bough_mesh_def def;
    bough_mesh_plan plan;
    if (!bough_tree_fit_lod(subject->tree, subject->seed, lod, &def, error) ||
        !bough_tree_plan_mesh(subject->tree, &def, &run->layout, &plan, error) ||
        !bough_array_reserve(&run->vertices, (size_t)plan.vertex_count * run->layout.strides[0], 1, NULL,
                             error) ||
        !bough_array_reserve(&run->indices, (size_t)plan.index_count * run->layout.index_size, 1, NULL,
                             error)) {
        return false;
    }
    const bough_mesh_buffers buffers = {.streams = {run->vertices.items},
                                        .stream_sizes = {run->vertices.capacity},
                                        .indices = run->indices.items,
                                        .indices_size = run->indices.capacity};
    tally->triangles += plan.triangle_count;
    return bough_tree_write_mesh(subject->tree, &buffers, NULL, error);
}

static bool make_tree(bench_run *run, const cli_subject *subject, uint32_t variant, bench_tally *tally,
                      bough_error *error) {
    uint32_t levels = run->ladder ? bough_seed_ladder(subject->seed).mesh_count : 1;
    bool ok = bough_tree_grow(subject->tree, subject->seed, variant, error);
    for (uint32_t lod = 0; ok && lod < levels; lod++) {
        ok = make_mesh(run, subject, lod, tally, error);
    }
    if (run->ladder) {
        (void)bough_tree_fit_impostor(subject->tree, subject->seed);
    }
    tally->trees++;
    return ok;
}

/* Times variants from 0 up. Those that warm the buffers come after them, so that none is grown twice. */
static bool time_trees(bench_run *run, const cli_subject *subject, bench_tally *tally, bough_error *error) {
    bool ok = true;
    for (uint32_t i = 0; ok && i < WARM_UP_TREES; i++) {
        ok = make_tree(run, subject, run->trees + i, &(bench_tally){0}, error);
    }
    bool show_progress = isatty(STDERR_FILENO);
    double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (uint32_t variant = 0; ok && variant < run->trees; variant++) {
        ok = make_tree(run, subject, variant, tally, error);
        if (show_progress && variant % 1024 == 1023) {
            fprintf(stderr, "\r%u of %u trees%s", variant + 1, run->trees,
                    run->trees - variant > 1024 ? "" : "\n");
        }
    }
    tally->seconds = seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
    return ok || blame_subject(subject, error);
}

static void add_tally(cJSON *object, const bench_tally *tally, double yardstick) {
    cJSON_AddNumberToObject(object, "trees", tally->trees);
    cJSON_AddNumberToObject(object, "triangles", tally->triangles);
    add_measure(object, "seconds", tally->seconds);
    add_measure(object, "triangles_per_second", tally->triangles / tally->seconds);
    add_measure(object, "triangles_per_yardstick", tally->triangles / tally->seconds * yardstick);
}

static bool bench_file(bench_run *run, cli_subject subject, cJSON *list, bench_tally *total,
                       bough_error *error) {
    bench_tally tally = {0};
    bool ok = open_subject(&subject, error) && time_trees(run, &subject, &tally, error);
    if (ok && list) {
        cJSON *entry = add_entry(list);
        cJSON_AddStringToObject(entry, "name", bough_seed_name(subject.seed));
        add_tally(entry, &tally, run->yardstick);
    }
    total->trees += tally.trees;
    total->triangles += tally.triangles;
    total->seconds += tally.seconds;
    close_subject(&subject);
    return ok;
}

static bool bench_shipped(bench_run *run, cli_subject subject, cJSON *list, bench_tally *total,
                          bough_error *error) {
    glob_t found;
    bool ok = list_data("species", &found, error);
    for (size_t i = 0; ok && i < found.gl_pathc; i++) {
        subject.path = found.gl_pathv[i];
        ok = bench_file(run, subject, list, total, error);
    }
    globfree(&found);
    return ok;
}

int run_bench(int argc, char **argv) {
    static const struct {
        const char *name;
        bough_layout (*make)(void);
    } layouts[] = {
        {"basic", bough_basic_layout}, {"compact", bough_compact_layout}, {"full", bough_full_layout}};
    cli_subject subject = default_subject(false);
    bench_run run = {.trees = 500};
    uint32_t layout = 0;
    bool json = false;
    bool no_avx2 = false;
    const cli_option options[] = {
        {"layout", "basic|compact|full", "the vertex; basic by default", &layout, OPTION_CHOICE, 0, 0},
        {"trees", "N", "variants of each species; 500 by default", &run.trees, OPTION_WHOLE, 1, 1e9},
        {"ladder", NULL, "mesh every level of detail, not only LOD 0", &run.ladder, OPTION_FLAG, 0, 0},
        {"no-avx2", NULL, "time the four-lane code that other processors run", &no_avx2, OPTION_FLAG, 0, 0},
        {"json", NULL, "print JSON", &json, OPTION_FLAG, 0, 0},
        LIMIT_OPTIONS(subject.def.tree),
    };
    subject.path =
        parse_options(&(cli_usage){"bough bench", "[FILE]", options, BOUGH_COUNT_OF(options)}, argc, argv);
    subject.def.tree.use_avx2 = !no_avx2;
    run.layout = layouts[layout].make();
    run.yardstick = measure_yardstick();

    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "layout", layouts[layout].name);
    add_measure(report, "yardstick_seconds", run.yardstick);
    bench_tally total = {0};
    bough_error error;
    bool ok = subject.path
                  ? bench_file(&run, subject, NULL, &total, &error)
                  : bench_shipped(&run, subject, cJSON_AddArrayToObject(report, "species"), &total, &error);
    if (ok) {
        add_tally(report, &total, run.yardstick);
        ok = print_report(report, json, &error);
    }
    cJSON_Delete(report);
    bough_array_release(&run.vertices, NULL);
    bough_array_release(&run.indices, NULL);
    return exit_status(ok, &error);
}
