/* usage: editor SPECIES.xml OUT.glb    what an engine's editor does with bough::compiler */
#include <bough/bough.h>
#include <bough/export.h>

#include <stdio.h>

static bool export_tree(const bough_seed *seed, const char *path, bough_error *error) {
    bough_mesh_def def = bough_seed_mesh_def(seed);
    bough_model model = {0};
    bough_exported exported = {0};
    bough_tree *tree = bough_tree_create(NULL, error);
    bool ok = tree && bough_tree_grow(tree, seed, 0, error) && bough_model_build(&model, tree, &def, error) &&
              bough_export(&model, seed, path, &exported, error) &&
              bough_write_files(exported.files, exported.count, error);
    bough_exported_release(&exported);
    bough_model_release(&model);
    bough_tree_destroy(tree);
    return ok;
}

int main(int argc, char **argv) {
    bough_error error = {BOUGH_ERROR_ARGUMENT, "usage: editor SPECIES.xml OUT.glb"};
    bough_compile_def def = bough_default_compile_def();
    def.impostors = false;
    bough_compiled compiled = {0};
    bool ok = argc == 3 && bough_compile_file(argv[1], &def, &compiled, &error);
    bough_seed *seed = ok ? bough_seed_open(compiled.bytes, compiled.size, NULL, &error) : NULL;
    ok = seed && export_tree(seed, argv[2], &error);
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
    }
    bough_seed_close(seed);
    bough_compiled_release(&compiled);
    return ok ? 0 : 1;
}
