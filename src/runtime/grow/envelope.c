#define BOUGH_ANY_LANES
#include "runtime/grow/shoots.h"

#define HALVINGS 5
#define SHORTEST_SHARE 0.1f

/* The envelope as each lane's stem meets it. */
typedef struct fence {
    const bough_curve *profile;
    float bottom;
    wide per_height;
    wide radius;
} fence;

static fence fence_for(const bough_course *course, const bough_envelope_params *envelope, wide_bits ids) {
    const bough_growth *growth = course->growth;
    wide_bits random = wb_keyed(ids, bough_key(growth, course->params->placement.seed, FOR_ENVELOPE));
    wide height = w_plus(w_draw(random, 0, envelope->roughness / 2), 1);
    wide width = w_plus(w_draw(random, 1, envelope->roughness), 1);
    return (fence){&envelope->profile, envelope->bottom * growth->scale,
                   w_div(w_set(1), w_scale(height, (envelope->top - envelope->bottom) * growth->scale)),
                   w_scale(width, envelope->width / 2 * growth->scale)};
}

BOUGH_INLINE wide_bits outside(const fence *shape, wide3 point) {
    wide height = w_mul(w_plus(point.y, -shape->bottom), shape->per_height);
    wide radius = w_mul(shape->radius, w_curve(shape->profile, w_clamp(height, 0, 1)));
    wide_bits beside = w_less(w_mul(radius, radius), w_mul_add(point.x, point.x, w_mul(point.z, point.z)));
    return wb_or(beside, w_less(w_set(0.5f), w_abs(w_plus(height, -0.5f))));
}

/* How much of its size a stem may keep, if its tip is to stay inside. */
static wide fitting_share(const fence *shape, wide3 base, wide3 tip) {
    wide_bits too_long = outside(shape, w3_add(base, tip));
    wide share = w_set(0);
    float step = 0.5f;
    for (int i = 0; i < HALVINGS && wb_any(too_long); i++) {
        wide tried = w_plus(share, step);
        share = w_select(outside(shape, w3_mul_add(tip, tried, base)), share, tried);
        step /= 2;
    }
    return w_select(too_long, share, w_set(1));
}

void bough_prune_shoots(const bough_course *course, bough_shoots *shoots, bough_trace *trace) {
    const bough_list *envelope = &course->growth->species->envelope;
    if (envelope->count == 0 || course->params->prune == 0) {
        return;
    }
    uint32_t last = (uint32_t)course->params->segments;
    fence shape = fence_for(course, envelope->items, shoots->id);
    wide share = fitting_share(&shape, shoots->position, trace->offsets[last]);
    share = w_mix(w_set(1), share, w_set(course->params->prune));
    shoots->alive = wb_and(shoots->alive, w_less(w_set(SHORTEST_SHARE), share));
    share = w_max(share, w_set(SHORTEST_SHARE));
    shoots->cut = w_sub(w_set(1), share);
    shoots->length = w_mul(shoots->length, share);
    shoots->radius = w_mul(shoots->radius, w_sqrt(share));
    for (uint32_t i = shoots->first_step + 1; i <= last; i++) {
        trace->offsets[i] = w3_mul(trace->offsets[i], share);
    }
}
