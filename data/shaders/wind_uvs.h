/* Unpacks the wind data in an exported GLB's TEXCOORD_1 to TEXCOORD_7, for bough_wind(). Include it after
 * wind.glsl or wind.hlsl. The UVs must arrive as 32-bit floats. docs/exports.md lays them out. */

/* A whole number's two fields of 12 bits, the higher first. */
vec2 bough_two_fields(float stored) {
    float high = floor(stored * (1.0f / 4096.0f));
    return vec2(high, stored - high * 4096.0f);
}

/* Its three bytes, each over 255. */
vec3 bough_three_bytes(float stored) {
    float high = floor(stored * (1.0f / 65536.0f));
    float upper = floor(stored * (1.0f / 256.0f));
    return vec3(high, upper - high * 256.0f, stored - upper * 256.0f) / 255.0f;
}

/* Four fields, each from -1 to 1. */
vec4 bough_signed_fields(vec2 uv) {
    return (vec4(bough_two_fields(uv.x), bough_two_fields(uv.y)) - 2047.0f) / 2047.0f;
}

/* `position` is the vertex at rest, in the GLB's own space: metres, Y up. If the importer turned each V into
 * 1 - V, turn it back first. */
BoughSway bough_sway_from_uvs(vec3 position, vec2 uv1, vec2 uv2, vec2 uv3, vec2 uv4, vec2 uv5, vec2 uv6,
                              vec2 uv7) {
    vec3 others = bough_three_bytes(uv6.y);
    vec2 fractions = bough_two_fields(uv7.y) / 4095.0f;
    BoughSway sway;
    sway.weights = vec4(1.0f, fractions.x, bough_two_fields(uv1.y).y / 4095.0f, others.z * 255.0f);
    sway.pivot = vec4(position + bough_signed_fields(uv1).xyz * uv5.y, 1.0f);
    sway.shares = vec4(uv4.x, uv4.y, uv4.y, fractions.y);
    sway.hertz = vec4(bough_three_bytes(uv6.x), others.x);
    sway.limb = bough_signed_fields(uv2);
    sway.branch = bough_signed_fields(uv3);
    sway.twig = vec4(bough_three_bytes(uv7.x).xy, uv5.x, others.y);
    return bough_decode_compact(sway);
}
