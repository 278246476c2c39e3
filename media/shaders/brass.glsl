// Lines and letters inlaid in the floor.
#include "common.glsl"
#include "light.glsl"
#include "signs.glsl"

VARYING vec2 vSign;
VARYING vec3 vColour;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    vec3 point = onFloor(vertex.xy);
    emit(clipPlace(point));
    Surface surface = Surface(point, vec3(0.0, 1.0, 0.0), normalize(uEye - point), 0.55);
    Light light = gatherLight(surface, hallLight(point).x);
    vSign = vertex.zw;
    vColour = stored(hazed(uv0.rgb * (0.16 + 0.25 * light.diffuse + 0.25 * light.specular), point));
}
#else
void main() { fragColour = vec4(vColour, 1.0) * coverage(signDistance(vSign) - 0.006); }
#endif
