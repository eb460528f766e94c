#include "compiler/bark/surface.h"
#include "compiler/image/mips.h"
#include "compiler/image/workers.h"

static const bough_param rows[] = {
#define ROW BOUGH_ROW_INFO
#define OWNER bough_bark_params
#include "compiler/bark/bark.def"
};

const bough_section bough_bark_section = {
    .name = "bark",
    .help = "The tile that wraps the stems, from a pattern or from photographs.",
    .size = sizeof(bough_bark_params),
    BOUGH_PARAMS(rows),
};

typedef struct tile {
    bough_bark_style style;
    bough_bark_point *points;
    uint32_t size; /* a power of two */
} tile;

static bool grow_rows(void *job, uint32_t first, uint32_t step, bough_error *error) {
    static bough_bark_point (*const patterns[])(const bough_bark_style *, float, float) = {
        [BOUGH_BARK_FURROWED] = bough_bark_furrowed, [BOUGH_BARK_PLATED] = bough_bark_plated,
        [BOUGH_BARK_PAPERY] = bough_bark_papery,     [BOUGH_BARK_SMOOTH] = bough_bark_smooth,
        [BOUGH_BARK_RINGED] = bough_bark_ringed,
    };
    (void)error;
    const tile *bark = job;
    for (uint32_t y = first; y < bark->size; y += step) {
        for (uint32_t x = 0; x < bark->size; x++) {
            float u = ((float)x + 0.5f) / (float)bark->size;
            float v = ((float)y + 0.5f) / (float)bark->size;
            bough_bark_point point = patterns[bark->style.params->pattern](&bark->style, u, v);
            bough_bark_mark(&bark->style, u, v, &point);
            bark->points[(size_t)y * bark->size + x] = point;
        }
    }
    return true;
}

static bough_bark_point *point_at(const tile *bark, uint32_t x, uint32_t y) {
    return &bark->points[(size_t)(y & (bark->size - 1)) * bark->size + (x & (bark->size - 1))];
}

/* Hollows get less sky, and gather dirt. */
static void shade_hollows(const tile *bark) {
    uint32_t reach = bark->size / 512 + 1;
    float steepness = bark->style.params->depth * (float)bark->size / (BOUGH_BARK_TILE * (float)reach);
    for (uint32_t y = 0; y < bark->size; y++) {
        for (uint32_t x = 0; x < bark->size; x++) {
            float around = point_at(bark, x + reach, y)->height + point_at(bark, x - reach, y)->height +
                           point_at(bark, x, y + reach)->height + point_at(bark, x, y - reach)->height;
            bough_bark_point *point = point_at(bark, x, y);
            bough_bark_lighten(point,
                               glm_clamp((point->height - around / 4) * steepness * 1.1f, -0.9f, 0.3f));
        }
    }
}

static void store_normals(const tile *bark, const bough_image *image) {
    float scale = bark->style.params->depth * (float)bark->size / (2 * BOUGH_BARK_TILE);
    for (uint32_t y = 0; y < bark->size; y++) {
        for (uint32_t x = 0; x < bark->size; x++) {
            vec3s normal = glms_vec3_normalize(
                bough_xyz((point_at(bark, x - 1, y)->height - point_at(bark, x + 1, y)->height) * scale,
                          (point_at(bark, x, y + 1)->height - point_at(bark, x, y - 1)->height) * scale, 1));
            uint8_t *pixel = bough_image_at(image, x, y);
            pixel[0] = bough_signed_byte(normal.x);
            pixel[1] = bough_signed_byte(normal.y);
            pixel[2] = bough_unit_byte(point_at(bark, x, y)->roughness);
            pixel[3] = 255;
        }
    }
}

/* Halves the points' colours in place as it goes, so that mips are averaged in linear light. */
static void store_colors(const tile *bark, const bough_texture *texture) {
    for (uint32_t level = 0; level < texture->mip_count; level++) {
        bough_image image = bough_mips_level(texture, level);
        for (uint32_t y = 0; y < image.height; y++) {
            for (uint32_t x = 0; x < image.width; x++) {
                vec3s color = level == 0 ? point_at(bark, x, y)->color : glms_vec3_zero();
                for (uint32_t i = 0; level > 0 && i < 4; i++) {
                    color = bough_moved(color, point_at(bark, 2 * x + i % 2, 2 * y + i / 2)->color, 0.25f);
                }
                point_at(bark, x, y)->color = color;
                bough_color_store(bough_image_at(&image, x, y), color);
                bough_image_at(&image, x, y)[3] = 255;
            }
        }
    }
}

static void halve_normals(const bough_texture *texture) {
    for (uint32_t level = 1; level < texture->mip_count; level++) {
        bough_image from = bough_mips_level(texture, level - 1);
        bough_image to = bough_mips_level(texture, level);
        for (uint32_t y = 0; y < to.height; y++) {
            for (uint32_t i = 0; i < to.width * 4; i++) {
                const uint8_t *upper = bough_image_at(&from, i / 4 * 2, y * 2) + i % 4;
                const uint8_t *lower = upper + (size_t)from.width * 4;
                bough_image_at(&to, 0, y)[i] =
                    (uint8_t)((upper[0] + upper[4] + lower[0] + lower[4] + 1 + level % 2) / 4);
            }
        }
    }
}

static bool fill_points(tile *bark, const bough_source *source, bough_error *error) {
    if (bark->style.params->image[0]) {
        return bough_bark_from_photo(source, bark->points, bark->size, error);
    }
    if (!bough_workers_run(grow_rows, bark, bark->size, error)) {
        return false;
    }
    shade_hollows(bark);
    return true;
}

static bool store(const tile *bark, const bough_source *source, const bough_texture *textures,
                  bough_error *error) {
    bough_image normals = bough_mips_level(&textures[BOUGH_TEXTURE_BARK_NORMAL], 0);
    store_normals(bark, &normals);
    if (!bough_bark_apply_maps(source, &normals, error)) {
        return false;
    }
    halve_normals(&textures[BOUGH_TEXTURE_BARK_NORMAL]);
    store_colors(bark, &textures[BOUGH_TEXTURE_BARK_COLOR]);
    return true;
}

bool bough_bark_bake(const bough_source *source, bough_texture textures[BOUGH_TEXTURE_COUNT],
                     bough_error *error) {
    const bough_bark_params *params = source->merged;
    tile bark = {.style = {params, bough_hash(params->seed + 1), bough_color_of(params->color),
                           bough_color_of(params->second_color), bough_color_of(params->dark_color),
                           bough_color_of(params->lenticel_color), bough_color_of(params->lichen_color)},
                 .size = 1};
    uint32_t mips = 1;
    for (; bark.size * 2 <= (uint32_t)params->resolution; mips++) {
        bark.size *= 2;
    }
    bark.points = bough_allocate(NULL, (size_t)bark.size * bark.size, sizeof *bark.points, error);
    bool done =
        bark.points && fill_points(&bark, source, error) &&
        bough_mips_create(&textures[BOUGH_TEXTURE_BARK_COLOR], bark.size, bark.size, mips, true, error) &&
        bough_mips_create(&textures[BOUGH_TEXTURE_BARK_NORMAL], bark.size, bark.size, mips, false, error) &&
        store(&bark, source, textures, error);
    bough_release(NULL, bark.points);
    return done;
}
