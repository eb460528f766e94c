/* Space colonization of a ball of attractors with mean spacing s: step s / 2, kill radius s and influence
 * radius 4 s, with every step kept in the skeleton. Then the time to grow each species named.
 * usage: bench_colonize [FILE.xml...] */
#include "runtime/base/hash.h"

#include <bough/bough.h>
#include <bough/compiler.h>

#include <cglm/vec3.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SPACING 0.25f
#define CHECKED_ATTRACTORS 1000
#define ROUNDS 9

static const char ball_xml[] = "<tree scale_variation='0'><trunk length='1'/><colonize step='0.125' "
                               "kill_radius='0.25' influence_radius='1'"
                               " shortest='0' smoothing='0' tolerance='0'/></tree>";

/* The best of several rounds, in CPU milliseconds for one tree. */
static double time_growing(bough_tree *tree, const bough_seed *seed, const bough_surroundings *around,
                           uint32_t variants, bough_error *error) {
    double best = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        clock_t start = clock();
        for (uint32_t variant = 0; variant < variants; variant++) {
            if (!bough_tree_grow_among(tree, seed, variant, around, error)) {
                return -1;
            }
        }
        best = fmin(best, (double)(clock() - start) * 1000 / CLOCKS_PER_SEC / variants);
    }
    return best;
}

static void fill_ball(vec3 *points, uint32_t count) {
    float radius = SPACING * cbrtf((float)count * 3 / (4 * GLM_PIf));
    for (uint32_t i = 0, draw = 0; i < count;) {
        for (int axis = 0; axis < 3; axis++) {
            points[i][axis] = radius * (2 * bough_hash_unit(bough_hash_pair(1, draw++)) - 1);
        }
        if (glm_vec3_norm(points[i]) < radius) {
            points[i++][1] += radius + 1;
        }
    }
}

/* Measured on the skeleton, not taken from the grower. */
static double percent_reached(const bough_skeleton *skeleton, vec3 *points) {
    int reached = 0;
    for (int i = 0; i < CHECKED_ATTRACTORS; i++) {
        uint32_t node = 0;
        while (node < skeleton->node_count &&
               glm_vec3_distance(points[i], (float *)skeleton->nodes[node].position) > SPACING * 1.001f) {
            node++;
        }
        reached += node < skeleton->node_count;
    }
    return 100.0 * reached / CHECKED_ATTRACTORS;
}

static bool report_ball(bough_tree *tree, const bough_seed *seed, uint32_t count, bough_error *error) {
    vec3 *points = malloc(count * sizeof *points);
    if (!points) {
        return false;
    }
    fill_ball(points, count);
    double time = time_growing(
        tree, seed, &(bough_surroundings){.attractors = *points, .attractor_count = count}, 1, error);
    bough_skeleton skeleton = bough_tree_skeleton(tree);
    printf("%u attractors: %.2f ms, %u stems, %u nodes, %.1f%% of %d checked were reached\n", count, time,
           skeleton.stem_count, skeleton.node_count, percent_reached(&skeleton, points), CHECKED_ATTRACTORS);
    free(points);
    return time >= 0;
}

static bool report_species(bough_tree *tree, const bough_seed *seed, bough_error *error) {
    static const bough_sphere neighbours[] = {{{9, 9, 0}, 6}, {{-4, 9, 8}, 6}, {{-5, 9, -9}, 6}};
    double alone = time_growing(tree, seed, NULL, 10, error);
    double among =
        time_growing(tree, seed, &(bough_surroundings){.spheres = neighbours, .sphere_count = 3}, 10, error);
    printf("%s: %.2f ms alone, %.2f ms among three neighbours\n", bough_seed_name(seed), alone, among);
    return alone >= 0 && among >= 0;
}

/* Without a path, the balls. */
static bool report(bough_tree *tree, const char *path, bough_error *error) {
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    bough_compiled compiled;
    if (!(path ? bough_compile_file(path, &def, &compiled, error)
               : bough_compile_memory(ball_xml, strlen(ball_xml), "ball.xml", &def, &compiled, error))) {
        return false;
    }
    bough_seed *seed = bough_seed_open(compiled.bytes, compiled.size, NULL, error);
    bool ok =
        seed && (path ? report_species(tree, seed, error)
                      : report_ball(tree, seed, 10000, error) && report_ball(tree, seed, 100000, error));
    bough_seed_close(seed);
    bough_compiled_release(&compiled);
    return ok;
}

int main(int argc, char **argv) {
    bough_error error = {.message = "out of memory"};
    bough_tree *tree = bough_tree_create(NULL, &error);
    bool ok = tree != NULL;
    for (int i = 0; ok && i < argc; i++) {
        ok = report(tree, i > 0 ? argv[i] : NULL, &error);
    }
    bough_tree_destroy(tree);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    return ok ? 0 : 1;
}
