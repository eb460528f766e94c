// A meadow that fades into haze.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"

uniform sampler2DShadow u_cover_depth;

in vec4 v_ground;
out vec4 o_color;

// Noise that fades out before its features get smaller than a pixel.
float filtered_noise(vec2 point) {
    float footprint = max(length(dFdx(point)), length(dFdy(point)));
    return value_noise(point) * (1.0 - smoothstep(0.6, 1.8, footprint));
}

// Grass stands up, so perspective does not flatten it as it does the ground. Its noise is laid out in rows
// across the line of sight, spaced so that a feature looks `size` metres wide and tall at any distance.
float upright_noise(vec2 point, vec2 size) {
    size *= min(eye_position().y / 1.3, 1.0); // a finer lawn for a seedling
    vec2 across = u_eye_to_world[0].xz;
    vec2 offset = point - eye_position().xz;
    float ahead = length(offset) + 0.2 * eye_position().y;
    float spacing = size.y / eye_position().y;
    float rows = log(ahead) / spacing;
    float aside = dot(offset, across) / size.x;
    vec2 along = aside * exp((vec2(0.0, 1.0) - fract(rows)) * spacing) + dot(eye_position().xz, across) / size.x;
    float near = value_noise(vec2(along.x + floor(rows) * 0.37, floor(rows)));
    float far = value_noise(vec2(along.y + floor(rows + 1.0) * 0.37, floor(rows + 1.0)));
    float footprint = max(abs(dFdx(aside)), abs(dFdy(rows)));
    return mix(near, far, fract(rows)) * (1.0 - smoothstep(0.6, 1.8, footprint));
}

float tufts(vec2 point) {
    return 0.25 * upright_noise(point, vec2(0.6, 0.13)) + 0.4 * upright_noise(point, vec2(0.09, 0.07)) +
           0.5 * upright_noise(point, vec2(0.02, 0.04)) + 0.9 * upright_noise(point, vec2(0.005, 0.022));
}

vec3 grass(vec2 point, float tuft) {
    float dry = 0.5 + 0.25 * filtered_noise(point * 0.021) + 0.25 * filtered_noise(point * 0.13 + 3.0) +
                0.15 * filtered_noise(point * 0.7) + 0.2 * tuft;
    return mix(vec3(0.052, 0.084, 0.024), vec3(0.120, 0.128, 0.044), clamp(dry, 0.0, 1.0)) * (1.0 + 0.3 * tuft);
}

// The share of a disc round `position` with nothing over it up to `height`. The taps `turn` with the
// grass, which hides how few they are.
float clearance(vec3 position, float radius, float height, float turn) {
    const int TAPS = 10;
    vec2 arm = vec2(cos(turn), sin(turn)) * radius;
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 aside = arm * (float(i) + 0.5) / float(TAPS);
        vec3 point = (u_cover_map * vec4(position + vec3(aside.x, height, aside.y), 1.0)).xyz;
        sum += texture(u_cover_depth, vec3(point.xy, min(point.z, 1.0)));
        arm = SPIRAL_TURN * arm;
    }
    return sum / float(TAPS);
}

// Blades stand in front of a trunk's foot, so that it does not end in a clean line.
float blade_depth(vec4 ground, float tuft) {
    float rise = u_grass_height * clamp(0.4 + 0.6 * tuft, 0.0, 1.0) / eye_position().y;
    vec4 tip = u_view_projection * mix(ground, vec4(eye_position(), 1.0) * ground.w, min(rise, 0.5));
    return tip.z / tip.w * 0.5 + 0.5;
}

void main() {
    vec3 position = v_ground.xyz / max(v_ground.w, 1e-9);
    float tuft = tufts(position.xz);
    float foot = smoothstep(0.55, 1.0, clearance(position, 0.25 * u_overhead_reach, 0.7 * u_overhead_reach, tuft * 6.0));
    float open = mix(0.5, 1.0, clearance(position, 2.5 * u_overhead_reach, 1e4, tuft * 6.0));
    // The sun's disc blurs a high crown's shadow.
    float blur = max(u_sun_texel * 1.5, 0.05 * u_overhead_reach);
    float sun = sun_visibility(position + vec3(0.0, u_grass_height * (0.6 + 0.8 * tuft), 0.0), blur, tuft * 6.0);
    // Upright blades catch a low sun better than level ground would.
    vec3 light = sun_light() * mix(u_sun.y, 0.62, 0.5) * sun + SKY_LIGHT * open;
    vec3 albedo = grass(position.xz, tuft) * mix(vec3(0.46, 0.36, 0.42), vec3(1.0), foot);
    float haze = 1.0 - exp(-distance(position, eye_position()) / max(1400.0, 450.0 * eye_position().y));
    o_color = tone_map(mix(albedo * light, HAZE * vec3(0.42, 0.42, 0.27), haze));
    gl_FragDepth = blade_depth(v_ground, tuft);
}
