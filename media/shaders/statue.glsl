// Statues and their shards. The stone's pattern is read in the bind pose, so it runs through them.
#include "common.glsl"

#ifndef SHADOW
#include "light.glsl"
uniform sampler3D uSolidNoise;
uniform vec3 uRight;
uniform vec3 uUp;
// Side, grain, glow, cracks.
uniform vec4 uLook;
// A colour in place of the stone's, and how far; and how far the figure is made of that light.
uniform vec4 uTint;
uniform float uSpectral;

#ifdef PER_PIXEL
const float kSmoothest = 0.3;
const float kDullMetal = 0.3;
#else
// A sharper highlight would fall between the vertices, and twinkle.
const float kSmoothest = 0.52;
const float kDullMetal = 0.6;
#endif

// For each side: the body, its veins, what gathers in its hollows, a broken face, and its fittings.
#ifdef CLAY_AND_BRONZE
const vec3 kBody[2] = vec3[](vec3(0.34, 0.075, 0.026), vec3(0.075, 0.098, 0.075));
const vec3 kVein[2] = vec3[](vec3(0.2, 0.05, 0.025), vec3(0.06, 0.17, 0.14));
const vec3 kGrime[2] = vec3[](vec3(0.6, 0.55, 0.55), vec3(0.4, 1.1, 1.25));
const vec3 kRaw[2] = vec3[](vec3(0.68, 0.33, 0.17), vec3(0.42, 0.29, 0.13));
const vec3 kAlloy[2] = vec3[](vec3(0.85, 0.55, 0.17), vec3(0.8, 0.55, 0.24));
const vec3 kSheen[2] = vec3[](vec3(0.018), vec3(0.13, 0.085, 0.036));
#else
const vec3 kBody[2] = vec3[](vec3(0.62, 0.535, 0.39), vec3(0.085, 0.11, 0.152));
const vec3 kVein[2] = vec3[](vec3(0.26, 0.19, 0.12), vec3(0.24, 0.28, 0.33));
const vec3 kGrime[2] = vec3[](vec3(0.72, 0.62, 0.48), vec3(0.55));
const vec3 kRaw[2] = vec3[](vec3(0.8, 0.76, 0.67), vec3(0.27, 0.3, 0.34));
const vec3 kAlloy[2] = vec3[](vec3(0.8, 0.47, 0.13), vec3(0.55, 0.6, 0.68));
const vec3 kSheen[2] = vec3[](vec3(0.03), vec3(0.04));
#endif

vec3 ofSide(vec3 pair[2]) { return mix(pair[0], pair[1], uLook.x); }

vec4 broadNoise(vec3 bound) {
    vec3 place = bound * vec3(0.3, 0.42, 0.3) + uLook.y * vec3(3.1, 7.3, 5.7);
#ifdef PER_PIXEL
    return textureLod(uSolidNoise, place, 0.0) - 0.5;
#else
    // Vertices are too far apart to show veins; crossed waves do for the rest.
    vec3 waves = abs(fract(7.0 * place + 5.0 * place.yzx) - 0.5) - 0.25;
    return vec4(1.0, 0.5 * (waves + waves.zxy));
#endif
}

// `mark` is openness, wear, metal and breakage; `broad` and `fine` are noise about zero.
vec3 shade(vec3 point, vec3 normal, vec4 mark, vec4 broad, vec4 fine, float moon) {
    float black = uLook.x;
    float metal = smoothstep(0.35, 0.65, mark.z) * (1.0 - mark.w);
    float wear = 2.0 * mark.y - 1.0;
    // Pale stone throws light back into its own creases.
    float open = mark.x * mix(1.0 + 0.35 * (1.0 - mark.x), 0.4 + 0.6 * mark.x, black) * mix(0.65, 1.0, saturate(point.y * 5.0));

    vec3 stone = ofSide(kBody);
    stone *= 1.0 + mix(0.5, 0.75, black) * (broad.g + fine.a);
    // Limestone is pitted, and basalt flecked.
    stone *= 1.0 + mix(-0.3, 0.6, black) * smoothstep(0.17, 0.35, fine.b);
    float vein = saturate(1.0 - abs(broad.r + 0.07 * fine.a) * 45.0) * saturate(0.4 + 3.0 * broad.b);
    stone = mix(stone, ofSide(kVein), 0.65 * vein);
    stone *= mix(vec3(1.0), ofSide(kGrime), saturate(-wear));
    stone *= 1.0 + saturate(wear) * mix(0.22, 1.3, black);
    vec3 raw = ofSide(kRaw) * (1.0 + 1.2 * fine.a);
    stone = mix(stone, raw, mark.w);
    stone = mix(stone, uTint.rgb * (1.0 + 0.3 * wear + 0.4 * broad.g), uTint.a);

    vec3 alloy = ofSide(kAlloy);
    alloy *= 0.85 + 0.25 * wear + 0.7 * broad.g;
    vec3 albedo = mix(stone, kDullMetal * alloy, metal);
    vec3 reflectance = mix(ofSide(kSheen), 0.8 * alloy, metal);
    float roughness = mix(mix(0.62, 0.56, black), 0.4, metal) + 0.3 * fine.a - 0.06 * wear;

    Surface surface = Surface(point, normal, normalize(uEye - point), clamp(roughness + 0.4 * mark.w, kSmoothest, 1.0));
    // Figures stand nearer to the fires than the floor does, and face them.
    Light light = gatherLight(surface, 0.85 * moon, 0.55);
    // A light that follows the camera, from the side away from the moon, models every figure.
    vec3 aside = uRight * clamp(-4.0 * dot(uRight, uToMoon), -1.1, 1.1);
    vec3 fill = mix(vec3(0.52, 0.46, 0.38), vec3(0.7, 0.68, 0.66), black);
    fill *= 1.0 - 0.7 * saturate(0.3 + 1.2 * dot(surface.toEye.xz, uToMoon.xz));
    addLight(light, surface, normalize(surface.toEye + aside + vec3(0.0, 0.75, 0.0) * (1.0 - 1.5 * surface.toEye.y)), fill);
    float grazing = 1.0 - saturate(dot(normal, surface.toEye));
    vec3 mirrored = reflect(-surface.toEye, normal);
    vec3 around = ambientLight(mirrored) * 2.0 + uMoonColour * 0.12 * square(saturate(dot(mirrored, uToMoon)));
    vec3 colour = (albedo * light.diffuse + reflectance * light.specular) * mix(0.25, 1.0, open);
    colour += (albedo * ambientLight(normal) * 1.6 + reflectance * around) * open;

    float rim = square(grazing) * grazing * open;
    colour += uMoonColour * (0.2 * rim * saturate(0.35 + 0.55 * dot(normal, 0.7 * uUp - aside)));
    colour += uLook.z * vec3(1.0, 0.62, 0.2) * (0.22 * albedo * open + 0.025 + 0.9 * rim);
    colour = colour * (1.0 - 0.7 * uSpectral) + uSpectral * uTint.rgb * (0.22 * open + 1.6 * grazing * grazing);
    float fissure = min(abs(broad.a + 0.05 * fine.r), abs(broad.b + 0.05 * fine.g));
    colour += uLook.w * vec3(6.0, 3.2, 1.0) * (square(saturate(1.0 - fissure / (0.004 + 0.03 * uLook.w))) + 0.02);
    return hazed(colour, point);
}

#ifdef PER_PIXEL
VARYING vec3 vPoint;
VARYING vec3 vNormal;
VARYING vec3 vBound;
VARYING vec4 vMark;
VARYING vec4 vTurn;
VARYING float vMoon;
#else
VARYING vec3 vColour;
#endif
#endif

vec3 rotate(vec4 turn, vec3 v) { return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
in vec4 uv2;
// For each bone: a quaternion; then a position and a scale.
uniform vec4 uBones[256];
// The heaviest come first.
#ifdef PER_VERTEX
const int kInfluences = 2;
#else
const int kInfluences = 4;
#endif

void main() {
    vec3 point = vec3(0.0);
    vec3 normal = vec3(0.0);
    vec4 weights = fract(uv2);
    if (kInfluences == 2) weights.zw = vec2(0.0);
    weights /= max(dot(weights, vec4(1.0)), 1e-4);
    for (int i = 0; i < kInfluences; ++i) {
        int bone = 2 * int(uv2[i]);
        vec4 turn = uBones[bone];
        vec4 place = uBones[bone + 1];
        point += weights[i] * (place.xyz + place.w * rotate(turn, vertex.xyz));
        normal += weights[i] * rotate(turn, uv0.xyz);
    }
    vec4 clip = clipPlace(point);
    emit(clip);
#ifdef PER_PIXEL
    vPoint = point;
    vNormal = normal;
    vBound = vertex.xyz;
    vMark = uv1;
    vTurn = uBones[2 * int(uv2.x)];
    vMoon = max(hallLight(point).x, 0.45);
#endif
#ifdef PER_VERTEX
    // With no shadow map, what is hollow is taken to be in shadow.
    float moon = 0.85 * smoothstep(0.3, 1.0, uv1.x);
    vec3 colour = shade(point, normalize(normal), uv1, broadNoise(vertex.xyz), vec4(0.0), moon);
#ifdef MIRROR
    vColour = min(colour, 0.9) * 2.4 * exp2(-0.9 * max(point.y, 0.0));
#else
    vColour = stored(colour * vignette(clip.xy / clip.w));
#endif
#endif
}
#elif defined(PER_PIXEL)
void main() {
    vec4 mark = clamp(vMark, 0.0, 1.0);
    // The grain fades before it is small enough to sparkle.
    float sharp = saturate(1.3 - 75.0 * length(fwidth(vBound)));
    vec4 fine = (textureLod(uSolidNoise, vBound * 15.7, 0.0) - 0.5) * 0.9 * sharp +
                (textureLod(uSolidNoise, vBound * 1.7 + uLook.y, 0.0) - 0.5) * 0.35;
    vec3 smoothNormal = normalize(vNormal);
    float bump = mix(0.5, 0.1, mark.z) + 1.3 * mark.w;
    vec3 normal = normalize(smoothNormal + bump * rotate(vTurn, fine.rgb));
    float moon = vMoon * moonShadow(vPoint + 0.028 * smoothNormal, 0.016);
    fragColour = vec4(stored(shade(vPoint, normal, mark, broadNoise(vBound), fine, moon)), 1.0);
}
#else
#include "plain.glsl"
#endif
