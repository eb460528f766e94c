// Lights an impostor as the leaves and wood within each pixel would be lit.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"
#include "overhead.glsl"
#include "season.glsl"
#include "fade.glsl"
#include "impostor.glsl"
#include "lighting.glsl"

uniform float u_impostor_translucency;
uniform float u_impostor_flatness;
uniform float u_impostor_in_line;

out vec4 o_color;

struct Spot {
    vec3 position;
    vec3 normal;
    vec3 view;
    vec2 occlusion;
    float sun;
};

// The crown's own shade is baked. The map is read where the ray to the sun leaves the tree, for that of others.
float impostor_sun(Sight sight, vec3 view) {
    float own = dot(sight.shadow, vec4(u_sun * turn_matrix(v_turn.xy), 1.0));
    own = mix(1.0, clamp(own, 0.0, 1.0), mix(0.45, 1.0, min(dot(season_areas(), vec2(1.0)), 1.0)));
    // The baked fit is too smooth for two things. What the eye sees, a sun behind the eye sees too. And where the eye
    // sees through the crown, so does a sun that is in line with it.
    float behind = dot(view, u_sun);
    float line = behind * behind;
    own += own * (1.0 - own) * (0.5 * behind - 0.5 + 0.8 * line * max(behind, 0.0));
    own += 0.7 * (1.0 - own) * (1.0 - sight.cover) * line;
    own = clamp(own + u_impostor_in_line * (line - 0.4), 0.0, 1.0);
    // Faint cards hide each other in the baked views, but in a shadow map they add up.
    own *= mix(0.4, 1.0, sight.cover);
    vec3 ray = normalize(inverse(v_to_world) * u_sun);
    float ahead = dot(sight.point, ray);
    float leaving = sqrt(max(ahead * ahead + 1.0 - dot(sight.point, sight.point), 0.0)) - ahead;
    vec3 outside = world_position(sight.point + ray * max(leaving, 0.0)) + 2.0 * u_sun * u_sun_texel;
    return own * sun_visibility(outside, 1.2 * u_sun_texel, 6.283 * dither());
}

// Lit and shaded parts are averaged after the film's curve, as a mesh's samples are.
vec3 develop(Material material, bool leaf, vec3 face, Spot spot) {
    Light light = surface_light(material, leaf, face, spot.position, spot.occlusion);
    return mix(tone_map(light.sky).rgb, tone_map(light.sky + light.sun).rgb, spot.sun);
}

float bark_share(Sight sight) {
    return min(sight.bark / max(sight.bare, 0.01), 1.0);
}

// The baked colour mixes leaves, twigs and bark, which answer light differently. Each is its mean colour
// times this.
vec3 local_tint(Sight sight) {
    vec3 usual = mix(mix(twig_color(), u_bark_mean, bark_share(sight)), u_leaf_mean, sight.leaves);
    return sight.color / max(usual, 1e-4);
}

// A pixel holds cards that face many ways, and leaves at many stages of the year. Four stand for them all.
vec3 foliage(Sight sight, Spot spot) {
    vec3 summer = u_leaf_mean * local_tint(sight);
    vec2 areas = season_areas();
    float flowers = min(1.3 * areas.y / max(areas.x + areas.y, 1e-4), 1.0);
    float clump = 0.2 * value_noise(sight.point.xz * 9.0 + sight.point.y * 13.0);
    float turn = 6.283 * dither();
    vec2 arm = vec2(cos(turn), sin(turn));
    mat3 axes = view_axes(normalize(spot.view * vec3(1.0, u_impostor_flatness, 1.0)));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        vec3 face = seen_face(spot.view, u_impostor_flatness, axes * vec3(0.8 * arm, (i & 1) == 0 ? 0.6 : -0.1));
        float order = mix(u_season[0].z, 1.0, clamp(0.2 + 0.2 * float(i) + clump, 0.0, 1.0));
        vec3 leaf = 0.9 * season_color(summer, u_leaf_mean, vec4(0.5, 1.0, 0.0, 0.5), order);
        vec3 normal = normalize(spot.normal * length(sight.normal) + 0.8 * (face - spot.view * dot(face, spot.view)));
        sum += develop(Material(mix(leaf, u_flower_mean, flowers), normal, 0.6, u_impostor_translucency, 0.0), true,
                       face, spot);
        arm = vec2(-arm.y, arm.x);
    }
    return sum / 4.0;
}

// The baked colour serves the wood only while the leaves are there.
vec3 wood(Sight sight, Spot spot, float fullness) {
    vec3 tint = mix(vec3(1.0), local_tint(sight), fullness);
    vec3 twigs = twig_color() * tint;
    vec3 stems = u_bark_mean * tint;
    vec3 normal = normalize(spot.normal + spot.view * sight.leaves);
    // Wood that shows between leaves lies deeper in the crown than they do.
    Spot deep = spot;
    deep.sun *= mix(1.0, 0.7 * spot.sun, sight.leaves * fullness);
    vec3 fine = develop(Material(twigs, spot.normal, mix(1.0, 0.55, fullness), 0.0, 0.0), true, spot.view, deep);
    deep.occlusion *= mix(1.0, 0.7, sight.leaves * fullness);
    return mix(fine, develop(Material(stems, normal, 0.9, 0.0, 0.0), false, normal, deep), bark_share(sight));
}

void main() {
    Sight sight = read_impostor();
    float alpha = impostor_coverage(sight);
    if (alpha == 0.0) {
        discard;
    }
    Spot spot;
    spot.position = world_position(sight.point);
    spot.view = normalize(eye_position() - spot.position);
    spot.normal = normalize(turn_matrix(v_turn.xy) * sight.normal + 0.01 * spot.view);
    // In the overhead map an impostor is one sheet, which hides more of the sky than its leaves would.
    spot.occlusion = vec2(sight.occlusion, mix(0.6, 1.0, overhead_visibility(spot.position)));
    spot.sun = impostor_sun(sight, spot.view);
    float fullness = season_fullness(sight);
    float leafy = sight.leaves * fullness * sight.cover / max(mix(sight.bare, sight.cover, fullness), 1e-4);
    o_color = vec4(mix(wood(sight, spot, fullness), foliage(sight, spot), leafy), alpha);
    gl_FragDepth = window_depth(spot.position);
}
