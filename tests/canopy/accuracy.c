#include "canopy/accuracy.h"

#include "compiler/image/image.h"
#include "compiler/io/file.h"
#include "support/programs.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_LABELS 4096
#define PATH_SIZE 4096

typedef struct matching {
    const bough_tree_centre *labelled;
    size_t labelled_count;
    const bough_tree_centre *partners[MOST_LABELS];
    bool tried[MOST_LABELS];
} matching;

/* Kuhn's algorithm: a tree takes a free label, or one whose partner can move to another. */
static bool find_partner(matching *state, const bough_tree_centre *tree) {
    for (size_t i = 0; i < state->labelled_count; i++) {
        const bough_tree_centre *label = &state->labelled[i];
        if (!state->tried[i] && hypotf(tree->x - label->x, tree->z - label->z) <= MATCH_METRES) {
            state->tried[i] = true;
            if (!state->partners[i] || find_partner(state, state->partners[i])) {
                state->partners[i] = tree;
                return true;
            }
        }
    }
    return false;
}

size_t count_matches(const bough_tree_centre *found, size_t found_count, const bough_tree_centre *labelled,
                     size_t labelled_count) {
    assert_true(labelled_count <= MOST_LABELS);
    matching state = {.labelled = labelled, .labelled_count = labelled_count};
    size_t matches = 0;
    for (size_t i = 0; i < found_count; i++) {
        memset(state.tried, 0, sizeof state.tried);
        matches += find_partner(&state, &found[i]);
    }
    return matches;
}

static void score_mask(accuracy *counts, const bough_canopy *canopy, const char *path) {
    bough_image truth;
    bough_error error;
    if (!bough_image_read(&truth, path, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(truth.width == canopy->width && truth.height == canopy->height);
    for (size_t i = 0; i < (size_t)truth.width * truth.height; i++) {
        counts->pixels_in_both += canopy->mask[i] && truth.pixels[4 * i] > 127;
        counts->pixels_in_either += canopy->mask[i] || truth.pixels[4 * i] > 127;
    }
    bough_image_release(&truth);
}

static void score_centres(accuracy *counts, const bough_canopy *canopy, const char *path, float scale) {
    static bough_tree_centre labels[MOST_LABELS];
    size_t count = 0;
    bough_bytes table = load_bytes(path);
    for (char *at = strchr(bough_bytes_text(&table), '\n'); at && strchr(at, ','); at = strchr(at, '\n')) {
        assert_true(count < MOST_LABELS);
        labels[count].x = (strtof(at, &at) + 0.5f) * scale;
        labels[count++].z = (strtof(at + 1, &at) + 0.5f) * scale;
    }
    bough_bytes_release(&table);
    counts->trees_found += canopy->centre_count;
    counts->trees_labelled += count;
    counts->trees_matched += count_matches(canopy->centres, canopy->centre_count, labels, count);
}

/* The result lasts until the next call. */
static const char *tile_file(const char *listing, const char *folder, const char *name,
                             const char *extension) {
    static char path[PATH_SIZE];
    int length = snprintf(path, sizeof path, "%.*s%s/%s.%s", (int)(bough_file_name(listing) - listing),
                          listing, folder, name, extension);
    assert_in_range(length, 0, PATH_SIZE - 1);
    return path;
}

static void score_tile(accuracy *counts, const char *listing, const char *name, const bough_canopy_def *def) {
    bough_canopy canopy;
    bough_error error;
    bool ok = bough_canopy_find_in_file(&canopy, tile_file(listing, "images", name, "jpg"), def, &error);
    if (!ok && (error.status != BOUGH_ERROR_IO ||
                !bough_canopy_find_in_file(&canopy, tile_file(listing, "images", name, "png"), def, NULL))) {
        fail_msg("%s", error.message);
    }
    score_mask(counts, &canopy, tile_file(listing, "masks", name, "png"));
    score_centres(counts, &canopy, tile_file(listing, "points", name, "csv"), def->metres_per_pixel);
    counts->tiles++;
    bough_canopy_release(&canopy);
}

accuracy measure_accuracy(const char *listing, const bough_canopy_def *def) {
    accuracy counts = {0};
    bough_bytes names = load_bytes(listing);
    char *rest = NULL;
    for (char *name = strtok_r((char *)names.data, "\r\n", &rest); name;
         name = strtok_r(NULL, "\r\n", &rest)) {
        score_tile(&counts, listing, name, def);
    }
    bough_bytes_release(&names);
    return counts;
}
