// Stands for the engine's own lighting.
uniform sampler2DShadow u_shadow_map;
uniform mat4 u_sun_projection;
uniform vec3 u_sun;

vec3 daylight(vec3 position, vec3 normal, float sky) {
    vec3 spot = (u_sun_projection * vec4(position + 0.15 * u_sun, 1.0)).xyz * 0.5 + 0.5;
    float lit = spot == clamp(spot, 0.0, 1.0) ? texture(u_shadow_map, spot) : 1.0;
    return vec3(2.4, 2.2, 1.9) * lit * max(0.7 * dot(normal, u_sun) + 0.3, 0.0) + vec3(0.6, 0.7, 0.8) * sky;
}
