// Each file holds both stages, told apart by VERTEX and FRAGMENT. A pass also defines:
//   PER_PIXEL           light every pixel, in linear radiance
//   PER_VERTEX, MIRROR  light the vertices only, for the floor's reflection
//   PER_VERTEX, DIRECT  light the vertices only, and write finished colours to the window
//   SHADOW              depth alone
//   CUT                 keep only what is inside a sphere, or outside it

#ifdef VERTEX
#define VARYING out
// -1 on a texture, whose top row comes first.
uniform float uFlip;
uniform mat4 uViewProjection;

#ifdef CUT
// The centre, and the radius; negative to keep the outside.
uniform vec4 uCut;
#endif

vec4 clipPlace(vec3 point) {
#ifdef CUT
    gl_ClipDistance[0] = uCut.w - sign(uCut.w) * distance(point, uCut.xyz);
#endif
    return uViewProjection * vec4(point, 1.0);
}

void emit(vec4 clip) { gl_Position = vec4(clip.x, clip.y * uFlip, clip.zw); }

// Just clear of the floor's depth.
vec3 onFloor(vec2 place) { return vec3(place.x, 0.004, place.y); }
#else
#define VARYING in
out vec4 fragColour;
#endif

float saturate(float x) { return clamp(x, 0.0, 1.0); }

float square(float x) { return x * x; }

// A filmic curve (after Narkowicz's fit to ACES), then the display's gamma.
vec3 tone(vec3 light) {
    return sqrt(clamp(light * (2.51 * light + 0.06) / (light * (2.43 * light + 0.59) + 0.14), 0.0, 1.0));
}

// 0 in a headset, where it would be fixed to the face.
uniform float uVignette;

// `screen` runs from -1 to 1.
float vignette(vec2 screen) { return 1.0 - 0.26 * uVignette * min(dot(screen, screen), 2.0); }

// What a target stores for this much light.
vec3 stored(vec3 light) {
#ifdef DIRECT
    return tone(light);
#else
    return min(light, 12.0);
#endif
}

// The same for light that is added to what is there.
vec3 storedGlow(vec3 light) {
#ifdef DIRECT
    return 1.25 * light / (light + 0.8);
#else
    return light;
#endif
}

#ifdef FRAGMENT
float pixelNoise() {
    return fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
}

// The share of this pixel where `edge` is negative.
float coverage(float edge) { return saturate(0.5 - edge / max(0.85 * fwidth(edge), 1e-6)); }
#endif
