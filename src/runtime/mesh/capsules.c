#include "runtime/mesh/girth.h"

#include <cglm/vec3.h>

/* A capsule may be this much thicker than the thinnest node that it covers. */
#define LOOSEST_FIT 1.6f

typedef struct tube {
    const bough_mesh_def *def;
    const bough_stem *stem;
    const bough_node *nodes;
    bough_flare flare;
    float widest_base;
} tube;

static float outer_radius(const tube *wood, uint32_t index) {
    const bough_node *node = &wood->nodes[index];
    float bumps = wood->def->bark_noise + bough_lobe_depth(wood->def, wood->stem, node->distance);
    float radius =
        w_first(bough_ring_radius(wood->def, wood->flare, w_set(node->radius), w_set(node->distance)));
    return bough_max(radius * (1 + bumps), index == 0 ? wood->widest_base : 0);
}

static float distance_to_segment(const float *point, const float *start, const float *end) {
    vec3 line;
    vec3 offset;
    glm_vec3_sub((float *)end, (float *)start, line);
    glm_vec3_sub((float *)point, (float *)start, offset);
    float share = glm_vec3_dot(offset, line) / (glm_vec3_norm2(line) + 1e-20f);
    glm_vec3_muladds(line, -bough_min(bough_max(share, 0), 1), offset);
    return glm_vec3_norm(offset);
}

static float enclosing_radius(const tube *wood, uint32_t first, uint32_t last) {
    float radius = 0;
    for (uint32_t i = first; i <= last; i++) {
        float off_axis = distance_to_segment(wood->nodes[i].position, wood->nodes[first].position,
                                             wood->nodes[last].position);
        radius = bough_max(radius, off_axis + outer_radius(wood, i));
    }
    return radius;
}

/* The furthest node that one snug capsule from `first` reaches. The cap on its span keeps the work linear. */
static uint32_t capsule_end(const tube *wood, uint32_t first) {
    uint32_t last = first + 1;
    while (last + 1 < wood->stem->node_count && last - first < 32 &&
           enclosing_radius(wood, first, last + 1) <= LOOSEST_FIT * outer_radius(wood, last + 1)) {
        last++;
    }
    return last;
}

uint32_t bough_capsules(const bough_skeleton *skeleton, const bough_mesh_def *def, float min_radius,
                        float scale, bough_capsule *capsules, uint32_t capacity) {
    uint32_t count = 0;
    for (uint32_t index = 0; index < skeleton->stem_count; index++) {
        const bough_stem *stem = &skeleton->stems[index];
        const bough_node *nodes = skeleton->nodes + stem->first_node;
        float parent_radius = bough_parent_radius(skeleton, stem);
        wide radius = w_set(nodes->radius);
        tube wood = {def, stem, nodes,
                     bough_flare_of(def, wb_set(stem->kind == BOUGH_STEM_FORK ? UINT32_MAX : 0), radius,
                                    w_set(parent_radius)),
                     bough_min(w_first(bough_widest_base(def, radius)), parent_radius * def->radial_scale)};
        for (uint32_t first = 0, last; first + 1 < stem->node_count; first = last) {
            last = first + 1;
            if (stem->level > 0 && nodes[first].radius * def->radial_scale < min_radius) {
                continue;
            }
            last = capsule_end(&wood, first);
            if (count < capacity) {
                capsules[count] =
                    (bough_capsule){.radius = enclosing_radius(&wood, first, last) * scale, .stem = index};
                glm_vec3_scale((float *)nodes[first].position, scale, capsules[count].start);
                glm_vec3_scale((float *)nodes[last].position, scale, capsules[count].end);
            }
            count++;
        }
    }
    return count;
}
