// Finds a card's texel in the atlas, and how much of the pixel it covers.
// Needs scene.glsl, noise.glsl, season.glsl and fade.glsl.
#include "clump.glsl"
#include "turned.glsl"
#define VARYING in
#include "surface.glsl"

uniform sampler2D u_leaf_color;
uniform sampler2D u_leaf_season;
uniform vec3 u_atlas_grid;
uniform vec2 u_atlas_margin;

struct Spray {
    vec2 uv;
    vec2 uv_dx;
    vec2 uv_dy;
    vec4 color;
    vec4 marks;
    float tile;   // a random value for each repeat of the sprite, and 0 for the first
    float random; // that, and the card's own
    float order;
    vec2 missing;
    float share; // of the pixel that it covers
};

bool is_leaf() {
    return v_card.w > 0.5;
}

// A mesh without leaf_single is drawn faster with NO_CLUMPS defined.
bool is_clump() {
#ifdef NO_CLUMPS
    return false;
#else
    return v_clump > 1.0 || v_density > 0.0;
#endif
}

bool is_turned() {
    return is_clump() && v_density > 0.0;
}

// Blends the flipbook's two frames, each by how much of the texel it covers.
void blend_next_frame(inout Spray spray) {
    vec2 uv = spray.uv + v_next_frame.xy - v_card.xy;
    vec4 color = textureGrad(u_leaf_color, uv, spray.uv_dx, spray.uv_dy);
    vec4 marks = textureGrad(u_leaf_season, uv, spray.uv_dx, spray.uv_dy);
    float alpha = mix(spray.color.a, color.a, v_next_frame.z);
    float share = v_next_frame.z * color.a / max(alpha, 0.001);
    spray.color = vec4(mix(spray.color.rgb, color.rgb, share), alpha);
    spray.marks = mix(spray.marks, marks, share);
    spray.uv = share > 0.5 ? uv : spray.uv;
}

// Where a fragment lies in its repeat of the sprite. Repeats are mirrored, to hide the grid.
vec2 tile_place(vec2 texcoord, int layer, out float random) {
    int salt = 2 * int(v_card.z * 4096.0) + 1;
    random = hash((ivec2(texcoord * 0.9999) + ivec2(64 * layer, 0)) * salt);
    return mix(fract(texcoord), 1.0 - fract(texcoord), step(0.5, fract(random * vec2(8.0, 16.0))));
}

// The edge at alpha one half is made a pixel wide, so that coverage holds at any distance.
float covered_share(Spray spray) {
    float edge = clamp((spray.color.a - 0.5) / max(fwidth(spray.color.a), 0.001) + 0.5, 0.0, 1.0);
    // What is left of a texel's foliage counts double, so that leaves fill in where flowers have gone.
    float foliage = spray.marks.g + spray.marks.b;
    float present = min(2.0 * (foliage - spray.missing.x - spray.missing.y), 1.0);
    // Twigs are not cut at one half, which would break distant ones into specks.
    return max(edge * present, smoothstep(0.0, 0.55, spray.color.a * (1.0 - foliage)));
}

// Oversized cards repeat their sprite. The gradients come from before the wrap, which would show as a seam.
Spray read_layer(vec2 texcoord, int layer) {
    const float SHARPEN = 0.55;
    vec2 extent = (1.0 - 2.0 * u_atlas_margin) / u_atlas_grid.xy;
    Spray spray;
    spray.uv = v_card.xy + tile_place(texcoord, layer, spray.tile) * extent;
    spray.random = fract(v_card.z + spray.tile);
    spray.uv_dx = dFdx(v_texcoord) * extent * SHARPEN;
    spray.uv_dy = dFdy(v_texcoord) * extent * SHARPEN;
    spray.color = textureGrad(u_leaf_color, spray.uv, spray.uv_dx, spray.uv_dy);
    spray.marks = textureGrad(u_leaf_season, spray.uv, spray.uv_dx, spray.uv_dy);
    if (v_next_frame.z > 0.0) {
        blend_next_frame(spray);
    }
    spray.order = season_order(spray.marks, spray.random);
    spray.missing = season_missing(spray.marks, spray.order);
    spray.share = covered_share(spray);
    return spray;
}

// Of a clump's layers, the one that covers most of the pixel shows.
Spray read_spray() {
    Spray best;
    float most = -1.0;
    for (int layer = 0; layer < (is_clump() ? 4 : 1); layer++) {
        vec3 place = is_turned() ? turned_layer(v_inner_texcoord, v_clump, v_density, v_card.z, layer)
                                 : clump_layer(v_inner_texcoord, v_clump, layer);
        Spray spray = read_layer(place.xy, layer);
        spray.share *= is_clump() ? place.z : 1.0;
        float rank = spray.share + 0.1 * spray.tile * place.z;
        if (rank > most) {
            most = rank;
            best = spray;
        }
    }
    return best;
}

// A whole number of samples, because drivers round alpha to coverage in different ways.
float coverage(Spray spray, float fade) {
    float share = fade * spray.share;
    float rounding = mix(0.25, 0.75, fract(dither() + 7.0 * v_card.z));
    return lod_shows(v_fade) * (is_leaf() ? max(floor(share * u_samples + rounding), 0.0) / u_samples : 1.0);
}
