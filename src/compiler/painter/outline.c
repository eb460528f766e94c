#include "compiler/painter/outline.h"

#include <cglm/util.h>

typedef struct form form;
typedef void arrangement(const form *shape, bough_blades *blades);

struct form {
    arrangement *arrange;
    float width;
    float widest;
    float base;
    float point;
    int lobes;
    int teeth;
    float angle;   /* of leaflets to the midrib, or of a fan's last lobe, in degrees */
    float leaflet; /* a leaflet's width over its spacing, or the length of a fan's last lobe */
};

float bough_blade_profile(const bough_blades *blades, float along) {
    if (along <= 0 || along >= 1) {
        return 0;
    }
    bool low = along < blades->widest;
    float away = (along - blades->widest) / (low ? blades->widest : 1 - blades->widest);
    return powf(1 - away * away, low ? blades->base : blades->point);
}

static void add(bough_blades *blades, float foot, float degrees, float length, float width) {
    blades->items[blades->count++] = (bough_blade){foot, glm_rad(degrees), length, width / 2};
}

static void single(const form *shape, bough_blades *blades) {
    add(blades, 0, 0, 1, shape->width);
}

/* Lobes stand a little higher on one side, as an oak's do. */
static void lobed(const form *shape, bough_blades *blades) {
    float step = 0.66f / (float)shape->lobes;
    add(blades, 0, 0, 0.9f, shape->width * 0.52f);
    add(blades, 0.55f, 0, 0.45f, step * 1.15f);
    for (int i = 0; i < shape->lobes * 2; i++) {
        float foot = step * (float)i / 2;
        float reach = shape->width / 2 * (0.3f + 0.7f * sinf(GLM_PIf * powf(foot / 0.78f, 1.25f)));
        add(blades, foot, i % 2 ? shape->angle : -shape->angle, reach / sinf(glm_rad(shape->angle)),
            step * 0.95f);
    }
}

static void fan(const form *shape, bough_blades *blades) {
    for (int i = -shape->lobes; i <= shape->lobes; i++) {
        float share = (float)i / (float)shape->lobes;
        float fall = powf(fabsf(share), shape->teeth > 0 ? 2 : 0.8f);
        float length = glm_lerp(1, shape->leaflet, fall);
        add(blades, 0, share * shape->angle, length, shape->width * sqrtf(length));
    }
}

static void feather(const form *shape, bough_blades *blades) {
    float longest = shape->width / 2 / sinf(glm_rad(shape->angle));
    blades->rachis = glm_max(1 - longest * 0.7f, 0.3f);
    float step = blades->rachis / (float)shape->lobes;
    float width = glm_min(step * shape->leaflet, longest * 0.5f);
    add(blades, blades->rachis, 0, 1 - blades->rachis, width);
    for (int i = 0; i < shape->lobes * 2; i++) {
        float share = ((float)(i - i % 2) / 2 + 0.6f) / (float)shape->lobes;
        float stray = sinf((float)(i * i) * 1.7f);
        float angle = shape->angle * (1.15f - 0.5f * share * share + 0.06f * stray);
        float length = longest * (0.55f + 0.42f * sinf(GLM_PIf * share * 0.92f) + 0.03f * stray);
        add(blades, share * blades->rachis, i % 2 ? angle : -angle, length, width);
    }
}

static void petals(const form *shape, bough_blades *blades) {
    for (int i = 0; i < shape->lobes; i++) {
        add(blades, 0, 360 * (float)i / (float)shape->lobes, 0.5f, shape->width / 2);
    }
}

static const form forms[] = {
    [BOUGH_OUTLINE_OVATE] = {single, 0.62f, 0.42f, 0.62f, 1.1f, 1, 0, 0, 0},
    [BOUGH_OUTLINE_SERRATED] = {single, 0.62f, 0.38f, 0.6f, 1.35f, 1, 14, 0, 0},
    [BOUGH_OUTLINE_LANCEOLATE] = {single, 0.18f, 0.35f, 0.8f, 1.2f, 1, 0, 0, 0},
    [BOUGH_OUTLINE_NEEDLE] = {single, 0.04f, 0.5f, 0.15f, 0.3f, 1, 0, 0, 0},
    [BOUGH_OUTLINE_LOBED] = {lobed, 0.66f, 0.62f, 0.7f, 0.5f, 4, 0, 48, 0},
    [BOUGH_OUTLINE_PALMATE] = {fan, 0.5f, 0.52f, 0.8f, 1.4f, 2, 3, 92, 0.62f},
    [BOUGH_OUTLINE_IVY] = {fan, 0.66f, 0.3f, 0.55f, 1.15f, 2, 0, 122, 0.5f},
    [BOUGH_OUTLINE_PINNATE] = {feather, 0.55f, 0.45f, 0.55f, 0.7f, 6, 0, 68, 0.85f},
    [BOUGH_OUTLINE_FROND] = {feather, 0.4f, 0.3f, 0.5f, 1, 36, 0, 50, 0.66f},
    [BOUGH_OUTLINE_SCALE] = {feather, 0.5f, 0.5f, 0.3f, 0.5f, 6, 7, 36, 0.55f},
    [BOUGH_OUTLINE_BLOSSOM] = {petals, 0.85f, 0.62f, 0.8f, 0.45f, 5, 0, 0, 0},
};

void bough_outline_blades(const bough_brush_params *params, bough_blades *blades) {
    form shape = forms[params->outline];
    shape.width = params->width > 0 ? params->width : shape.width;
    shape.lobes = params->lobes > 0 ? params->lobes : shape.lobes;
    *blades = (bough_blades){
        .widest = params->widest > 0 ? params->widest : shape.widest,
        .base = shape.base,
        .point = params->point > 0 ? params->point : shape.point,
        .teeth = (float)(params->teeth > 0 ? params->teeth : shape.teeth),
    };
    shape.arrange(&shape, blades);
}
