// Cracks that run out from where a statue fell, and the dust that it left.
#include "common.glsl"

VARYING vec2 vLocal;
VARYING vec4 vGrain;
VARYING float vStrength;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(onFloor(vertex.xy)));
    vLocal = mat2(uv0.x, uv0.y, -uv0.y, uv0.x) * vertex.zw;
    vGrain = vec4(0.17 * vertex.xy, uv0.xy);
    vStrength = uv0.z;
}
#else
uniform sampler2D uStoneFace;

void main() {
    vec4 face = texture(uStoneFace, vGrain.xy) - 0.5;
    float radius = length(vLocal);
    float turn = atan(vLocal.y, vLocal.x + 1e-6);
    float spoke = 1.1141 * turn + 0.35 * sin(2.0 * turn + 3.0 * vGrain.z) + 0.45 * face.a;
    float gap = abs(fract(spoke) - 0.5) * radius;
    float width = 0.016 * (0.75 + 0.2 * sin(3.0 * turn) - radius);
    float pixel = length(fwidth(vLocal));
    float crack = saturate((width - gap) / pixel + 0.5) * saturate(2.0 * width / pixel);
    float dust = saturate(1.0 - radius) * saturate(0.45 - 0.4 * radius + 1.3 * face.g + 1.2 * face.b);
    vec4 colour = vec4(stored(vec3(0.2, 0.19, 0.18)), 1.0) * (0.55 * dust);
    fragColour = mix(colour, vec4(0.0, 0.0, 0.0, 1.0), 0.85 * crack) * saturate(vStrength);
}
#endif
