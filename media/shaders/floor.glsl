// Slabs of marble and flagstones; with WATER, the river and the pools.
#include "common.glsl"
#include "light.glsl"

VARYING vec4 vPlace;   // On the floor, and in the stone's texture.
VARYING vec4 vSlab;    // From the slab's middle, and the slab's reach.
VARYING vec4 vStone;   // Colour, and how rough.
VARYING vec3 vVeins;
VARYING vec3 vLight;   // Baked; or, when the vertices are lit, all of it.
#ifdef PER_PIXEL
VARYING vec2 vLean;
VARYING vec3 vClip;
#else
VARYING vec3 vSheen;
#endif

// The floor sinks into the dark at its ends, for a camera that is outside the walls.
float withinHall(vec2 place) {
    vec2 room = uFloorReach - abs(place);
    return saturate(0.6 * min(room.x, room.y));
}

// 1 on a table's top, where nothing of the hall stands.
uniform float uOpen;

vec2 floorLight(vec3 point) { return max(hallLight(point), vec2(0.0, uOpen)); }

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
in vec4 uv2;
in vec4 uv3;
// What the reflection was drawn for: both eyes of a headset share one.
uniform mat4 uWholeView;

void main() {
    vec3 point = vec3(vertex.x, 0.0, vertex.y);
#ifdef WATER
    // A pool lies over the flagstones.
    point.y = 0.002;
#endif
    vec4 clip = clipPlace(point);
    emit(clip);
    vPlace = vertex;
    vSlab = uv0;
    vStone = vec4(uv1.rgb, uv3.w);
    vVeins = uv2.rgb;
#ifdef PER_PIXEL
    vLight = uv3.rgb;
    vLean = vec2(uv1.w, uv2.w);
    vClip = (uWholeView * vec4(point, 1.0)).xyw;
#else
    vec2 hall = floorLight(point);
    Surface surface = Surface(point, vec3(0.0, 1.0, 0.0), normalize(uEye - point), mix(0.45, 0.62, uv3.w));
    Light light = gatherLight(surface, hall.x, 1.0);
    float clear = clearness(point) * withinHall(point.xz);
    float exposure = vignette(clip.xy / max(clip.w, 0.01));
    vLight = (light.diffuse + uAmbient + uv3.rgb) * (hall.y * clear * exposure);
    vSheen = mix(uHaze.rgb, 0.025 * light.specular * hall.y, clear) * exposure;
#endif
}
#else
uniform sampler2D uStoneFace;
uniform float uTime;

// x: the dark joint. y: the pale, chipped edge beside it.
vec2 edgeOfSlab(float chips, float rough) {
    vec2 inside = vSlab.zw - abs(vSlab.xy);
    float edge = min(inside.x, inside.y);
    float pixel = fwidth(edge);
    float corner = saturate(1.0 - 7.0 * max(inside.x, inside.y));
    float bite = max(chips - 0.6 + 0.2 * corner, 0.0) * 0.13 + rough * chips * 0.035;
    float joint = 0.004 + rough * 0.004 + 0.45 * rough * bite;
    vec2 widths = vec2(joint, joint + 0.003 + bite);
    return clamp((widths - edge) / pixel + 0.5, 0.0, 1.0) * min(2.0 * widths / pixel, 1.0);
}

vec4 stoneFace(float sharpening) {
#ifdef WATER
    vec2 flow = vPlace.xy * vec2(0.11, 0.2);
    return 0.5 * (texture(uStoneFace, flow - vec2(0.02 * uTime, 0.0)) +
                  texture(uStoneFace, 1.3 * flow.yx - vec2(0.004, 0.037) * uTime));
#else
    return texture(uStoneFace, vPlace.zw, sharpening);
#endif
}

vec3 albedoOf(vec4 face, vec2 edge, float rough) {
#ifdef WATER
    float bank = saturate(7.0 * (vSlab.w - abs(vSlab.y)));
    return mix(vStone.rgb, vVeins, square(saturate(1.0 - 9.0 * abs(face.a - 0.5))) * 0.6) * bank;
#else
    vec3 albedo = vStone.rgb * (1.0 + (face.g - 0.5) * mix(0.6, 0.85, rough) + (face.b - 0.5) * mix(0.15, 0.7, rough));
    albedo = mix(albedo, vVeins, face.r);
    albedo = mix(albedo, 0.7 * vStone.rgb + 0.06 * (1.0 - rough), edge.y * (1.0 - 0.5 * rough));
    return albedo * (1.0 - 0.85 * edge.x);
#endif
}

#ifdef PER_PIXEL
uniform sampler2D uReflection;

vec3 reflection(vec2 ripple, float blur) {
    vec2 place = vClip.xy / vClip.z * vec2(0.5, -0.5) + 0.5 + ripple / vClip.z;
    // A polished floor draws what it mirrors out towards the eye.
    vec2 spread = vec2(0.25, 1.0) * blur;
    float jitter = pixelNoise() - 0.5;
    return (texture(uReflection, place + spread * vec2(0.6, (jitter - 1.0) * 0.67)).rgb +
            texture(uReflection, place + spread * vec2(-0.6, jitter * 0.67)).rgb +
            texture(uReflection, place + spread * vec2(0.0, (jitter + 1.0) * 0.67)).rgb) / 3.0;
}

void main() {
    vec3 point = vec3(vPlace.x, 0.0, vPlace.y);
    float rough = vStone.w;
    vec3 toEye = normalize(uEye - point);
    vec4 face = stoneFace(0.6 * log2(max(toEye.y, 0.1)) - 0.5);
    vec2 edge = edgeOfSlab(face.a, rough);
#ifdef WATER
    vec2 slope = 0.9 * (face.ag - 0.5);
    float roughness = 0.16;
    float polish = 1.6;
#else
    vec2 inside = vSlab.zw - abs(vSlab.xy);
    vec2 outwards = sign(vSlab.xy) * step(inside, inside.yx);
    vec2 slope = vLean + (face.ab - 0.5) * (0.008 + 0.5 * rough + 0.6 * edge.y) + 0.55 * outwards * edge.y;
    float roughness = mix(0.19 + 0.25 * face.g * face.b, 0.42 + 0.4 * face.g, max(rough, edge.y));
    float polish = mix(1.0, 0.3 * saturate(1.5 - 2.0 * face.g), rough) * (1.0 - edge.y);
#endif
    Surface surface = Surface(point, normalize(vec3(slope.x, 1.0, slope.y)), toEye, roughness);
    vec2 hall = floorLight(point);
    Light light = gatherLight(surface, hall.x * moonShadow(point, 0.05), 1.0);

    float grazing = 1.0 - saturate(surface.toEye.y);
    float fresnel = 0.13 + 0.55 * square(square(grazing));
    vec3 colour = albedoOf(face, edge, rough) * (light.diffuse + uAmbient + vLight);
    colour += 0.02 * light.specular / (1.0 + 0.3 * light.specular) * (1.0 - edge.x);
    colour *= hall.y * (1.0 - 0.5 * fresnel * polish);
    colour += reflection(0.5 * slope, mix(0.004, 0.03, rough)) * (fresnel * polish);
    fragColour = vec4(stored(mix(uHaze.rgb, colour, clearness(point) * withinHall(point.xz))), 1.0);
}
#else
void main() {
    vec4 face = stoneFace(-0.5);
    vec2 edge = edgeOfSlab(face.a, vStone.w);
    fragColour = vec4(stored(albedoOf(face, edge, vStone.w) * vLight + vSheen), 1.0);
}
#endif
#endif
