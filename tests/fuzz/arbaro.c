/* Arbaro's species files, through to growing what they are turned into. */
#include "fuzz/samples.h"
#include "fuzz/target.h"

#include <bough/import.h>

static void compile(const bough_imported *imported) {
    bough_compile_def def = {.platform = "web", .far_levels = true, .tree = small_limits()};
    bough_compiled compiled;
    bough_error error;
    if (within_limits(bough_compile_memory(imported->xml, imported->size, "out.xml", &def, &compiled, &error),
                      &error)) {
        assert_true(seed_target.run(compiled.bytes, compiled.size));
    }
    bough_compiled_release(&compiled);
}

static bool run(const uint8_t *data, size_t size) {
    bough_error error = {0};
    bough_imported imported;
    bool read = accepted(bough_import_arbaro(data, size, "in.xml", &imported, &error), &error);
    if (read) {
        assert_int_equal(strlen(imported.xml), imported.size);
        compile(&imported);
    }
    bough_imported_release(&imported);
    return read;
}

#define PARAM(name, value) "<param name='" #name "' value='" #value "'/>\n"
#define SPECIES(params) "<arbaro><species name='sample'>\n" params "</species></arbaro>\n"

static void save_samples(const char *folder) {
    save_document(folder, "pole", SPECIES(PARAM(Levels, 1) PARAM(Leaves, -3)));
    save_document(folder, "bush", SPECIES(PARAM(Levels, 2) PARAM(1Branches, 3) PARAM(Leaves, 2)));
    save_document(folder, "forked",
                  SPECIES(PARAM(0BaseSplits, 1) PARAM(0SegSplits, 0.5) PARAM(1Branches, 2) PARAM(2Branches, 2)
                              PARAM(1CurveV, -40) PARAM(PruneRatio, 1)));
}

const fuzz_target arbaro_target = {"arbaro", run, save_samples, .reads_xml = true};
