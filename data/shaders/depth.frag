// Depth alone, with the leaves cut out.
#include "scene.glsl"
#include "noise.glsl"
#include "season.glsl"
#include "fade.glsl"
#include "cutout.glsl"

out vec4 o_color;

void main() {
    o_color = vec4(coverage(read_spray(), 1.0));
    if (o_color.a == 0.0) {
        discard;
    }
}
