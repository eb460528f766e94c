/* The pattern: a jittered grid, some of whose trees head clusters. */
#include "runtime/placement/placer.h"

#include "runtime/base/hash.h"

#include <math.h>

enum {
    FOR_JITTER,
    FOR_HEAD,
    FOR_RANK,
    FOR_MEMBERS
};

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

/* Leaves a grid point's tree, and its cluster if it heads one, in the placer. Returns how many that is. */
static uint32_t sow(bough_placer *placer, float x, float z, uint32_t key) {
    const bough_placement_rules *rules = &placer->def.rules;
    uint32_t jitter = bough_hash_pair(key, FOR_JITTER);
    bool is_head = bough_hash_unit(bough_hash_pair(key, FOR_HEAD)) < rules->cluster_ratio;
    uint32_t rank = bough_hash_pair(key, FOR_RANK) % BOUGH_RANK_CLUSTER + (is_head ? BOUGH_RANK_CLUSTER : 0);
    placer->cluster[0] = moved(placer, (bough_candidate){x, z, rank, key}, jitter,
                               rules->jitter_range * sqrtf(bough_hash_unit(jitter)));
    return is_head ? grow_cluster(placer, bough_hash_pair(key, FOR_MEMBERS)) : 1;
}

static bool admit(bough_placer *placer, uint32_t count, const bough_rectangle *area, bough_error *error) {
    bough_array *candidates = &placer->candidates;
    if (!bough_array_reserve(candidates, candidates->count + count, sizeof(bough_candidate),
                             &placer->def.allocator, error)) {
        return false;
    }
    /* Nothing branches on a mask's pixel, so the processor fetches many at once. */
    bough_candidate *next = (bough_candidate *)candidates->items + candidates->count;
    for (const bough_candidate *point = placer->cluster; point < placer->cluster + count; point++) {
        *next = *point;
        next += bough_rectangle_holds(area, point->x, point->z) &&
                bough_trunk_allowed(placer, point->x, point->z);
    }
    candidates->count = (size_t)(next - (bough_candidate *)candidates->items);
    return true;
}

bool bough_propose_pattern(bough_placer *placer, const bough_rectangle *area, bough_error *error) {
    const bough_placement_rules *rules = &placer->def.rules;
    float spacing = rules->spacing;
    bough_rectangle sources = bough_rectangle_widened(*area, rules->jitter_range + rules->cluster_radius);
    int32_t last_column = bough_floor(sources.max[0] / spacing);
    int32_t last_row = bough_floor(sources.max[1] / spacing);
    for (int32_t row = bough_floor(sources.min[1] / spacing); row <= last_row; row++) {
        uint32_t row_key = bough_hash_pair(bough_hash(rules->seed), (uint32_t)row);
        for (int32_t column = bough_floor(sources.min[0] / spacing); column <= last_column; column++) {
            uint32_t count = sow(placer, grid_line(column, spacing), grid_line(row, spacing),
                                 bough_hash_pair(row_key, (uint32_t)column));
            if (!admit(placer, count, area, error)) {
                return false;
            }
        }
    }
    return true;
}
