// A fire: a teardrop of heat, torn into tongues by rising noise.
#include "common.glsl"

VARYING vec4 vFlame;  // Across, up, seed, presence.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(vertex.xyz));
    vFlame = vec4(uv0.xyz, vertex.w);
}
#else
uniform sampler3D uSolidNoise;
uniform float uTime;

void main() {
    float rise = vFlame.y;
    float climb = sqrt(rise + 0.05);
    vec4 eddy = textureLod(uSolidNoise, vec3(0.17 * vFlame.x, 0.5 * climb - 0.42 * uTime, vFlame.z + 0.05 * uTime), 0.0) - 0.5;
    float across = vFlame.x + 1.5 * eddy.r * rise;
    vec4 licks = textureLod(uSolidNoise, vec3(0.42 * across, 0.55 * climb - 0.7 * uTime + 0.12 * eddy.g, vFlame.z - 0.11 * uTime), 0.0) - 0.5;

    float heat = 1.0 - 1.55 * rise - 1.5 * across * across * (1.0 + 1.5 * rise);
    heat += (2.1 * licks.b + 0.9 * eddy.a) * (0.35 + rise);
    heat = saturate(heat) * smoothstep(0.0, 0.1, rise - 0.1 * across * across);
    heat *= saturate(6.0 * (1.0 - rise)) * saturate(6.0 * (1.0 - abs(vFlame.x)));
    float body = smoothstep(0.0, 0.14, heat) * vFlame.w;
    vec3 light = vec3(0.9, 0.11, 0.008) + heat * (vec3(3.2, 0.7, 0.02) + heat * heat * vec3(2.0, 2.0, 0.55));
    fragColour = vec4(stored(light), 0.75) * body;
}
#endif
