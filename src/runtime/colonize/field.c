/* Each attractor remembers its nearest bud. Buds never move, so only a new one can change that, and it need
 * only visit the attractors round it: no search is ever repeated. */
#include "runtime/colonize/colony.h"

/* What a visit in a round of pulling costs, in distances measured. */
#define PULL_WORK 4

/* Below any squared distance, so that no bud claims the attractor again. */
#define USED_UP (-1.0f)

typedef struct block {
    float at[3][LANES];
    float squared[LANES]; /* distance to the bud */
    uint32_t bud[LANES];
} block;

/* Clamped, so that a place outside the grid gives the cell at its edge. */
static int32_t cell_along(const bough_field *field, int axis, float place) {
    float cell = (place - field->origin.raw[axis]) * field->per_cell.raw[axis];
    return (int32_t)bough_min(bough_max(cell, 0), (float)(field->size[axis] - 1));
}

static size_t row_start(const bough_field *field, int32_t y, int32_t z) {
    return ((size_t)z * (size_t)field->size[1] + (size_t)y) * (size_t)field->size[0];
}

static size_t cell_count(const bough_field *field) {
    return row_start(field, 0, field->size[2]);
}

static size_t cell_of(const bough_field *field, vec3s point) {
    return row_start(field, cell_along(field, 1, point.y), cell_along(field, 2, point.z)) +
           (size_t)cell_along(field, 0, point.x);
}

static void put(block *blocks, uint32_t index, vec3s point, float squared, uint32_t bud) {
    block *to = &blocks[index / LANES];
    for (int axis = 0; axis < 3; axis++) {
        to->at[axis][index % LANES] = point.raw[axis];
    }
    to->squared[index % LANES] = squared;
    to->bud[index % LANES] = bud;
}

static void pad_last_block(block *blocks, uint32_t count) {
    for (; count % LANES != 0; count++) {
        put(blocks, count, v3(0, 0, 0), USED_UP, BOUGH_NO_BUD);
    }
}

static vec3s point_in(const block *from, uint32_t lane) {
    return v3(from->at[0][lane], from->at[1][lane], from->at[2][lane]);
}

vec3s bough_field_attractor(const bough_colony *colony, uint32_t index) {
    return point_in((const block *)colony->memory->blocks.items + index / LANES, index % LANES);
}

/* Rows are wide, since starting one costs as much as measuring a dozen attractors. */
static bough_field field_over(const vec3s *points, uint32_t count, float influence) {
    static const float widths[3] = {0.25f, 0.7f, 0.7f};
    bough_field field = {.origin = count > 0 ? points[0] : v3(0, 0, 0), .count = count};
    vec3s end = field.origin;
    for (uint32_t i = 0; i < count; i++) {
        field.origin = glms_vec3_minv(field.origin, points[i]);
        end = glms_vec3_maxv(end, points[i]);
    }
    uint32_t most = 1;
    while (most * most * most < count) {
        most++;
    }
    for (int axis = 0; axis < 3; axis++) {
        float extent = end.raw[axis] - field.origin.raw[axis];
        field.per_cell.raw[axis] = 1 / bough_max(influence * widths[axis], extent / (float)(2 * most));
        field.size[axis] = (int32_t)(extent * field.per_cell.raw[axis]) + 1;
    }
    return field;
}

bool bough_field_build(bough_colony *colony) {
    bough_colony_memory *memory = colony->memory;
    const vec3s *points = memory->points.items;
    uint32_t count = (uint32_t)memory->points.count;
    const bough_field field = colony->field = field_over(points, count, colony->influence);
    size_t cells = cell_count(&field);
    if (!bough_colony_reserve(colony, &memory->cells, cells + 1, sizeof(uint32_t)) ||
        !bough_colony_reserve(colony, &memory->blocks, count / LANES + 1, sizeof(block))) {
        return false;
    }
    uint32_t *starts = memset(memory->cells.items, 0, (cells + 1) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        starts[cell_of(&field, points[i])]++;
    }
    for (size_t cell = 0; cell < cells; cell++) {
        starts[cell + 1] += starts[cell];
    }
    for (uint32_t i = 0; i < count; i++) {
        put(memory->blocks.items, --starts[cell_of(&field, points[i])], points[i],
            colony->influence * colony->influence, BOUGH_NO_BUD);
    }
    pad_last_block(memory->blocks.items, count);
    return true;
}

/* Whole blocks are measured; the attractors that this adds are just further off. */
BOUGH_INLINE void claim(block *from, const block *end, wide3 position, wide bud) {
    for (; from < end; from++) {
        wide3 way = w3_sub((wide3){w_load(from->at[0]), w_load(from->at[1]), w_load(from->at[2])}, position);
        wide squared = w3_dot(way, way);
        wide before = w_load(from->squared);
        w_store(from->bud, w_select(w_less(squared, before), bud, w_load(from->bud)));
        w_store(from->squared, w_min(squared, before));
    }
}

/* How far a place lies outside each of four cells from `first` on. */
BOUGH_INLINE wide gaps_to_cells(const bough_field *field, int axis, wide first, float place) {
    float cell = (place - field->origin.raw[axis]) * field->per_cell.raw[axis];
    wide outside = w_plus(w_abs(w_plus(first, 0.5f - cell)), -0.5f);
    return w_scale(w_max(outside, w_set(0)), 1 / field->per_cell.raw[axis]);
}

/* The cells that the ball round a bud spans in each of four rows. */
typedef struct chords {
    uint32_t first[LANES];
    uint32_t end[LANES];
} chords;

BOUGH_INLINE chords chords_of(const bough_field *field, float x, wide half_squared) {
    wide half = w_scale(w_sqrt(w_max(half_squared, w_set(0))), field->per_cell.x);
    wide middle = w_set((x - field->origin.x) * field->per_cell.x);
    wide first = w_clamp(w_sub(middle, half), 0, (float)field->size[0]);
    wide end = w_clamp(w_plus(w_add(middle, half), 1), 0, (float)field->size[0]);
    chords spans;
    wb_store(spans.first, w_truncate(first));
    wb_store(spans.end, w_truncate(w_keep(w_less(w_set(0), half_squared), end)));
    return spans;
}

/* Rows are so wide that four of them always cover the ball. */
void bough_field_offer(bough_colony *colony, uint32_t bud) {
    const bough_field field = colony->field;
    const uint32_t *starts = colony->memory->cells.items;
    block *blocks = colony->memory->blocks.items;
    vec3s at = bough_buds(colony)[bud].position;
    int32_t y = cell_along(&field, 1, at.y - colony->influence);
    int32_t z = cell_along(&field, 2, at.z - colony->influence);
    wide gaps_y = gaps_to_cells(&field, 1, w_plus(w_lane_numbers(), (float)y), at.y);
    wide gaps_z = gaps_to_cells(&field, 2, w_plus(w_lane_numbers(), (float)z), at.z);
    wide left = w_sub(w_set(colony->influence * colony->influence), w_mul(gaps_z, gaps_z));
    uint32_t measured = 0;
    for (int32_t layer = 0; layer < LANES && z + layer < field.size[2]; layer++) {
        chords spans = chords_of(&field, at.x, w_sub(w_set(w_lane(left, layer)), w_mul(gaps_y, gaps_y)));
        for (int32_t row = 0; row < LANES && y + row < field.size[1]; row++) {
            const uint32_t *cells = starts + row_start(&field, y + row, z + layer);
            uint32_t first = cells[spans.first[row]];
            uint32_t end = cells[spans.end[row]];
            if (first < end) {
                claim(blocks + first / LANES, blocks + (end + LANES - 1) / LANES, w3_set(at.x, at.y, at.z),
                      w_from_bits(wb_set(bud)));
                measured += end - first;
            }
        }
    }
    colony->work += measured;
}

/* Closes up the attractors that are left, in the same order. */
static void drop_used(bough_colony *colony) {
    bough_field *field = &colony->field;
    uint32_t *starts = colony->memory->cells.items;
    block *blocks = colony->memory->blocks.items;
    size_t cells = cell_count(field);
    uint32_t kept = 0;
    for (size_t cell = 0, i = 0; cell < cells; cell++) {
        for (starts[cell] = kept; i < starts[cell + 1]; i++) {
            const block *from = &blocks[i / LANES];
            float squared = from->squared[i % LANES];
            put(blocks, kept, point_in(from, i % LANES), squared, from->bud[i % LANES]);
            kept += squared != USED_UP;
        }
    }
    starts[cells] = field->count = kept;
    field->used = 0;
    pad_last_block(blocks, kept);
}

static void pull_with(bough_colony *colony, block *from, uint32_t first) {
    bough_array *pulled = &colony->memory->indices;
    for (uint32_t lane = 0; lane < LANES; lane++) {
        if (from->bud[lane] == BOUGH_NO_BUD) {
            continue;
        }
        if (from->squared[lane] <= colony->kill * colony->kill) {
            from->squared[lane] = USED_UP;
            from->bud[lane] = BOUGH_NO_BUD;
            colony->field.used++;
            continue;
        }
        bough_bud *bud = &bough_buds(colony)[from->bud[lane]];
        ((uint32_t *)pulled->items)[pulled->count] = from->bud[lane];
        pulled->count += bud->pullers++ == 0;
        bud->puller = first + lane;
        bud->pull = v3_step(bud->pull, glms_vec3_sub(point_in(from, lane), bud->position),
                            1 / sqrtf(from->squared[lane]));
    }
}

void bough_field_pull(bough_colony *colony) {
    if (colony->field.used > colony->field.count / 8) {
        drop_used(colony);
    }
    block *blocks = colony->memory->blocks.items;
    colony->memory->indices.count = 0;
    for (uint32_t first = 0; first < colony->field.count; first += LANES) {
        block *from = &blocks[first / LANES];
        if ((from->bud[0] & from->bud[1] & from->bud[2] & from->bud[3]) != BOUGH_NO_BUD) {
            pull_with(colony, from, first);
        }
    }
    colony->work += (double)colony->field.count * PULL_WORK;
}
