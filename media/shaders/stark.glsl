// The high-contrast floor: flat colours that take no light and mirror nothing.
#include "common.glsl"

VARYING vec3 vColour;

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;

void main() {
    emit(clipPlace(vec3(vertex.x, 0.0, vertex.y)));
    vColour = stored(uv0.rgb);
}
#else
void main() { fragColour = vec4(vColour, 1.0); }
#endif
