#include "fuzz/samples.h"
#include "fuzz/target.h"

#include <stdlib.h>

static bool run(const uint8_t *data, size_t size) {
    uint8_t *bytes = sealed_copy(data, size);
    bough_error error = {0};
    bough_seed *seed = bough_seed_open(bytes, size, NULL, &error);
    bool opened = accepted(seed, &error);
    if (opened) {
        use_seed(seed);
    }
    bough_seed_close(seed);
    free(bytes);
    return opened;
}

static void save_seed(const char *folder, const char *name, const char *xml) {
    save_compiled(folder, name, xml, "desktop", false);
}

static void save_samples(const char *folder) {
    copy_file(folder, FIXTURES "version-1.seed");
    save_compiled(folder, "studio", TINY_SPECIES, FIXTURES "studio.xml", false);
    for_each_small_species(folder, save_seed);
}

const fuzz_target seed_target = {"seed", run, save_samples, .reads_xml = false};
