// Billows of dust, lit as if they were balls; and hard chips of stone.
#include "common.glsl"
#include "light.glsl"

VARYING vec4 vLocal;   // Turned by the particle's angle; the height above the floor; 1 for a chip.
VARYING vec4 vColour;
VARYING vec4 vGrain;   // In the texture; and a step towards the light.

#ifdef VERTEX
in vec4 vertex;
in vec4 uv0;
in vec4 uv1;
uniform vec3 uRight;
uniform vec3 uUp;

void main() {
    float radius = vertex.w;
    vec3 toEye = normalize(uEye - vertex.xyz);
    vec3 outwards = uRight * uv0.x + uUp * uv0.y;
    // Drawn at its near side, a billow wraps what stands in it and is not cut off by it.
    vec3 point = vertex.xyz + radius * (outwards + 0.5 * toEye);
    emit(clipPlace(point));

    vec2 turn = vec2(cos(uv0.z), sin(uv0.z));
    vec3 tumble = uRight * turn.x + uUp * turn.y;
    vec3 normal = normalize(mix(outwards, tumble, uv0.w) + 0.5 * toEye);
    vec3 light = 1.5 * uAmbient + vec3(0.1, 0.07, 0.045);
    light += uMoonColour * max(hallLight(vertex.xyz).x, 0.4) * 0.36 * square(0.55 + 0.45 * dot(normal, uToMoon));
    for (int lamp = 0; lamp < 6; ++lamp) {
        vec3 toLamp = uLampPlaces[lamp].xyz - point;
        float distance2 = dot(toLamp, toLamp) + 1e-4;
        light += lampLight(lamp, distance2) * (0.22 + 0.18 * dot(normal, toLamp) * inversesqrt(distance2));
    }
    float nearFade = saturate((distance(uEye, vertex.xyz) - radius) / (radius + 0.2));
    vLocal = vec4(mat2(turn.x, turn.y, -turn.y, turn.x) * uv0.xy, point.y / radius, uv0.w);
    vColour = vec4(stored(uv1.rgb * light), uv1.a * nearFade);
    vec2 toLight = mat2(turn.x, turn.y, -turn.y, turn.x) * vec2(dot(uToMoon, uRight), dot(uToMoon, uUp));
    vGrain = vec4(0.045 * vLocal.xy + 0.02 * (vertex.xz + vertex.y) + 0.02 * turn, 0.009 * toLight);
}
#else
uniform sampler2D uStoneFace;

void main() {
    vec4 face = texture(uStoneFace, vGrain.xy) - 0.5;
    float lumps = 1.7 * face.a + 0.7 * face.g;
#ifdef PER_PIXEL
    float relief = 2.2 * (face.a + 0.5 - texture(uStoneFace, vGrain.xy + vGrain.zw).a);
#else
    float relief = 0.3 * lumps;
#endif
    float ball = saturate(1.0 - dot(vLocal.xy, vLocal.xy));
    float billow = saturate(3.0 * ball) * smoothstep(0.15, 1.05, ball + lumps) * saturate(2.0 * vLocal.z);

    float outline = max(max(dot(vLocal.xy, vec2(0.9, 0.6)), dot(vLocal.xy, vec2(-1.2, 0.9))),
                        max(dot(vLocal.xy, vec2(-0.5, -1.1)), dot(vLocal.xy, vec2(0.9, -1.0))));
    float chip = coverage(outline - 0.75);
    float facet = vLocal.x > 0.4 * vLocal.y ? 1.15 : 0.7;
    fragColour = vec4(vColour.rgb * mix(max(1.0 + relief, 0.3), facet, vLocal.w), 1.0) * (vColour.a * mix(billow, chip, vLocal.w));
}
#endif
