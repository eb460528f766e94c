#include "renderer/ladder.h"

bool bough_gpu_ladder_create(bough_gpu_ladder *gpu, bough_tree *tree, const bough_seed *seed,
                             const bough_layout *layout, uint32_t first, uint32_t last, bough_error *error) {
    *gpu = (bough_gpu_ladder){.ladder = bough_seed_ladder(seed)};
    for (uint32_t lod = first; lod <= last && lod < gpu->ladder.mesh_count; lod++) {
        bough_mesh_def def;
        if (!bough_tree_fit_lod(tree, seed, lod, &def, error) ||
            !bough_gpu_model_create(&gpu->models[lod], tree, &def, layout, error)) {
            return false;
        }
    }
    if (last < gpu->ladder.mesh_count || gpu->ladder.count == gpu->ladder.mesh_count) {
        return true;
    }
    gpu->fit = bough_tree_fit_impostor(tree, seed);
    return bough_gpu_impostor_create(&gpu->impostor, bough_seed_impostor(seed, gpu->fit.index), error);
}

bool bough_gpu_ladder_load(bough_gpu_ladder *gpu, const bough_mesh_file *file, uint32_t first, uint32_t last,
                           bough_error *error) {
    const bough_seed *seed = bough_mesh_file_seed(file);
    const bough_impostor *impostor = bough_seed_impostor(seed, 0);
    *gpu = (bough_gpu_ladder){.ladder = bough_seed_ladder(seed), .fit = bough_default_impostor_fit()};
    bool ok = true;
    for (uint32_t lod = first; ok && lod <= last && lod < gpu->ladder.mesh_count; lod++) {
        ok = bough_gpu_model_load(&gpu->models[lod], file, lod, error);
    }
    return ok && (last < gpu->ladder.mesh_count || !impostor ||
                  bough_gpu_impostor_create(&gpu->impostor, impostor, error));
}

void bough_gpu_ladder_destroy(bough_gpu_ladder *gpu) {
    for (int lod = 0; lod < BOUGH_MAX_MESH_LODS; lod++) {
        bough_gpu_model_destroy(&gpu->models[lod]);
    }
    bough_gpu_impostor_destroy(&gpu->impostor);
}

size_t bough_gpu_ladder_show(const bough_gpu_ladder *gpu, bough_lod_choice choice,
                             const bough_instance *placed, bough_instance shown[2]) {
    size_t count = choice.blend > 0 ? 2 : 1;
    for (size_t i = 0; i < count; i++) {
        bool mesh = choice.lod + i < gpu->ladder.mesh_count;
        shown[i] = *placed;
        shown[i].model = mesh ? &gpu->models[choice.lod + i] : NULL;
        shown[i].impostor = mesh ? NULL : &gpu->impostor;
        shown[i].fit = gpu->fit;
        shown[i].fade = i == 0 ? choice.blend : -choice.blend;
    }
    return count;
}
