/* Sets leaves on the canvas, by rule or one by one. */
#include "compiler/painter/layout.h"
#include "runtime/base/error.h"

#include <string.h>

#define MAX_LEAVES 20000
#define MAX_PAINT 40
#define TRIES 6
#define MIDDLE 0.62f /* of a leaf's length, with its stalk */

/* What a random number is for. */
enum {
    ANGLE,
    AROUND,
    ROLL,
    TWIST,
    CURL,
    FOLD,
    SCALE,
    BRIGHTNESS,
    HUE,
    LIFT,
    PLACE,
    RETRY,
    NODES = 100
};

/* Where on a twig a leaf is asked for. */
typedef struct bud {
    float along;
    float share; /* of the leafy stretch */
    float angle; /* degrees to the left */
    uint32_t key;
} bud;

static vec3s varied_tint(const bough_pose_params *pose, float variation, uint32_t key) {
    float brightness = exp2f(variation * 1.1f * bough_stray(key, BRIGHTNESS));
    float hue = variation * bough_stray(key, HUE);
    vec3s shift = bough_xyz(1 + 0.5f * hue, 1 + 0.1f * hue, 1 - 0.35f * hue);
    return glms_vec3_mul(bough_color_of(pose->tint), glms_vec3_scale(shift, brightness));
}

static bough_laid_leaf posed_leaf(const bough_sprig *sprig, const bough_pose_params *pose, uint32_t key) {
    const bough_brush *brush = &sprig->brushes[bough_spray_find_brush(sprig->spray, pose)];
    return (bough_laid_leaf){
        .brush = brush,
        .pose = pose,
        .tint = varied_tint(pose, brush->variation, key),
        .scale = pose->scale,
        .curl = glm_rad(pose->curl),
        .fold = glm_rad(pose->fold),
        .twist = glm_rad(pose->twist),
        .key = key,
    };
}

static bough_laid_leaf ruled_leaf(const bough_sprig *sprig, const bough_laid_twig *twig,
                                  const bough_scatter_params *rule, bud at) {
    bough_laid_leaf leaf = posed_leaf(sprig, &rule->pose, at.key);
    vec3s direction;
    leaf.foot = bough_twig_point(twig, at.along, &direction);
    float angle = glm_rad(at.angle + rule->angle_variation * bough_stray(at.key, ANGLE));
    leaf.axis = glms_vec3_rotate(direction, angle, bough_xyz(0, 0, 1));
    leaf.axis =
        glms_vec3_rotate(leaf.axis, rule->around * GLM_PI_2f * bough_stray(at.key, AROUND), direction);
    /* Not quite at the viewer, so that a leaf which points there still has a face. */
    vec3s side = glms_vec3_cross(leaf.axis, bough_xyz(0.001f, 0.002f, 1));
    leaf.face = glms_vec3_rotate(glms_vec3_normalize(glms_vec3_cross(side, leaf.axis)),
                                 glm_rad(rule->tumble) * bough_stray(at.key, ROLL), leaf.axis);
    leaf.scale *= bough_curve_at(&rule->scale_curve, at.share) *
                  (1 + rule->scale_variation * bough_stray(at.key, SCALE));
    leaf.twist += glm_rad(rule->tumble) * 0.7f * bough_stray(at.key, TWIST);
    leaf.curl *= 1 + bough_stray(at.key, CURL);
    leaf.fold *= 1 + 0.6f * bough_stray(at.key, FOLD);
    /* Depth only orders the leaves: lifted apart, they overlap instead of cutting through each other. */
    leaf.foot.z += leaf.brush->high[1] * 0.5f * bough_stray(at.key, LIFT);
    float young = rule->young * bough_ramp(0.6f, 1, at.share);
    leaf.tint = glms_vec3_mul(leaf.tint, bough_xyz(1 + 1.3f * young, 1 + 0.95f * young, 1 + 0.2f * young));
    return leaf;
}

static vec3s point_on(const bough_laid_leaf *leaf, float share) {
    return bough_moved(leaf->foot, leaf->axis, leaf->brush->high[1] * leaf->scale * share);
}

/* With a border to move in. */
static bool is_on_canvas(const bough_spray_params *spray, const bough_laid_leaf *leaf) {
    const bough_brush *brush = leaf->brush;
    vec3s side = glms_vec3_cross(leaf->axis, leaf->face);
    float border = spray->length * (0.01f + spray->sway);
    for (int edge = 1; edge <= BOUGH_BRUSH_BANDS; edge++) {
        for (int half = 0; half < 2; half++) {
            vec3s point = bough_moved(point_on(leaf, (float)edge / BOUGH_BRUSH_BANDS), side,
                                      brush->edges[edge][half] * leaf->scale);
            if (fabsf(point.x) > spray->length * spray->aspect / 2 - border ||
                point.y > spray->length - border || point.y < (edge > 2 ? border : 0)) {
                return false;
            }
        }
    }
    return true;
}

static float length_of(const bough_laid_leaf *leaf) {
    return leaf->brush->high[1] * leaf->scale;
}

static int bin_at(float share) {
    return (int)fminf(fmaxf(share * BOUGH_SPRIG_BINS, 0), BOUGH_SPRIG_BINS - 1);
}

static int column_at(const bough_sprig *sprig, float x) {
    return bin_at(x / (sprig->spray->length * sprig->spray->aspect) + 0.5f);
}

static int row_at(const bough_sprig *sprig, float y) {
    return bin_at(y / sprig->spray->length);
}

/* A point of a new leaf, and how far from it the middle of one that hinders it can be. */
typedef struct probe {
    const bough_laid_leaf *leaf;
    vec3s at;
    float reach;
    float gap;
} probe;

static bool any_neighbour(const bough_sprig *sprig, const probe *from,
                          bool (*hinders)(const bough_laid_leaf *, const probe *)) {
    const bough_laid_leaf *leaves = sprig->leaves.items;
    int first_column = column_at(sprig, from->at.x - from->reach);
    int last_column = column_at(sprig, from->at.x + from->reach);
    int last_row = row_at(sprig, from->at.y + from->reach);
    for (int row = row_at(sprig, from->at.y - from->reach); row <= last_row; row++) {
        for (int column = first_column; column <= last_column; column++) {
            for (uint32_t i = sprig->bins[row][column]; i > 0; i = leaves[i - 1].next_in_bin) {
                if (hinders(&leaves[i - 1], from)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static bool crowds(const bough_laid_leaf *other, const probe *middle) {
    vec3s apart = glms_vec3_sub(point_on(other, MIDDLE), middle->at);
    float size = length_of(other) + length_of(middle->leaf);
    return apart.x * apart.x + apart.y * apart.y < glm_pow2(middle->gap * size / 2);
}

static bool has_room(const bough_sprig *sprig, const bough_laid_leaf *leaf, float gap) {
    probe middle = {leaf, point_on(leaf, MIDDLE), gap * (sprig->longest_leaf + length_of(leaf)) / 2, gap};
    return gap == 0 || !any_neighbour(sprig, &middle, crowds);
}

static bool hides(const bough_laid_leaf *leaf, const probe *heart) {
    const bough_brush *brush = leaf->brush;
    float dx = (heart->at.x - leaf->foot.x) / leaf->scale;
    float dy = (heart->at.y - leaf->foot.y) / leaf->scale;
    if (brush->flower || dx * dx + dy * dy > glm_pow2(brush->high[1])) {
        return false;
    }
    /* Reckoned nearer to the midrib, since the flower has a width of its own. */
    float across = 0.7f * (dx * leaf->axis.y - dy * leaf->axis.x);
    float along = dx * leaf->axis.x + dy * leaf->axis.y;
    return along > 0 && bough_brush_at(brush, across, along)->solid && across > brush->low[0] &&
           across < brush->high[0];
}

/* Flowers are drawn behind leaves, so one that stood there would show in spring as scraps. */
static bool is_behind_leaf(const bough_sprig *sprig, const bough_laid_leaf *flower) {
    probe heart = {flower, point_on(flower, 0.65f), (1 + MIDDLE) * sprig->longest_leaf, 0};
    return any_neighbour(sprig, &heart, hides);
}

static bool bin_last_leaf(bough_sprig *sprig) {
    bough_laid_leaf *leaf = (bough_laid_leaf *)sprig->leaves.items + sprig->leaves.count - 1;
    vec3s middle = point_on(leaf, MIDDLE);
    uint16_t *bin = &sprig->bins[row_at(sprig, middle.y)][column_at(sprig, middle.x)];
    leaf->next_in_bin = *bin;
    *bin = (uint16_t)sprig->leaves.count;
    sprig->longest_leaf = glm_max(sprig->longest_leaf, length_of(leaf));
    return true;
}

static bool add_leaf(bough_sprig *sprig, const bough_laid_leaf *leaf, bough_error *error) {
    const bough_brush *brush = leaf->brush;
    sprig->paint += (brush->high[0] - brush->low[0]) * (brush->high[1] - brush->low[1]) *
                    glm_pow2(leaf->scale / sprig->spray->length) / sprig->spray->aspect;
    if (sprig->paint > MAX_PAINT && sprig->leaves.count > MAX_PAINT) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the leaves cover the canvas over %d times, the most allowed; use fewer or smaller",
                          MAX_PAINT);
    }
    if (!bough_array_reserve(&sprig->leaves, sprig->leaves.count + 1, sizeof *leaf, NULL, error)) {
        return false;
    }
    ((bough_laid_leaf *)sprig->leaves.items)[sprig->leaves.count++] = *leaf;
    return true;
}

static bool try_bud(bough_sprig *sprig, const bough_laid_twig *twig, const bough_scatter_params *rule, bud at,
                    bough_error *error) {
    if (++sprig->attempts > MAX_LEAVES) {
        return BOUGH_FAIL(error, BOUGH_ERROR_LIMIT,
                          "the spray has over %d leaves, the most allowed; widen the spacing of <scatter>",
                          MAX_LEAVES);
    }
    for (int i = 0; i < TRIES; i++) {
        bough_laid_leaf leaf = ruled_leaf(sprig, twig, rule, at);
        if (is_on_canvas(sprig->spray, &leaf) && has_room(sprig, &leaf, rule->gap) &&
            !(leaf.brush->flower && is_behind_leaf(sprig, &leaf))) {
            return add_leaf(sprig, &leaf, error) && bin_last_leaf(sprig);
        }
        at.key = bough_hash_pair(at.key, RETRY);
    }
    return true;
}

bool bough_sprig_scatter(bough_sprig *sprig, const bough_laid_twig *twig, const bough_scatter_params *rule,
                         uint32_t key, bough_error *error) {
    bool done = true;
    for (int i = 0; done && i < rule->at_tip; i++) {
        float angle = rule->angle * (float)(2 * i + 1 - rule->at_tip) / (float)rule->at_tip;
        done = try_bud(sprig, twig, rule, (bud){1, 1, angle, bough_hash_pair(~key, (uint32_t)i)}, error);
    }
    float stretch = glm_min(twig->length * (1 - rule->start), rule->reach);
    uint32_t per_node = (uint32_t)rule->per_node;
    uint32_t count = (uint32_t)(stretch / rule->spacing + 0.3f) * per_node;
    for (uint32_t i = 0; done && i < count; i++) {
        uint32_t node = i / per_node;
        float back = rule->spacing * ((float)node + 0.5f + 0.2f * bough_stray(key + node, PLACE));
        bud at = {1 - back / twig->length, glm_clamp_zo(1 - back / stretch),
                  (i + key) % 2 ? rule->angle : -rule->angle, bough_hash_pair(key, NODES + i)};
        done = try_bud(sprig, twig, rule, at, error);
    }
    return done;
}

static void take_away(bough_sprig *sprig, uint32_t key) {
    bough_laid_leaf *leaves = sprig->leaves.items;
    for (size_t i = 0; i < sprig->scattered; i++) {
        if (leaves[i].key == key) {
            memmove(leaves + i, leaves + i + 1, (--sprig->leaves.count - i) * sizeof *leaves);
            sprig->scattered--;
            sprig->taken_away++;
            return;
        }
    }
}

bool bough_sprig_place(bough_sprig *sprig, const bough_place_params *place, uint32_t key,
                       bough_error *error) {
    if (place->id) {
        take_away(sprig, place->id);
    }
    if (place->hidden) {
        return true;
    }
    bough_laid_leaf leaf = posed_leaf(sprig, &place->pose, key);
    leaf.foot = bough_xyz(place->position[0], place->position[1], place->position[2]);
    leaf.axis = bough_turned(bough_xyz(0, 1, 0), place->rotation);
    leaf.face = bough_turned(bough_xyz(0, 0, 1), place->rotation);
    return add_leaf(sprig, &leaf, error);
}
