// Weathered limestone in rough courses, laid out along whichever axis a face looks.
#include "scene.glsl"
#include "noise.glsl"
#include "daylight.glsl"
#include "contact.glsl"

in vec3 v_position;
out vec4 o_color;

struct Stone {
    ivec2 cell;
    float edge; // metres to the middle of the nearest joint
};

float mottle(vec2 point) {
    return 0.5 * value_noise(point) + 0.3 * value_noise(point * 2.3 + 7.0) + 0.2 * value_noise(point * 5.1 + 3.0);
}

// Splits a line into runs of uneven length. Returns the run's number, and the distance to its nearer end.
vec2 run_at(float along, int row) {
    int cell = int(floor(along));
    float own = float(cell) + 0.7 * hash(ivec2(cell, row));
    int other = along < own ? cell - 1 : cell + 1;
    float next = float(other) + 0.7 * hash(ivec2(other, row));
    return vec2(min(cell, other), min(abs(along - own), abs(along - next)));
}

Stone stone_at(vec2 point) {
    const vec2 SIZE = vec2(0.38, 0.18);
    point += 0.012 * vec2(value_noise(point * 5.0), value_noise(point * 3.0 + 9.0));
    vec2 course = run_at(point.y / SIZE.y * 0.999 + 0.35 * sin(point.y * 4.0), 77);
    vec2 block = run_at(point.x / SIZE.x + 9.0 * hash(ivec2(course.x, 5)), int(course.x));
    vec2 gaps = vec2(block.y, course.y) * SIZE;
    float rounded = 0.03 - length(max(0.03 - gaps, 0.0));
    return Stone(ivec2(block.x, course.x), rounded + 0.003 * mottle(point * 35.0));
}

float height_at(vec2 point) {
    Stone stone = stone_at(point);
    float face = smoothstep(0.002, 0.018, stone.edge);
    return face * (0.006 + 0.006 * mottle(point * 11.0 + vec2(stone.cell) * 3.7)) + 0.0009 * mottle(point * 70.0);
}

vec3 albedo_at(vec2 point, float detail) {
    Stone stone = stone_at(point);
    vec3 rock = mix(vec3(0.235, 0.215, 0.18), vec3(0.30, 0.245, 0.165), hash(stone.cell + 31));
    rock *= 0.78 + 0.4 * hash(stone.cell) + 0.25 * mottle(point * 14.0 + vec2(stone.cell) * 5.3);
    vec3 color = mix(vec3(0.19, 0.175, 0.145), rock, smoothstep(0.003, 0.008, stone.edge));
    color = mix(vec3(0.25, 0.22, 0.17), color * (1.0 + 0.22 * mottle(point * 110.0)), detail);
    float streaks = mottle(point * vec2(3.0, 0.5)) + mottle(point * 0.9 + 4.0);
    return color * mix(vec3(1.0), vec3(0.62, 0.64, 0.6), smoothstep(-0.3, 0.8, streaks));
}

void main() {
    const float NUDGE = 0.002;
    vec3 face = normalize(cross(dFdx(v_position), dFdy(v_position))); // towards the eye
    bool level = abs(face.y) > 0.9;
    vec3 right = level || abs(face.z) > 0.9 * abs(face.x) ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0);
    vec3 up = level ? vec3(0.0, 0.0, 1.0) : vec3(0.0, 1.0, 0.0);
    vec2 point = vec2(dot(v_position, right), dot(v_position, up)) / u_host_scale;
    float detail = 1.0 - smoothstep(0.02, 0.12, length(fwidth(point)));
    float height = height_at(point);
    vec2 slope = (vec2(height_at(point + vec2(NUDGE, 0.0)), height_at(point + vec2(0.0, NUDGE))) - height) / NUDGE;
    vec3 normal = normalize(face - (right * slope.x + up * slope.y) * detail);
    float open = contact_visibility(v_position, face);
    float sun = max(dot(normal, u_sun), 0.0) * smoothstep(0.0, 0.08, dot(face, u_sun)) * near_sun(v_position, face);
    vec3 bounced = sun_light() * 0.04;
    vec3 light = sun_light() * sun * mix(0.3, 0.85, open) + (ambient_light(normal) + bounced) * mix(0.06, 0.85, open * open);
    vec3 damp = mix(vec3(0.5, 0.56, 0.44), vec3(1.0), smoothstep(-0.1, 0.5, v_position.y / u_host_scale));
    o_color = tone_map(albedo_at(point, detail) * damp * light);
}
