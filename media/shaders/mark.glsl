// A glowing rune. It darkens the stone beside its strokes, so that it shows on a light square too.
#include "common.glsl"
#include "signs.glsl"

VARYING vec2 vSign;
VARYING vec4 vColour;
VARYING vec3 vWash;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;

void main() {
    emit(clipPlace(onFloor(vertex.xy)));
    vSign = vertex.zw;
    vColour = uv0;
    vWash = uv1.xyz;
}
#else
void main() {
    float gap = signDistance(vSign);
    float stroke = coverage(gap);
    float halo = square(saturate(1.0 - gap / 0.075));
    float wash = vWash.z * coverage(max(abs(vWash.x), abs(vWash.y)) - 0.49);
    float tint = max(0.85 * halo, wash * 1.3);
    vec4 colour = vec4(stored(vColour.rgb * (0.06 + 0.13 * halo * halo + 0.15 * wash)), 1.0) * tint;
    fragColour = mix(colour, vec4(stored(vColour.rgb + 0.06), 1.0), stroke) * vColour.a;
}
#endif
