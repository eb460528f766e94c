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
