// What ivy grows on, for colour and shadows alike.
#include "scene.glsl"

layout(location = 0) in vec3 a_position;

uniform vec3 u_host_position;

out vec3 v_position;
invariant gl_Position;

void main() {
    v_position = a_position + u_host_position;
    gl_Position = u_view_projection * vec4(v_position, 1.0);
}
