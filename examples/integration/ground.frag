#version 330 core
#include "sun.glsl"

in vec3 v_position;

out vec4 o_color;

void main() {
    o_color = vec4(vec3(0.16, 0.13, 0.08) * daylight(v_position, vec3(0.0, 1.0, 0.0), 1.0), 1.0);
}
