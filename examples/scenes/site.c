#include "scenes/site.h"

#include "scenes/strokes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Square metres. */
#define IMPOSTOR_AREA 150000

static const char *leading_path(const forest_site *site) {
    return site->image_path ? site->image_path : site->mask_path;
}

/* The first picture sets the size, and the rest must have it. */
static bool read_aligned(forest_site *site, const char *path, bough_image *image, bough_error *error) {
    if (!bough_image_read(image, path, error)) {
        return false;
    }
    if (site->frame.width == 0) {
        site->frame = (bough_map_frame){image->width, image->height, 0, 0, site->def.metres_per_pixel};
    }
    return (image->width == site->frame.width && image->height == site->frame.height) ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "%s: the mask is %u x %u, but must be the size of %s, %u x %u", path, image->width,
                      image->height, leading_path(site), site->frame.width, site->frame.height);
}

/* Leaves one byte a pixel at the front: the strongest channel, so that a mask may be painted in any colour
 * and on a clear layer. Returns the highest. */
static unsigned flatten(const bough_image *image) {
    unsigned highest = 0;
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        const uint8_t *pixel = image->pixels + 4 * i;
        unsigned value = pixel[0] > pixel[1] ? pixel[0] : pixel[1];
        value = (value > pixel[2] ? value : pixel[2]) * pixel[3] / 255;
        highest = value > highest ? value : highest;
        image->pixels[i] = (uint8_t)value;
    }
    return highest;
}

static bool read_mask(forest_site *site, const char *path, bough_mask *mask, bough_error *error) {
    bough_image image = {0};
    if (path && !read_aligned(site, path, &image, error)) {
        bough_image_release(&image);
        return false;
    }
    unsigned highest = flatten(&image);
    size_t size = (size_t)image.width * image.height;
    uint8_t *shrunk = size > 0 ? realloc(image.pixels, size) : NULL;
    *mask = (bough_mask){shrunk ? shrunk : image.pixels, site->frame};
    return highest == 0 || highest >= 128 ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "%s: the mask's brightest pixel is %u, and only 128 to 255 counts; save it with 255 "
                      "for the marked area",
                      path, highest);
}

static bool read_heights(forest_site *site, bough_error *error) {
    bough_image grey;
    if (!bough_image_read_grey(&grey, site->heights_path, error)) {
        return false;
    }
    double coarseness = (double)site->frame.width / grey.width;
    /* Each four bytes of grey and alpha become a float where they are. */
    float *heights = (float *)grey.pixels;
    for (size_t i = 0; i < (size_t)grey.width * grey.height; i++) {
        uint16_t level;
        memcpy(&level, &heights[i], sizeof level);
        heights[i] = (float)level / UINT16_MAX * site->height_range;
    }
    site->height_map = (bough_height_map){
        heights, {grey.width, grey.height, 0, 0, (float)(site->frame.metres_per_pixel * coarseness)}};
    return fabs(site->frame.height / coarseness - grey.height) < 1 ||
           BOUGH_FAIL(error, BOUGH_ERROR_FORMAT,
                      "%s: the height map is %u x %u, but must have the proportions of %s, %u x %u",
                      site->heights_path, grey.width, grey.height, leading_path(site), site->frame.width,
                      site->frame.height);
}

bool describe_site(forest_site *site, bough_xml *xml, const bough_site_params *params, bough_error *error) {
    site->image_path = params->image[0] ? bough_xml_resolve(xml, params->image, error) : NULL;
    site->mask_path = params->mask[0] ? bough_xml_resolve(xml, params->mask, error) : NULL;
    site->def.metres_per_pixel = params->metres_per_pixel;
    site->detected = site->image_path && params->trees == BOUGH_TREES_DETECTED;
    return !params->image[0] == !site->image_path && !params->mask[0] == !site->mask_path;
}

bool open_site(forest_site *site, bough_error *error) {
    return (!site->image_path || read_aligned(site, site->image_path, &site->image, error)) &&
           read_mask(site, site->mask_path, &site->mask, error) &&
           read_mask(site, site->exclusion_path, &site->exclusion, error) &&
           (!site->heights_path || read_heights(site, error));
}

void close_site(forest_site *site) {
    bough_image_release(&site->image);
    bough_canopy_release(&site->canopy);
    free((void *)site->mask.pixels);
    free((void *)site->exclusion.pixels);
    free((void *)site->height_map.heights);
}

bool survey_site(forest_site *site, bough_error *error) {
    bough_error cause;
    if ((site->detected || !site->mask_path) &&
        !bough_canopy_find(&site->canopy, site->image.pixels, site->image.width, site->image.height,
                           &site->def, &cause)) {
        bool of_image = cause.status == BOUGH_ERROR_ARGUMENT;
        return BOUGH_FAIL(error, cause.status, "%s%s%s", of_image ? site->image_path : "",
                          of_image ? ": " : "", cause.message);
    }
    return true;
}

bough_mask tree_area_of(const forest_site *site) {
    return site->mask_path ? site->mask : (bough_mask){site->canopy.mask, site->frame};
}

bool wants_impostors(const forest_site *site) {
    const bough_map_frame *frame = &site->frame;
    return (double)frame->width * frame->height * frame->metres_per_pixel * frame->metres_per_pixel >
           IMPOSTOR_AREA;
}

static bool correct(site_trees *trees, const bough_list *strokes, bough_placer_def *def, bough_error *error) {
    size_t size = (size_t)def->mask.frame.width * def->mask.frame.height;
    trees->corrected = bough_allocate(NULL, size, 1, error);
    if (!trees->corrected ||
        !bough_array_reserve(&trees->centres, def->centre_count + 1, sizeof *def->centres, NULL, error)) {
        return false;
    }
    def->mask.pixels = memcpy(trees->corrected, def->mask.pixels, size);
    paint_strokes(trees->corrected, &def->mask.frame, strokes);
    for (; trees->centres.count < def->centre_count; trees->centres.count++) {
        ((bough_tree_centre *)trees->centres.items)[trees->centres.count] =
            def->centres[trees->centres.count];
    }
    bool ok = !def->detected ||
              add_painted_centres(&trees->centres, &def->mask, strokes, def->rules.spacing, error);
    def->centres = trees->centres.items;
    def->centre_count = trees->centres.count;
    return ok;
}

bool plant_site(site_trees *trees, const forest_site *site, const bough_list *strokes,
                const bough_planting *planting, bough_error *error) {
    bough_placer_def def = bough_planting_placer_def(planting);
    def.mask = tree_area_of(site);
    def.exclusion = site->exclusion;
    def.height_map = site->height_map;
    def.detected = site->detected;
    def.centres = site->canopy.centres;
    def.centre_count = site->canopy.centre_count;
    *trees = (site_trees){0};
    if (strokes->count > 0 && !correct(trees, strokes, &def, error)) {
        return false;
    }
    trees->mask = def.mask;
    trees->placer = bough_placer_create(&def, error);
    return trees->placer && bough_placer_place(trees->placer, NULL, &trees->placed, error);
}

void release_site_trees(site_trees *trees) {
    bough_placer_destroy(trees->placer);
    bough_array_release(&trees->centres, NULL);
    free(trees->corrected);
    *trees = (site_trees){0};
}

bool find_shipped_planting(shipped_planting *shipped, bough_error *error) {
    shipped->def = bough_default_planting_def();
    shipped->def.species_folder = shipped->species.text;
    shipped->def.default_mix = shipped->mix.text;
    shipped->def.compile.compress = false;
    return find_data("species", &shipped->species, error) &&
           find_data("forests/park.xml", &shipped->mix, error);
}
