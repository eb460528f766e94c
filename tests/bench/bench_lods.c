/* Draws every level of each seed from all round, and prints the range of its errors against LOD 0, in per
 * cent. It exits with 1 if one is past what docs/lod.md allows. */
#include "common/options.h"
#include "renderer/headless.h"
#include "renderer/likeness.h"

#include <cglm/util.h>
#include <stdio.h>

#define MOST_AREA 0.08f
#define MOST_BORROWED_AREA 0.15f
#define MOST_COLOR 0.05f

typedef struct bench {
    bough_renderer *renderer;
    uint32_t variant;
    uint32_t lod;
    uint32_t directions;
    float season;
    bool suns;
} bench;

typedef struct range {
    float low;
    float high;
} range;

static void widen(range *all, float value) {
    *all = (range){fminf(all->low, value), fmaxf(all->high, value)};
}

static bool print_range(const char *name, range all, float most) {
    bool held = all.low >= -most && all.high <= most;
    printf("  %s %+5.1f %+5.1f%c", name, 100 * all.low, 100 * all.high, held ? ' ' : '!');
    return held;
}

/* Either the camera goes round, or the tree turns under each of four suns. */
static void set_up(const bench *run, uint32_t index, test_shot *shot) {
    static const float suns[4][3] = {
        {-0.66f, 0.62f, 0.42f}, {0.9f, 0.35f, 0.2f}, {0.1f, 1, 0.3f}, {0.3f, 0.5f, -0.8f}};
    shot->season = run->season;
    shot->azimuth = run->suns ? 0 : 2 * GLM_PIf * (float)index / (float)run->directions;
    shot->turn = run->suns ? GLM_PI_2f * (float)(index >> 2) : 0;
    for (int axis = 0; axis < 3; axis++) {
        shot->sun[axis] = suns[run->suns ? index % 4 : 0][axis];
    }
}

static bool check_level(const bench *run, const test_likeness *likeness, uint32_t lod) {
    const bough_gpu_ladder *gpu = &likeness->ladder;
    bool borrowed = lod == gpu->ladder.mesh_count && gpu->impostor.info.variant != run->variant;
    test_shot shot = open_shot(run->renderer, 1024 >> lod);
    range area = {INFINITY, -INFINITY};
    range color = area;
    for (uint32_t i = 0; i < (run->suns ? 16 : run->directions); i++) {
        set_up(run, i, &shot);
        test_look full = look_at(likeness, &shot, (bough_lod_choice){0, 0});
        test_look look = look_at(likeness, &shot, (bough_lod_choice){lod, 0});
        test_errors errors = errors_of(look, full);
        widen(&area, errors.area);
        widen(&color, errors.color);
    }
    close_shot(&shot);
    printf(" | LOD %u", lod);
    bool held = print_range("area", area, borrowed ? MOST_BORROWED_AREA : MOST_AREA);
    return print_range("colour", color, MOST_COLOR) && held;
}

static bool check_seed(const bench *run, const bough_seed *seed) {
    test_likeness likeness;
    open_likeness(&likeness, seed, run->variant);
    printf("%-8s", bough_seed_name(seed));
    bool held = true;
    for (uint32_t lod = 1; lod < likeness.ladder.ladder.count; lod++) {
        held = ((run->lod > 0 && run->lod != lod) || check_level(run, &likeness, lod)) && held;
    }
    printf("\n");
    close_likeness(&likeness);
    return held;
}

int main(int argc, char **argv) {
    bench run = {.directions = 8, .season = BOUGH_MIDSUMMER};
    const cli_option options[] = {
        {"variant", "N", "0 by default", &run.variant, OPTION_WHOLE, 0, UINT32_MAX},
        {"lod", "K", "only this level", &run.lod, OPTION_WHOLE, 1, BOUGH_MAX_LODS - 1},
        {"directions", "N", "8 by default", &run.directions, OPTION_WHOLE, 1, 360},
        {"season", "0..1", "0.5 by default", &run.season, OPTION_REAL, 0, 1},
        {"suns", NULL, "four suns by four turns of the tree instead", &run.suns, OPTION_FLAG, 0, 0},
    };
    int count =
        parse_operands(&(cli_usage){"bench_lods", "SEED...", options, BOUGH_COUNT_OF(options)}, argc, argv);
    bough_error error = {0};
    bough_headless headless;
    if (!bough_headless_open(&headless, &error)) {
        return exit_status(false, &error);
    }
    run.renderer = bough_renderer_create(512, &error);
    bool ok = run.renderer != NULL;
    bool held = true;
    for (int i = 1; ok && i <= count; i++) {
        bough_seed *seed = bough_seed_load(argv[i], NULL, &error);
        ok = seed != NULL;
        held = ok && check_seed(&run, seed) && held;
        bough_seed_close(seed);
    }
    bough_renderer_destroy(run.renderer);
    bough_headless_close(&headless);
    return exit_status(
        ok && (held || BOUGH_FAIL(&error, BOUGH_ERROR_LIMIT, "the levels marked ! are too far off")), &error);
}
