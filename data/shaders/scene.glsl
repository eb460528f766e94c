// What every pass knows. The world is in metres, Y up, with the ground at Y = 0.
layout(std140) uniform Scene {
    mat4 u_view_projection; // of this pass
    mat4 u_sun_map;         // from the world to the sun's depth map, 0 to 1
    mat4 u_cover_map;       // the same for the depth map that looks up from the ground
    mat4 u_overhead_map;    // and for the one that looks down
    vec4 u_window;          // left, right, bottom and top of the picture, one metre ahead of the eye
    mat4 u_eye_to_world;
    vec3 u_sun;             // unit, towards the sun
    float u_sun_texel;      // metres
    float u_samples;        // of this pass's target
    float u_overhead_reach; // metres within which leaves hide the sky from those below
    float u_grass_height;
    float u_exposure;
    mat4 u_contact_map;     // to the depth map that looks the camera's way
    float u_host_scale;     // of the ivy, or 0 in a scene without a host
};

// The golden angle: it spreads a filter's taps evenly, however many there are.
const mat2 SPIRAL_TURN = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

vec3 eye_position() {
    return u_eye_to_world[3].xyz;
}

// Where this pass looks from: the eye, with w = 1, or the direction that a depth map's parallel rays come from.
vec4 viewpoint() {
    mat4 rows = transpose(u_view_projection);
    return rows[3].xyz == vec3(0.0) ? vec4(normalize(-rows[2].xyz), 0.0) : vec4(eye_position(), 1.0);
}

// A view's right, down and towards the eye.
mat3 view_axes(vec3 toward) {
    vec3 right = length(toward.xz) > 1e-6 ? normalize(vec3(toward.z, 0.0, -toward.x)) : vec3(1.0, 0.0, 0.0);
    return mat3(right, cross(right, toward), toward);
}
