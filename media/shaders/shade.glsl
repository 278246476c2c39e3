// Soft dark ellipses on the floor.
#include "common.glsl"

VARYING vec2 vLocal;
VARYING vec3 vShape;  // Core, strength, taper.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(onFloor(vertex.xy)));
    vLocal = vertex.zw;
    vShape = uv0.xyz;
}
#else
void main() {
    float dark = vShape.y * (1.0 - smoothstep(vShape.x, 1.0, length(vLocal)));
    dark *= 1.0 - vShape.z * saturate(0.5 + vLocal.y);
#ifdef DIRECT
    dark *= 0.85;
#endif
    fragColour = vec4(0.0, 0.0, 0.0, dark);
}
#endif
