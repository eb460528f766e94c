/* Times one step of dragging a slider in Tree Forge: the text is edited, read and checked, and the tree is
 * grown, meshed and uploaded. usage: bench_forge SPECIES.xml [ELEMENT ATTRIBUTE] */
#include "common/clock.h"
#include "forge/document/dial.h"
#include "forge/document/disk.h"
#include "forge/tree/specimen.h"
#include "renderer/headless.h"
#include "require.h"

#include <stdio.h>
#include <stdlib.h>

#define STEPS 400
#define PIXELS 30 /* that the drag goes to and fro */

static bough_error error;

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *clock, double seconds[STEPS]) {
    qsort(seconds, STEPS, sizeof *seconds, compare);
    printf("%s: median %.2f ms, 99th percentile %.2f ms\n", clock, seconds[STEPS / 2] * 1e3,
           seconds[STEPS * 99 / 100] * 1e3);
}

static void drag(specimen *plant, const char *path, const char *name) {
    document *doc = plant->doc;
    element item = find_element(doc->read, path);
    param_change change = {.param = item.object ? find_param(item.section, name) : NULL};
    require(change.param && change.param->type == BOUGH_PARAM_REAL, "the species has no such number");
    change.count = bough_param_get(change.param, item.object, change.values);
    double start = change.values[0];
    double seconds[STEPS];
    double working[STEPS]; /* leaves out waiting for a core */
    double triangles = 0;
    for (int step = 0; step < STEPS; step++) {
        change.values[0] = dragged_value(change.param, start, step * 7 % PIXELS + 1);
        double before = seconds_on(CLOCK_MONOTONIC);
        working[step] = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
        require(change_param(doc, path, &change), doc->board->text);
        grow_specimen(plant, plant->style);
        glFinish();
        seconds[step] = seconds_on(CLOCK_MONOTONIC) - before;
        working[step] = seconds_on(CLOCK_PROCESS_CPUTIME_ID) - working[step];
        triangles += (double)triangles_of(&plant->model) / STEPS;
    }
    printf("%.0f triangles\n", triangles);
    report("wall", seconds);
    report("processor", working);
}

int main(int argc, char **argv) {
    require(argc == 2 || argc == 4, "usage: bench_forge SPECIES.xml [ELEMENT ATTRIBUTE]");
    static specimen plant;
    notice board = {0};
    document doc = {.board = &board};
    bough_headless headless;
    require(bough_headless_open(&headless, &error) && open_document(&doc, argv[1], &error) &&
                open_specimen(&plant, &doc, &error),
            error.message);
    grow_specimen(&plant, plant.style);
    wait_for_job(&plant.bakes[0].task);
    wait_for_job(&plant.bakes[1].task);
    drag(&plant, argc == 4 ? argv[2] : "trunk", argc == 4 ? argv[3] : "length");
    close_specimen(&plant);
    release_document(&doc);
    bough_headless_close(&headless);
    return 0;
}
