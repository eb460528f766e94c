// The cross-fade between two levels of detail.

// 1 or 0, to multiply alpha by before it becomes coverage. The level that goes has a `fade` above 0, and the
// one that comes has minus that, so each pixel belongs to one. Scaling both alphas instead would leave holes,
// since both would then cover the same samples.
float lod_shows(float fade) {
    // Unlike dither(), which rounds the coverage of these same pixels.
    float order = fract(dot(gl_FragCoord.xy, vec2(0.381966, 0.724492)));
    return float(fade < 0.0 ? order < -fade : order >= fade);
}
