// Takes each leaf and flower of a spray through the year.
uniform vec4 u_season[6]; // a bough_season_state

// The `marks` below are a texel of the season texture: a random value, leaf, flower, distance from the base.

// Where a leaf stands in the queue, from 0 to 1. Leaves on one card keep close, as those on a twig do.
float season_order(vec4 marks, float card_random) {
    // A blend of two random values crowds the middle; smoothstep spreads it out again.
    return smoothstep(0.0, 1.0, mix(marks.r, card_random, 0.6));
}

// One leaf's way through a stage, when it takes `share` of the time that the whole tree does.
float own_progress(float stage, float order, float share) {
    return clamp((stage - order * (1.0 - share)) / share, 0.0, 1.0);
}

// 1 where a leaf or flower has grown out as far as `reach` from its base, and has not yet dropped.
float season_present(float opened, float fallen, float order, float reach) {
    float grown = own_progress(opened, order, 0.7);
    return float(grown > 0.0 && grown >= reach && fallen < mix(0.001, 0.999, order));
}

// The shares of a texel that are missing leaf (x) and missing flower (y).
vec2 season_missing(vec4 marks, float order) {
    float leaf = season_present(u_season[0].x, u_season[0].z, order, marks.a);
    float flower = season_present(u_season[1].x, u_season[1].y, order, marks.a);
    return marks.gb * (1.0 - vec2(leaf, flower));
}

// Recolours a leaf, keeping its veins and mottling as brightness against the sprite's `mean` colour.
vec3 season_color(vec3 summer, vec3 mean, vec4 marks, float order) {
    float detail = clamp(sqrt(summer.g / max(mean.g, 0.01)), 0.5, 1.3);
    float turned = own_progress(u_season[0].y, order - 0.1 * marks.a * (1.0 - u_season[0].y), 0.3);
    float age = 2.4 * u_season[0].y * (1.0 - order) + marks.r - 0.9;
    vec3 autumn = mix(u_season[3].rgb, u_season[4].rgb, clamp(age, 0.0, 1.0));
    autumn = mix(autumn, u_season[5].rgb, clamp(age - 1.0, 0.0, 1.0));
    vec3 color = mix(summer, u_season[2].rgb * detail, u_season[0].w * marks.g * 0.85);
    return mix(color, autumn * detail, turned * marks.g * float(u_season[0].y > 0.0));
}

// A bare crown lets most of the sky in.
float season_occlusion(float occlusion) {
    return mix(1.0, occlusion, mix(0.25, 1.0, u_season[1].z));
}
