// Averages a supersampled picture in linear light, makes its alpha straight, and turns it top row first.
uniform sampler2D u_picture;
uniform int u_supersample;

out vec4 o_color;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * u_supersample;
    int top = textureSize(u_picture, 0).y - 1;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < u_supersample; y++) {
        for (int x = 0; x < u_supersample; x++) {
            sum += texelFetch(u_picture, ivec2(corner.x + x, top - corner.y - y), 0);
        }
    }
    o_color = vec4(sum.rgb / max(sum.a, 1e-4), sum.a / float(u_supersample * u_supersample));
}
