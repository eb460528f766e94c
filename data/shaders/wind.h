/* Bough's wind, written once in what C, GLSL and HLSL have in common. Include a prelude first: wind.glsl,
 * wind.hlsl, or the runtime's own. Everything is in Bough's space: metres, Y up. docs/wind.md explains the
 * model.
 *
 * A shader calls bough_wind(). The pieces above it are separate so that the CPU can run each once for a whole
 * tree, or for a whole ring or card. Rotations are Gibbs vectors (axis times tan(angle / 2)), which need no
 * sines and are exactly rigid. */

#define BOUGH_WIND_SOURCE_ROW 4
#define BOUGH_WIND_BLAST_SPEED 40.0f

/* Turns per metre of the gust fronts that run along X, along X + Z, along Z and along Z - X. */
#define BOUGH_FRONT_X 0.013671875f
#define BOUGH_FRONT_RISING 0.01171875f
#define BOUGH_FRONT_Z 0.015625f
#define BOUGH_FRONT_FALLING 0.0126953125f

/* The wind that one tree feels, turned into the tree's own space. */
BOUGH_STRUCT(BoughAir) {
    vec3 push;    /* along the wind; its length nears 0.72 in a hurricane */
    float unrest; /* how hard it buffets, as a share of the push */
    float stir;   /* 0 to 1: how much it shakes leaves and twigs */
    float seconds;
    float fraction; /* of the next second */
    float phase;    /* the tree's own */
};

/* wind0 to wind6, as the mesher wrote them. */
BOUGH_STRUCT(BoughSway) {
    vec4 weights;
    vec4 pivot;
    vec4 shares;
    vec4 hertz;
    vec4 limb;
    vec4 branch;
    vec4 twig;
};

/* What blasts add to the push on each of the three modes. */
BOUGH_STRUCT(BoughKick) {
    vec3 trunk;
    vec3 limb;
    vec3 branch;
};

/* How a ring or a card moves: by `shift`, and round its pivot by `turn`. */
BOUGH_STRUCT(BoughMotion) {
    vec3 shift;
    vec3 turn;
    vec3 stream;    /* turns a card's tip downwind */
    vec3 flutter;   /* about a card's normal, its tangent and its length */
    float flipbook; /* where a card is in its loop of frames, -0.5 to 0.5; 0 at rest */
};

BOUGH_STRUCT(BoughPose) {
    vec3 position;
    vec3 normal;
    vec3 tangent;
    float flipbook;
};

/* Near sin(2 pi turns), and the same on every processor, which sin() is not. */
BOUGH_FUNCTION float bough_wave(float turns) {
    float x = turns - bough_nearest(turns);
    float arch = x * (8.0f - 16.0f * bough_abs(x));
    return arch * (0.775f + 0.225f * bough_abs(arch));
}

BOUGH_FUNCTION float bough_wrap(float turns) {
    return turns - bough_nearest(turns);
}

/* Fronts from four directions, of which those that lie across the wind have the most weight. */
BOUGH_FUNCTION float bough_gust(vec4 phases, vec4 weights, vec3 place) {
    float rising = place.x + place.z;
    float falling = place.z - place.x;
    return weights.x * bough_wave(bough_wrap(place.x * BOUGH_FRONT_X) - phases.x) +
           weights.y * bough_wave(bough_wrap(rising * BOUGH_FRONT_RISING) - phases.y) +
           weights.z * bough_wave(bough_wrap(place.z * BOUGH_FRONT_Z) - phases.z) +
           weights.w * bough_wave(bough_wrap(falling * BOUGH_FRONT_FALLING) - phases.w);
}

/* `turn` is the cosine and sine of the tree's turn about Y. */
BOUGH_FUNCTION vec3 bough_into_tree(vec3 world, float turn_cos, float turn_sin) {
    return bough_vec3(turn_cos * world.x - turn_sin * world.z, world.y,
                      turn_sin * world.x + turn_cos * world.z);
}

/* A source's wind at a tree: outwards along the ground, and gone at its radius. */
BOUGH_FUNCTION vec3 bough_outflow(vec4 source, float speed, vec3 place) {
    vec3 away = bough_sub(place, bough_xyz(source));
    float left = bough_max(1.0f - dot(away, away) / (source.w * source.w), 0.0f);
    float reach = bough_sqrt(away.x * away.x + away.z * away.z + 0.25f);
    return bough_scale(bough_vec3(away.x, 0.0f, away.z), speed * left * left / reach);
}

/* Crowns streamline, so the push grows with the square of a light wind and then levels off. */
BOUGH_FUNCTION vec3 bough_push_of(vec3 velocity) {
    float ratio = bough_sqrt(dot(velocity, velocity)) * (1.0f / 15.0f);
    return bough_scale(velocity, (0.72f / 15.0f) * (ratio + 0.25f) / (ratio * (ratio + 0.25f) + 1.0f));
}

BOUGH_FUNCTION BoughAir bough_air_at(BOUGH_FRAME frame, vec3 place, float turn_cos, float turn_sin) {
    vec4 timing = BOUGH_ROW(frame, 0);
    float gust = bough_gust(BOUGH_ROW(frame, 2), BOUGH_ROW(frame, 3), place);
    vec3 velocity = bough_scale(bough_xyz(BOUGH_ROW(frame, 1)), 1.0f + gust);
    float churn = 0.0f;
    for (int row = BOUGH_WIND_SOURCE_ROW; row < bough_int(timing.w); row += 2) {
        vec4 state = BOUGH_ROW(frame, row + 1);
        vec3 flow = bough_outflow(BOUGH_ROW(frame, row), 1.0f, place);
        velocity = bough_add(velocity, bough_scale(flow, state.x));
        churn += bough_sqrt(dot(flow, flow)) * (state.x + state.w);
    }
    float speed = bough_sqrt(dot(velocity, velocity)) + churn;
    BoughAir air;
    air.push = bough_into_tree(bough_push_of(velocity), turn_cos, turn_sin);
    air.unrest = 0.3f + 0.3f * bough_max(timing.z, churn / (speed + 1.0f) * 2.0f);
    air.stir = speed / (speed + 7.0f);
    air.seconds = timing.x;
    air.fraction = timing.y;
    air.phase =
        bough_fraction(place.x * 0.0009765625f) * 7.31f + bough_fraction(place.z * 0.0009765625f) * 4.77f;
    return air;
}

/* A mode's time in units of 64 cycles. The product with whole seconds is exact, so it never grows coarse. */
BOUGH_FUNCTION float bough_beat(BoughAir air, float hertz, float phase) {
    float slow = hertz * 0.015625f;
    return bough_wrap(slow * air.seconds) + slow * air.fraction + bough_wrap(air.phase + phase);
}

/* A damped oscillator in rough air answers in a band round its frequency: tall and narrow with little
 * damping, low and wide with much. Three partials stand for the band. */
BOUGH_FUNCTION vec3 bough_buffeted(BoughAir air, float hertz, float phase, float damping, float lift) {
    float beat = bough_beat(air, hertz, phase);
    float middle = bough_wave(beat * 64.0f);
    float above = bough_wave(beat * 69.0f + 0.31f);
    float below = bough_wave(beat * 57.0f + 0.67f);
    float width = damping / (damping + 0.08f);
    float height = air.unrest * (1.5f - 0.9f * width);
    float along = 1.0f + height * ((1.0f - 0.6f * width) * middle + width * (0.36f * above + 0.28f * below));
    float across = height * (0.3f * above - 0.25f * below);
    float upward = lift * height * (0.6f * middle - 0.3f * below) * bough_sqrt(dot(air.push, air.push));
    return bough_vec3(air.push.x * along - air.push.z * across, upward,
                      air.push.z * along + air.push.x * across);
}

/* The answer to a blow that began `age` seconds ago, and took a tenth of one. The quotient to the eighth
 * power is within 3% of exp(-decay). */
BOUGH_FUNCTION float bough_ringing(float age, float hertz, float damping) {
    float decay = bough_min(6.2831853f * hertz * damping * age, 16.0f);
    float left = (16.0f - decay) / (16.0f + decay);
    left = left * left;
    left = left * left;
    return left * left * bough_min(10.0f * age, 1.0f) * bough_wave(hertz * age);
}

/* One blast at one tree: its push, and the time since its front arrived. */
BOUGH_FUNCTION vec4 bough_blast_at(vec4 source, vec4 state, vec3 place, float turn_cos, float turn_sin) {
    vec3 away = bough_sub(place, bough_xyz(source));
    vec3 push = bough_into_tree(bough_push_of(bough_outflow(source, state.y, place)), turn_cos, turn_sin);
    float age = state.z - bough_sqrt(dot(away, away)) / BOUGH_WIND_BLAST_SPEED;
    return bough_vec4(push.x, push.y, push.z, bough_max(age, 0.0f));
}

BOUGH_FUNCTION BoughKick bough_add_blast(BoughKick kick, vec4 blast, vec4 hertz, float damping) {
    vec3 push = bough_xyz(blast);
    kick.trunk = bough_add(kick.trunk, bough_scale(push, bough_ringing(blast.w, hertz.x, damping)));
    kick.limb = bough_add(kick.limb, bough_scale(push, bough_ringing(blast.w, hertz.y, damping)));
    kick.branch = bough_add(kick.branch, bough_scale(push, bough_ringing(blast.w, hertz.z, damping)));
    return kick;
}

/* A limb's phase also says which way it points, as a cell of a 16 by 16 octahedral grid. */
BOUGH_FUNCTION vec3 bough_heading_of(float phase) {
    float code = bough_nearest(phase * 255.0f);
    float row = bough_nearest((code - 7.5f) * 0.0625f);
    float x = (code - 16.0f * row - 7.5f) * 0.125f;
    float z = (row - 7.5f) * 0.125f;
    float y = 1.0f - bough_abs(x) - bough_abs(z);
    float fold = bough_max(-y, 0.0f);
    vec3 heading = bough_vec3(x - bough_with_sign(fold, x), y, z - bough_with_sign(fold, z));
    return bough_scale(heading, 1.0f / bough_sqrt(dot(heading, heading)));
}

/* The axis about which a push bends a stem. It is never longer than 1, which is what bounds all motion. */
BOUGH_FUNCTION vec3 bough_axis_of(vec3 heading, vec3 push) {
    vec3 axis = cross(heading, push);
    float square = dot(axis, axis);
    return bough_scale(axis, 1.0f / bough_sqrt(bough_sqrt(1.0f + square * square)));
}

/* How far a rotation moves a point. */
BOUGH_FUNCTION vec3 bough_moved_by(vec3 turn, vec3 spot) {
    vec3 first = cross(turn, spot);
    return bough_scale(bough_add(first, cross(turn, first)), 2.0f / (1.0f + dot(turn, turn)));
}

/* `inner`, and then `outer`. */
BOUGH_FUNCTION vec3 bough_combined(vec3 outer, vec3 inner) {
    return bough_scale(bough_add(bough_add(outer, inner), cross(outer, inner)),
                       1.0f / (1.0f - dot(outer, inner)));
}

/* Adds a limb's bending to a motion. The second term draws the tip in, so that the limb keeps its length. */
BOUGH_FUNCTION BoughMotion bough_bent(BoughMotion motion, vec3 axis, vec4 lever, float span) {
    vec3 turn = bough_scale(axis, 0.5f * lever.w);
    vec3 aside = cross(axis, bough_xyz(lever));
    vec3 shift =
        bough_scale(bough_add(aside, bough_scale(cross(turn, aside), 0.8f)), span / (1.0f + dot(turn, turn)));
    motion.shift = bough_add(bough_add(motion.shift, bough_moved_by(turn, motion.shift)), shift);
    motion.turn = bough_combined(turn, motion.turn);
    return motion;
}

BOUGH_FUNCTION vec3 bough_limb_axis(BoughAir air, vec3 kick, float hertz, float phase, float damping) {
    vec3 push = bough_buffeted(air, hertz, bough_nearest(phase * 255.0f) * 0.00390625f * 0.618f + hertz,
                               damping, 1.0f);
    return bough_axis_of(bough_heading_of(phase), bough_add(push, kick));
}

/* Twigs shiver and leaves flutter, on top of all else. */
BOUGH_FUNCTION BoughMotion bough_shaken(BoughMotion motion, BoughAir air, BoughSway sway) {
    float twig = bough_beat(air, sway.twig.w, sway.twig.w + sway.hertz.z);
    float first = bough_wave(twig * 64.0f);
    float second = bough_wave(twig * 59.0f);
    float shiver = air.stir * sway.twig.z * 0.05f / sway.pivot.w;
    motion.shift = bough_scale(bough_vec3(0.6f * first, 0.5f * second, 0.3f * (second - first)), shiver);
    float leaf = bough_beat(air, sway.hertz.w, sway.weights.y * 0.0625f);
    float quick = bough_wave(leaf * 64.0f);
    float slow = bough_wave(leaf * 41.0f);
    float swell = air.stir * sway.weights.z * (0.7f + 0.3f * bough_wave(leaf * 7.0f));
    motion.flutter = bough_scale(bough_vec3(0.07f * slow, 0.13f * quick, 0.1f * (quick + slow)), swell);
    motion.stream = bough_scale(air.push, 0.45f * sway.weights.z);
    motion.flipbook = 0.5f * air.stir * sway.weights.z * slow;
    return motion;
}

/* Quality 0 moves only the trunk; 1 adds limbs, 2 branches, and 3 twigs and leaves. */
BOUGH_FUNCTION BoughMotion bough_motion_of(BoughAir air, BoughKick kick, BoughSway sway, int quality) {
    vec3 none = bough_vec3(0.0f, 0.0f, 0.0f);
    BoughMotion motion;
    motion.shift = motion.turn = motion.stream = motion.flutter = none;
    motion.flipbook = 0.0f;
    float reach = sway.weights.x / sway.pivot.w;
    float damping = sway.shares.w;
    if (quality >= 3) {
        motion = bough_shaken(motion, air, sway);
    }
    if (quality >= 2) {
        vec3 axis = bough_limb_axis(air, kick.branch, sway.hertz.z, sway.twig.y, damping);
        motion = bough_bent(motion, axis, sway.branch, reach * sway.shares.z);
    }
    if (quality >= 1) {
        vec3 axis = bough_limb_axis(air, kick.limb, sway.hertz.y, sway.twig.x, damping);
        motion = bough_bent(motion, axis, sway.limb, reach * sway.shares.y);
    }
    vec3 pivot = bough_xyz(sway.pivot);
    vec3 push = bough_add(bough_buffeted(air, sway.hertz.x, 0.0f, damping, 0.0f), kick.trunk);
    float angle = reach * sway.shares.x / (bough_sqrt(dot(pivot, pivot)) + 1e-6f);
    vec3 turn = bough_scale(bough_axis_of(bough_vec3(0.0f, 1.0f, 0.0f), push), 0.5f * angle);
    motion.shift = bough_add(motion.shift, bough_moved_by(turn, bough_add(pivot, motion.shift)));
    motion.turn = bough_combined(turn, motion.turn);
    return motion;
}

/* Only changes are added to the rest pose, so that no wind gives it exactly. */
BOUGH_FUNCTION BoughPose bough_posed(BoughMotion motion, vec3 pivot, BoughPose rest) {
    vec3 lengthwise = cross(rest.normal, rest.tangent);
    vec3 own =
        bough_add(bough_scale(rest.normal, motion.flutter.x), bough_scale(rest.tangent, motion.flutter.y));
    own = bough_add(own,
                    bough_add(bough_scale(lengthwise, motion.flutter.z), cross(lengthwise, motion.stream)));
    vec3 turn = bough_combined(motion.turn, own);
    vec3 swing = bough_moved_by(turn, bough_sub(rest.position, pivot));
    BoughPose pose;
    pose.position = bough_add(rest.position, bough_add(motion.shift, swing));
    pose.normal = bough_add(rest.normal, bough_moved_by(turn, rest.normal));
    pose.tangent = bough_add(rest.tangent, bough_moved_by(turn, rest.tangent));
    pose.flipbook = motion.flipbook;
    return pose;
}

#ifdef BOUGH_WIND_NOW
/* Decodes a frequency from a normalised vertex format. */
BOUGH_FUNCTION float bough_decode_hertz(float stored) {
    float code = bough_nearest(stored * 255.0f);
    float octave = bough_nearest((code - 15.5f) * 0.03125f);
    return (32.0f + code - 32.0f * octave) * bough_power_of_two(octave) * 0.00390625f;
}

/* For the compact layout, whose frequencies are codes. */
BOUGH_FUNCTION BoughSway bough_decode_compact(BoughSway sway) {
    sway.hertz = bough_vec4(bough_decode_hertz(sway.hertz.x), bough_decode_hertz(sway.hertz.y),
                            bough_decode_hertz(sway.hertz.z), bough_decode_hertz(sway.hertz.w));
    sway.twig.w = bough_decode_hertz(sway.twig.w);
    return sway;
}

/* Poses one vertex of the tree that stands at `place`. `frame` is BOUGH_WIND_NOW, or BOUGH_WIND_BEFORE for
 * motion vectors. */
BOUGH_FUNCTION BoughPose bough_wind(BOUGH_FRAME frame, vec3 place, float turn_cos, float turn_sin,
                                    BoughSway sway, BoughPose rest, int quality) {
    BoughKick kick;
    kick.trunk = kick.limb = kick.branch = bough_vec3(0.0f, 0.0f, 0.0f);
    for (int row = BOUGH_WIND_SOURCE_ROW; row < bough_int(BOUGH_ROW(frame, 0).w); row += 2) {
        vec4 blast =
            bough_blast_at(BOUGH_ROW(frame, row), BOUGH_ROW(frame, row + 1), place, turn_cos, turn_sin);
        kick = bough_add_blast(kick, blast, sway.hertz, sway.shares.w);
    }
    BoughAir air = bough_air_at(frame, place, turn_cos, turn_sin);
    return bough_posed(bough_motion_of(air, kick, sway, quality), bough_xyz(sway.pivot), rest);
}
#endif
