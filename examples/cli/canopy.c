/* bough canopy: an aerial image's tree mask, and the centres of its trees. */
#include "cli/canopy.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "common/options.h"
#include "compiler/image/image.h"
#include "compiler/io/file.h"

#include <bough/canopy.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct request {
    const char *image;
    const char *mask;
    const char *centres;
    bool json;
    bough_canopy_def def;
} request;

/* A terminal gets one line that counts up, and a log a line for each tenth. */
void show_canopy_progress(void *user, float share) {
    int *shown = user;
    int percent = (int)(share * 100);
    if (percent == 100 && *shown == 0) {
        return;
    }
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\rfinding trees: %d%%%s", percent, percent == 100 ? "\n" : "");
    } else if (percent / 10 > *shown / 10) {
        fprintf(stderr, "finding trees: %d%%\n", percent);
    }
    *shown = percent;
}

static bool write_results(const request *asked, const bough_canopy *canopy, bough_error *error) {
    bough_bytes table = {0};
    bough_bytes_print(&table, "x,z,score\n");
    for (size_t i = 0; asked->centres && i < canopy->centre_count; i++) {
        const bough_tree_centre *centre = &canopy->centres[i];
        bough_bytes_print(&table, "%.3f,%.3f,%.3f\n", centre->x, centre->z, centre->score);
    }
    size_t size = 0;
    uint8_t *png = bough_image_encode_png(canopy->mask, canopy->width, canopy->height, 1, &size, error);
    const bough_file files[] = {{.path = asked->mask, .bytes = png, .size = size},
                                {.path = asked->centres, .bytes = table.data, .size = table.size}};
    char *inputs[] = {(char *)asked->image, (char *)asked->def.weights};
    const bough_compiled read = {.inputs = inputs, .input_count = asked->def.weights ? 2 : 1};
    bool ok =
        png && bough_bytes_check(&table, error) && write_outputs(files, asked->centres ? 2 : 1, &read, error);
    free(png);
    bough_bytes_release(&table);
    return ok;
}

static bool report_results(const request *asked, const bough_canopy *canopy, bough_error *error) {
    size_t pixels = (size_t)canopy->width * canopy->height;
    size_t marked = 0;
    for (size_t i = 0; i < pixels; i++) {
        marked += canopy->mask[i] != 0;
    }
    double scale = asked->def.metres_per_pixel;
    if (marked == 0) {
        fprintf(stderr, "%s: no trees were found at %g metres per pixel, so the mask is empty\n",
                asked->image, scale);
    }
    cJSON *report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "trees", (double)canopy->centre_count);
    add_measure(report, "canopy_share", (double)marked / (double)pixels);
    add_measure(report, "canopy_square_metres", (double)marked * scale * scale);
    bool ok = print_report(report, asked->json, error);
    cJSON_Delete(report);
    return ok;
}

int run_canopy(int argc, char **argv) {
    int percent_shown = 0;
    request asked = {.def = bough_default_canopy_def()};
    asked.def.progress = show_canopy_progress;
    asked.def.user = &percent_shown;
    const cli_option options[] = {
        {"output", "MASK.png", "the size of the image: 255 for tree, else 0", &asked.mask, OPTION_OUTPUT, 0,
         0},
        {"metres-per-pixel", "M", "the image's scale; required", &asked.def.metres_per_pixel, OPTION_REAL,
         BOUGH_CANOPY_FINEST_SCALE, BOUGH_CANOPY_COARSEST_SCALE},
        {"centres", "OUT.csv", "also write each tree's x,z in metres, and its score", &asked.centres,
         OPTION_TEXT, 0, 0},
        {"weights", "FILE", "your own, from data/canopy/train.py", &asked.def.weights, OPTION_TEXT, 0, 0},
        {"threads", "N", "the most to use; 0 is one a core", &asked.def.threads, OPTION_WHOLE, 0, 1024},
        {"json", NULL, "report as JSON", &asked.json, OPTION_FLAG, 0, 0},
    };
    const cli_usage usage = {"bough canopy", "IMAGE", options, BOUGH_COUNT_OF(options)};
    asked.image = parse_options(&usage, argc, argv);
    if (asked.def.metres_per_pixel == 0) {
        fail_usage(&usage, "the image's scale is missing: give --metres-per-pixel, such as 0.6");
    }
    if (!bough_has_extension(asked.mask, ".png") ||
        (asked.centres && !bough_has_extension(asked.centres, ".csv"))) {
        fail_usage(&usage, "the mask's name must end in .png, and that of --centres in .csv");
    }
    bough_canopy canopy;
    bough_error error;
    bool ok = bough_canopy_find_in_file(&canopy, asked.image, &asked.def, &error) &&
              write_results(&asked, &canopy, &error) && report_results(&asked, &canopy, &error);
    bough_canopy_release(&canopy);
    return exit_status(ok, &error);
}
