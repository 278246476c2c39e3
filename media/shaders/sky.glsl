// The night sky, on a box that is drawn infinitely far away.
#include "common.glsl"

VARYING vec3 vWay;

#ifdef VERTEX
in vec4 vertex;

void main() {
    vec4 clip = uViewProjection * vec4(vertex.xyz, 0.0);
    emit(vec4(clip.xy, 0.99999 * clip.w, clip.w));
    vWay = vertex.xyz;
}
#else
uniform sampler3D uSolidNoise;
uniform float uTime;
uniform vec4 uHaze;
uniform vec3 uSkyColour;
uniform vec4 uSkyMoon;  // Direction, and radius.
uniform vec3 uSkyHas;   // Stars, clouds, hills.

vec4 noiseAt(vec3 place) { return textureLod(uSolidNoise, place, 0.0) - 0.5; }

vec3 hash(vec3 cell) {
    cell = fract(cell * vec3(0.1031, 0.103, 0.0973));
    cell += dot(cell, cell.yxz + 33.33);
    return fract((cell.xxy + cell.yxx) * cell.zyx);
}

// One in each cell of a lattice. A star smaller than a pixel grows faint, and does not sparkle.
vec3 stars(vec3 way, float cells, float pixel) {
    vec3 cell = floor(way * cells);
    vec3 own = hash(cell);
    vec3 star = normalize(cell + 0.3 + 0.4 * own);
    float radius = max(0.7 * pixel, 0.0005);
    float twinkle = 0.8 + 0.2 * sin(uTime * (1.0 + 2.0 * own.y) + 40.0 * own.x);
    float light = exp2(-dot(star - way, star - way) / square(radius)) * (0.0005 / radius);
    return mix(vec3(0.6, 0.75, 1.0), vec3(1.0, 0.85, 0.65), own.x * own.x) * (light * twinkle * pow(own.z, 5.0));
}

void main() {
    vec3 way = normalize(vWay);
    float pixel = length(fwidth(way)) * 0.6;
    vec4 broad = noiseAt(0.45 * way);
    vec3 colour = uSkyColour * mix(1.0, 0.25, sqrt(saturate(1.6 * way.y)));

    float galaxy = exp2(-26.0 * square(dot(way, vec3(0.72, 0.55, 0.42)) + 0.3 * broad.r)) * saturate(0.6 + 2.5 * broad.g);
    colour += uSkyHas.x * galaxy * mix(vec3(0.03, 0.045, 0.1), vec3(0.085, 0.045, 0.09), saturate(0.5 + 3.0 * broad.b));
    colour += uSkyHas.x * (9.0 * stars(way, 19.0, pixel) + (1.2 + 3.0 * galaxy) * stars(way, 58.0, pixel));

    float fromMoon = distance(way, uSkyMoon.xyz);
    float seas = smoothstep(-0.1, 0.12, noiseAt((way - uSkyMoon.xyz) * 0.17 / uSkyMoon.w).a);
    vec3 moonlight = vec3(1.0, 0.96, 0.84);
    float halo = square(uSkyMoon.w) / (square(uSkyMoon.w) + square(fromMoon));
    colour += 0.3 * halo * vec3(0.6, 0.75, 1.0);
    colour = mix(colour, moonlight * mix(0.6, 1.35, seas), saturate((uSkyMoon.w - fromMoon) / pixel));

    vec2 overhead = way.xz / (abs(way.y) + 0.22);
    float cloud = noiseAt(vec3(0.11 * overhead + 0.0015 * uTime, 0.3 * way.y + 0.0004 * uTime)).r;
    colour = mix(colour, 0.9 * uSkyColour + moonlight * (0.012 + 0.5 * halo), uSkyHas.y * smoothstep(0.0, 0.22, cloud));

    // Three ranges, the nearer darker, each with mist at its foot.
    vec2 bearing = normalize(way.xz + 1e-6);
    for (float range = 0.0; range < 3.0 && uSkyHas.z > 0.0; ++range) {
        float crest = uSkyHas.z * (1.0 - 0.22 * range) * (1.0 + 1.5 * noiseAt(vec3((0.3 + 0.06 * range) * bearing, 0.31 * range)).g);
        vec3 hill = uSkyColour * (0.5 - 0.16 * range + 0.4 * saturate((crest - way.y) * 9.0));
        colour = mix(colour, hill, saturate((crest - way.y) / pixel));
    }
    fragColour = vec4(stored(mix(uHaze.rgb, colour, smoothstep(-0.03, 0.07, way.y))), 1.0);
}
#endif
