/* Follows each stem through the buds, keeps the few that give its shape, and queues its side stems. */
#include "runtime/colonize/limbs.h"
#include "runtime/skeleton/frames.h"
#include "runtime/skeleton/spots.h"

/* Sets these stems' ids apart from those of levels, leaves and forks. */
#define COLONY_SALT 2048

/* Buds that one segment may stand for. */
#define LONGEST_RUN 16

/* How far a segment's radius may stray from its buds', as a share. */
#define GIRTH_TOLERANCE 0.15f

/* The buds of one stem, from the one it starts on. */
typedef struct chain {
    const bough_bud *buds;
    const uint32_t *links;
    uint32_t count;
    bool grounded;
    float tolerance;
} chain;

static const bough_bud *link_of(const chain *stem, uint32_t link) {
    return &stem->buds[stem->links[link]];
}

/* The first bud is the parent's, and too thick. */
static float radius_at(const chain *stem, uint32_t link) {
    return link_of(stem, link == 0 && !stem->grounded ? 1 : link)->radius;
}

/* Segments start short and lengthen on thick wood, since its flare and its joint need rings. */
static bool is_too_long(const chain *stem, uint32_t from, vec3s way) {
    float risen = glms_vec3_distance(link_of(stem, from)->position, link_of(stem, 0)->position);
    float radius = radius_at(stem, 0);
    float longest = stem->grounded ? radius / 2 + risen / 2 : 6 * radius + 2 * risen;
    return radius > stem->tolerance && glms_vec3_norm2(way) > longest * longest;
}

static bool can_span(const chain *stem, uint32_t from, uint32_t to) {
    vec3s start = link_of(stem, from)->position;
    vec3s way = glms_vec3_sub(link_of(stem, to)->position, start);
    vec3s heading = v3_unit_or(way, v3(0, 1, 0));
    for (uint32_t link = from + 1; link < to; link++) {
        float radius = radius_at(stem, link);
        float share = (float)(link - from) / (float)(to - from);
        float drawn = radius_at(stem, from) + (radius_at(stem, to) - radius_at(stem, from)) * share;
        vec3s aside = v3_across(glms_vec3_sub(link_of(stem, link)->position, start), heading);
        /* A kink shows more in a limb than in a twig. */
        float allowed = bough_max(stem->tolerance - radius / 2, stem->tolerance / 3);
        if (glms_vec3_norm2(aside) > allowed * allowed ||
            fabsf(drawn - radius) > GIRTH_TOLERANCE * radius + stem->tolerance / 8) {
            return false;
        }
    }
    return !is_too_long(stem, from, way);
}

static uint32_t next_kept(const chain *stem, uint32_t from) {
    uint32_t to = from + 1;
    while (stem->tolerance > 0 && to + 1 < stem->count && to - from < LONGEST_RUN &&
           can_span(stem, from, to + 1)) {
        to++;
    }
    return to;
}

static chain follow(const bough_colony *colony, const bough_limb *limb) {
    const bough_bud *buds = bough_buds(colony);
    uint32_t *links = colony->memory->indices.items;
    uint32_t count = 0;
    links[count++] = limb->base;
    for (uint32_t bud = limb->first; bud != BOUGH_NO_BUD; bud = buds[bud].heir) {
        links[count++] = bud;
    }
    return (chain){buds, links, count, limb->stem.parent == BOUGH_NO_PARENT,
                   colony->params->tolerance * colony->growth->scale};
}

/* `child` is what the side stems of this bud share; its id counts on. */
static void queue_sides(const bough_colony *colony, uint32_t base, bough_limb *child) {
    const bough_bud *buds = bough_buds(colony);
    bough_array *limbs = &colony->memory->limbs;
    for (uint32_t side = buds[base].side; side != BOUGH_NO_BUD; side = buds[side].next_side) {
        bool fork = child->stem.level >= colony->params->levels ||
                    buds[side].radius > colony->params->fork_ratio * buds[buds[base].heir].radius;
        bough_limb *limb = (bough_limb *)limbs->items + limbs->count++;
        *limb = *child;
        limb->base = base;
        limb->first = side;
        limb->stem.level = (uint16_t)(child->stem.level + !fork);
        limb->stem.kind = fork ? BOUGH_STEM_FORK : BOUGH_STEM_BRANCH;
        child->stem.id++;
    }
}

static vec3s start_of(const bough_colony *colony, const bough_limb *limb) {
    if (limb->stem.parent == BOUGH_NO_PARENT) {
        return bough_buds(colony)[limb->base].position;
    }
    bough_skeleton stored = bough_store_skeleton(colony->growth->store);
    bough_spot spot = bough_spot_on(&stored.stems[limb->stem.parent], limb->stem.along);
    vec3s from = v3_load(stored.nodes[spot.node].position);
    return v3_step(from, glms_vec3_sub(v3_load(stored.nodes[spot.node + 1].position), from), spot.share);
}

static void put_node(bough_node *node, const chain *stem, uint32_t link, vec3s start,
                     const bough_warp *warp) {
    vec3s offset = glms_vec3_sub(link_of(stem, link)->position, link_of(stem, 0)->position);
    float radius = bough_min(bough_max(radius_at(stem, link) * warp->girth, THINNEST_STEM), THICKEST_STEM);
    v3_store(node->position, glms_vec3_add(start, bough_warped(warp, offset)));
    node->radius = link + 1 < stem->count ? radius : 0;
}

static bool store_limb(const bough_colony *colony, bough_limb limb) {
    bough_store *store = colony->growth->store;
    chain stem = follow(colony, &limb);
    if (!bough_store_reserve(store, 1, stem.count, 0, "the attractors and step of <colonize>",
                             colony->growth->error)) {
        return false;
    }
    bough_node *nodes = (bough_node *)store->nodes.items + store->nodes.count;
    bough_limb child = {.stem = {.id = bough_hash_pair(limb.stem.id, COLONY_SALT),
                                 .parent = (uint32_t)store->stems.count,
                                 .level = limb.stem.level},
                        .warp = limb.warp};
    vec3s start = start_of(colony, &limb);
    uint32_t segments = 0;
    put_node(nodes, &stem, 0, start, &limb.warp);
    for (uint32_t from = 0, to; from + 1 < stem.count; from = to) {
        to = next_kept(&stem, from);
        for (uint32_t link = from + (from == 0 && !stem.grounded); link < to; link++) {
            child.stem.along = (float)segments + (float)(link - from) / (float)(to - from);
            queue_sides(colony, stem.links[link], &child);
        }
        put_node(&nodes[++segments], &stem, to, start, &limb.warp);
    }
    wide3 hint = w3_set(1, 0, 0);
    wide_places places = w_run(nodes, 0);
    bough_frame_nodes(&places, segments + 1, &hint);
    limb.stem.first_node = (uint32_t)store->nodes.count;
    limb.stem.node_count = segments + 1;
    ((bough_stem *)store->stems.items)[store->stems.count++] = limb.stem;
    store->nodes.count += segments + 1;
    return true;
}

/* Trunks keep their ids. One that could not take a single step is left out. */
static void queue_trunks(const bough_colony *colony) {
    bough_skeleton scaffold = bough_store_skeleton(colony->growth->store);
    bough_array *limbs = &colony->memory->limbs;
    for (uint32_t i = 0, foot = 0; i < scaffold.stem_count; i++) {
        if (scaffold.stems[i].parent != BOUGH_NO_PARENT) {
            continue;
        }
        bough_limb trunk = {scaffold.stems[i],
                            foot,
                            bough_buds(colony)[foot].heir,
                            {{v3(1, 0, 0), v3(0, 1, 0), v3(0, 0, 1)}, 1}};
        if (trunk.first != BOUGH_NO_BUD) {
            ((bough_limb *)limbs->items)[limbs->count++] = trunk;
        }
        foot++;
    }
}

static size_t count_tips(const bough_colony *colony) {
    size_t tips = 0;
    for (size_t i = 0; i < colony->memory->buds.count; i++) {
        tips += bough_buds(colony)[i].flow > 0 && bough_buds(colony)[i].heir == BOUGH_NO_BUD;
    }
    return tips;
}

bool bough_store_colony(const bough_colony *colony) {
    const bough_growth *growth = colony->growth;
    bough_colony_memory *memory = colony->memory;
    size_t tips = count_tips(colony);
    memory->limbs.count = memory->indices.count = growth->memory->sprouts.count = 0;
    if (!bough_colony_reserve(colony, &memory->limbs, tips, sizeof(bough_limb)) ||
        !bough_colony_reserve(colony, &memory->indices, memory->buds.count, sizeof(uint32_t)) ||
        !bough_colony_reserve(colony, &growth->memory->sprouts, tips, sizeof(bough_sprout))) {
        return false;
    }
    queue_trunks(colony);
    bough_store_clear(growth->store);
    for (size_t i = 0; i < memory->limbs.count; i++) {
        bough_limb *limb = (bough_limb *)memory->limbs.items + i;
        bool edited = growth->species->edits.count > 0 && limb->stem.parent != BOUGH_NO_PARENT;
        if ((!edited || bough_edit_limb(colony, limb)) && !store_limb(colony, *limb)) {
            return false;
        }
    }
    growth->memory->sprouts.count = growth->store->stems.count;
    return true;
}
