/* The pattern: a jittered grid, some of whose trees head clusters. */
#include "runtime/placement/placer.h"

#include "runtime/base/wide_math.h"

#include <math.h>

static float whole_steps(float metres) {
    return (float)(int32_t)(metres * BOUGH_STEPS_PER_METRE) / BOUGH_STEPS_PER_METRE;
}

/* The hash's low bits pick the direction; bough_hash_unit reads the others. */
static bough_candidate moved(const bough_placer *placer, bough_candidate from, uint32_t hash, float length) {
    const float *direction = placer->directions[hash % BOUGH_DIRECTIONS];
    from.x += whole_steps(direction[0] * length);
    from.z += whole_steps(direction[1] * length);
    return from;
}

static bool is_crowded(const bough_candidate *members, uint32_t count, const bough_candidate *point,
                       float gap) {
    bool crowded = false;
    for (uint32_t i = 0; i < count; i++) {
        crowded |= bough_squared_gap(&members[i], point) < gap * gap;
    }
    return crowded;
}

/* Poisson-disc sampling outwards from cluster[0]: each member, oldest first, throws candidates into the ring
 * from one to two minimum distances until one is rejected. Returns the number of members. */
static uint32_t grow_cluster(bough_placer *placer, uint32_t key) {
    const bough_placement_rules *rules = &placer->def.rules;
    bough_candidate *members = placer->cluster;
    uint32_t count = 1;
    uint32_t parent = 0;
    for (int32_t rejected = 0; rejected < rules->rejection_number && count < BOUGH_MAX_CLUSTER;) {
        uint32_t hash = bough_hash_pair(key, count + (uint32_t)rejected);
        float length = rules->min_distance * sqrtf(1 + 3 * bough_hash_unit(hash));
        bough_candidate point = moved(placer, members[parent], hash, length);
        if (bough_squared_gap(&point, members) > rules->cluster_radius * rules->cluster_radius ||
            is_crowded(members, count, &point, rules->min_distance)) {
            rejected++;
            parent = parent + 1 < count ? parent + 1 : 0;
        } else {
            members[count++] = point;
        }
    }
    return count;
}

static float grid_line(int32_t index, float spacing) {
    return (float)(int32_t)((index + 0.5) * spacing * BOUGH_STEPS_PER_METRE) / BOUGH_STEPS_PER_METRE;
}

BOUGH_INLINE wide w_whole_steps(wide metres) {
    return w_scale(w_whole(w_scale(metres, BOUGH_STEPS_PER_METRE)), 1.0f / BOUGH_STEPS_PER_METRE);
}

/* Writes the jittered trees of four grid points, from `column` on. */
BOUGH_INLINE void sow_four(const bough_placement_rules *rules, int32_t row, int32_t column,
                           bough_candidate *trees) {
    uint32_t row_key = bough_hash_pair(bough_hash(rules->seed), (uint32_t)row);
    wide_bits columns = wb_add(wb_set((uint32_t)column), wb_make(0, 1, 2, 3));
    wide_bits kin = wb_hash(wb_add(wb_scale(columns, BOUGH_HASH_STEP), wb_set(row_key)));
    wide_bits chance = wb_keyed(kin, BOUGH_HASH_STEP);
    wide_bits is_head = w_less(w_unit_draw(chance), w_set(rules->cluster_ratio));
    wide rank =
        w_from_bits(wb_or(wb_right(wb_left(chance, 8), 3), wb_and(is_head, wb_set(BOUGH_RANK_CLUSTER))));
    wide length = w_scale(w_sqrt(w_unit_draw(kin)), rules->jitter_range);
    wide_angle angle = w_angle(w_draw(kin, 2, 0.5f));
    wide x = w_make(grid_line(column, rules->spacing), grid_line(column + 1, rules->spacing),
                    grid_line(column + 2, rules->spacing), grid_line(column + 3, rules->spacing));
    x = w_add(x, w_whole_steps(w_mul(angle.cos, length)));
    wide z = w_plus(w_whole_steps(w_mul(angle.sin, length)), grid_line(row, rules->spacing));
    wide4 rows = w4_transpose(x, z, rank, w_from_bits(kin));
    memcpy(trees, &rows, sizeof rows);
}

static bool make_room(bough_placer *placer, size_t more, bough_error *error) {
    return bough_array_reserve(&placer->candidates, placer->candidates.count + more, sizeof(bough_candidate),
                               &placer->def.allocator, error);
}

/* Adds the members of the clusters that the candidates from `first` on head. */
static bool add_clusters(bough_placer *placer, size_t first, bough_error *error) {
    bough_array *candidates = &placer->candidates;
    for (size_t i = first, end = candidates->count; i < end; i++) {
        if (((const bough_candidate *)candidates->items)[i].rank < BOUGH_RANK_CLUSTER) {
            continue;
        }
        if (!make_room(placer, BOUGH_MAX_CLUSTER, error)) {
            return false;
        }
        bough_candidate *points = candidates->items;
        placer->cluster[0] = points[i];
        for (uint32_t member = 1, count = grow_cluster(placer, points[i].kin); member < count; member++) {
            points[candidates->count++] = placer->cluster[member];
        }
    }
    return true;
}

bool bough_propose_pattern(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    const bough_placement_rules rules = placer->def.rules;
    bough_rectangle sources = bough_rectangle_widened(*area, rules.jitter_range + rules.cluster_radius);
    int32_t first_column = bough_floor(sources.min[0] / rules.spacing);
    int32_t columns = bough_floor(sources.max[0] / rules.spacing) - first_column + 1;
    int32_t last_row = bough_floor(sources.max[1] / rules.spacing);
    for (int32_t row = bough_floor(sources.min[1] / rules.spacing); row <= last_row; row++) {
        size_t first = placer->candidates.count;
        if (!make_room(placer, (size_t)columns + 3, error)) {
            return false;
        }
        bough_candidate *trees = (bough_candidate *)placer->candidates.items + first;
        for (int32_t done = 0; done < columns; done += 4) {
            sow_four(&rules, row, first_column + done, trees + done);
        }
        placer->candidates.count += (size_t)columns;
        if (!add_clusters(placer, first, error)) {
            return false;
        }
    }
    return true;
}
