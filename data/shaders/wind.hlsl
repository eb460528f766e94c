// The wind in HLSL. Upload a bough_wind_block to the constant buffer.
#ifndef BOUGH_WIND_REGISTER
#define BOUGH_WIND_REGISTER b0
#endif
cbuffer BoughWind : register(BOUGH_WIND_REGISTER) {
    float4 bough_wind_rows[40];
};

#define vec2 float2
#define vec3 float3
#define vec4 float4

#include "wind_operators.h"
#include "wind.h"
