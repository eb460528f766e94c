#include "compiler/painter/layout.h"

#include "runtime/base/error.h"

#define MAX_TWIGS 2000

/* What a random number is for. */
enum {
    LEAN,
    LENGTH,
    ANGLE,
    PLACE,
    SIDE,
    CLEARANCE,
    KINKS,
    SCATTERS = 100,
    SHOOTS = 200
};

static const vec3s toward_viewer = {{0, 0, 1}};

vec3s bough_turned(vec3s vector, const float degrees[3]) {
    vector = glms_vec3_rotate(vector, glm_rad(degrees[1]), bough_xyz(0, 1, 0));
    vector = glms_vec3_rotate(vector, glm_rad(degrees[0]), bough_xyz(1, 0, 0));
    return glms_vec3_rotate(vector, glm_rad(degrees[2]), toward_viewer);
}

vec3s bough_twig_point(const bough_laid_twig *twig, float along, vec3s *direction) {
    float place = glm_clamp(along * BOUGH_TWIG_SEGMENTS, 0, BOUGH_TWIG_SEGMENTS - 0.001f);
    const vec3s *ends = &twig->points[(int)place];
    *direction = glms_vec3_normalize(glms_vec3_sub(ends[1], ends[0]));
    return glms_vec3_lerp(ends[0], ends[1], place - floorf(place));
}

/* Kinks stray from a smooth arc, not from each other, so a crooked twig keeps its course. */
static void trace(bough_laid_twig *twig, vec3s direction, float bend, float wander) {
    float drift = 0;
    for (uint32_t i = 0; i < BOUGH_TWIG_SEGMENTS; i++) {
        drift = drift * 0.55f + wander * bough_stray(twig->key, KINKS + i);
        float turn = glm_rad(bend * (float)i / BOUGH_TWIG_SEGMENTS + drift);
        twig->points[i + 1] = bough_moved(twig->points[i], glms_vec3_rotate(direction, turn, toward_viewer),
                                          twig->length / BOUGH_TWIG_SEGMENTS);
    }
}

/* The share of a shoot that lies within a rounded outline, which leaves room for the leaves. */
static float share_inside(const bough_sprig *sprig, const bough_laid_twig *twig) {
    float half_length = sprig->spray->length / 2;
    float half_width = half_length * sprig->spray->aspect;
    float room = sprig->brushes[0].high[1] * (0.7f + 0.35f * bough_stray(twig->key, CLEARANCE));
    for (int i = 1; i <= BOUGH_TWIG_SEGMENTS; i++) {
        float x = fabsf(twig->points[i].x) / glm_max(half_width * 0.96f - room, half_width * 0.7f);
        float y = twig->points[i].y / half_length - 1;
        y = y < 0 ? -y * 0.92f : y / glm_max(0.96f - room / half_length, 0.5f);
        if (x * x * x + y * y * y > 1) {
            return (float)(i - 1) / BOUGH_TWIG_SEGMENTS;
        }
    }
    return 1;
}

static bool add_twig(bough_sprig *sprig, const bough_laid_twig *twig, bough_error *error) {
    if (sprig->twigs.count == MAX_TWIGS) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the spray has over %d twigs, the most allowed; widen the spacing of <shoots>",
                          MAX_TWIGS);
    }
    if (!bough_array_reserve(&sprig->twigs, sprig->twigs.count + 1, sizeof *twig, NULL, error)) {
        return false;
    }
    ((bough_laid_twig *)sprig->twigs.items)[sprig->twigs.count++] = *twig;
    return true;
}

static bool add_shoot(bough_sprig *sprig, const bough_twig_params *params, const bough_laid_twig *parent,
                      float along, float side, uint32_t key, bough_error *error) {
    const bough_shoots_params *rule = (const bough_shoots_params *)params->shoots.items + parent->level;
    float share = glm_clamp_zo((along - rule->start) / glm_max(rule->end - rule->start, 1e-3f));
    bough_laid_twig shoot = {
        .color = parent->color,
        .length = parent->length * rule->length * bough_curve_at(&rule->length_curve, share) *
                  (1 + rule->variation * bough_stray(key, LENGTH)),
        .radius = parent->radius * (1 - 0.6f * along) * 0.68f,
        .key = key,
        .level = parent->level + 1,
    };
    vec3s direction;
    shoot.points[0] = bough_twig_point(parent, along, &direction);
    float angle = rule->angle * (1 + rule->variation * bough_stray(key, ANGLE));
    direction = glms_vec3_rotate(direction, glm_rad(side * angle), toward_viewer);
    direction = glms_vec3_normalize(bough_moved(direction, toward_viewer, 0.22f * bough_stray(key, LEAN)));
    trace(&shoot, direction, -side * rule->bend, params->wander);
    float inside = share_inside(sprig, &shoot);
    shoot.length *= inside;
    trace(&shoot, direction, -side * rule->bend * inside, params->wander);
    return shoot.length < sprig->spray->length * 0.02f || add_twig(sprig, &shoot, error);
}

static bool add_shoots(bough_sprig *sprig, const bough_twig_params *params, const bough_laid_twig *parent,
                       bough_error *error) {
    const bough_shoots_params *rule = (const bough_shoots_params *)params->shoots.items + parent->level;
    float step = glm_max(rule->spacing / parent->length, 1.0f / 256);
    uint32_t nodes = (uint32_t)((rule->end - rule->start) / step) + 1;
    float side = bough_stray(parent->key, SIDE) < 0 ? -1.0f : 1.0f;
    for (uint32_t node = 0; node < nodes; node++) {
        uint32_t key = bough_hash_pair(parent->key, SHOOTS + node);
        float late = rule->variation * (1 + bough_stray(key, PLACE));
        float along = glm_min(rule->start + step * ((float)node + late), rule->end);
        side = -side;
        if (!add_shoot(sprig, params, parent, along, side, key, error) ||
            (rule->opposite && !add_shoot(sprig, params, parent, along, -side, bough_hash(key), error))) {
            return false;
        }
    }
    return true;
}

static bool add_main_twig(bough_sprig *sprig, const bough_twig_params *params, uint32_t key,
                          bough_error *error) {
    bough_laid_twig twig = {
        .points = {bough_xyz(params->position[0], params->position[1], params->position[2])},
        .color = glms_vec3_mul(bough_color_of(sprig->spray->twig_color), bough_color_of(params->tint)),
        .length = params->length * sprig->spray->length,
        .radius = params->thickness / 2,
        .key = key,
    };
    trace(&twig, bough_turned(bough_xyz(0, 1, 0), params->rotation), params->bend, params->wander);
    return add_twig(sprig, &twig, error);
}

/* A twig, its shoots level by level, then the leaves of them all. */
static bool grow(bough_sprig *sprig, const bough_twig_params *params, uint32_t key, bough_error *error) {
    size_t first = sprig->twigs.count;
    bool done = add_main_twig(sprig, params, key, error);
    for (size_t i = first; done && i < sprig->twigs.count; i++) {
        bough_laid_twig parent = ((const bough_laid_twig *)sprig->twigs.items)[i];
        done = parent.level == params->shoots.count || add_shoots(sprig, params, &parent, error);
    }
    const bough_scatter_params *rules = params->scatters.items;
    for (uint32_t rule = 0; rule < params->scatters.count; rule++) {
        for (size_t i = first; done && i < sprig->twigs.count; i++) {
            const bough_laid_twig *twig = (const bough_laid_twig *)sprig->twigs.items + i;
            done = twig->level < (uint32_t)rules[rule].first_level ||
                   bough_sprig_scatter(sprig, twig, &rules[rule], bough_hash_pair(twig->key, SCATTERS + rule),
                                       error);
        }
    }
    return done;
}

bool bough_sprig_lay_out(bough_sprig *sprig, uint32_t sprite, bough_error *error) {
    const bough_spray_params *spray = sprig->spray;
    uint32_t key = bough_hash_pair(bough_hash(spray->seed), sprite);
    bool done = true;
    for (uint32_t i = 0; done && i < spray->twigs.count; i++) {
        done = grow(sprig, (const bough_twig_params *)spray->twigs.items + i, bough_hash_pair(key, i), error);
    }
    sprig->scattered = sprig->leaves.count;
    for (uint32_t i = 0; done && i < spray->places.count; i++) {
        const bough_place_params *place = (const bough_place_params *)spray->places.items + i;
        done = (place->sprite != 0 && (uint32_t)place->sprite != sprite + 1) ||
               bough_sprig_place(sprig, place, place->id ? place->id : bough_hash_pair(~key, i), error);
    }
    return done;
}

void bough_sprig_release(bough_sprig *sprig) {
    bough_array_release(&sprig->twigs, NULL);
    bough_array_release(&sprig->leaves, NULL);
}
