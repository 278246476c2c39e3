// What only a headset shows. PLAIN is finished colours, and TABLE is light; PANE is a part of the
// interface's picture; BACKDROP is a picture of the hall, thrown back on a box of the hall's size.
#include "common.glsl"

VARYING vec4 vValue;
#ifdef BACKDROP
VARYING vec3 vFromTable;
#endif

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
uniform mat4 uPlace;
uniform mat4 uTakenFrom;
uniform vec2 uTableReach;

void main() {
#ifdef BACKDROP
    vec3 point = (uPlace * vertex).xyz;
    vec4 clip = clipPlace(point);
    emit(vec4(clip.xy, 0.99999 * clip.w, clip.w));
    vValue = uTakenFrom * vertex;
    vFromTable = vec3(point.xz / uTableReach, vertex.y);
#else
    emit(clipPlace(vertex.xyz));
    vValue = uv0;
#endif
}
#else
uniform sampler2D uImage;

void main() {
#ifdef PLAIN
    fragColour = vValue;
#endif
#ifdef TABLE
    fragColour = vec4(stored(vValue.rgb), 1.0);
#endif
#ifdef PANE
    // Two taps across the pixel, as a pane may be seen smaller than it was drawn.
    vec2 apart = 0.25 * (dFdx(vValue.xy) + dFdy(vValue.xy));
    fragColour = 0.5 * vValue.z * (textureLod(uImage, vValue.xy - apart, 0.0) + textureLod(uImage, vValue.xy + apart, 0.0));
#endif
#ifdef BACKDROP
    vec3 colour = textureLod(uImage, vValue.xy / vValue.w * vec2(0.5, -0.5) + 0.5, 0.0).rgb;
    // The great board underfoot must not outshine the small one, and is darkest beneath it.
    float open = mix(mix(0.2, 0.5, saturate(length(vFromTable.xy) - 0.8)), 1.0, saturate(0.5 * vFromTable.z));
    fragColour = vec4(colour * open, 1.0);
#endif
}
#endif
