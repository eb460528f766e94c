// An impostor's shadow. It is drawn from the light, so it stays put as the eye moves.
#include "scene.glsl"
#include "noise.glsl"
#include "season.glsl"
#include "fade.glsl"
#include "impostor.glsl"

void main() {
    Sight sight = read_impostor();
    if (impostor_coverage(sight) == 0.0) {
        discard;
    }
    gl_FragDepth = window_depth(world_position(sight.point));
}
