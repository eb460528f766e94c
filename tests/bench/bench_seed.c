/* The size of each species' seed and the time to open it, without and with textures.
 * usage: bench_seed FILE.xml... */
#include <bough/compiler.h>

#include <stdio.h>
#include <time.h>

/* The best of several rounds, in CPU seconds for one open and close. */
static double time_opening(const bough_compiled *compiled, int repeats) {
    double best = 1e9;
    for (int round = 0; round < 10; round++) {
        clock_t start = clock();
        for (int i = 0; i < repeats; i++) {
            bough_seed_close(bough_seed_open(compiled->bytes, compiled->size, NULL, NULL));
        }
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC / repeats;
        best = seconds < best ? seconds : best;
    }
    return best;
}

static bool report(const char *path, bool textures) {
    bough_compile_def def = bough_default_compile_def();
    def.textures = textures;
    bough_compiled compiled;
    bough_error error;
    if (!bough_compile_file(path, &def, &compiled, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    double seconds = time_opening(&compiled, textures ? 2 : 500);
    printf("%s, %s textures: %zu bytes, opens in %.1f us, %.1f GB/s\n", path, textures ? "with" : "without",
           compiled.size, seconds * 1e6, (double)compiled.size / seconds * 1e-9);
    bough_compiled_release(&compiled);
    return true;
}

int main(int argc, char **argv) {
    bool ok = argc > 1;
    for (int i = 1; ok && i < argc; i++) {
        ok = report(argv[i], false) && report(argv[i], true);
    }
    return ok ? 0 : 1;
}
