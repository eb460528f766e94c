#include "compiler/arbaro/census.h"

#include "runtime/params/species.h"

#include <math.h>

/* The mean has settled by then. */
#define MOST_STEMS 256

/* Past what any tree may hold. */
#define MOST_SEGMENTS 4e6

typedef struct tally {
    int segments;
    double splits;
    double base_splits;
    double bare;   /* segments without branches */
    double spread; /* the share of a segment that its branches stand on */
    double split_remainder;
    double branch_remainder;
    arbaro_census sum;
} tally;

static double take_whole(double wanted, double *remainder) {
    double whole = fmax(floor(wanted + *remainder + 0.5), 0);
    *remainder += wanted - whole;
    return whole;
}

static void count_branches(tally *count, int segment, double rate) {
    double bearing = fmin(segment + 1 - count->bare, 1);
    double branches = bearing > 0 ? take_whole(rate * bearing, &count->branch_remainder) : 0;
    if (branches > 0) {
        count->sum.branches += branches;
        double start = fmax(segment, count->bare);
        double reach = bearing * count->spread;
        count->sum.start = fmin(count->sum.start, (start + reach * 0.5 / branches) / count->segments);
        count->sum.end = fmax(count->sum.end, (start + reach * (1 - 0.5 / branches)) / count->segments);
    }
}

/* A fork is finished before its stem goes on, and the two share the branches from there. */
static void count_arm(tally *count, int first, double branch_rate) {
    count->sum.arms++;
    for (int segment = first; segment < count->segments; segment++) {
        count->sum.segments++;
        count_branches(count, segment, branch_rate);
        if (segment + 1 == count->segments) {
            return;
        }
        bool base = segment == 0 && count->base_splits > 0;
        int forks = (int)(base ? count->base_splits : take_whole(count->splits, &count->split_remainder));
        branch_rate /= forks + 1;
        for (int i = 0; i < forks && count->sum.segments < MOST_SEGMENTS; i++) {
            count_arm(count, segment + 1, branch_rate);
        }
    }
}

arbaro_census bough_arbaro_census(const arbaro_species *species, int level, double stems) {
    const arbaro_level *own = arbaro_level_at(species, level);
    double bare = species->base_size.number;
    tally count = {.segments = (int)fmin(own->resolution.number, BOUGH_MAX_SEGMENTS),
                   .splits = own->splits.number,
                   .base_splits = level == 0 ? species->base_splits.number : 0,
                   .spread = fmin(species->level[1].branch_dist.number, 1),
                   .sum.start = 1};
    count.bare = bare * count.segments;
    double rate =
        level == 0 && bare < 1 ? species->level[1].branches.number / count.segments / (1 - bare) : 0;
    int counted = 0;
    do {
        count_arm(&count, 0, rate);
    } while (++counted < fmin(round(stems), MOST_STEMS) && count.sum.segments < MOST_SEGMENTS);
    return (arbaro_census){count.sum.arms / counted, count.sum.segments / counted,
                           count.sum.branches / counted, count.sum.start,
                           fmax(count.sum.end, count.sum.start)};
}
