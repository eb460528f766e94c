/* For each species and platform: the time to compile a seed and a .mesh file, their sizes, and how fast they
 * verify. usage: bench_seed FILE.xml... */
#include "common/clock.h"

#include <bough/compiler.h>
#include <bough/mesh_file.h>

#include <stdio.h>
#include <time.h>

static double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

/* The best of several rounds, in CPU seconds for one open and close. */
static double time_opening(const bough_compiled *compiled, bool mesh, int repeats) {
    double best = 1e9;
    for (int round = 0; round < 10; round++) {
        double start = cpu_seconds();
        for (int i = 0; i < repeats; i++) {
            if (mesh) {
                bough_mesh_file_close(
                    bough_mesh_file_open(compiled->bytes, compiled->size, NULL, NULL, NULL));
            } else {
                bough_seed_close(bough_seed_open(compiled->bytes, compiled->size, NULL, NULL));
            }
        }
        double seconds = (cpu_seconds() - start) / repeats;
        best = seconds < best ? seconds : best;
    }
    return best;
}

static bool report(const char *path, const char *platform, bool mesh, bool textures) {
    bough_compile_def def = bough_default_compile_def();
    def.platform = platform;
    def.mesh = mesh;
    def.textures = textures;
    bough_compiled compiled;
    bough_error error;
    double cpu = cpu_seconds();
    double wall = seconds_on(CLOCK_MONOTONIC);
    if (!bough_compile_file(path, &def, &compiled, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    printf("%s, %s %s%s: compiles in %.2f s (%.2f s of CPU), ", path, platform, mesh ? "mesh" : "seed",
           textures ? "" : " without textures", seconds_on(CLOCK_MONOTONIC) - wall, cpu_seconds() - cpu);
    double seconds = time_opening(&compiled, mesh, textures ? 2 : 500);
    printf("%zu bytes, opens in %.1f us, %.1f GB/s\n", compiled.size, seconds * 1e6,
           (double)compiled.size / seconds * 1e-9);
    bough_compiled_release(&compiled);
    return true;
}

int main(int argc, char **argv) {
    static const char *const platforms[] = {"desktop", "mobile", "web"};
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++) {
        ok = report(argv[i], platforms[0], false, false);
        for (size_t p = 0; ok && p < sizeof platforms / sizeof *platforms; p++) {
            ok = report(argv[i], platforms[p], false, true) && report(argv[i], platforms[p], true, true);
        }
    }
    return ok ? 0 : 1;
}
