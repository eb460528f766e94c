/* Chooses what gets a card when there are fewer cards than leaves. */
#include "runtime/mesh/mesher.h"

/* Leaves to a card. Below the first, a card is one of its leaves; below the second, it stands for leaves that
 * follow each other, which are neighbours on a twig. From there on, the crown is cut into cells. */
#define SHORT_RUN 2
#define LONG_RUN 9
/* With more cards than this, runs even out well enough, and are far quicker. */
#define MOST_CELLS 400
#define SAMPLES_PER_CARD 6
/* A tree with fewer nodes and leaves to a card than this takes fewer, or its cells would be slow beside LOD
 * 0. */
#define SMALL_TREE 28
#define FEWER_SAMPLES 4
/* This many samples settle where to cut a cell. */
#define MOST_MOMENTS 24
/* A cut that leaves less than one part in this many on a side would make the work quadratic. */
#define MOST_UNEVEN 8

/* The middle of a leaf's card, and its size. */
BOUGH_INLINE wide middle_of(const bough_leaf *leaf) {
    wide along = w_mul(w_load(leaf->direction), w_make(1, 1, 1, 0));
    return w_mul_add(along, w_set(leaf->offset + leaf->size / 2), w_load(leaf->anchor));
}

/* The leaf is picked by a hash, so as not to fall in step with pairs and whorls. */
static void clump_runs(bough_mesher *mesher, const bough_leaf *leaves, uint32_t total) {
    uint32_t *kept = mesher->kept.items;
    bough_clump *clumps = mesher->clumps.items;
    const uint32_t count = mesher->leaf_count;
    const uint64_t run = ((uint64_t)total << 32) / count; /* in 32.32 fixed point */
    for (uint32_t i = 0; i < count; i++) {
        uint64_t first = run * i >> 32;
        kept[i] =
            (uint32_t)(first + (((run * (i + 1) >> 32) - first) * (uint32_t)(i * BOUGH_HASH_STEP) >> 32));
    }
    /* Each mean leaves out a run's odd leaf, since a loop of one length is far quicker. */
    const uint32_t length = total / count;
    for (size_t i = 0; i < mesher->clumps.count; i++) {
        const bough_leaf *first = leaves + (run * i >> 32);
        wide sum = w_set(0);
        for (uint32_t j = 0; j < length; j++) {
            sum = w_add(sum, middle_of(first + j));
        }
        w_store(&clumps[i], w_scale(sum, 1 / (float)length));
    }
}

typedef struct moments {
    wide mean;
    wide variance;
} moments;

BOUGH_INLINE wide place_of(const bough_sample *sample) {
    return w_keep(wb_first_lanes(3), w_load(sample));
}

static moments moments_of(const bough_sample *samples, uint32_t count) {
    wide sum = w_set(0);
    wide squares = w_set(0);
    wide origin = place_of(samples);
    uint32_t step = count / MOST_MOMENTS + 1;
    float taken = 0;
    for (uint32_t i = 0; i < count; i += step) {
        wide offset = w_sub(place_of(&samples[i]), origin);
        sum = w_add(sum, offset);
        squares = w_mul_add(offset, offset, squares);
        taken++;
    }
    sum = w_scale(sum, 1 / taken);
    return (moments){w_add(origin, sum), w_sub(w_scale(squares, 1 / taken), w_mul(sum, sum))};
}

/* Moves the samples that lie before the mean, along the axis that they spread most in, to the front. */
static uint32_t cut_samples(bough_sample *samples, uint32_t count, bough_sample *spare) {
    float mean[4];
    float variance[4];
    moments all = moments_of(samples, count);
    w_store(mean, all.mean);
    w_store(variance, all.variance);
    int axis = variance[1] > variance[0];
    axis = variance[2] > variance[axis] ? 2 : axis;
    const float cut = mean[axis];
    size_t before = 0;
    size_t after = 0;
    for (uint32_t i = 0; i < count; i++) {
        size_t is_before = samples[i].middle[axis] < cut;
        spare[after] = samples[i];
        samples[before] = spare[after];
        before += is_before;
        after += 1 - is_before;
    }
    memcpy(samples + before, spare, after * sizeof *spare);
    return (before < after ? before : after) * MOST_UNEVEN < count ? count / 2 : (uint32_t)before;
}

/* Shares a cell's cards between its two halves. The second waits at the place of its first card. */
static void split_cell(bough_sample *samples, bough_sample *spare, bough_cell *cell) {
    uint32_t before = cut_samples(samples + cell->first, cell->count, spare);
    uint32_t cards = (uint32_t)((double)cell->cards * before / cell->count + 0.5);
    cards = bough_fewer(cards + (cards == 0), cell->cards - 1);
    cell[cards] = (bough_cell){cell->first + before, cell->count - before, cell->cards - cards};
    *cell = (bough_cell){cell->first, before, cards};
}

static wide mean_middle(const bough_leaf *leaves, const bough_sample *samples, uint32_t count) {
    wide sum = w_set(0);
    for (uint32_t i = 0; i < count; i++) {
        sum = w_add(sum, middle_of(&leaves[samples[i].leaf]));
    }
    return w_scale(sum, 1 / (float)count);
}

static void clump_cells(bough_mesher *mesher, const bough_leaf *leaves, uint32_t total, size_t nodes) {
    bough_sample *samples = mesher->samples.items;
    bough_cell *cells = mesher->cells.items;
    bool few = (nodes + total) / SMALL_TREE < mesher->leaf_count;
    uint32_t count = (few ? FEWER_SAMPLES : SAMPLES_PER_CARD) * mesher->leaf_count;
    double step = (double)total / count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t leaf = (uint32_t)(step * i);
        w_store(&samples[i], middle_of(&leaves[leaf]));
        samples[i].leaf = leaf;
    }
    cells[0] = (bough_cell){0, count, mesher->leaf_count};
    for (uint32_t i = 0; i < mesher->leaf_count; i++) {
        while (cells[i].cards > 1) {
            split_cell(samples, samples + count, &cells[i]);
        }
        const bough_sample *own = samples + cells[i].first;
        ((uint32_t *)mesher->kept.items)[i] = own[cells[i].count / 2].leaf;
        w_store((bough_clump *)mesher->clumps.items + i, mean_middle(leaves, own, cells[i].count));
    }
}

/* The room depends on the leaves alone, so that a warm tree allocates nothing for any level. */
static bool make_room(bough_mesher *mesher, uint32_t total, const bough_allocator *allocator,
                      bough_error *error) {
    size_t cells = bough_fewer(total / LONG_RUN, MOST_CELLS);
    return bough_array_reserve(&mesher->kept, total, sizeof(uint32_t), allocator, error) &&
           bough_array_reserve(&mesher->clumps, total / SHORT_RUN + MOST_LANES, sizeof(bough_clump),
                               allocator, error) &&
           bough_array_reserve(&mesher->samples, cells * 2 * SAMPLES_PER_CARD, sizeof(bough_sample),
                               allocator, error) &&
           bough_array_reserve(&mesher->cells, cells, sizeof(bough_cell), allocator, error);
}

bool bough_clump_leaves(bough_mesher *mesher, const bough_store *store, bough_error *error) {
    uint32_t total = (uint32_t)store->leaves.count;
    uint32_t count = mesher->leaf_count;
    if (count == 0 || !make_room(mesher, total, &store->allocator, error)) {
        return count == 0;
    }
    mesher->clumps.count = total / SHORT_RUN < count ? 0 : count;
    if (total / LONG_RUN < count || count > MOST_CELLS) {
        clump_runs(mesher, store->leaves.items, total);
    } else {
        clump_cells(mesher, store->leaves.items, total, store->nodes.count);
    }
    /* The last batch reads a whole row of lanes. */
    bough_clump *clumps = mesher->clumps.items;
    for (uint32_t i = 0; mesher->clumps.count > 0 && i < MOST_LANES; i++) {
        clumps[count + i] = clumps[count - 1];
    }
    return true;
}
