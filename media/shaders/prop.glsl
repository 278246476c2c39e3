// The painted models of the board game.
#include "common.glsl"

#ifndef SHADOW
#include "light.glsl"
// A colour to multiply the paint by, and how much it glows.
uniform vec4 uTint;

VARYING vec3 vPoint;
#ifdef PER_PIXEL
VARYING vec4 vNormal;  // With roughness.
VARYING vec4 vColour;  // With masonry.
VARYING vec2 vFinish;  // Metal, and light from within.
#else
VARYING vec3 vColour;
#endif

vec3 shade(vec3 point, vec4 normal, vec3 albedo, vec2 finish, float sun) {
    Surface surface = Surface(point, normalize(normal.xyz), normalize(uEye - point), max(normal.w, 0.35));
    Light light = gatherLight(surface, sun, 1.0);
    addLight(light, surface, surface.toEye, vec3(0.11, 0.12, 0.16));
    // Walls are darker at the foot, where the ground hides half the sky.
    float open = mix(mix(0.55, 1.0, saturate(abs(point.y) * 3.0)), 1.0, abs(surface.normal.y));
    vec3 colour = albedo * (light.diffuse + ambientLight(surface.normal)) * open * (1.0 - 0.3 * finish.x);
    colour += mix(vec3(0.025), 0.6 * albedo, finish.x) * light.specular;
    colour = mix(colour, albedo * finish.y, min(2.0 * finish.y, 0.85)) + albedo * uTint.w;
    // The lamp lights the game, and leaves the ends of the table in the dark.
    vec2 beyond = max(abs(point.xz - vec2(9.0, 0.0)) - vec2(19.0, 6.0), 0.0);
    return mix(uHaze.rgb, colour, exp2(-0.035 * dot(beyond, beyond)));
}
#endif

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
in vec4 uv2;
uniform mat4 uPlace;

void main() {
    vec3 point = (uPlace * vec4(vertex.xyz, 1.0)).xyz;
    vec4 clip = clipPlace(point);
    emit(clip);
#ifndef SHADOW
    vec4 normal = vec4(mat3(uPlace) * uv0.xyz, uv0.w);
    vec2 finish = vec2(vertex.w, abs(uv2.w));
    vPoint = point;
#ifdef PER_PIXEL
    vNormal = normal;
    vColour = vec4(uv1.rgb * uTint.rgb, uv1.w);
    vFinish = finish;
#else
    vColour = stored(shade(point, normal, uv1.rgb * uTint.rgb, finish, 0.85));
#endif
#endif
}
#else
uniform sampler2D uStoneFace;

void main() {
#ifdef SHADOW
    fragColour = vec4(1.0);
#endif
#ifdef PER_VERTEX
    fragColour = vec4(vColour, 1.0);
#endif
#ifdef PER_PIXEL
    vec3 normal = normalize(vNormal.xyz);
    vec3 lean = abs(normal);
    vec2 place = lean.y > 0.75 ? vPoint.xz : vec2(lean.x > lean.z ? vPoint.z : vPoint.x, vPoint.y);
    vec4 face = texture(uStoneFace, 0.21 * place) - 0.5;
    vec2 bond = place * vec2(6.0, 11.0);
    float pixel = fwidth(bond.y) + 1e-4;
    bond.x += 0.5 * floor(bond.y);
    vec2 inside = 0.5 - abs(fract(bond) - 0.5);
    float joint = saturate((0.07 - min(2.0 * inside.x, inside.y)) / pixel + 0.5) * saturate(0.25 / pixel);
    float block = fract(sin(dot(floor(bond), vec2(12.9, 78.2))) * 437.5) - 0.5;
    float grain = saturate(vNormal.w * 2.0 - 0.7) * (0.7 * face.g + 0.5 * face.b);
    vec3 albedo = vColour.rgb * (1.0 + grain + vColour.w * (0.3 * block - 0.4 * joint));
    float sun = moonShadow(vPoint + 0.05 * normal, 0.04);
    fragColour = vec4(stored(shade(vPoint, vec4(normal, vNormal.w), albedo, vFinish, sun)), 1.0);
#endif
}
#endif
