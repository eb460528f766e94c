/* Draws every level of each seed from all round, and prints the range and mean of its errors against LOD 0,
 * in per cent. It exits with 1 if one is past what docs/lod.md allows. */
#include "common/options.h"
#include "renderer/headless.h"
#include "renderer/likeness.h"

#include <math.h>
#include <stdio.h>

typedef struct total {
    uint32_t trees;
    uint32_t trees_held;
    uint32_t views_held;
    float worst;
} total;

typedef struct bench {
    test_tour tour;
    uint32_t variant;
    uint32_t variants;
    uint32_t lod;
    total totals[BOUGH_MAX_LODS][2]; /* of area and colour */
} bench;

static bool print_range(const char *name, test_range all, uint32_t views, total *sum) {
    bool held = all.held == views;
    *sum = (total){sum->trees + 1, sum->trees_held + held, sum->views_held + all.held,
                   fmaxf(sum->worst, fmaxf(all.high, -all.low))};
    printf(" %s %+5.1f %+5.1f (%+4.1f)%c", name, 100 * all.low, 100 * all.high, 100 * all.mean,
           held ? ' ' : '!');
    return held;
}

static bool check_level(bench *run, const cli_likeness *likeness, uint32_t lod) {
    test_errors errors = errors_all_round(likeness, &run->tour, lod);
    printf(" | LOD %u", lod);
    bool held = print_range("area", errors.area, run->tour.views, &run->totals[lod][0]);
    return print_range("colour", errors.color, run->tour.views, &run->totals[lod][1]) && held;
}

static bool check_variant(bench *run, const bough_seed *seed, uint32_t variant) {
    cli_likeness likeness = likeness_of(seed, variant);
    printf("%-8s %3u", bough_seed_name(seed), variant);
    bool held = true;
    for (uint32_t lod = 1; lod < likeness.ladder.ladder.count; lod++) {
        held = ((run->lod > 0 && run->lod != lod) || check_level(run, &likeness, lod)) && held;
    }
    printf("\n");
    close_likeness(&likeness);
    return held;
}

static void print_totals(const bench *run) {
    for (uint32_t i = 0; i < 2 * BOUGH_MAX_LODS; i++) {
        total sum = run->totals[i / 2][i % 2];
        if (sum.trees > 0) {
            printf("LOD %u %-6s holds for %u of %u trees and %.0f%% of views; the worst is %.1f%%\n", i / 2,
                   i % 2 ? "colour" : "area", sum.trees_held, sum.trees,
                   100.0 * sum.views_held / (sum.trees * run->tour.views), 100 * sum.worst);
        }
    }
}

int main(int argc, char **argv) {
    bench run = {.tour = {.views = 8, .season = BOUGH_MIDSUMMER}, .variants = 1};
    const cli_option options[] = {
        {"variant", "N", "the first; 0 by default", &run.variant, OPTION_WHOLE, 0, UINT32_MAX},
        {"variants", "N", "how many; 1 by default", &run.variants, OPTION_WHOLE, 1, 1000},
        {"lod", "K", "only this level", &run.lod, OPTION_WHOLE, 1, BOUGH_MAX_LODS - 1},
        {"directions", "N", "8 by default", &run.tour.views, OPTION_WHOLE, 1, MOST_VIEWS},
        {"season", "0..1", "0.5 by default", &run.tour.season, OPTION_REAL, 0, 1},
        {"suns", NULL, "four suns by four turns of the tree instead", &run.tour.suns, OPTION_FLAG, 0, 0},
    };
    int count =
        parse_operands(&(cli_usage){"bench_lods", "SEED...", options, BOUGH_COUNT_OF(options)}, argc, argv);
    bough_error error = {0};
    bough_headless headless;
    if (!bough_headless_open(&headless, &error)) {
        return exit_status(false, &error);
    }
    bough_renderer *renderer = bough_renderer_create(LIKENESS_SHADOW_SIZE, &error);
    run.tour.renderer = renderer;
    run.tour.views = run.tour.suns ? SUN_VIEWS : run.tour.views;
    bool ok = renderer != NULL;
    bool held = true;
    for (int i = 1; ok && i <= count; i++) {
        bough_seed *seed = bough_seed_load(argv[i], NULL, &error);
        ok = seed != NULL;
        for (uint32_t nth = 0; ok && nth < run.variants; nth++) {
            held = check_variant(&run, seed, run.variant + nth) && held;
        }
        bough_seed_close(seed);
    }
    print_totals(&run);
    bough_renderer_destroy(renderer);
    bough_headless_close(&headless);
    return exit_status(
        ok && (held || BOUGH_FAIL(&error, BOUGH_ERROR_LIMIT, "the levels marked ! are too far off")), &error);
}
