// Light in the air: sparks, embers, motes, halos and beams.
#include "common.glsl"

VARYING vec2 vLocal;
VARYING vec4 vLight;  // With the height above the floor.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(vertex.xyz));
    vLocal = vec2(vertex.w, uv0.w);
    vLight = vec4(uv0.rgb, vertex.y);
}
#else
void main() {
    float radius2 = dot(vLocal, vLocal);
    float glow = square(saturate(1.0 - radius2)) / (1.0 + 22.0 * radius2);
    fragColour = vec4(storedGlow(vLight.rgb * (glow * saturate(12.0 * vLight.w))), 0.0);
}
#endif
