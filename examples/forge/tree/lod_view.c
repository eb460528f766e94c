#include "forge/tree/lod_view.h"

#include "forge/document/paths.h"

#include <math.h>

static void drop_seed(lod_view *tab) {
    bough_gpu_ladder_destroy(&tab->gpu);
    tab->gpu.ladder.count = 0;
    bough_gpu_material_destroy(&tab->material);
    bough_seed_close(tab->seed);
    bough_compiled_release(&tab->compiled);
    tab->seed = NULL;
    tab->gpu_key = 0;
}

void close_lod_view(lod_view *tab) {
    wait_for_job(&tab->bake);
    bough_compiled_release(&tab->baking);
    drop_seed(tab);
    release_canvas(&tab->paper);
}

static bool compile_preview(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    bough_compile_def def = bough_default_compile_def();
    def.compress = false;
    return bough_compile_memory(text->data, text->size, path, &def, data, error);
}

bool tend_lods(lod_view *tab, const specimen *plant) {
    bool arrived = collect_job(&tab->bake);
    if (arrived && !tab->bake.failed) {
        bough_error *error = &tab->bake.error;
        drop_seed(tab);
        tab->baked = tab->bake.key;
        tab->compiled = tab->baking;
        tab->baking = (bough_compiled){0};
        tab->seed = bough_seed_open(tab->compiled.bytes, tab->compiled.size, NULL, error);
        tab->bake.failed = !tab->seed || !bough_gpu_material_create(&tab->material, tab->seed, error);
    }
    bool foreign = tab->baking_for != plant->doc->openings;
    if (tab->seed && foreign) {
        drop_seed(tab);
    }
    uint64_t key = mix_stamps(plant->species_key + plant->doc->openings,
                              mix_stamps(plant->part_keys[0], plant->part_keys[1]));
    if (!plant->doc->in_gesture && job_is_due(&tab->bake, key)) {
        tab->baking_for = plant->doc->openings;
        start_job(&tab->bake, key, plant->doc, compile_preview, &tab->baking);
    }
    return arrived;
}

static void load_ladder(lod_view *tab, const specimen *plant) {
    uint64_t key = mix_stamps(tab->baked, plant->variant);
    if (!tab->seed || key == tab->gpu_key) {
        return;
    }
    tab->gpu_key = key;
    bough_error error;
    bough_layout layout = bough_compact_layout();
    bough_tree *tree = bough_tree_create(NULL, &error);
    bough_gpu_ladder_destroy(&tab->gpu);
    if (!tree || !bough_tree_grow(tree, tab->seed, plant->variant, &error) ||
        !bough_gpu_ladder_create(&tab->gpu, tree, tab->seed, &layout, 0, BOUGH_MAX_LODS, &error)) {
        tab->gpu.ladder.count = 0;
        tell_failure(plant->doc->board, "Variant %u: %s", plant->variant, error.message);
    }
    bough_tree_destroy(tree);
}

uint32_t lod_triangles(const lod_view *tab, uint32_t lod) {
    return lod < tab->gpu.ladder.mesh_count ? triangles_of(&tab->gpu.models[lod]) : BOUGH_IMPOSTOR_TRIANGLES;
}

static void choose_level(lod_view *tab, const specimen *plant) {
    const bough_camera *camera = &tab->eye.camera;
    float height = plant->measures.height;
    float distance = hypotf(hypotf(camera->eye[0], camera->eye[2]), camera->eye[1] - height / 2);
    tab->pixels =
        bough_screen_size(height, distance, tab->eye.size[1] / (camera->window[3] - camera->window[2]));
    if (tab->gpu.ladder.count == 0) {
        tab->choice = (bough_lod_choice){0};
        return;
    }
    tab->wanted = tab->wanted < (int)tab->gpu.ladder.count ? tab->wanted : AUTOMATIC_LOD;
    tab->choice = tab->wanted == AUTOMATIC_LOD ? bough_pick_lod(&tab->gpu.ladder, tab->pixels)
                                               : (bough_lod_choice){(uint32_t)tab->wanted, 0};
}

GLuint show_lods(lod_view *tab, specimen *plant, studio *room, const pointer *mouse) {
    grow_specimen(plant, (tree_style){.solo = -1});
    tend_lods(tab, plant);
    load_ladder(tab, plant);
    follow_tree(&tab->eye, &tab->framed, plant, mouse, true);
    choose_level(tab, plant);
    bool baked = tab->gpu.ladder.count > 0;
    uint64_t subject = baked ? tab->gpu_key : plant->model_key + plant->texture_key;
    uint64_t key =
        mix_stamps(view_key(&tab->eye) + subject, (uint64_t)(tab->wanted + 1) << 1 | tab->wireframe);
    if (begin_canvas(room, &tab->paper, mouse->size, key)) {
        bough_instance placed = instance_of(plant, &plant->model, BOUGH_MIDSUMMER);
        bough_instance shown[3] = {figure_beside(room, &plant->measures), placed};
        placed.material = &tab->material;
        size_t count = baked ? bough_gpu_ladder_show(&tab->gpu, tab->choice, &placed, shown + 1)
                             : plant->model.chunk_count > 0;
        bough_render_scene scene = daylight_scene(&tab->eye, shown, 1 + count);
        draw_scene(room, &tab->paper, &scene);
        if (tab->wireframe && count > 0 && shown[1].model) {
            draw_wires(room, &tab->eye, shown[1].model);
        }
        end_canvas(&tab->paper);
    }
    return canvas_texture(&tab->paper);
}
