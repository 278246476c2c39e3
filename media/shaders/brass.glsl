// Lines and letters inlaid in the floor.
#include "common.glsl"
#include "light.glsl"
#include "signs.glsl"

VARYING vec3 vSign;  // A place in the signs; or the way across a line, and its half width.
VARYING vec3 vColour;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    vec3 point = onFloor(vertex.xy);
    emit(clipPlace(point));
    Surface surface = Surface(point, vec3(0.0, 1.0, 0.0), normalize(uEye - point), 0.55);
    Light light = gatherLight(surface, hallLight(point).x, 1.0);
    vSign = vec3(vertex.zw, uv0.w);
    vColour = stored(hazed(uv0.rgb * (0.16 + 0.25 * light.diffuse + 0.25 * light.specular), point));
}
#else
void main() {
    float letter = coverage(signDistance(vSign.xy) - 0.004);
    // A line thinner than a pixel grows faint, and does not break up.
    vec2 edges = clamp((vec2(vSign.z, -vSign.z) - vSign.x) / max(1.2 * fwidth(vSign.x), 1e-6), -0.5, 0.5);
    fragColour = vec4(vColour, 1.0) * (vSign.z > 0.0 ? edges.x - edges.y : letter);
}
#endif
