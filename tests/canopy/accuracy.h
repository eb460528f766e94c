/* Scores the model against labelled tiles, laid out as docs/canopy.md describes. */
#ifndef BOUGH_TESTS_ACCURACY_H
#define BOUGH_TESTS_ACCURACY_H

#include <bough/canopy.h>

#define MATCH_METRES 6

/* Counts over all tiles together. */
typedef struct accuracy {
    size_t tiles;
    size_t pixels_in_both;
    size_t pixels_in_either;
    size_t trees_found;
    size_t trees_labelled;
    size_t trees_matched;
} accuracy;

/* The most pairs, one to one, that lie within MATCH_METRES. */
size_t count_matches(const bough_tree_centre *found, size_t found_count, const bough_tree_centre *labelled,
                     size_t labelled_count);

/* Takes the tiles that the file `listing` names. */
accuracy measure_accuracy(const char *listing, const bough_canopy_def *def);

static inline double accuracy_iou(accuracy counts) {
    return (double)counts.pixels_in_both / (double)counts.pixels_in_either;
}

static inline double accuracy_f_score(accuracy counts) {
    return 2 * (double)counts.trees_matched / (double)(counts.trees_found + counts.trees_labelled);
}

#endif
