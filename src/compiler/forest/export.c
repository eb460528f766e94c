#include "compiler/export/scene.h"
#include "compiler/forest/writers.h"
#include "compiler/io/file.h"
#include "compiler/io/locale.h"
#include "runtime/placement/maps.h"

#include <math.h>

static bool check_trees(const bough_planting *planting, const bough_placed *placed, bough_error *error) {
    for (size_t i = 0; i < placed->count; i++) {
        const bough_tree_instance *tree = &placed->instances[i];
        if (!bough_in_world(tree->position[0]) || !bough_in_world(tree->position[1]) ||
            !bough_in_world(tree->position[2]) || !(tree->scale > 0 && tree->scale <= 100) ||
            !(fabsf(tree->turn) <= 1000) || tree->species >= planting->species_count) {
            return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                              "tree %zu needs a place within 500 km of the origin, a scale above 0 and up to "
                              "100, a turn within 1000 radians and a species of the mix",
                              i);
        }
    }
    return true;
}

static bool fill_file(const bough_planting *planting, const bough_placed *placed, uint32_t lod,
                      const char *path, bough_bytes *file, bough_error *error) {
    if (bough_has_extension(path, ".csv")) {
        bough_write_forest_csv(planting, placed, file);
        return true;
    }
    if (bough_has_extension(path, ".forest")) {
        return bough_write_forest(planting, placed, file, error);
    }
    return bough_has_extension(path, ".glb")
               ? bough_write_forest_glb(planting, placed, lod, file, error)
               : BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                            "%s: unknown kind of file; allowed is .forest, .csv or .glb", path);
}

bool bough_export_forest(const bough_planting *planting, const bough_placed *placed, uint32_t lod,
                         const char *path, bough_exported *exported, bough_error *error) {
    bough_bytes file = {0};
    bough_bytes name = {0};
    *exported = (bough_exported){0};
    locale_t host = bough_locale_enter();
    bool ok = check_trees(planting, placed, error) && fill_file(planting, placed, lod, path, &file, error);
    bough_locale_leave(host);
    bough_bytes_print(&name, "%s", path);
    if (!bough_exported_add(exported, &name, &file, ok ? error : NULL) || !ok) {
        bough_exported_release(exported);
        return false;
    }
    return true;
}
