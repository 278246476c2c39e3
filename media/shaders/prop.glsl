// The painted models of the board game.
#include "common.glsl"

#ifndef SHADOW
#include "light.glsl"
// A colour to multiply the paint by, and how much it glows.
uniform vec4 uTint;
uniform vec3 uDye;

#ifdef PER_PIXEL
VARYING vec3 vPoint;
VARYING vec3 vBound;  // In the model itself, so that its grain moves with it.
VARYING vec4 vNormal;  // With roughness.
VARYING vec3 vColour;
VARYING vec3 vFinish;  // Metal, light from within, and openness.
flat VARYING int vGrain;
#else
VARYING vec3 vColour;
#endif

vec3 shade(vec3 point, vec4 normal, vec3 albedo, vec3 finish, float sun) {
    Surface surface = Surface(point, normalize(normal.xyz), normalize(uEye - point), max(normal.w, 0.3));
    float open = finish.z;
    Light light = gatherLight(surface, sun * (0.55 + 0.45 * open), 1.0);
    addLight(light, surface, surface.toEye, vec3(0.17, 0.16, 0.17) * open);
    vec3 colour = albedo * (light.diffuse + ambientLight(surface.normal) * open * open) * (1.0 - 0.35 * finish.x);
    colour += mix(vec3(0.03), 0.7 * albedo, finish.x) * light.specular;
    // A cold rim sets dark robes off from the dark behind them.
    float grazing = 1.0 - saturate(dot(surface.normal, surface.toEye));
    colour += uAmbient * uTint.g * (square(grazing) * open * saturate(0.2 + surface.normal.x));
    vec3 within = albedo * finish.y * (0.45 + 0.55 * open) * (1.0 - 0.5 * grazing);
    colour = mix(colour, within, min(finish.y, 0.85)) + albedo * uTint.w;
    // The lamp lights the game, and leaves the ends of the table in the dark.
    vec2 beyond = max(abs(point.xz - vec2(9.0, 0.0)) - vec2(19.0, 6.0), 0.0);
    return mix(uHaze.rgb, colour, exp2(-0.035 * dot(beyond, beyond)));
}
#endif

#ifdef VERTEX
in vec4 vertex;  // With metal.
in vec4 uv0;     // The normal, and roughness.
in vec4 uv1;     // The colour, and scene::Grain.
in vec4 uv2;     // Openness, the lamp's share, whether it is dyed, and light from within.
uniform mat4 uPlace;
// 0 to 1: how far all that is higher than the squares has been pressed down.
uniform float uSunk;

void main() {
    vec3 point = (uPlace * vec4(vertex.xyz, 1.0)).xyz;
    point.y -= 0.86 * uSunk * max(point.y - 0.15, 0.0);
    emit(clipPlace(point));
#ifndef SHADOW
    vec4 normal = vec4(mat3(uPlace) * uv0.xyz, uv0.w);
    vec3 finish = vec3(vertex.w, uv2.w, uv2.x);
    vec3 albedo = uv1.rgb * uTint.rgb * mix(vec3(1.0), uDye, uv2.z);
    // The tone curve deepens every colour, and paint would look like plastic.
    albedo = mix(albedo, vec3(dot(albedo, vec3(0.3, 0.55, 0.15))), 0.09 * saturate(1.0 - uv2.w));
#ifdef PER_PIXEL
    vPoint = point;
    vBound = vertex.xyz;
    vNormal = normal;
    vColour = albedo;
    vFinish = finish;
    vGrain = int(uv1.w + 0.5);
#else
    vColour = stored(shade(point, normal, albedo, finish, 0.15 + 0.75 * uv2.y));
#endif
#endif
}
#elif defined(PER_PIXEL)
uniform sampler2D uStoneFace;
uniform sampler3D uSolidNoise;
uniform float uTime;

const int kMasonry = 1, kSlates = 2, kCobbles = 3, kTurf = 4, kWater = 5, kWood = 6, kFur = 7, kScales = 8;

// Stones or slates in staggered courses: how much lighter or darker this pixel is for them.
float courses(vec2 bond, float pixel, float lap) {
    bond.x += 0.5 * floor(bond.y);
    vec2 inside = 0.5 - abs(fract(bond) - 0.5);
    float sharp = saturate(0.4 / pixel);
    float joint = saturate((0.07 - min(1.6 * inside.x, inside.y)) / pixel + 0.5);
    float block = fract(sin(dot(floor(bond), vec2(12.9, 78.2))) * 437.5) - 0.5;
    return 0.42 * block + sharp * (0.1 - 0.42 * joint + lap * (0.5 - fract(bond.y)));
}

void main() {
    vec3 normal = normalize(vNormal.xyz);
    vec3 lean = abs(normal);
    bool level = lean.y > (vGrain == kSlates ? 0.97 : 0.7);
    vec2 place = level ? vPoint.xz : vec2(lean.x > lean.z ? vPoint.z : vPoint.x, vPoint.y);
    vec2 spread = vGrain == kWood ? vec2(0.025, 0.5) : vGrain == kWater ? vec2(0.1, 0.24) : vec2(0.3);
    vec2 drift = vGrain == kWater ? 0.006 * vec2(uTime, sin(0.7 * uTime)) : vec2(0.0);
    vec4 face = texture(uStoneFace, spread * place + drift) - 0.5;
    vec2 bond = place * (vGrain == kMasonry ? vec2(8.0, 15.0) : vGrain == kSlates ? vec2(13.0, 15.0) : vec2(6.0, 8.0));
    float pixel = fwidth(bond.y) + 1e-4;

    // The marks of the brush fade before they are small enough to sparkle.
    float near = saturate(1.3 - 70.0 * length(fwidth(vBound)));

    float figure = 0.7 * face.g + 0.5 * face.b;
    if (vGrain == 0 || vGrain >= kFur) {
        vec3 brush = (textureLod(uSolidNoise, vBound * (vGrain == kFur ? vec3(5.0, 0.9, 5.0) : vec3(6.0)), 0.0).rgb - 0.5) * near;
        figure = brush.r * (vGrain == kFur ? 1.5 : 0.7 * saturate(vNormal.w - 0.45));
        normal = normalize(normal + brush * (vGrain == kFur ? 0.7 : 0.14));
    }
    if (vGrain == kScales) {
        vec3 cell = fract(mat3(0.8, 0.36, -0.48, -0.6, 0.48, -0.64, 0.0, 0.8, 0.6) * vBound * 34.0) - 0.5;
        figure += near * (0.55 - 2.6 * dot(cell, cell));
    }
    if (vGrain >= kMasonry && vGrain <= kCobbles) figure += courses(bond, pixel, vGrain == kSlates ? 0.6 : 0.0);
    if (vGrain == kWood) figure *= 1.8;
    if (vGrain == kWater) {
        float ripple = sin(34.0 * place.y + 30.0 * face.g + 7.0 * sin(3.0 * place.x) + uTime);
        normal = normalize(normal + vec3(0.5 * face.b, 0.0, 0.5 * face.g + 0.07 * ripple));
        figure += 0.5 * smoothstep(0.6, 1.0, ripple) * saturate(0.5 + 6.0 * face.b);
    }
    float sun = moonShadow(vPoint + 0.045 * normal, 0.035);
    vec3 albedo = vColour * max(1.0 + figure, 0.2);
    fragColour = vec4(stored(shade(vPoint, vec4(normal, vNormal.w), albedo, vFinish, sun)), 1.0);
}
#else
#include "plain.glsl"
#endif
