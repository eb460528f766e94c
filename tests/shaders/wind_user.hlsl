// The least that an engine's vertex shader needs for wind and motion vectors.
#include "wind.hlsl"
#include "wind_uvs.h"

// The same for a mesh from a GLB.
BoughSway imported_sway(float3 position, float2 uv[8]) {
    return bough_sway_from_uvs(position, uv[1], uv[2], uv[3], uv[4], uv[5], uv[6], uv[7]);
}

float4 main(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT,
            float4 wind[7] : TEXCOORD0, float3 place : TEXCOORD7) : SV_Position {
    BoughSway stored = {wind[0], wind[1], wind[2], wind[3], wind[4], wind[5], wind[6]};
    BoughSway sway = bough_decode_compact(stored);
    BoughPose rest = {position, normal, tangent.xyz, 0.0};
    BoughPose now = bough_wind(BOUGH_WIND_NOW, place, 1.0, 0.0, sway, rest, 3);
    BoughPose before = bough_wind(BOUGH_WIND_BEFORE, place, 1.0, 0.0, sway, rest, 3);
    return float4(now.position - before.position, 1.0);
}
