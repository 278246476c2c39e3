// A medallion with a piece's character. It takes no light, so that it reads like a diagram.
#include "common.glsl"
#include "signs.glsl"

VARYING vec4 vPlace;  // On the medallion; and the middle of the character's tile.
VARYING vec4 vFace;   // Colour, and the tile's reach.
VARYING vec4 vInk;    // Colour, and the share of the medallion that the tile covers.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
in vec4 uv2;

void main() {
    emit(clipPlace(vertex.xyz + vec3(0.0, 0.008, 0.0)));
    vPlace = uv0;
    vFace = uv1;
    vInk = uv2;
}
#else
void main() {
    float radius = length(vPlace.xy);
    float slope = dot(vPlace.xy, vec2(-0.6, -0.8));
    vec2 inTile = clamp(vPlace.xy / vInk.w, -1.0, 1.0);
    float character = coverage(signDistance(vPlace.zw + inTile * vFace.w) - 0.003);
    vec3 rim = mix(vFace.rgb, vInk.rgb, 0.5) * (0.7 + 0.45 * slope);
    vec3 colour = mix(stored(vFace.rgb * (1.0 + 0.2 * slope)), stored(vInk.rgb), character);
    colour = mix(stored(rim), colour, coverage(radius - 0.91));
    colour *= 1.0 - 0.6 * coverage(abs(radius - 0.9) - 0.012);
    fragColour = vec4(colour, 1.0) * coverage(radius - 0.98);
}
#endif
