// A picture of the hall, for an eye beside the one that took it. It is drawn on a great dome that
// stands on the floor, and read where the line of sight meets the floor or has gone `uDistance`.
#include "common.glsl"

VARYING vec3 vInPicture;  // To be divided by its z.

#ifdef VERTEX
in vec4 vertex;  // From the floor under the eye.
uniform vec3 uEye;
uniform mat4 uTakenFrom;
uniform float uDistance;

void main() {
    vec3 point = vertex.xyz + vec3(uEye.x, 0.0, uEye.z);
    emit(clipPlace(point));
    // Scaled so that it runs evenly between the vertices.
    float beyond = max(length(vertex.xyz) / uDistance, 1.0);
    vec4 clip = uTakenFrom * vec4(point + (beyond - 1.0) * uEye, beyond);
    vInPicture = vec3(clip.xy * vec2(0.5, -0.5) + 0.5 * clip.w, clip.w);
}
#else
uniform sampler2D uImage;

void main() { fragColour = texture(uImage, vInPicture.xy / vInPicture.z); }
#endif
