// The passes that develop a picture: BRIGHT, SHRINK and SPREAD make the bloom; then TONE, and SMOOTH.
#include "common.glsl"

VARYING vec2 vPlace;

#ifdef VERTEX
in vec4 vertex;

void main() {
    emit(vertex);
    vPlace = vertex.xy * vec2(0.5, -0.5) + 0.5;
}
#else
uniform sampler2D uImage;
uniform sampler2D uGlow;

vec3 imageAt(vec2 texels) { return textureLod(uImage, vPlace + texels / vec2(textureSize(uImage, 0)), 0.0).rgb; }

vec3 blurred(float reach) {
    return 0.25 * (imageAt(vec2(reach, reach)) + imageAt(vec2(-reach, reach)) +
                   imageAt(vec2(reach, -reach)) + imageAt(vec2(-reach, -reach)));
}

float luma(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }

void main() {
    vec3 colour;
#ifdef BRIGHT
    colour = clamp(imageAt(vec2(0.0)), 0.0, 8.0);
    colour *= smoothstep(0.35, 1.6, max(colour.r, max(colour.g, colour.b)));
#endif
#ifdef SHRINK
    colour = blurred(1.0);
#endif
#ifdef SPREAD
    colour = 0.68 * blurred(0.7) + 0.32 * textureLod(uGlow, vPlace, 0.0).rgb;
#endif
#ifdef TONE
    vec3 light = imageAt(vec2(0.0)) + 0.42 * textureLod(uGlow, vPlace, 0.0).rgb;
    colour = tone(light * vignette(2.0 * vPlace - 1.0)) + (pixelNoise() - 0.5) / 255.0;
#endif
#ifdef SMOOTH
    // Finds which way an edge runs from the corners' brightness, and blurs along it.
    vec4 corners = vec4(luma(imageAt(vec2(-0.5, -0.5))), luma(imageAt(vec2(0.5, -0.5))),
                        luma(imageAt(vec2(-0.5, 0.5))), luma(imageAt(vec2(0.5, 0.5))));
    vec2 along = vec2(corners.z + corners.w - corners.x - corners.y, corners.x + corners.z - corners.y - corners.w);
    float contrast = length(along);
    along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.02), -3.0, 3.0);
    colour = mix(imageAt(vec2(0.0)), 0.5 * (imageAt(0.35 * along) + imageAt(-0.35 * along)), smoothstep(0.04, 0.14, contrast));
#endif
    fragColour = vec4(colour, 1.0);
}
#endif
