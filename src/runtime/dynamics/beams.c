/* Each stem's first frequency, by Rayleigh's quotient on its own mode shape, a stem in each lane. Lengths,
 * radii and masses are taken over the stem's own, which keeps fourth powers within a float. */
#define BOUGH_ANY_LANES
#include "runtime/dynamics/like_stems.h"

/* Pascals on a crown in a storm, times how much further a beam's tip moves than its mass does. */
#define STORM_PRESSURE 1350.0f
#define GRAVITY 9.81f

/* A station, and the tapered piece of beam that ends at it. */
typedef struct station {
    wide length;
    wide turn_per_moment; /* the piece's exact flexibilities */
    wide turn_per_force;  /* which is also its deflection per moment */
    wide bend_per_force;
    wide mass; /* as in bough_load */
    wide moment;
    wide inertia;
    wide deflection;
    wide slope;
    wide force; /* of its inertia at that deflection and slope */
    wide torque;
    wide shear; /* of all from here to the tip */
    wide bending;
} station;

typedef struct beams {
    bough_like_stems stems;
    wide length;
    wide radius;
    wide mass;
    uint32_t count; /* of stations, leaving out the fixed base */
} beams;

BOUGH_INLINE void shape_piece(station *piece, wide length, wide near, wide far) {
    wide per_near = w_div(w_set(1), near);
    wide ratio = w_div(near, far);
    wide square = w_mul(per_near, per_near);
    wide third = w_mul(w_mul(w_mul(square, square), ratio), w_scale(length, 1.0f / 3));
    piece->length = length;
    piece->turn_per_moment = w_mul(third, w_mul_add(ratio, w_plus(ratio, 1), w_set(1)));
    piece->turn_per_force = w_mul(w_mul(third, length), w_line(ratio, 0.5f, 1));
    piece->bend_per_force = w_mul(third, w_mul(length, length));
}

/* Starts from the parabola (s / L)^2. */
BOUGH_INLINE void load_station(station *at, wide4 load, wide place, wide per_mass, wide per_length) {
    at->mass = w_mul(load.v.x, per_mass);
    at->moment = w_mul(w_mul(load.v.y, per_mass), per_length);
    at->inertia = w_mul(w_mul(load.v.z, per_mass), w_mul(per_length, per_length));
    at->deflection = w_mul(place, place);
    at->slope = w_add(place, place);
}

static void lay_out(const beams *batch, station *stations, float density) {
    wide per_length = w_div(w_set(1), batch->length);
    wide per_radius = w_div(w_set(1), batch->radius);
    wide per_mass = w_div(w_set(1), batch->mass);
    wide wood = w_mul(w_mul(w_mul(batch->radius, batch->radius), w_scale(batch->length, density)), per_mass);
    wide place = w_set(0);
    wide radius = w_set(1);
    for (uint32_t i = 0; i < batch->count; i += 2) {
        size_t node = (i / 2 + 1) * sizeof(bough_node);
        wide next_radius = w_clamp(w_mul(w4_gather(batch->stems.nodes, node).w, per_radius), 1e-3f, 1e2f);
        wide next_place =
            w_mul(w4_gather(batch->stems.nodes, node + offsetof(bough_node, direction)).w, per_length);
        wide half = w_scale(w_sub(next_place, place), 0.5f);
        wide middle = w_scale(w_add(radius, next_radius), 0.5f);
        shape_piece(&stations[i], half, radius, middle);
        shape_piece(&stations[i + 1], half, middle, next_radius);
        load_station(&stations[i], w4_gather(batch->stems.loads, (i + 1) * sizeof(bough_load)),
                     w_add(place, half), per_mass, per_length);
        load_station(&stations[i + 1], w4_gather(batch->stems.loads, (i + 2) * sizeof(bough_load)),
                     next_place, per_mass, per_length);
        bough_segment_wood segment = bough_wood_of(w_mul(wood, w_add(half, half)), radius, next_radius);
        if (i > 0) {
            stations[i - 1].mass = w_add(stations[i - 1].mass, segment.near);
        }
        stations[i].mass = w_add(stations[i].mass, segment.middle);
        stations[i + 1].mass = w_add(stations[i + 1].mass, segment.far);
        place = next_place;
        radius = next_radius;
    }
}

/* Loads the beam with its own inertia, from the tip to the base. */
BOUGH_INLINE void sum_moments(station *stations, uint32_t count, wide gain) {
    wide shear = w_set(0);
    wide bending = w_set(0);
    for (station *at = stations + count; at-- > stations;) {
        wide deflection = w_mul(at->deflection, gain);
        wide slope = w_mul(at->slope, gain);
        at->force = w_mul_add(at->mass, deflection, w_mul(at->moment, slope));
        at->torque = w_mul_add(at->moment, deflection, w_mul(at->inertia, slope));
        at->shear = shear = w_add(shear, at->force);
        at->bending = w_add(bending, at->torque);
        bending = w_mul_add(shear, at->length, at->bending);
    }
}

/* Bends it under that load, from the base to the tip, and returns Rayleigh's quotient. */
BOUGH_INLINE wide deflect(station *stations, uint32_t count) {
    wide deflection = w_set(0);
    wide slope = w_set(0);
    wide work = w_set(0);
    wide kinetic = w_set(1e-30f);
    for (station *at = stations; at < stations + count; at++) {
        wide bent = w_mul_add(at->bending, at->turn_per_force, w_mul(at->shear, at->bend_per_force));
        deflection = w_add(deflection, w_mul_add(slope, at->length, bent));
        slope =
            w_add(slope, w_mul_add(at->bending, at->turn_per_moment, w_mul(at->shear, at->turn_per_force)));
        at->deflection = deflection;
        at->slope = slope;
        work = w_add(work, w_mul_add(at->force, deflection, w_mul(at->torque, slope)));
        wide coupled = w_mul(at->moment, slope);
        wide moving = w_mul(deflection, w_mul_add(at->mass, deflection, w_add(coupled, coupled)));
        kinetic = w_add(kinetic, w_mul_add(w_mul(at->inertia, slope), slope, moving));
    }
    return w_div(work, kinetic);
}

static wide solve(const beams *batch, station *stations, const bough_wood *wood) {
    lay_out(batch, stations, wood->wood_density);
    wide quotient = w_set(1);
    for (int round = 0; round < 2; round++) {
        sum_moments(stations, batch->count, quotient);
        quotient = w_clamp(deflect(stations, batch->count), 1e-15f, 1e15f);
    }
    wide rigidity = w_scale(quotient, wood->wood_stiffness * (1e9f * BOUGH_PI / 4));
    wide slender = w_div(w_mul(batch->radius, batch->radius), w_mul(batch->length, w_sqrt(batch->length)));
    wide omega = w_mul(w_div(w_sqrt(rigidity), w_sqrt(batch->mass)), slender);
    return w_clamp(w_scale(omega, 1 / (2 * BOUGH_PI)), 1e-6f, 1e6f);
}

static void measure_beams(const bough_dynamics *dynamics, beams *batch) {
    size_t tip = batch->stems.segments * sizeof(bough_node) + offsetof(bough_node, direction);
    batch->length = w_max(w4_gather(batch->stems.nodes, tip).w, w_set(1e-6f));
    batch->radius = w4_gather(batch->stems.nodes, 0).w;
    batch->mass =
        w_max(w4_gather(w_places(dynamics->bodies.items, sizeof(bough_body), batch->stems.index), 0).w,
              w_set(1e-20f));
    batch->count = 2 * batch->stems.segments;
}

/* A branch too thin to hold itself up hangs, and then swings as a pendulum does. Trunks get 0. */
static wide pendulum_hertz(const bough_dynamics *dynamics, const bough_skeleton *skeleton,
                           const beams *batch) {
    wide_places bodies = w_places(dynamics->bodies.items, sizeof(bough_body), batch->stems.index);
    wide moment = w3_length(w4_gather(bodies, 0).v);
    wide inertia = w_plus(w4_gather(bodies, offsetof(bough_body, inertia)).v.x, 1e-20f);
    wide hertz = w_scale(w_sqrt(w_div(w_scale(moment, GRAVITY), inertia)), 1 / (2 * BOUGH_PI));
    wide parent = w4_gather(w_places(skeleton->stems, sizeof(bough_stem), batch->stems.index), 0).v.y;
    return w_keep(w_less(w_set(-0.5f), w_from_signed(w_bits(parent))), w_min(hertz, w_set(1e6f)));
}

/* A tip gives way by force / (mass x omega^2), so wood and shape both tell. Leaves shelter each other, so the
 * area that counts nears the outline of the stem's crown. */
static void note_give(bough_dynamics *dynamics, const beams *batch, wide hertz, float drag) {
    wide_places bodies = w_places(dynamics->bodies.items, sizeof(bough_body), batch->stems.index);
    wide3 body = w4_gather(bodies, offsetof(bough_body, inertia)).v;
    wide outline = w_scale(w_mul(batch->length, batch->length), 0.35f);
    wide force = w_scale(w_div(w_mul(body.y, outline), w_add(body.y, outline)), STORM_PRESSURE * drag);
    wide omega = w_scale(hertz, 2 * BOUGH_PI);
    wide spring = w_mul(w_mul(batch->mass, batch->length), w_mul(omega, omega));
    body.z = w_min(w_div(force, w_plus(spring, 1e-20f)), w_set(1e6f));
    w4_scatter(bodies, offsetof(bough_body, inertia), body, w_vertex_hertz(hertz));
}

bool bough_solve_beams(bough_dynamics *dynamics, const bough_store *store, const bough_wood *wood,
                       bough_error *error) {
    bough_skeleton skeleton = bough_store_skeleton(store);
    float *hertz = dynamics->hertz.items;
    for (uint32_t first = 0; first < skeleton.stem_count;) {
        beams batch;
        uint32_t count = bough_take_like_stems(dynamics, &skeleton, first, &batch.stems);
        measure_beams(dynamics, &batch);
        if (!bough_array_reserve(&dynamics->beam, batch.count + 1, sizeof(station), &store->allocator,
                                 error)) {
            return false;
        }
        wide solved = solve(&batch, bough_wide_aligned(dynamics->beam.items), wood);
        solved = w_max(solved, pendulum_hertz(dynamics, &skeleton, &batch));
        note_give(dynamics, &batch, solved, wood->drag);
        for (uint32_t lane = 0; lane < count; lane++, first++) {
            hertz[first] = skeleton.stems[first].kind == BOUGH_STEM_ROOT ? 0 : w_lane(solved, (int)lane);
        }
    }
    return true;
}
