#include "support/seeds.h"

#include "support/test.h"

#include <stdio.h>
#include <string.h>

static bool compile_plain(const char *xml, bough_compiled *compiled, bough_error *error) {
    bough_compile_def def = bough_default_compile_def();
    def.textures = false;
    return bough_compile_memory(xml, strlen(xml), "test.xml", &def, compiled, error);
}

static test_seed open_compiled(bough_compiled compiled, bough_error *error) {
    bough_seed *seed = compiled.bytes ? bough_seed_open(compiled.bytes, compiled.size, NULL, error) : NULL;
    if (!seed) {
        fail_msg("%s", error->message);
    }
    return (test_seed){seed, compiled};
}

test_seed seed_from_xml(const char *xml) {
    bough_compiled compiled;
    bough_error error;
    compile_plain(xml, &compiled, &error);
    return open_compiled(compiled, &error);
}

test_seed seed_from_species(const char *name, bool textures) {
    char path[4096];
    snprintf(path, sizeof path, "%s/data/species/%s.xml", BOUGH_SOURCE_DIR, name);
    bough_compile_def def = bough_default_compile_def();
    def.textures = textures;
    bough_compiled compiled;
    bough_error error;
    bough_compile_file(path, &def, &compiled, &error);
    return open_compiled(compiled, &error);
}

void release_seed(test_seed *seed) {
    bough_seed_close(seed->seed);
    bough_compiled_release(&seed->compiled);
}

bough_error refusal_of_xml(const char *xml) {
    bough_compiled compiled;
    bough_error error = {0};
    if (compile_plain(xml, &compiled, &error)) {
        bough_compiled_release(&compiled);
        fail_msg("accepted: %s", xml);
    }
    return error;
}
