/* The canopy model's speed and memory or, given labelled tiles, its accuracy.
 * usage: bench_canopy [LIST.txt [WEIGHTS [METRES_PER_PIXEL]]] */
#include "canopy/accuracy.h"
#include "canopy/aerial.h"
#include "common/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

/* From pixels to mask and centres: CPU time on one thread, or elapsed time on more. */
static double best_seconds(bough_image image, uint32_t threads, int rounds) {
    bough_canopy_def def = {.metres_per_pixel = PARK_SCALE, .threads = threads};
    clockid_t clock = threads == 1 ? CLOCK_PROCESS_CPUTIME_ID : CLOCK_MONOTONIC;
    double best = 1e9;
    for (int round = 0; round < rounds; round++) {
        double start = seconds_on(clock);
        bough_canopy canopy;
        bough_error error;
        if (!bough_canopy_find(&canopy, image.pixels, image.width, image.height, &def, &error)) {
            fprintf(stderr, "%s\n", error.message);
            exit(1);
        }
        bough_canopy_release(&canopy);
        double seconds = seconds_on(clock) - start;
        best = seconds < best ? seconds : best;
    }
    return best;
}

static void time_square(uint32_t side, int rounds) {
    bough_image image = draw_park(side, side, PARK_SCALE);
    double one = best_seconds(image, 1, rounds);
    double two = best_seconds(image, 2, rounds);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    double pixels = (double)side * side;
    printf("%u x %u, %.1f km2: one thread %.3f s (%.1f ms a megapixel), two %.3f s, peak %ld MB\n", side,
           side, pixels * PARK_SCALE * PARK_SCALE / 1e6, one, one / pixels * 1e9, two,
           usage.ru_maxrss / 1024);
    fflush(stdout);
    bough_image_release(&image);
}

int main(int argc, char **argv) {
    if (argc == 1) {
        time_square(1667, 10);
        time_square(5271, 2);
        time_square(8000, 1);
        return 0;
    }
    bough_canopy_def def = {.metres_per_pixel = argc > 3 ? strtof(argv[3], NULL) : PARK_SCALE,
                            .weights = argc > 2 ? argv[2] : NULL};
    accuracy counts = measure_accuracy(argv[1], &def);
    printf("%zu tiles: IoU %.4f, F-score %.4f (%zu matched of %zu found and %zu labelled)\n", counts.tiles,
           accuracy_iou(counts), accuracy_f_score(counts), counts.trees_matched, counts.trees_found,
           counts.trees_labelled);
    return 0;
}
