#include "forge/app/outputs.h"

#include "common/options.h"
#include "compiler/io/file.h"
#include "forge/document/reading.h"
#include "forge/forest/grove.h"
#include "scenes/garden.h"
#include "scenes/levels.h"

static bool export_levels(const output_order *order, const bough_seed *seed, bough_tree *tree,
                          bough_exported *exported, bough_error *error) {
    uint32_t count = order->all_lods ? bough_seed_ladder(seed).count : 1;
    bough_model models[BOUGH_MAX_LODS] = {0};
    bool ok = bough_tree_grow(tree, seed, order->variant, error);
    for (uint32_t lod = 0; ok && lod < count; lod++) {
        ok = build_level(&models[lod], tree, seed, lod, error);
    }
    ok = ok && (order->all_lods ? bough_export_ladder(models, count, seed, order->path.text, exported, error)
                                : bough_export(models, seed, order->path.text, exported, error));
    for (uint32_t lod = 0; lod < count; lod++) {
        bough_model_release(&models[lod]);
    }
    return ok;
}

static bool export_garden(const output_order *order, const reading *read, const bough_seed *seed,
                          bough_tree *tree, bough_exported *exported, bough_error *error) {
    bough_garden_params garden = garden_of(read);
    bough_host_mesh host = {0};
    if (garden.vines.count == 0) {
        return BOUGH_FAIL(error, BOUGH_ERROR_ARGUMENT,
                          "there is no ivy to export; click the mesh to plant some");
    }
    bool ok = open_garden_host(&host, read->xml, &garden, error);
    bough_ivy_def def = ivy_def_on(&host, garden.scale, INFINITY, garden.sun);
    bough_mesh_def mesh = ivy_mesh_def(seed, def.scale);
    bough_ivy *ivy = ok ? bough_ivy_create(seed, &def, error) : NULL;
    bough_model model = {0};
    ok = ivy && grow_vines(ivy, &garden.vines, INFINITY, error) &&
         take_piece(tree, ivy, BOUGH_IVY_WHOLE, seed, error) &&
         bough_model_build(&model, tree, &mesh, error) &&
         bough_export(&model, seed, order->path.text, exported, error);
    bough_model_release(&model);
    bough_ivy_destroy(ivy);
    bough_host_mesh_release(&host);
    return ok;
}

/* Spares the inputs of `made`, the document, and all that its reading has found. */
static bool write_sparing(const bough_file *files, size_t count, const bough_compiled *made,
                          const reading *read, bough_error *error) {
    bough_compiled found = {0};
    bool ok = bough_xml_add_input(read->xml, bough_xml_path(read->xml), error);
    found.inputs = bough_xml_take_inputs(read->xml, &found.input_count);
    ok = ok && write_outputs_of(files, count, (const bough_compiled *const[]){made, &found}, 2, error);
    bough_compiled_release(&found);
    return ok;
}

static bool export_species(const output_order *order, const reading *read, const bough_compiled *compiled,
                           bough_error *error) {
    bough_exported exported = {0};
    bough_seed *seed = bough_seed_open(compiled->bytes, compiled->size, NULL, error);
    bough_tree *tree = seed ? bough_tree_create(NULL, error) : NULL;
    bool ok = tree &&
              (order->garden ? export_garden(order, read, seed, tree, &exported, error)
                             : export_levels(order, seed, tree, &exported, error)) &&
              write_sparing(exported.files, exported.count, compiled, read, error);
    bough_exported_release(&exported);
    bough_tree_destroy(tree);
    bough_seed_close(seed);
    return ok;
}

static bool write_species(const output_order *order, const bough_bytes *text, const reading *read,
                          bough_error *error) {
    bough_compile_def def = bough_default_compile_def();
    bough_compiled compiled;
    def.mesh = bough_has_extension(order->path.text, ".mesh");
    def.compress = def.mesh || bough_has_extension(order->path.text, ".seed");
    def.impostors = def.far_levels = def.compress || order->all_lods;
    def.platform = def.compress ? order->platform : def.platform;
    def.variant = order->variant;
    bool ok =
        bough_compile_memory(text->data, text->size, bough_xml_path(read->xml), &def, &compiled, error) &&
        (def.compress ? write_sparing(&(bough_file){order->path.text, compiled.bytes, compiled.size}, 1,
                                      &compiled, read, error)
                      : export_species(order, read, &compiled, error));
    bough_compiled_release(&compiled);
    return ok;
}

static bool write_forest(const output_order *order, const bough_bytes *text, const char *path,
                         bough_error *error) {
    survey land;
    bough_planting planting = {0};
    site_trees trees = {0};
    bough_exported exported = {0};
    bool ok =
        survey_text(&land, text, path, NULL, error) &&
        load_species(&planting, text, path, bough_has_extension(order->path.text, ".glb"), false, error) &&
        plant_site(&trees, &land.site, &land.read->forest.site.strokes, &planting, error);
    bough_planting_share_variants(&planting, &trees.placed);
    ok = ok &&
         bough_export_forest(&planting, &trees.placed, BOUGH_FITTING_LOD, order->path.text, &exported,
                             error) &&
         write_sparing(exported.files, exported.count,
                       &(bough_compiled){.inputs = planting.inputs, .input_count = planting.input_count},
                       land.read, error);
    bough_exported_release(&exported);
    release_site_trees(&trees);
    bough_planting_release(&planting);
    release_survey(&land);
    return ok;
}

bool write_output(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    reading *read = read_text(text, path, error);
    bool ok = read && (read->is_forest ? write_forest(data, text, path, error)
                                       : write_species(data, text, read, error));
    close_reading(read);
    return ok;
}
