float hash(ivec2 cell) {
    uint bits = uint(cell.x) * 0x2C9277B5u + uint(cell.y) * 0x5F356495u;
    bits = (bits ^ (bits >> 15)) * 0x6C8E9CF5u;
    bits = (bits ^ (bits >> 13)) * 0x3D4D51CBu;
    return float(int(bits >> 8)) / 16777216.0;
}

// Smooth, from -1 to 1, with features one unit across.
float value_noise(vec2 point) {
    ivec2 cell = ivec2(floor(point));
    vec2 blend = smoothstep(0.0, 1.0, fract(point));
    float low = mix(hash(cell), hash(cell + ivec2(1, 0)), blend.x);
    float high = mix(hash(cell + ivec2(0, 1)), hash(cell + ivec2(1, 1)), blend.x);
    return mix(low, high, blend.y) * 2.0 - 1.0;
}

// From 0 to 1, spread evenly over any few neighbouring pixels: steps of the plastic ratio's powers.
float dither() {
    return fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840)));
}
