// Dear ImGui's triangles. Their colours are already the display's.
#include "common.glsl"

VARYING vec2 vPlace;
VARYING vec4 vColour;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(vec4(2.0 * vertex.x - 1.0, 1.0 - 2.0 * vertex.y, 0.0, 1.0));
    vPlace = vertex.zw;
    vColour = uv0;
}
#else
uniform sampler2D uImage;

void main() {
    vec4 colour = vColour * textureLod(uImage, vPlace, 0.0);
    fragColour = vec4(colour.rgb * colour.a, colour.a);
}
#endif
