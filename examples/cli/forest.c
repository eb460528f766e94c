/* bough forest: from an aerial image or a mask to placed trees, as a table, a file or a picture. */
#include "cli/canopy.h"
#include "cli/commands.h"
#include "cli/forest_picture.h"
#include "cli/picture_options.h"
#include "compiler/io/file.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PLACE_BY_PATTERN,
    PLACE_AS_DETECTED,
    PLACE_BY_DEFAULT
};

typedef struct forest_job {
    const char *output;
    const char *params;
    uint32_t placement;
    uint32_t variants;
    uint32_t lod;
    bool no_textures;
    int percent_shown;
    forest_site site;
    forest_shot shot;
    bough_planting planting;
    bough_xml *xml; /* the params, if the site is theirs */
    bough_forest_source source;
    site_trees trees;
} forest_job;

static bool is_picture(const forest_job *job) {
    return bough_has_extension(job->output, ".png") || is_animation(job->output);
}

static void check_usage(forest_job *job, const cli_usage *usage) {
    forest_site *site = &job->site;
    bool given = site->image_path || site->mask_path;
    if (!given && !job->params) {
        fail_usage(usage, "give an IMAGE, a --mask, or both, or --params with a <site>");
    }
    if (!given && (site->def.metres_per_pixel != 0 || job->placement != PLACE_BY_DEFAULT)) {
        fail_usage(usage,
                   "--metres-per-pixel and --placement need an IMAGE or a --mask; a <site> has its own");
    }
    if (given && site->def.metres_per_pixel == 0) {
        fail_usage(usage, "the scale is missing: give --metres-per-pixel, such as 0.6");
    }
    if (job->placement == PLACE_AS_DETECTED && !site->image_path) {
        fail_usage(usage, "--placement detected needs an IMAGE; a mask alone allows pattern");
    }
    if (!site->heights_path != (site->height_range == 0)) {
        fail_usage(usage, "--heights and --height-range go together");
    }
    if (site->heights_path && is_picture(job)) {
        fail_usage(usage, "a picture's ground is level; --heights is for .csv, .forest and .glb");
    }
    site->detected = site->image_path && job->placement != PLACE_BY_PATTERN;
}

static void parse_job(forest_job *job, int argc, char **argv) {
    forest_site *site = &job->site;
    const cli_option options[] = {
        {"output", "OUT.csv|.forest|.glb|.png|.gif", "what to write", &job->output, OPTION_OUTPUT, 0, 0},
        {"metres-per-pixel", "M", "the scale of the image or mask; required", &site->def.metres_per_pixel,
         OPTION_REAL, 0.01, 1000},
        {"mask", "MASK", "your own tree area: 255 for tree", &site->mask_path, OPTION_TEXT, 0, 0},
        {"placement", "pattern|detected", "detected by default, given an image", &job->placement,
         OPTION_CHOICE, 0, 0},
        {"params", "FILE", "a forest's XML: placement and species", &job->params, OPTION_TEXT, 0, 0},
        {"exclude", "MASK", "255 where no trunk may stand", &site->exclusion_path, OPTION_TEXT, 0, 0},
        {"heights", "IMAGE", "the ground, in 8 or 16 bits of grey", &site->heights_path, OPTION_TEXT, 0, 0},
        {"height-range", "M", "the height of its white", &site->height_range, OPTION_REAL, 0.001, 1e5},
        {"variants", "N", "share N models of each species, however few the trees", &job->variants,
         OPTION_WHOLE, 1, 10000},
        {"weights", "FILE", "your own canopy model", &site->def.weights, OPTION_TEXT, 0, 0},
        {"lod", "K", "of a GLB; by default what fits a million triangles", &job->lod, OPTION_WHOLE, 0,
         BOUGH_MAX_MESH_LODS},
        {"no-textures", NULL, "do not bake the species' textures", &job->no_textures, OPTION_FLAG, 0, 0},
        SHOT_OPTIONS(job->shot),
    };
    const cli_usage usage = {"bough forest", "[IMAGE]", options, BOUGH_COUNT_OF(options)};
    site->image_path = parse_options(&usage, argc, argv);
    check_usage(job, &usage);
    settle_shot(&job->shot, &usage, is_animation(job->output));
}

static bool read_site(forest_job *job, bough_error *error) {
    forest_site *site = &job->site;
    if (site->image_path || site->mask_path) {
        return true;
    }
    job->xml = bough_xml_load(job->params, error);
    return job->xml &&
           bough_xml_read(job->xml, &(bough_xml_target){&bough_forest_section, &job->source}, 1, error) &&
           describe_site(site, job->xml, &job->source.site, error) &&
           (site->image_path || site->mask_path ||
            BOUGH_XML_FAIL(job->xml, bough_xml_element_line(job->xml, &job->source.site), error,
                           "there is no <site> with an image or mask; give an IMAGE or a --mask"));
}

static bool load_planting(forest_job *job, bough_error *error) {
    shipped_planting shipped;
    if (!find_shipped_planting(&shipped, error)) {
        return false;
    }
    bough_planting_def def = shipped.def;
    def.compile.impostors = is_picture(job) && wants_impostors(&job->site);
    def.compile.far_levels = is_picture(job) || bough_has_extension(job->output, ".glb");
    def.compile.textures = !job->no_textures && def.compile.far_levels;
    if (def.compile.textures) {
        fprintf(stderr, "preparing the species\n");
    }
    bool ok = bough_planting_load(&job->planting, job->params ? job->params : def.default_mix, &def, error);
    if (job->variants > 0) {
        job->planting.variants = job->variants;
        job->planting.distinct_limit = 0;
    }
    return ok;
}

static void explain_no_trees(const forest_site *site, const bough_mask *mask) {
    bool marked = false;
    for (size_t i = 0; !marked && i < (size_t)mask->frame.width * mask->frame.height; i++) {
        marked = mask->pixels[i] >= 128;
    }
    const char *cause = marked            ? "no tree fits in the tree area at this scale and spacing"
                        : site->mask_path ? "the mask is empty"
                                          : "no trees were found at this scale";
    fprintf(stderr, "%s: %s, so the forest is empty\n", site->mask_path ? site->mask_path : site->image_path,
            cause);
}

static bool place_trees(forest_job *job, bough_error *error) {
    job->site.def.progress = show_canopy_progress;
    job->site.def.user = &job->percent_shown;
    if (!survey_site(&job->site, error) ||
        !plant_site(&job->trees, &job->site, &job->source.site.strokes, &job->planting, error)) {
        return false;
    }
    if (job->trees.placed.count == 0) {
        explain_no_trees(&job->site, &job->trees.mask);
    }
    bough_planting_share_variants(&job->planting, &job->trees.placed);
    return true;
}

/* Writes `file` or, for a picture, draws it. */
static bool write_file(forest_job *job, const bough_file *file, bough_error *error) {
    const forest_site *site = &job->site;
    const char *given[] = {site->image_path, site->mask_path, site->exclusion_path, site->heights_path,
                           site->def.weights};
    char *paths[BOUGH_COUNT_OF(given)];
    bough_compiled own = {.inputs = paths};
    for (size_t i = 0; i < BOUGH_COUNT_OF(given); i++) {
        paths[own.input_count] = (char *)given[i];
        own.input_count += given[i] != NULL;
    }
    const bough_compiled planted = {.inputs = job->planting.inputs, .input_count = job->planting.input_count};
    const bough_compiled *sources[] = {&own, &planted};
    if (!is_picture(job)) {
        return write_outputs_of(file, 1, sources, 2, error);
    }
    cli_frames frames;
    bool ok = shoot_forest(&job->shot, &job->site, &job->planting, file, &frames, error) &&
              write_frames(&frames, job->output, sources, 2, error);
    free(frames.pixels);
    return ok;
}

/* A picture is drawn from a .forest in memory, as a game would draw it. */
static bool write_result(forest_job *job, bough_error *error) {
    bough_exported exported;
    bool ok = bough_export_forest(&job->planting, &job->trees.placed, job->lod,
                                  is_picture(job) ? "picture.forest" : job->output, &exported, error) &&
              write_file(job, exported.files, error);
    bough_exported_release(&exported);
    if (ok) {
        printf("%zu tree%s\n", job->trees.placed.count, job->trees.placed.count == 1 ? "" : "s");
    }
    return ok;
}

int run_forest(int argc, char **argv) {
    forest_job job = {.placement = PLACE_BY_DEFAULT,
                      .lod = BOUGH_FITTING_LOD,
                      .site.def = bough_default_canopy_def(),
                      .shot = default_shot()};
    parse_job(&job, argc, argv);
    bough_error error;
    bool ok = read_site(&job, &error) && open_site(&job.site, &error) && load_planting(&job, &error) &&
              place_trees(&job, &error) && write_result(&job, &error);
    release_site_trees(&job.trees);
    bough_planting_release(&job.planting);
    close_site(&job.site);
    bough_section_release(&bough_forest_section, &job.source, NULL);
    bough_xml_close(job.xml);
    return exit_status(ok, &error);
}
