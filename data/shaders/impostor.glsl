// Finds what an impostor shows along a pixel's ray. Needs scene.glsl, noise.glsl, season.glsl and fade.glsl.
#define VARYING in
#include "impostor_quad.glsl"

// bough/impostor.h says what they hold.
uniform sampler2D u_impostor_color;
uniform sampler2D u_impostor_normal;
uniform sampler2D u_impostor_season;
uniform sampler2D u_impostor_shadow;
uniform float u_impostor_blossom;

struct Sight {
    vec3 point; // in ball space
    vec3 color;
    vec3 normal;
    vec4 shadow;
    float occlusion;
    float leaves; // their share of what shows in summer
    float cover;  // in summer
    float bare;   // without leaves
    float bark;   // without twigs either
};

// `place` is in a view's axes. Its corners are clear, so a ray that misses it finds nothing.
vec2 view_uv(vec2 cell, vec2 place) {
    return (cell + 0.5 + 0.5 * clamp(place, -0.98, 0.98)) / u_impostor_grid;
}

// The ray is followed to the depth that the view has there, so that neighbouring views agree.
void add_view(inout Sight sight, vec3 view, vec3 ray, float mip) {
    // A platform may store the normals and shadows smaller than the colours.
    float light_mip = mip + log2(float(textureSize(u_impostor_normal, 0).x) / float(textureSize(u_impostor_color, 0).x));
    mat3 axes = view_axes(view_direction(view.xy));
    vec3 slope = ray * axes / dot(ray, axes[2]);
    vec3 place = v_point * axes;
    place -= slope * place.z;
    place += slope * (textureLod(u_impostor_normal, view_uv(view.xy, place.xy), light_mip + 2.0).a * 2.0 - 1.0);
    vec2 uv = view_uv(view.xy, place.xy);
    vec4 color = textureLod(u_impostor_color, uv, mip);
    vec4 normal = textureLod(u_impostor_normal, uv, light_mip) * 2.0 - 1.0;
    vec4 season = textureLod(u_impostor_season, uv, mip);
    float inside = view.z * float(dot(place.xy, place.xy) < 1.0);
    float weight = inside * color.a;
    sight.point += weight * (axes * (place + slope * (normal.a - place.z)));
    sight.color += weight * color.rgb;
    sight.normal += weight * normal.xyz;
    sight.shadow += weight * (textureLod(u_impostor_shadow, uv, light_mip) * 3.0 - 1.5);
    sight.occlusion += weight * season.r;
    sight.leaves += weight * season.g;
    sight.cover += weight;
    sight.bare += inside * min(season.b, color.a);
    sight.bark += inside * min(season.a, color.a);
}

Sight read_impostor() {
    const float SHARPEN = -0.7;
    float texels = 0.5 * float(textureSize(u_impostor_color, 0).x) / u_impostor_grid;
    float mip = max(log2(texels * sqrt(length(dFdx(v_point)) * length(dFdy(v_point)))) + SHARPEN, 0.0);
    vec3 ray = v_eye.xyz - v_point * v_eye.w;
    Sight sight = Sight(vec3(0.0), vec3(0.0), vec3(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < 3; i++) {
        add_view(sight, v_views[i], ray, mip);
    }
    float mean = 1.0 / max(sight.cover, 1e-4);
    return Sight(sight.point * mean, sight.color * mean, sight.normal * mean, sight.shadow * mean,
                 sight.occlusion * mean, sight.leaves * mean, sight.cover, sight.bare, sight.bark);
}

// The areas of leaf (x) and flower (y) on the tree now, against the summer's leaves.
vec2 season_areas() {
    return vec2(u_season[1].z, u_impostor_blossom * u_season[1].x * u_season[1].x * (1.0 - u_season[1].y));
}

// How much is there of what the summer's leaves add to the bare tree. A deep crown stays closed for longer.
float season_fullness(Sight sight) {
    float clear = clamp((1.0 - sight.cover) / max(1.0 - sight.bare, 0.01), 0.12, 0.9);
    vec2 areas = season_areas();
    return min((1.0 - pow(clear, areas.x + areas.y)) / (1.0 - clear), 1.0);
}

// A whole number of samples, as for a card.
float impostor_coverage(Sight sight) {
    float share = mix(sight.bare, sight.cover, season_fullness(sight));
    return lod_shows(v_turn.z) * floor(share * u_samples + mix(0.02, 0.98, dither())) / u_samples;
}

vec3 world_position(vec3 point) {
    return v_centre + v_to_world * point;
}

float window_depth(vec3 position) {
    vec4 clip = u_view_projection * vec4(position, 1.0);
    return clamp(0.5 * clip.z / clip.w + 0.5, 0.0, 1.0);
}
