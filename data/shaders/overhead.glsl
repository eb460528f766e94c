// Sky light from a depth map that looks straight down. It shades the underside of each clump, which the
// mesh's own occlusion is too broad to do. Needs scene.glsl.
uniform sampler2DShadow u_overhead_depth;

// The share of a cone round the zenith that is open. It varies slowly enough to be found at each vertex.
float overhead_visibility(vec3 position) {
    const int TAPS = 16;
    vec2 arm = vec2(u_overhead_reach, 0.0);
    float sum = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float share = (float(i) + 1.5) / float(TAPS);
        vec3 probe = position + vec3(arm.x, 0.7 * u_overhead_reach, arm.y) * share;
        vec3 point = (u_overhead_map * vec4(probe, 1.0)).xyz;
        sum += textureLod(u_overhead_depth, vec3(point.xy, min(point.z, 1.0)), 0.0);
        arm = SPIRAL_TURN * arm;
    }
    return sum / float(TAPS);
}
