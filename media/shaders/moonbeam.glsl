// A shaft of lit dust, as a ribbon that turns to face the eye.
#include "common.glsl"

VARYING vec4 vPoint;  // With strength.
VARYING vec4 vShaft;  // Across, along, seed, width.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(vertex.xyz));
    vPoint = vertex;
    vShaft = uv0;
}
#else
uniform sampler3D uSolidNoise;
uniform vec3 uEye;
uniform vec3 uToMoon;
uniform vec3 uMoonColour;
uniform float uTime;

void main() {
    vec4 rays = textureLod(uSolidNoise, vec3(0.13 * vShaft.x * vShaft.w, vShaft.z + 0.004 * uTime, 0.008 * vShaft.y), 0.0);
    vec4 drift = textureLod(uSolidNoise, 0.03 * vPoint.xyz + 0.005 * uTime, 0.0);
    vec3 toEye = uEye - vPoint.xyz;
    float density = square(saturate(1.0 - vShaft.x * vShaft.x)) * square(saturate(2.4 * rays.r - 0.5)) * (0.2 + 1.6 * drift.g);
    density *= smoothstep(0.0, 0.08, vShaft.y) * (1.0 - 0.6 * vShaft.y) * smoothstep(0.9, 0.99, 1.89 - 0.99 * vShaft.y);
    density *= smoothstep(0.0, 4.0, vPoint.y) * (1.0 - saturate(normalize(toEye).y)) * smoothstep(1.5, 7.0, length(toEye));
    // Dust scatters forwards; and seen along its length the ribbon would show as flat.
    float forwards = -dot(normalize(toEye), uToMoon);
    density *= (1.0 + 0.7 * forwards) * saturate(4.0 * (1.0 - abs(forwards)));
    fragColour = vec4(storedGlow(uMoonColour * (0.075 * vPoint.w * density)), 0.0);
}
#endif
