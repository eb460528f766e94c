#include "forge/forest/grove.h"

#include "forge/document/paths.h"
#include "forge/document/reading.h"
#include "runtime/seed/container.h"

#include <stdlib.h>
#include <string.h>

bool has_site(const document *doc) {
    return doc->read->forest.site.image[0] || doc->read->forest.site.mask[0];
}

static uint32_t shrinkage(const bough_map_frame *frame) {
    return ((frame->width > frame->height ? frame->width : frame->height) + LARGEST_PICTURE - 1) /
           LARGEST_PICTURE;
}

static bool make_shown(bough_image *image, const bough_map_frame *frame, bough_error *error) {
    uint32_t step = shrinkage(frame);
    return bough_image_create(image, (frame->width + step - 1) / step, (frame->height + step - 1) / step,
                              error);
}

/* A veil with a stronger edge. Clear pixels have its colour too, so that they do not darken it. */
static bool tint_mask(bough_image *tint, const bough_mask *mask, bough_error *error) {
    if (!make_shown(tint, &mask->frame, error)) {
        return false;
    }
    size_t step = shrinkage(&mask->frame);
    size_t row = step * mask->frame.width;
    for (uint32_t y = 0; y < tint->height; y++) {
        for (uint32_t x = 0; x < tint->width; x++) {
            const uint8_t *at = mask->pixels + y * row + x * step;
            bool inner = (x == 0 || *(at - step) >= 128) && (x + 1 == tint->width || at[step] >= 128) &&
                         (y == 0 || *(at - row) >= 128) && (y + 1 == tint->height || at[row] >= 128);
            const uint8_t color[4] = {90, 255, 110, *at < 128 ? 0 : inner ? 120 : 220};
            memcpy(bough_image_at(tint, x, y), color, sizeof color);
        }
    }
    return true;
}

static void note_progress(void *user, float share) {
    __atomic_store_n((int *)user, (int)(100 * share), __ATOMIC_RELAXED);
}

bool survey_text(survey *land, const bough_bytes *text, const char *path, void *percent, bough_error *error) {
    *land = (survey){.read = read_text(text, path, error), .site.def = bough_default_canopy_def()};
    land->site.def.progress = percent ? note_progress : NULL;
    land->site.def.user = percent;
    return land->read && describe_site(&land->site, land->read->xml, &land->read->forest.site, error) &&
           open_site(&land->site, error) && survey_site(&land->site, error);
}

void release_survey(survey *land) {
    close_site(&land->site);
    bough_image_release(&land->picture);
    bough_image_release(&land->tint);
    close_reading(land->read);
}

static void destroy_survey(survey *land) {
    if (land) {
        release_survey(land);
    }
    free(land);
}

static bool make_picture(survey *land, bough_error *error) {
    const bough_image *tint = &land->tint;
    if (land->site.image_path) {
        land->picture = land->site.image;
        land->site.image = (bough_image){0};
        return land->picture.width == tint->width ||
               bough_image_resize(&land->picture, tint->width, tint->height, BOUGH_IMAGE_CUTOUT, error);
    }
    bool ok = bough_image_create(&land->picture, 1, 1, error);
    if (ok) {
        memcpy(land->picture.pixels, (const uint8_t[]){104, 116, 76, 255}, 4);
    }
    return ok;
}

static bool run_survey(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    grove *wood = data;
    survey *land = wood->next_land = bough_allocate(NULL, 1, sizeof *land, error);
    if (!land || !survey_text(land, text, path, &wood->next_percent, error)) {
        return false;
    }
    bough_mask area = tree_area_of(&land->site);
    return tint_mask(&land->tint, &area, error) && make_picture(land, error);
}

bool load_species(bough_planting *planting, const bough_bytes *text, const char *path, bool textures,
                  bool impostors, bough_error *error) {
    shipped_planting shipped;
    bough_planting loaded;
    if (!find_shipped_planting(&shipped, error)) {
        return false;
    }
    shipped.def.compile.textures = textures;
    shipped.def.compile.impostors = impostors;
    shipped.def.earlier = planting;
    if (!bough_planting_parse(&loaded, text->data, text->size, path, &shipped.def, error)) {
        return false;
    }
    bough_planting_release(planting);
    *planting = loaded;
    return true;
}

uint64_t species_key(const reading *read) {
    const bough_mix_source *mix = read->forest.species.items;
    uint64_t key = 1;
    for (uint32_t i = 0; i < read->forest.species.count; i++) {
        file_path file = path_beside(bough_xml_path(read->xml), mix[i].file);
        key = mix_stamps(key, mix[i].file[0] ? stamp_file(file.text)
                                             : bough_checksum(mix[i].name, strlen(mix[i].name)));
    }
    return key;
}

static void release_stand(stand *trees) {
    bough_array_release(&trees->trees, NULL);
    bough_exported_release(&trees->file);
    bough_image_release(&trees->tint);
    *trees = (stand){0};
}

static bool record_stand(stand *kept, site_trees *trees, const bough_planting *planting, bough_error *error) {
    bough_planting_share_variants(planting, &trees->placed);
    for (uint32_t i = 0; i < planting->species_count; i++) {
        kept->crown_widths[i] = planting->mix[i].crown_width;
    }
    if (!bough_array_reserve(&kept->trees, trees->placed.count, sizeof(bough_tree_instance), NULL, error)) {
        return false;
    }
    for (; kept->trees.count < trees->placed.count; kept->trees.count++) {
        ((bough_tree_instance *)kept->trees.items)[kept->trees.count] =
            trees->placed.instances[kept->trees.count];
    }
    return tint_mask(&kept->tint, &trees->mask, error) &&
           bough_export_forest(planting, &trees->placed, BOUGH_FITTING_LOD, "shown.forest", &kept->file,
                               error);
}

/* The placer is made afresh, since it may not outlive a change to its mask. */
static bool run_planting(const bough_bytes *text, const char *path, void *data, bough_error *error) {
    grove *wood = data;
    reading *read = read_text(text, path, error);
    if (!read) {
        return false;
    }
    if (stamp_files(read, "") != wood->files_stamp) {
        bough_planting_release(&wood->planting);
    }
    wood->files_stamp = stamp_files(read, "");
    site_trees trees = {0};
    wood->next_trees = (stand){.strokes = read->forest.site.strokes.count, .species_key = species_key(read)};
    bool ok = load_species(&wood->planting, text, path, false, false, error) &&
              plant_site(&trees, &wood->land->site, &read->forest.site.strokes, &wood->planting, error) &&
              record_stand(&wood->next_trees, &trees, &wood->planting, error);
    release_site_trees(&trees);
    close_reading(read);
    return ok;
}

static void take_results(grove *wood) {
    release_stand(&wood->trees);
    wood->trees_key = 0;
    if (wood->surveying) {
        destroy_survey(wood->land);
        destroy_survey(wood->task.failed ? wood->next_land : NULL);
        wood->land = wood->task.failed ? NULL : wood->next_land;
        wood->land_key = wood->task.key;
        wood->next_land = NULL;
    } else if (wood->task.failed) {
        release_stand(&wood->next_trees);
    } else {
        wood->trees = wood->next_trees;
        wood->next_trees = (stand){0};
        wood->trees_key = wood->task.key;
    }
}

static uint64_t site_key(const document *doc) {
    bough_site_params site = doc->read->forest.site;
    site.strokes.count = 0;
    uint64_t files = stamp_files(doc->read, "site");
    site.image[0] = site.mask[0] = '\0'; /* their names change when the document moves */
    return mix_stamps(fingerprint_values(find_element(doc->read, "site").section, &site), files);
}

bool tend_grove(grove *wood, const document *doc) {
    bool arrived = collect_job(&wood->task);
    if (arrived) {
        take_results(wood);
    }
    int percent = __atomic_load_n(&wood->next_percent, __ATOMIC_RELAXED);
    arrived = arrived || percent != wood->percent;
    wood->percent = percent;
    if (wood->task.thread || !has_site(doc)) {
        return arrived;
    }
    uint64_t land_key = site_key(doc);
    uint64_t trees_key = mix_stamps(land_key, doc->revision);
    if (land_key != wood->land_key && !doc->in_gesture) {
        wood->surveying = true;
        wood->percent = wood->next_percent = 0;
        start_job(&wood->task, land_key, doc, run_survey, wood);
    } else if (land_key == wood->land_key && wood->land && job_is_due(&wood->task, trees_key)) {
        wood->surveying = false;
        start_job(&wood->task, trees_key, doc, run_planting, wood);
    }
    return arrived;
}

void release_grove(grove *wood) {
    wait_for_job(&wood->task);
    destroy_survey(wood->land);
    destroy_survey(wood->next_land);
    release_stand(&wood->trees);
    release_stand(&wood->next_trees);
    bough_planting_release(&wood->planting);
}
