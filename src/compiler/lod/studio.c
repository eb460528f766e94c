/* The light here is a sketch of lighting.glsl. Only the ratio between two levels is used. */
#include "compiler/lod/studio.h"

#include "compiler/image/color.h"
#include "runtime/base/hash.h"
#include "runtime/base/vector.h"

#define VIEWS 4
#define ROOM 1.1f
#define LOOK_UP 0.2f /* as someone on the ground does */
#define SUN_RISE 0.8f
#define GLOSS 0.004f         /* of the sun, whatever the albedo */
#define SHEEN 0.014f         /* of the sky, likewise */
#define SHADOW_BIAS 0.006f   /* of the frame */
#define OVERHEAD_REACH 0.13f /* of the tree's height */

/* How one channel of daylight differs from the others. */
typedef struct tint {
    float sun;
    float sky;
    float through; /* a leaf */
} tint;

static const tint tints[3] = {{3.26f, 0.92f, 1.09f}, {3, 1, 1}, {2.48f, 0.95f, 0.4f}};

typedef struct scene {
    const bough_studio *studio;
    const bough_figure *figure;
    bough_view eye;
    bough_view sun;
    bough_view overhead;
} scene;

/* What one sample shows. */
typedef struct spot {
    vec3s position;
    vec3s normal;
    uint32_t triangle;
    vec3s albedo;
    float open; /* to the sky */
} spot;

bool bough_studio_create(bough_studio *studio, uint32_t side, bough_error *error) {
    *studio = (bough_studio){0};
    bool created = bough_canvas_create(&studio->eye, side, error) &&
                   bough_canvas_create(&studio->sun, side, error) &&
                   bough_canvas_create(&studio->overhead, side, error);
    studio->sun.depth_map = studio->overhead.depth_map = true;
    return created;
}

void bough_studio_release(bough_studio *studio) {
    bough_canvas_release(&studio->eye);
    bough_canvas_release(&studio->sun);
    bough_canvas_release(&studio->overhead);
}

static float seen_from(const bough_view *view, const bough_canvas *map, vec3s point, uint32_t triangle) {
    return (float)bough_view_reaches(view, map, point, triangle, SHADOW_BIAS * (float)map->raster.width);
}

static float sky_above(const scene *lit, vec3s position, uint32_t random) {
    float reach = OVERHEAD_REACH * lit->figure->bounds.max[1] * (0.1f + 0.9f * bough_hash_unit(random));
    vec3s aside = v3_unit_or(v3(bough_hash_unit(random << 8) - 0.5f, 0, bough_hash_unit(random << 16) - 0.5f),
                             v3(1, 0, 0));
    aside.y = 0.7f;
    return seen_from(&lit->overhead, &lit->studio->overhead, v3_step(position, aside, reach),
                     BOUGH_RASTER_EMPTY);
}

static spot spot_at(const scene *lit, uint32_t x, uint32_t y) {
    const bough_canvas *canvas = &lit->studio->eye;
    const bough_sprites *sprites = lit->figure->sprites;
    uint32_t at = y * canvas->raster.width + x;
    bough_raster_sample sample = canvas->raster.samples[at];
    const bough_figure_vertex *corner = bough_figure_corner(lit->figure, sample.triangle, 0);
    bool leaf = sample.triangle >= lit->figure->bark_triangles;
    spot seen = {
        bough_view_unproject(&lit->eye, v3((float)x + 0.5f, (float)y + 0.5f, sample.height)),
        glms_vec3_center(corner->normal, bough_figure_corner(lit->figure, sample.triangle, 1)->normal),
        sample.triangle,
        leaf ? sprites->looks[bough_sprite_start(corner) + canvas->texels[at]].color : sprites->bark_color,
        0.15f + 0.85f * (float)corner->occlusion[0] / 255};
    float above =
        sky_above(lit, seen.position, bough_hash(at)) * sky_above(lit, seen.position, bough_hash(~at));
    seen.open *= leaf ? 0.42f + 0.43f * above : 0.8f + 0.2f * above;
    return seen;
}

static float card_diffuse(const scene *lit, const spot *seen, float *through) {
    vec3s face = bough_figure_face(lit->figure, seen->triangle);
    float card = glms_vec3_dot(face, lit->sun.eye) * glm_signf(glms_vec3_dot(face, lit->eye.eye));
    float crown = glm_max(glms_vec3_dot(seen->normal, lit->sun.eye) + 0.2f, 0) / 1.2f;
    *through = 0.6f * lit->figure->sprites->translucency * sqrtf(glm_max(-card, 0));
    return crown * (0.55f + 0.25f * bough_ramp(-0.5f, 0.5f, card)) + 0.3f * bough_ramp(-0.4f, 0.9f, card);
}

/* The film's curve, and then roughly sRGB's. */
static float developed(float light) {
    float contrast = light * sqrtf(sqrtf(light));
    return sqrtf(contrast / (contrast + 0.58f));
}

static void add_light(const scene *lit, uint32_t x, uint32_t y, bough_tally *tally) {
    spot seen = spot_at(lit, x, y);
    bool leaf = seen.triangle >= lit->figure->bark_triangles;
    float facing = glms_vec3_dot(seen.normal, lit->sun.eye);
    float through = 0;
    float diffuse = leaf ? card_diffuse(lit, &seen, &through) : glm_max(facing, 0);
    float sunlit =
        (0.75f + 0.25f * seen.open) * seen_from(&lit->sun, &lit->studio->sun, seen.position, seen.triangle);
    float ambient = 0.66f + 0.2f * seen.normal.y + 0.16f * glm_max(facing + 1, 0.4f);
    float sky_through = leaf ? 0.36f * lit->figure->sprites->translucency : 0;
    for (int i = 0; i < 3; i++) {
        float albedo = seen.albedo.raw[i];
        float sun =
            tints[i].sun * sunlit * (albedo * (diffuse + through * tints[i].through) + GLOSS * diffuse);
        float sky = tints[i].sky * seen.open * (albedo * (ambient + sky_through * tints[i].through) + SHEEN);
        tally->light[i] += developed(sun + sky);
        tally->dim_light[i] +=
            developed(leaf ? sun * BOUGH_DIM_LIGHT + sky * sqrtf(BOUGH_DIM_LIGHT) : sun + sky);
    }
}

static void add_samples(const scene *lit, bool with_light, bough_tally *tally) {
    const bough_raster *raster = &lit->studio->eye.raster;
    float middle = (float)raster->width / 2;
    for (uint32_t y = 0; y < raster->height; y++) {
        for (uint32_t x = 0; x < raster->width; x++) {
            if (raster->samples[y * raster->width + x].triangle == BOUGH_RASTER_EMPTY) {
                continue;
            }
            tally->area++;
            tally->moment += glm_pow2((float)x - middle) + glm_pow2((float)y - middle);
            if (with_light) {
                add_light(lit, x, y, tally);
            }
        }
    }
}

static bough_view draw_from(const bough_frame *frame, vec3s toward, const bough_figure *figure,
                            bough_canvas *canvas) {
    bough_view view = bough_view_along(frame, glms_vec3_normalize(glms_vec3_div(toward, frame->radii)),
                                       canvas->raster.width);
    bough_view_draw(&view, figure, canvas);
    return view;
}

void bough_studio_add(bough_studio *studio, uint32_t tree, const bough_figure *figure, bool lit,
                      bough_tally *tally) {
    bough_frame *frame = &studio->frames[tree];
    if (frame->radii.x == 0) {
        *frame = bough_frame_round(figure);
        frame->radii = glms_vec3_scale(frame->radii, ROOM);
    }
    scene shot = {.studio = studio, .figure = figure};
    if (lit) {
        shot.sun = draw_from(frame, v3(sinf(2.0f * (float)tree), SUN_RISE, cosf(2.0f * (float)tree)), figure,
                             &studio->sun);
        shot.overhead = draw_from(frame, v3(0, 1, 0), figure, &studio->overhead);
    }
    for (uint32_t i = 0; i < VIEWS; i++) {
        /* Not quite opposite each other, since those would see one outline twice. */
        float turn = 2 * GLM_PIf * ((float)i + 0.3f * (float)(i >> 1) + 0.5f * (float)tree) / VIEWS;
        shot.eye = draw_from(frame, v3(sinf(turn), -LOOK_UP, cosf(turn)), figure, &studio->eye);
        add_samples(&shot, lit, tally);
    }
}
