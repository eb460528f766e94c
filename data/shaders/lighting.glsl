// How bark and leaves answer daylight, for meshes and impostors alike.
// Needs scene.glsl, daylight.glsl and season.glsl.
uniform vec3 u_bark_mean;
uniform vec3 u_leaf_mean;
uniform vec3 u_flower_mean;

struct Material {
    vec3 albedo;
    vec3 normal;
    float roughness;
    float translucency;
    float lift; // how far a leaf stands off its card, so that shadows break up leaf by leaf
};

// What a surface gives back: of the sun, if nothing is in the way, and of all else.
struct Light {
    vec3 sun;
    vec3 sky;
};

vec3 twig_color() {
    return min(u_bark_mean, vec3(0.045, 0.034, 0.024));
}

// The face of one of many leaves, picked as the eye would pick it by a point on the unit sphere. They face as the parts
// of an ellipsoid do, which shows `flatness` times as much from above as from the side.
vec3 seen_face(vec3 view, float flatness, vec3 point) {
    vec3 stretch = vec3(1.0, flatness, 1.0);
    return normalize(stretch * (1.01 * normalize(stretch * view) + point));
}

// A GGX highlight on a surface that reflects 4%.
float highlight(Material material, vec3 view) {
    vec3 halfway = normalize(view + u_sun);
    float width = max(material.roughness * material.roughness, 0.05);
    float facing = max(dot(material.normal, halfway), 0.0);
    float lobe = width / (facing * facing * (width * width - 1.0) + 1.0);
    float grazing = max(dot(view, halfway), 0.4);
    return 0.007 * lobe * lobe / (grazing * grazing) * max(dot(material.normal, u_sun), 0.0);
}

// Light that has passed through a leaf is deeper and warmer in colour, but white petals stay white.
vec3 transmittance(Material material) {
    float pale = min(material.albedo.b / max(material.albedo.g, 0.001), 1.0);
    return material.albedo * mix(vec3(1.25, 1.15, 0.4), vec3(0.7), pale * pale) * material.translucency;
}

// It is strongest looking into the sun.
vec3 transmitted(Material material, vec3 view, vec3 face) {
    float from_behind = max(-dot(face, u_sun), 0.0);
    float into_sun = max(-dot(view, u_sun), 0.0);
    vec3 tint = transmittance(material);
    return tint * (0.03 + sqrt(from_behind) * (0.4 + 0.7 * into_sun * into_sun));
}

// A card stands for leaves at many angles. Most of its light follows the crown's normal, and wraps round
// it; the rest follows the card, so that a low bough that reaches the sun is lit.
float diffuse(vec3 normal, vec3 face, bool leaf) {
    float facing = dot(normal, u_sun);
    float card = dot(face, u_sun);
    float crown = max(facing + 0.2, 0.0) / 1.2 * mix(0.55, 0.8, smoothstep(-0.5, 0.5, card));
    return leaf ? crown + 0.3 * smoothstep(-0.4, 0.9, card) : max(facing, 0.0);
}

// The sky, the ground, and sunlight that other leaves have scattered, which keeps the shade warm.
vec3 indirect(Material material, vec3 face) {
    vec3 scattered = sun_light() * vec3(0.05, 0.055, 0.025) * max(dot(material.normal, u_sun) + 1.0, 0.4);
    vec3 through = SKY_LIGHT * transmittance(material) * (0.36 - 0.36 * face.y);
    vec3 sheen = SKY_LIGHT * 0.03 * (1.0 - material.roughness) * (0.5 * material.normal.y + 0.9);
    return material.albedo * (ambient_light(material.normal) + scattered) + through + sheen;
}

// `occlusion` is the mesh's own, and the share of open sky overhead.
Light surface_light(Material material, bool leaf, vec3 face, vec3 position, vec2 occlusion) {
    vec3 view = normalize(eye_position() - position);
    float overhead = leaf ? mix(0.42, 0.85, occlusion.y * occlusion.y) : mix(0.8, 1.0, occlusion.y);
    float open = mix(0.15, 1.0, season_occlusion(occlusion.x)) * overhead;
    vec3 direct = material.albedo * diffuse(material.normal, face, leaf) + highlight(material, view) +
                  transmitted(material, view, face);
    // Damp and the grass round it darken a trunk's foot.
    vec3 damp = mix(vec3(0.48, 0.52, 0.44), vec3(1.0), smoothstep(-0.04, 0.2, position.y / u_overhead_reach));
    return Light(direct * sun_light() * mix(open, 1.0, 0.75) * damp, indirect(material, face) * open * damp);
}
