#include "forge/tree/specimen.h"

#include "compiler/image/mips.h"
#include "compiler/painter/atlas.h"
#include "compiler/seed/write.h"
#include "compiler/texture/means.h"
#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "runtime/tree.h"

#include <bough/dynamics.h>
#include <stdlib.h>

#define SPECTRUM_TEXELS 64
#define SPECTRUM_SPAN 40 /* its highest frequency over its lowest */
#define HASTY_RESOLUTION 192

uint32_t spectrum_color(float share) {
    static const float stops[][3] = {
        {50, 60, 200}, {20, 170, 220}, {60, 200, 70}, {245, 210, 30}, {225, 40, 30}};
    float place = glm_clamp(share, 0, 0.9999f) * 4;
    const float(*stop)[3] = &stops[(int)place];
    uint32_t color = 0xff000000;
    for (int channel = 0; channel < 3; channel++) {
        color |= (uint32_t)glm_lerp(stop[0][channel], stop[1][channel], place - floorf(place)) << 8 * channel;
    }
    return color;
}

bool open_specimen(specimen *plant, document *doc, bough_error *error) {
    *plant = (specimen){.doc = doc, .bakes = {{.part = "bark"}, {.part = "spray"}}, .style.solo = -1};
    uint32_t colors[SPECTRUM_TEXELS];
    for (int i = 0; i < SPECTRUM_TEXELS; i++) {
        colors[i] = spectrum_color((float)i / (SPECTRUM_TEXELS - 1));
    }
    plant->tree = bough_tree_create(NULL, error);
    plant->solo_tree = bough_tree_create(NULL, error);
    return plant->tree && plant->solo_tree && bough_gpu_material_create(&plant->material, NULL, error) &&
           make_plain_material(&plant->spectrum, colors, SPECTRUM_TEXELS, error);
}

void close_specimen(specimen *plant) {
    for (size_t i = 0; i < BOUGH_COUNT_OF(plant->bakes); i++) {
        wait_for_job(&plant->bakes[i].task);
        bough_texture_set_release(&plant->bakes[i].result);
    }
    bough_texture_set_release(&plant->textures);
    bough_seed_close(plant->seed);
    bough_bytes_release(&plant->seed_bytes);
    bough_gpu_material_destroy(&plant->material);
    bough_gpu_material_destroy(&plant->spectrum);
    bough_gpu_model_destroy(&plant->model);
    bough_tree_destroy(plant->tree);
    bough_tree_destroy(plant->solo_tree);
}

static int32_t hasty_size(int32_t resolution) {
    return resolution < HASTY_RESOLUTION ? resolution : HASTY_RESOLUTION;
}

static bool bake_part(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    texture_bake *bake = data;
    reading *read = read_text(text, path, error);
    if (!read) {
        return false;
    }
    bool ok = false;
    if (find_element(read, bake->part).section == &bough_bark_section) {
        bough_bark_params *bark = read->bark_source.merged;
        bark->resolution = bake->hasty ? hasty_size(bark->resolution) : bark->resolution;
        ok = bough_bark_bake(&read->bark_source, bake->result.textures, error);
    } else {
        bough_spray_params *spray = read->spray_source.merged;
        spray->resolution = bake->hasty ? hasty_size(spray->resolution) : spray->resolution;
        spray->frames = bake->hasty ? 1 : spray->frames;
        ok = bough_atlas_paint(&read->spray_source, bake->result.textures, &bake->result.atlas, error);
    }
    close_reading(read);
    return ok;
}

static bool wear(specimen *plant, bough_texture_set *baked, bough_error *error) {
    bough_texture *worn = plant->textures.textures;
    bool ok = true;
    for (int role = 0; role < BOUGH_TEXTURE_COUNT; role++) {
        if (baked->textures[role].mip_count > 0) {
            bough_mips_release(&worn[role]);
            worn[role] = baked->textures[role];
            baked->textures[role] = (bough_texture){0};
            glBindTexture(GL_TEXTURE_2D, plant->material.textures[role]);
            ok = ok && bough_gpu_texture_upload(&worn[role], role < BOUGH_TEXTURE_LEAF_COLOR, error);
        }
    }
    if (baked->atlas.sprites > 0) {
        plant->material.atlas = plant->textures.atlas = baked->atlas;
    }
    if (worn[BOUGH_TEXTURE_BARK_COLOR].mip_count > 0 && worn[BOUGH_TEXTURE_LEAF_COLOR].mip_count > 0) {
        plant->material.means = bough_mean_colors_of(worn);
    }
    plant->texture_key++;
    return ok;
}

static bool tend_bake(specimen *plant, texture_bake *bake, uint64_t key) {
    bool arrived = collect_job(&bake->task);
    if (arrived) {
        bake->task.failed = bake->task.failed || !wear(plant, &bake->result, &bake->task.error);
        bough_texture_set_release(&bake->result);
    }
    bool hasty = plant->doc->in_gesture && bake->task.key != key;
    if (job_is_due(&bake->task, key + hasty)) {
        bake->hasty = hasty;
        start_job(&bake->task, key + hasty, plant->doc, bake_part, bake);
    }
    return arrived;
}

static bool renew_seed(specimen *plant, bough_error *error) {
    const bough_platform platform = {.name = "desktop", .layout = bough_compact_layout()};
    bough_bytes bytes = {0};
    bough_write_seed(&bytes, &plant->doc->read->species, NULL, NULL, &platform);
    bough_seed *seed =
        bough_bytes_check(&bytes, error) ? bough_seed_open(bytes.data, bytes.size, NULL, error) : NULL;
    if (!seed) {
        bough_bytes_release(&bytes);
        return false;
    }
    bough_seed_close(plant->seed);
    bough_bytes_release(&plant->seed_bytes);
    plant->seed = seed;
    plant->seed_bytes = bytes;
    plant->species_key = bough_checksum(bytes.data, bytes.size);
    return true;
}

bool dress_specimen(specimen *plant) {
    bool arrived = false;
    bool edited = plant->revision != plant->doc->revision;
    bough_error error;
    if (edited && !renew_seed(plant, &error)) {
        tell_failure(plant->doc->board, "%s", error.message);
    }
    plant->revision = plant->doc->revision;
    for (size_t i = 0; i < BOUGH_COUNT_OF(plant->bakes); i++) {
        plant->part_keys[i] =
            edited ? fingerprint(plant->doc->read, plant->bakes[i].part) : plant->part_keys[i];
        arrived = tend_bake(plant, &plant->bakes[i], plant->part_keys[i]) || arrived;
    }
    return arrived;
}

/* One level's stems, each standing by itself, with their leaves. */
static bool isolate(bough_tree *solo, const bough_tree *tree, int level, bough_error *error) {
    bough_skeleton all = bough_tree_skeleton(tree);
    bough_stem *stems = bough_allocate(NULL, all.stem_count + 1, sizeof *stems, error);
    bough_leaf *leaves = bough_allocate(NULL, all.leaf_count + 1, sizeof *leaves, error);
    uint32_t *places = bough_allocate(NULL, all.stem_count + 1, sizeof *places, error);
    bough_skeleton part = {stems, all.nodes, leaves, 0, all.node_count, 0};
    bool ok = stems && leaves && places;
    for (uint32_t i = 0; ok && i < all.stem_count; i++) {
        bough_stem stem = all.stems[i];
        places[i] = stem.level == level && stem.kind != BOUGH_STEM_ROOT ? part.stem_count++ : BOUGH_NO_PARENT;
        if (places[i] != BOUGH_NO_PARENT) {
            stem.parent = BOUGH_NO_PARENT;
            stem.kind = BOUGH_STEM_BRANCH;
            stems[places[i]] = stem;
        }
    }
    for (uint32_t i = 0; ok && i < all.leaf_count; i++) {
        leaves[part.leaf_count] = all.leaves[i];
        leaves[part.leaf_count].stem = places[all.leaves[i].stem];
        part.leaf_count += leaves[part.leaf_count].stem != BOUGH_NO_PARENT;
    }
    ok = ok && bough_tree_set_skeleton(solo, &part, NULL, error);
    free(stems);
    free(leaves);
    free(places);
    return ok;
}

/* Points each vertex's U at its stem's place in the spectrum. */
static void color_by_frequency(specimen *plant, const bough_gpu_model *model) {
    GLint size = 0;
    glBindBuffer(GL_ARRAY_BUFFER, model->buffers[0]);
    glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &size);
    bough_full_vertex *vertices = size > 0 ? glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE) : NULL;
    float span = logf(plant->hertz[1] / plant->hertz[0]);
    for (size_t i = 0; vertices && i < (size_t)size / sizeof *vertices; i++) {
        float own = vertices[i].wind[BOUGH_WIND3 - BOUGH_WIND0][3];
        vertices[i].texcoord[0] = logf(fmaxf(own / plant->hertz[0], 1)) / span;
    }
    if (vertices) {
        glUnmapBuffer(GL_ARRAY_BUFFER);
    }
}

static bool make_model(specimen *plant, bough_tree *tree, bough_gpu_model *model, bough_error *error) {
    const tree_style *style = &plant->style;
    bough_mesh_def def = plant->doc->read->species.mesh;
    bough_layout layout = style->by_frequency ? bough_full_layout() : bough_compact_layout();
    def.sprites = (int32_t)plant->material.atlas.sprites;
    def.leaves = def.leaves && !style->bare && !style->by_frequency;
    def.occlusion = def.leaves ? def.occlusion : 0;
    def.least_radius = fmaxf(def.least_radius, style->by_frequency ? 0.001f * plant->measures.height : 0);
    def.root_flare = style->solo > 0 ? 0 : def.root_flare;
    bough_gpu_model_destroy(model);
    bool ok = (style->solo < 0 || isolate(plant->solo_tree, tree, style->solo, error)) &&
              bough_gpu_model_create(model, style->solo < 0 ? tree : plant->solo_tree, &def, &layout, error);
    if (!ok) {
        bough_gpu_model_destroy(model);
    } else if (style->by_frequency) {
        color_by_frequency(plant, model);
    }
    return ok;
}

bool model_variant(specimen *plant, bough_tree *tree, uint32_t variant, bough_gpu_model *model,
                   bough_error *error) {
    return bough_tree_grow_species(tree, &plant->doc->read->species, variant, error) &&
           make_model(plant, tree, model, error);
}

static bool regrow(specimen *plant, bough_error *error) {
    const float *hertz = NULL;
    bool ok = bough_tree_grow_species(plant->tree, &plant->doc->read->species, plant->variant, error) &&
              bough_tree_frequencies(plant->tree, &hertz, error);
    uint32_t count = ok ? bough_tree_skeleton(plant->tree).stem_count : 0;
    plant->measures = bough_tree_measure(plant->tree);
    plant->trunk_hertz = count > 0 ? hertz[0] : 0;
    /* The spectrum starts a little below the trunk, and leaves the quickest twigs at its end. */
    plant->hertz[0] = fmaxf(0.7f * plant->trunk_hertz, 0.01f);
    plant->hertz[1] = 4 * plant->hertz[0];
    for (uint32_t i = 0; i < count; i++) {
        plant->hertz[1] = fmaxf(plant->hertz[1], fminf(hertz[i], SPECTRUM_SPAN * plant->hertz[0]));
    }
    return ok;
}

void grow_specimen(specimen *plant, tree_style style) {
    dress_specimen(plant);
    uint64_t tree_key = mix_stamps(plant->species_key, plant->variant);
    uint64_t model_key =
        mix_stamps(tree_key, (uint64_t)(style.solo + 1) << 32 | plant->material.atlas.sprites << 2 |
                                 style.bare << 1 | style.by_frequency);
    plant->style = style;
    bough_error error;
    if ((tree_key != plant->tree_key && !regrow(plant, &error)) ||
        (model_key != plant->model_key && !make_model(plant, plant->tree, &plant->model, &error))) {
        bough_gpu_model_destroy(&plant->model);
        tell_failure(plant->doc->board, "Variant %u: %s", plant->variant, error.message);
    }
    plant->tree_key = tree_key;
    plant->model_key = model_key;
}

bough_instance instance_of(const specimen *plant, const bough_gpu_model *model, float season) {
    return (bough_instance){.model = model,
                            .material = plant->style.by_frequency ? &plant->spectrum : &plant->material,
                            .season = bough_seed_season(plant->seed, season),
                            .scale = 1,
                            .wind_quality = BOUGH_WIND_LEAVES};
}

uint32_t triangles_of(const bough_gpu_model *model) {
    uint32_t indices = 0;
    for (uint32_t i = 0; i < model->chunk_count; i++) {
        indices += model->chunks[i].index_count;
    }
    return indices / 3;
}

bough_bounds specimen_box(const specimen *plant) {
    bough_bounds box = plant->measures.bounds;
    float reach = fmaxf((box.max[0] - box.min[0] + box.max[2] - box.min[2]) / 4,
                        figure_offset(&plant->measures) + 0.3f);
    return (bough_bounds){{-reach, 0, -reach}, {reach, fmaxf(box.max[1], FIGURE_HEIGHT), reach}};
}
