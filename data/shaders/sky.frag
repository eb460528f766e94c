// A clear sky with a little thin cloud, over distant hills.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"

in vec2 v_screen;
out vec4 o_color;

vec3 clear_sky(vec3 ray) {
    const vec3 ZENITH = vec3(0.11, 0.31, 0.90);
    vec3 sky = mix(ZENITH, HAZE, exp(-max(ray.y, 0.0) * vec3(7.5, 6.0, 4.2)));
    return sky + sun_light() * vec3(0.16, 0.24, 0.26) * pow(max(dot(ray, u_sun), 1e-3), 12.0);
}

float cloud(vec3 ray) {
    const mat2 OCTAVE = mat2(1.9, 1.0, -1.0, 1.9);
    vec2 point = ray.xz / (max(ray.y, 0.0) + 0.16) * vec2(2.6, 2.2) + vec2(4.3, 9.1);
    float sum = 0.0;
    float weight = 0.55;
    for (int i = 0; i < 6; i++) {
        sum += weight * value_noise(point);
        point = OCTAVE * point;
        weight *= 0.58;
    }
    float thickness = smoothstep(0.1, 0.95, sum - 0.5 * min(ray.y, 0.5));
    return thickness * smoothstep(0.01, 0.12, ray.y);
}

// 1 below the skyline of a ridge that rises `height` radians.
float ridge(vec3 ray, float height, float frequency, float roughness) {
    vec2 bearing = ray.xz / max(length(ray.xz), 1e-4) * frequency;
    float top = 0.55 + 0.4 * value_noise(bearing) + 0.15 * value_noise(bearing * 3.1);
    top += roughness * value_noise(bearing * 23.0);
    return clamp((top * height - ray.y) / max(fwidth(ray.y) * 1.5, 3e-4) + 0.5, 0.0, 1.0);
}

void main() {
    vec3 ray = normalize(mat3(u_eye_to_world) * vec3(mix(u_window.xz, u_window.yw, v_screen), -1.0));
    vec3 light = mix(clear_sky(ray), vec3(3.0, 3.1, 3.3), 0.6 * cloud(ray));
    light = mix(light, HAZE * vec3(0.56, 0.60, 0.58), ridge(ray, 0.020, 5.0, 0.01));
    light = mix(light, HAZE * vec3(0.30, 0.33, 0.24), ridge(ray, 0.007, 13.0, 0.08));
    o_color = tone_map(light * (0.99 + 0.02 * dither()));
}
