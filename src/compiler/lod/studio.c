#include "compiler/lod/studio.h"

#include "compiler/image/color.h"
#include "compiler/lod/turned.h"

#define VIEWS 5 /* odd, since opposite views would see one outline twice */
#define ROOM 1.1f
#define LOOK_UP 0.22f /* as someone on the ground does */
#define SUN_RISE 0.8f

typedef struct scene {
    const bough_studio *studio;
    const bough_figure *figure;
    bough_view eye;
} scene;

bool bough_studio_create(bough_studio *studio, uint32_t side, bough_error *error) {
    *studio = (bough_studio){0};
    return bough_canvas_create(&studio->eye, side, error) &&
           bough_canvas_create(&studio->sun.map, 2 * side, error);
}

void bough_studio_release(bough_studio *studio) {
    bough_canvas_release(&studio->eye);
    bough_canvas_release(&studio->sun.map);
}

static void add_sample(const scene *lit, uint32_t x, uint32_t y, vec3s pixel[BOUGH_TRIALS]) {
    const bough_sun *sun = &lit->studio->sun;
    bough_spot seen = bough_spot_at(lit->figure, &lit->eye, &lit->studio->eye, x, y);
    bough_light light = bough_surface_light(&seen.surface, lit->eye.eye, sun->view.eye);
    vec3s gain = seen.surface.leaf ? v3_load(lit->figure->def.leaf_light) : v3(1, 1, 1);
    vec3s trials[BOUGH_TRIALS];
    trials[BOUGH_AS_IT_IS] = v3_step(light.sky, light.sun, bough_sun_at(sun, &seen));
    trials[BOUGH_DIMMER] =
        glms_vec3_scale(trials[BOUGH_AS_IT_IS], seen.surface.leaf ? BOUGH_DIMMER_LIGHT : 1);
    seen.position = v3_step(seen.position, lit->eye.eye, BOUGH_DEEPER_BY * seen.extent);
    trials[BOUGH_DEEPER] = v3_step(light.sky, light.sun, bough_sun_at(sun, &seen));
    for (int i = 0; i < BOUGH_TRIALS; i++) {
        pixel[i] = glms_vec3_add(pixel[i], bough_tone_map(glms_vec3_mul(trials[i], gain)));
    }
}

static bool is_covered(const bough_raster *raster, uint32_t x, uint32_t y) {
    return raster->samples[(size_t)y * raster->width + x].triangle != BOUGH_RASTER_EMPTY;
}

/* Four samples are averaged before the screen's curve, as a GPU's are. Returns how many are covered. */
static float add_pixel(const scene *lit, uint32_t left, uint32_t top, vec3s sums[BOUGH_TRIALS]) {
    vec3s pixel[BOUGH_TRIALS] = {0};
    float covered = 0;
    for (uint32_t i = 0; i < 4; i++) {
        if (is_covered(&lit->studio->eye.raster, left + i % 2, top + i / 2)) {
            add_sample(lit, left + i % 2, top + i / 2, pixel);
            covered++;
        }
    }
    for (int i = 0; covered > 0 && i < 3 * BOUGH_TRIALS; i++) {
        sums[i / 3].raw[i % 3] += covered * (float)bough_srgb_encode(pixel[i / 3].raw[i % 3] / covered);
    }
    return covered;
}

static void add_color(const scene *lit, float sun_behind, bough_tally *tally) {
    vec3s sums[BOUGH_TRIALS] = {0};
    float covered = 1e-6f;
    uint32_t side = lit->studio->eye.raster.width;
    for (uint32_t y = 0; y < side; y += 2) {
        for (uint32_t x = 0; x < side; x += 2) {
            covered += add_pixel(lit, x, y, sums);
        }
    }
    for (int trial = 0; trial < BOUGH_TRIALS; trial++) {
        for (int i = 0; i < 3; i++) {
            tally->color[trial][i] += sums[trial].raw[i] / covered;
        }
        tally->contrast[trial] += sun_behind * sums[trial].y / covered;
    }
}

static void add_area(const bough_raster *raster, bough_tally *tally) {
    float middle = (float)raster->width / 2;
    for (uint32_t y = 0; y < raster->height; y++) {
        for (uint32_t x = 0; x < raster->width; x++) {
            if (is_covered(raster, x, y)) {
                tally->area++;
                tally->moment += glm_pow2((float)x - middle) + glm_pow2((float)y - middle);
            }
        }
    }
}

void bough_studio_add(bough_studio *studio, uint32_t tree, bough_figure *figure, bool lit,
                      bough_tally *tally) {
    bough_frame *frame = &studio->frame;
    if (frame->radii.x == 0) {
        *frame = bough_frame_round(figure);
        frame->radii = glms_vec3_scale(frame->radii, ROOM);
    }
    float sun_turn = 2 * (float)tree;
    scene shot = {.studio = studio, .figure = figure};
    if (lit) {
        bough_find_open_sky(&studio->sun, frame, figure);
        bough_sun_draw(&studio->sun, frame, v3(sinf(sun_turn), SUN_RISE, cosf(sun_turn)), figure);
    }
    for (uint32_t i = 0; i < VIEWS; i++) {
        float turn = 2 * GLM_PIf * ((float)i + 0.25f * (float)tree) / VIEWS;
        vec3s toward = v3(sinf(sun_turn + turn), -LOOK_UP, cosf(sun_turn + turn));
        shot.eye = bough_view_from(frame, toward, studio->eye.raster.width);
        bough_turn_clumps(figure, shot.eye.eye);
        bough_view_draw(&shot.eye, figure, &studio->eye);
        add_area(&studio->eye.raster, tally);
        if (lit) {
            add_color(&shot, cosf(turn), tally);
        }
    }
}
