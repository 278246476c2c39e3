// The hall's stone, iron, cloth and glass. With DISSOLVING, a part that is in the camera's way.
#include "common.glsl"
#include "light.glsl"

VARYING vec3 vPoint;
VARYING vec4 vNormal;  // With roughness.
VARYING vec4 vColour;  // With masonry.
VARYING vec4 vLight;   // Baked, or all of it when the vertices are lit; with glow, or below 0 lit.
VARYING vec2 vMore;    // Metal, and what the haze lets through.

Light lightOn(vec3 point, vec4 normal, vec3 baked) {
    Surface surface = Surface(point, normalize(normal.xyz), normalize(uEye - point), normal.w);
    
    // At full strength, the walls would outshine the statues.
    Light light = gatherLight(surface, 0.03 + 0.4 * hallLight(point).x, 0.6);
    light.diffuse += baked + ambientLight(surface.normal) * mix(0.5, 1.0, saturate(point.y));
    return light;
}

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
in vec4 uv2;

void main() {
    vec4 clip = clipPlace(vertex.xyz);
    emit(clip);
    vPoint = vertex.xyz;
    vNormal = uv0;
    vColour = uv1;
    vLight = uv2;
    vMore = vec2(vertex.w, clearness(vertex.xyz));
#ifdef PER_VERTEX
    Light light = lightOn(vertex.xyz, uv0, uv2.rgb);
    vLight.rgb = mix(light.diffuse, 0.4 * light.diffuse + light.specular, vertex.w);
#ifdef DIRECT
    vLight.rgb *= vignette(clip.xy / max(clip.w, 0.01));
#endif
#endif
}
#else
uniform sampler2D uStoneFace;
uniform float uPresence;

float hash(vec2 cell) { return fract(37.3 * fract(dot(cell, vec2(0.3183, 0.7137))) * (1.7 + fract(0.13 * cell.x))); }

// Leaded lozenges, no two of quite the same glass.
vec3 glass(vec2 place) {
    vec2 lattice = mat2(2.6, 2.6, 1.7, -1.7) * place;
    vec2 inside = 0.5 - abs(fract(lattice) - 0.5);
    float pane = saturate((min(inside.x, inside.y) - 0.05) / length(fwidth(lattice)) + 0.6);
    float own = hash(floor(lattice));
    return mix(vec3(0.55, 0.65, 0.95), vec3(1.15, 1.2, 1.05), own * own) * (0.12 + 0.88 * pane);
}

void main() {
#ifdef DISSOLVING
    if (pixelNoise() > uPresence) discard;
#endif
    vec3 lean = abs(vNormal.xyz);
    vec2 place = lean.y > 0.75 ? vPoint.xz : vec2(lean.x > lean.z ? vPoint.z : vPoint.x, vPoint.y);
    vec2 bond = place * vec2(0.8, 1.7);
    float pixel = fwidth(bond.y) + 1e-4;
    bond.x += 0.47 * floor(bond.y);
    float block = hash(floor(bond)) * vColour.w;
    
#ifdef PER_PIXEL
    vec4 face = textureGrad(uStoneFace, 0.16 * place + block, 0.16 * dFdx(place), 0.16 * dFdy(place)) - 0.5;
#else
    vec4 face = vec4(0.0);
#endif
    vec2 inside = (0.5 - abs(fract(bond) - 0.5)) * vec2(2.1, 1.0);
    float joint = saturate((0.025 + 0.07 * face.a - min(inside.x, inside.y)) / pixel + 0.5);
    joint *= saturate(0.08 / pixel) * vColour.w;
    vec3 albedo = vColour.rgb * (1.0 + 1.2 * face.g + 0.7 * face.b + 0.45 * (block - 0.5 * vColour.w)) * (1.0 - 0.65 * joint);

#ifdef PER_PIXEL
    vec3 normal = normalize(vNormal.xyz) + 0.5 * vNormal.w * vNormal.w * face.abg;
    Light light = lightOn(vPoint, vec4(normal, vNormal.w + 0.2 * face.g), vLight.rgb);
    vec3 colour = albedo * light.diffuse * (1.0 - 0.6 * vMore.x) + mix(vec3(0.03), albedo, vMore.x) * light.specular;
#else
    vec3 colour = albedo * vLight.rgb;
#endif
    // Upright glowing faces are windows; others are embers.
    vec2 coals = abs(fract(6.0 * place + 0.6 * abs(fract(4.3 * place.yx) - 0.5)) - 0.5);
    vec3 embers = vec3(square(square(2.0 * max(coals.x, coals.y) + face.b)) + 0.03);
    vec3 glow = vColour.rgb * vLight.w * (lean.y < 0.02 ? glass(place) * (1.0 + face.g) : embers);
    if (vLight.w < 0.0) {
        // Paper is brightest, and yellowest, where it is seen against the flame within.
        float through = square(square(dot(normalize(vNormal.xyz), normalize(uEye - vPoint))));
        colour = -vLight.w * (vColour.rgb * (0.35 + 0.9 * through) + vec3(0.0, 0.13, 0.02) * square(through)) * (1.0 + face.g);
    }
    fragColour = vec4(stored(mix(uHaze.rgb, vLight.w > 0.0 ? glow : colour, vMore.y)), 1.0);
}
#endif
