/* Runs the shaders' wind function on the CPU. Vertices are taken a block at a time and turned into columns,
 * over which plain loops vectorise. Neighbours with the same wind attributes, a ring or a leaf, share one
 * motion. */
#define BOUGH_ANY_LANES
#include "runtime/wind/pose.h"

#include "runtime/mesh/decode.h"
#include "runtime/mesh/formats.h"
#include "runtime/wind/prelude.h"

#include "shaders/wind.h"

#define BLOCK 128
#define GROUPS 48
#define WINDS 7

/* One value of every vertex, or group, in a block. */
typedef float vertex_column[BLOCK];
typedef float group_column[GROUPS];

/* The tree's wind, and the way back from the layout's space. */
typedef struct setting {
    BoughAir air;
    vec4 blasts[BOUGH_WIND_ROWS / 2];
    int blast_count;
    float to_bough[3][4];
} setting;

typedef struct block {
    uint32_t first;
    uint32_t count;
    size_t group_batches;
    uint32_t group_of[BLOCK + MOST_LANES]; /* the last is repeated to fill the lanes */
    uint32_t leaders[GROUPS + MOST_LANES]; /* each group's first vertex */
    group_column winds[WINDS][4];
    group_column kicks[3][3];
    group_column motions[4][4];
    float motion_rows[GROUPS][4][4];
} block;

static setting setting_for(const bough_pose_job *job) {
    vec4 rows[BOUGH_WIND_ROWS];
    memcpy(rows, job->def->before ? job->block->before : job->block->now, sizeof rows);
    rows[0].w = bough_min(rows[0].w, BOUGH_WIND_ROWS);
    vec3 place = {job->def->position[0], job->def->position[1], job->def->position[2]};
    wide_angle turn = w_angle(w_set(job->def->turn / (2 * BOUGH_PI)));
    setting tree = {.air = bough_air_at(rows, place, w_first(turn.cos), w_first(turn.sin))};
    for (int row = BOUGH_WIND_SOURCE_ROW; row < (int)rows[0].w; row += 2) {
        vec4 blast = bough_blast_at(rows[row], rows[row + 1], place, w_first(turn.cos), w_first(turn.sin));
        tree.blasts[tree.blast_count] = blast;
        tree.blast_count += blast.x != 0 || blast.z != 0;
    }
    for (int i = 0; i < 9; i++) {
        tree.to_bough[i / 3][i % 3] = job->packer.axes[i % 3][i / 3];
    }
    return tree;
}

/* Takes vertices until the block is full of them or of groups. */
static void find_groups(const bough_pose_job *job, block *work) {
    uint32_t count = bough_fewer(job->count - work->first, BLOCK);
    uint8_t starts[BLOCK];
    bough_mark_changes(&job->packer, job->streams, work->first, count, starts);
    uint32_t first = work->first;
    uint32_t groups = 0;
    uint32_t taken = 0;
    for (; taken < count && groups + starts[taken] <= GROUPS; taken++) {
        work->leaders[groups] = first + taken;
        groups += starts[taken];
        work->group_of[taken] = groups - 1;
    }
    wb_store(work->group_of + taken, wb_set(groups - 1));
    wb_store(work->leaders + groups, wb_set(first));
    work->count = taken;
    work->group_batches = (groups + LANES - 1) / LANES;
}

/* One attribute of a vertex in each lane, in Bough's own space. */
BOUGH_INLINE wide4 read_attribute(const bough_pose_job *job, const setting *tree, bough_attribute attribute,
                                  const uint32_t vertices[LANES]) {
    wide4 value = bough_decode(job->layout, job->streams, attribute, vertices);
    bool place = attribute == BOUGH_POSITION || attribute == BOUGH_WIND1;
    bool direction = attribute <= BOUGH_TANGENT || attribute == BOUGH_WIND4 || attribute == BOUGH_WIND5;
    if (job->packer.changes_space && (place || direction)) {
        value.v = bough_in_axes(tree->to_bough, value.v, place ? 1 / job->packer.units : 1);
        value.w = place ? w_scale(value.w, job->packer.units) : value.w;
    }
    return value;
}

/* The full layout in Bough's own space needs no decoding, and has its attributes at known offsets. */
BOUGH_INLINE bool is_plain(const bough_pose_job *job) {
    return job->packer.is_whole && job->packer.head == BOUGH_HEAD_TANGENTS && !job->packer.changes_space;
}

BOUGH_INLINE void put_columns(float *first, size_t column_size, wide4 value) {
    w_store(first, value.v.x);
    w_store(first + column_size, value.v.y);
    w_store(first + 2 * column_size, value.v.z);
    w_store(first + 3 * column_size, value.w);
}

/* Reads attributes into four columns each, one after another from `to`. */
BOUGH_INLINE void read_attributes(const bough_pose_job *job, const setting *tree,
                                  const bough_attribute *attributes, size_t count,
                                  const uint32_t vertices[LANES], float *to, size_t column_size) {
    if (is_plain(job)) {
        wide_places from = w_places(job->streams[0], sizeof(bough_full_vertex), vertices);
        for (size_t i = 0; i < count; i++) {
            put_columns(to + 4 * i * column_size, column_size,
                        w4_gather(from, bough_attribute_offset(attributes[i])));
        }
        return;
    }
    for (size_t i = 0; i < count; i++) {
        put_columns(to + 4 * i * column_size, column_size,
                    read_attribute(job, tree, attributes[i], vertices));
    }
}

static void read_winds(const bough_pose_job *job, const setting *tree, block *work) {
    static const bough_attribute winds[WINDS] = {BOUGH_WIND0, BOUGH_WIND1, BOUGH_WIND2, BOUGH_WIND3,
                                                 BOUGH_WIND4, BOUGH_WIND5, BOUGH_WIND6};
    for (size_t i = 0; i < work->group_batches * LANES; i += LANES) {
        read_attributes(job, tree, winds, WINDS, work->leaders + i, (float *)work->winds + i, GROUPS);
    }
}

#define VEC3_AT(columns, i) ((vec3){(columns)[0][i], (columns)[1][i], (columns)[2][i]})
#define VEC4_AT(columns, i) ((vec4){(columns)[0][i], (columns)[1][i], (columns)[2][i], (columns)[3][i]})
#define PUT_VEC3(columns, i, v) ((columns)[0][i] = (v).x, (columns)[1][i] = (v).y, (columns)[2][i] = (v).z)

BOUGH_INLINE BoughKick kick_at(const block *work, size_t i) {
    return (BoughKick){VEC3_AT(work->kicks[0], i), VEC3_AT(work->kicks[1], i), VEC3_AT(work->kicks[2], i)};
}

static void add_blast(block *work, vec4 blast) {
    for (size_t i = 0; i < work->group_batches * LANES; i++) {
        BoughKick kick =
            bough_add_blast(kick_at(work, i), blast, VEC4_AT(work->winds[3], i), work->winds[2][3][i]);
        PUT_VEC3(work->kicks[0], i, kick.trunk);
        PUT_VEC3(work->kicks[1], i, kick.limb);
        PUT_VEC3(work->kicks[2], i, kick.branch);
    }
}

/* The fourth columns take the pivot and the flipbook along. */
BOUGH_INLINE void move_groups_at(block *work, BoughAir air, int quality) {
    for (size_t i = 0; i < work->group_batches * LANES; i++) {
        BoughSway sway = {VEC4_AT(work->winds[0], i), VEC4_AT(work->winds[1], i), VEC4_AT(work->winds[2], i),
                          VEC4_AT(work->winds[3], i), VEC4_AT(work->winds[4], i), VEC4_AT(work->winds[5], i),
                          VEC4_AT(work->winds[6], i)};
        BoughMotion motion = bough_motion_of(air, kick_at(work, i), sway, quality);
        PUT_VEC3(work->motions[0], i, motion.shift);
        PUT_VEC3(work->motions[1], i, motion.turn);
        PUT_VEC3(work->motions[2], i, motion.stream);
        PUT_VEC3(work->motions[3], i, motion.flutter);
        work->motions[0][3][i] = sway.pivot.x;
        work->motions[1][3][i] = sway.pivot.y;
        work->motions[2][3][i] = sway.pivot.z;
        work->motions[3][3][i] = motion.flipbook;
    }
}

static void move_groups(block *work, const setting *tree, bough_wind_quality quality) {
    memset(work->kicks, 0, sizeof work->kicks);
    for (int i = 0; i < tree->blast_count; i++) {
        add_blast(work, tree->blasts[i]);
    }
    /* Naming the quality in each call leaves each loop without branches. */
    if (quality == BOUGH_WIND_TRUNK) {
        move_groups_at(work, tree->air, BOUGH_WIND_TRUNK);
    } else if (quality == BOUGH_WIND_LIMBS) {
        move_groups_at(work, tree->air, BOUGH_WIND_LIMBS);
    } else if (quality == BOUGH_WIND_BRANCHES) {
        move_groups_at(work, tree->air, BOUGH_WIND_BRANCHES);
    } else {
        move_groups_at(work, tree->air, BOUGH_WIND_LEAVES);
    }
    for (size_t part = 0; part < 4; part++) {
        group_column *columns = work->motions[part];
        for (size_t i = 0; i < work->group_batches * LANES; i += LANES) {
            w4_scatter(w_run(work->motion_rows[i][part], sizeof work->motion_rows[i]), 0,
                       (wide3){w_load(columns[0] + i), w_load(columns[1] + i), w_load(columns[2] + i)},
                       w_load(columns[3] + i));
        }
    }
}

/* A block's vertices with their groups' motions. The pose replaces the rest. */
typedef struct vertex_columns {
    vertex_column rest[3][4];
    vertex_column motions[4][4];
} vertex_columns;

/* Asks for half a batch of the next block. More at once would only make the processor wait. */
BOUGH_INLINE void prefetch_half_batch(const bough_pose_job *job, const block *work, uint32_t first) {
    uint32_t stream = job->layout->elements[BOUGH_WIND0].stream;
    size_t stride = job->layout->strides[stream];
    for (size_t at = 0; at < LANES / 2 * stride; at += 64) {
        bough_prefetch((const char *)job->streams[stream] + work->first * stride,
                       (work->count + first) * stride + at);
    }
}

static void read_vertices(const bough_pose_job *job, const setting *tree, const block *work,
                          vertex_columns *to) {
    static const bough_attribute surface[] = {BOUGH_POSITION, BOUGH_NORMAL, BOUGH_TANGENT};
    for (uint32_t i = 0; i < work->count; i += LANES) {
        uint32_t vertices[LANES];
        wb_store(vertices, wb_lanes_within(work->first + i, work->count - i));
        prefetch_half_batch(job, work, i);
        read_attributes(job, tree, surface, 3, vertices, (float *)to->rest + i, BLOCK);
        wide_places motions = w_places(work->motion_rows, sizeof *work->motion_rows, work->group_of + i);
        for (size_t part = 0; part < 4; part++) {
            put_columns((float *)to->motions[part] + i, BLOCK, w4_gather(motions, part * sizeof(vec4)));
        }
    }
}

static void pose_columns(vertex_columns *all, uint32_t count) {
    for (size_t i = 0; i < (count + LANES - 1) / LANES * (size_t)LANES; i++) {
        BoughMotion motion = {VEC3_AT(all->motions[0], i), VEC3_AT(all->motions[1], i),
                              VEC3_AT(all->motions[2], i), VEC3_AT(all->motions[3], i), 0};
        vec3 pivot = {all->motions[0][3][i], all->motions[1][3][i], all->motions[2][3][i]};
        BoughPose pose = bough_posed(
            motion, pivot,
            (BoughPose){VEC3_AT(all->rest[0], i), VEC3_AT(all->rest[1], i), VEC3_AT(all->rest[2], i), 0});
        PUT_VEC3(all->rest[0], i, pose.position);
        PUT_VEC3(all->rest[1], i, pose.normal);
        PUT_VEC3(all->rest[2], i, pose.tangent);
    }
}

BOUGH_INLINE wide3 result_at(const bough_pose_job *job, const vertex_column columns[4], uint32_t i,
                             float scale) {
    wide3 value = {w_load(columns[0] + i), w_load(columns[1] + i), w_load(columns[2] + i)};
    return job->packer.changes_space ? bough_in_axes(job->packer.axes, value, scale) : value;
}

BOUGH_INLINE void write_lanes(const bough_pose_job *job, wide_places to, const vertex_columns *from,
                              uint32_t i) {
    wide3 position = result_at(job, from->rest[0], i, job->packer.units);
    wide3 normal = result_at(job, from->rest[1], i, 1);
    wide3 tangent = result_at(job, from->rest[2], i, 1);
    w4_scatter(to, offsetof(bough_posed_vertex, position), position, normal.x);
    w4_scatter(to, offsetof(bough_posed_vertex, normal), normal, tangent.x);
    w4_scatter(to, offsetof(bough_posed_vertex, tangent), tangent, w_load(from->motions[3][3] + i));
}

/* Spare lanes write the last vertex again. */
static void write_vertices(const bough_pose_job *job, const block *work, const vertex_columns *from) {
    uint32_t i = 0;
    for (; i + LANES <= work->count; i += LANES) {
        prefetch_half_batch(job, work, i + LANES / 2);
        write_lanes(job, w_run(job->posed + work->first + i, sizeof *job->posed), from, i);
    }
    if (i < work->count) {
        uint32_t vertices[LANES];
        wb_store(vertices, wb_lanes_within(work->first + i, work->count - i));
        write_lanes(job, w_places(job->posed, sizeof *job->posed, vertices), from, i);
    }
}

void bough_pose_vertices(const bough_pose_job *job) {
    setting tree = setting_for(job);
    block work = {0};
    vertex_columns columns;
    for (work.first = 0; work.first < job->count; work.first += work.count) {
        find_groups(job, &work);
        read_winds(job, &tree, &work);
        move_groups(&work, &tree, job->def->quality);
        read_vertices(job, &tree, &work, &columns);
        pose_columns(&columns, work.count);
        write_vertices(job, &work, &columns);
    }
}
