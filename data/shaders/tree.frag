// Bark and leaves, in one draw.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"
#include "contact.glsl"
#include "season.glsl"
#include "fade.glsl"
#include "cutout.glsl"
#include "lighting.glsl"

uniform sampler2D u_bark_color;
uniform sampler2D u_bark_normal;
uniform sampler2D u_leaf_normal;
uniform vec4 u_foliage; // the level's leaf_light less 1, and its leaf_depth

out vec4 o_color;

#ifdef ON_HOST
const bool SINGLE_LEAVES = true;
#else
const bool SINGLE_LEAVES = false;
#endif

// Not flipped on a card's back: a leaf's normal stands for the crown's surface, from either side.
vec3 mapped_normal(vec2 texel, float strength) {
    vec2 slope = (texel * 2.0 - 1.0) * strength;
    vec3 normal = normalize(v_normal);
    vec3 up = cross(normal, v_tangent.xyz) * v_tangent.w;
    return normalize(v_tangent.xyz * slope.x + up * slope.y + normal * sqrt(max(1.0 - dot(slope, slope), 0.01)));
}

Material bark_material() {
    const float SHARPEN = -0.5;
    vec3 relief = texture(u_bark_normal, v_texcoord, SHARPEN).rgb;
    vec3 albedo = texture(u_bark_color, v_texcoord, SHARPEN).rgb;
    return Material(albedo, mapped_normal(relief.rg, 1.0), relief.b, 0.0, 0.3);
}

// Small mips mix leaves, flowers and twigs. Each of the next two takes its part back out of a mixed texel,
// by falling back on the part's mean colour.
vec3 leaf_and_twig_color(Spray spray, float bare) {
    vec4 marks = spray.marks;
    marks.g = min(marks.g / max(1.0 - marks.b, 0.01), 1.0);
    vec3 color = mix(spray.color.rgb, u_leaf_mean, smoothstep(0.0, 0.1, marks.b));
    color = season_color(color, u_leaf_mean, marks, spray.order);
    vec3 variation = 1.0 + (fract(spray.random * 13.0) - 0.5) * vec3(0.36, 0.22, 0.08);
    color *= mix(vec3(1.0), variation * (0.55 + 0.7 * marks.r), marks.g);
    return mix(color, twig_color(), bare);
}

vec3 flower_color(Spray spray) {
    return mix(u_flower_mean, spray.color.rgb, smoothstep(0.8, 1.0, spray.marks.b));
}

Material leaf_material(Spray spray) {
    vec3 relief = textureGrad(u_leaf_normal, spray.uv, spray.uv_dx, spray.uv_dy).rgb;
    float flower = (spray.marks.b - spray.missing.y) / max(1.0 - spray.missing.x - spray.missing.y, 0.01);
    float bare = smoothstep(0.0, 0.2, spray.missing.x + spray.missing.y * step(spray.marks.g, spray.missing.x));
    vec3 albedo = mix(leaf_and_twig_color(spray, bare), flower_color(spray), min(flower * 1.3, 1.0));
    float wood = bare * (1.0 - min(flower, 1.0));
    return Material(albedo, mapped_normal(relief.rg, 1.5), mix(0.5, 1.0, wood), relief.b * (1.0 - wood),
                    mix(-1.2, 3.0, spray.marks.r));
}

// The lookup stands off from the surface by more than the blur, or the surface would shadow itself.
float surface_sun(vec3 position, vec3 face, float lift) {
    float blur = max(u_sun_texel * 1.2, 0.02);
    vec3 sunward = is_leaf() ? face * sign(dot(face, u_sun)) : normalize(v_normal);
    return sun_visibility(position + (sunward * (1.2 + lift) + u_sun * 0.5) * blur, blur, 6.283 * dither());
}

vec3 random_direction(float random) {
    vec2 draws = fract(random * vec2(37.0, 293.0));
    float height = 2.0 * draws.x - 1.0;
    return vec3(sqrt(1.0 - height * height) * vec2(cos(6.283 * draws.y), sin(6.283 * draws.y)), height);
}

// Each sprite of a clump stands for a card of its own, and is lit as if it had its own place and faced its own way.
vec3 shade(Material material, vec3 face, Spray spray, float metres) {
    vec3 view = normalize(eye_position() - v_position);
    vec3 place = v_position;
    if (is_clump()) {
        // A turned clump has no face of its own. Each part of a sprite draws one, so that they even out sooner.
        float scatter = is_turned() ? 1.0 : min(v_clump - 1.0, 1.0);
        float draw = is_turned() ? hash(ivec2(4.0 * v_texcoord) + int(999.0 * v_card.z)) : spray.random;
        float weight = is_turned() ? u_clump.w / (1.001 - u_clump.w) : 0.54 * scatter;
        float extent = metres * (is_turned() ? turned_extent(v_clump) : v_clump - 1.0);
        face = normalize(mix(face, seen_face(view, u_clump.z, random_direction(draw)), scatter));
        material.normal = normalize(material.normal + weight * faceforward(face, -v_normal, face));
        place += (u_foliage.w * view + (is_turned() ? 0.35 : 0.2) * random_direction(fract(draw * 2039.0))) * extent;
    }
    float sun = surface_sun(place, face, material.lift);
    Light light = surface_light(material, is_leaf(), face, v_position, v_occlusion);
    return (light.sky + light.sun * sun) * (1.0 + u_foliage.rgb * u_season[1].z * float(is_leaf()));
}

// On a host each card is one waxy leaf, near enough to mirror the sky and to shade its neighbours.
vec3 shade_on_host(Material material, vec3 face) {
    vec3 view = normalize(eye_position() - v_position);
    vec3 own = normalize(v_normal);
    bool underside = is_leaf() && dot(own, face) < 0.0;
    material.normal = normalize(mix(own, material.normal, 0.33)) * (underside ? -1.0 : 1.0);
    material.roughness = is_leaf() && !underside ? mix(0.34, 0.5, fract(v_card.z * 29.0)) : 0.8;
    material.albedo *= is_leaf() ? vec3(0.8) : vec3(0.6);
    float open = contact_visibility(v_position, is_leaf() ? face : own);
    float sun = near_sun(v_position, is_leaf() ? face * sign(dot(face, u_sun)) : own);
    vec3 direct = material.albedo * max(dot(material.normal, u_sun), 0.0) + 0.33 * highlight(material, view) +
                  transmitted(material, view, face);
    float fresnel = 0.03 + 0.3 * pow(1.0 - abs(dot(material.normal, view)), 4.0);
    vec3 mirrored = mix(0.15 * GROUND_LIGHT, SKY_LIGHT, smoothstep(-0.2, 0.5, reflect(-view, material.normal).y));
    vec3 ambient = material.albedo * (ambient_light(material.normal) + 0.06 * sun_light()) +
                   mirrored * fresnel * (1.0 - material.roughness);
    return direct * sun_light() * sun * mix(0.45, 1.0, open) + ambient * mix(0.12, 1.15, open * open);
}

// Seen edge on, a card is a streak that gives it away, so its leaves drop out one by one as it turns. A
// clump stands for cards that face every way, and lasts longer.
float edge_on_fade(Spray spray, vec3 face) {
    float facing = abs(dot(face, normalize(eye_position() - v_position)));
    return clamp((facing - mix(0.02, 0.42, spray.marks.r) * spray.marks.g * (is_clump() ? 0.3 : 1.0)) * 14.0 + 0.3, 0.0, 1.0);
}

float sprite_metres() {
    float area = length(cross(dFdx(v_position), dFdy(v_position)));
    return sqrt(area / max(abs(determinant(mat2(dFdx(v_texcoord), dFdy(v_texcoord)))), 1e-12));
}

void main() {
    Spray spray = read_spray();
    vec3 face = normalize(cross(dFdx(v_position), dFdy(v_position))); // towards the eye
    float alpha = coverage(spray, SINGLE_LEAVES ? 1.0 : edge_on_fade(spray, face));
    Material material = bark_material(); // before any branch, where its gradients are defined
    float metres = sprite_metres();
    if (alpha == 0.0) {
        discard;
    }
    if (is_leaf()) {
        material = leaf_material(spray);
    }
    o_color = vec4(tone_map(SINGLE_LEAVES ? shade_on_host(material, face) : shade(material, face, spray, metres)).rgb, alpha);
}
