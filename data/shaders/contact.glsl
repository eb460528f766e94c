// Shade in the hollows between leaves, and on the wall behind them, from a depth map that looks the way the
// camera does. Only scenes with a host have it. Needs scene.glsl and noise.glsl.
uniform sampler2DShadow u_contact_depth;

// The share of the space just above a surface that is open.
float contact_visibility(vec3 position, vec3 normal) {
    const int TAPS = 14;
    float reach = 0.14 * u_host_scale;
    vec3 tangent = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    vec3 across = cross(normal, tangent);
    // What stands much further forward hides this spot from the eye, but not from the sky.
    float beyond = (u_contact_map * vec4(u_eye_to_world[2].xyz * 3.0 * reach, 0.0)).z;
    float turn = 6.283 * hash(ivec2(gl_FragCoord.xy)); // grain suits stone better than a weave does
    vec2 arm = vec2(cos(turn), sin(turn));
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float share = (float(i) + 0.7) / float(TAPS);
        vec3 offset = (tangent * arm.x + across * arm.y + normal * 0.22) * share + normal * 0.04;
        vec3 point = (u_contact_map * vec4(position + offset * reach, 1.0)).xyz;
        hidden += textureLod(u_contact_depth, vec3(point.xy, min(point.z + beyond, 1.0)), 0.0) -
                  textureLod(u_contact_depth, vec3(point.xy, min(point.z, 1.0)), 0.0);
        arm = SPIRAL_TURN * arm;
    }
    return 1.0 - hidden / float(TAPS);
}

// The sun, with shadows sharp enough to show single leaves.
float near_sun(vec3 position, vec3 sunward) {
    float blur = max(u_sun_texel * 1.3, 0.004 * u_host_scale);
    return sun_visibility(position + (sunward * 1.4 + u_sun * 0.7) * blur, blur, 6.283 * dither());
}
