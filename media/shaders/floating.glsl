// What hangs in a hall's air: candles, paper lanterns, blossom and falling petals. Each is a square
// that faces the eye, and moves by the time alone.
#include "common.glsl"

const float kCandle = 0.0;
const float kLantern = 1.0;
const float kBlossom = 2.0;
const float kPetal = 3.0;

VARYING vec4 vLocal;   // The place on the square, the kind, and a number of its own from 0 to 1.
VARYING vec4 vColour;  // With presence.
uniform float uTime;

#ifdef VERTEX
in vec4 vertex;  // With size.
in vec4 uv0;
in vec4 uv1;
uniform vec3 uEye;
uniform vec3 uRight;
uniform vec3 uUp;
uniform vec2 uBoardReach;

// Nothing may hang between the eye and the board, or brush the lens.
float presenceAt(vec3 point, float size) {
    float near = smoothstep(2.5, 4.5, distance(point, uEye) - size);
#ifdef MIRROR
    // At full strength they would speckle the squares.
    near *= 0.25 * saturate(1.6 - 2.2 * abs(normalize(point - uEye).y));
#else
    if (point.y < uEye.y - 0.01) {
        for (float height = 0.0; height < 2.0; height += 1.6) {
            float share = max((uEye.y - height) / (uEye.y - point.y), 1.0);
            vec2 beyond = abs(mix(uEye.xz, point.xz, share)) - uBoardReach;
            near *= smoothstep(0.0, 0.5, max(beyond.x, beyond.y) - 0.5 * size * share);
        }
    }
#endif
    return near;
}

void main() {
    float kind = uv0.z;
    float own = uv0.w;
    float size = vertex.w;
    vec3 point = vertex.xyz;
    vec3 wander = sin(uTime * (0.4 + 0.3 * own) * vec3(0.6, 1.0, 0.45) + own * vec3(31.0, 57.0, 83.0));
    float presence = 1.0;
    vec2 corner = uv0.xy;
    vec3 up = uUp;
    if (kind == kPetal) {
        float fallen = fract(uTime * (0.3 + 0.15 * own) / point.y + 17.0 * own);
        point += vec3(0.5, 0.0, 0.5) * wander + point.y * fallen * vec3(0.35, -1.0, 0.2);
        presence = saturate(12.0 * min(fallen, 1.0 - fallen));
        corner.x *= 0.65 + 0.35 * sin(2.5 * uTime + 50.0 * own);
    } else if (kind == kBlossom) {
        point += 0.025 * wander;
    } else {
        point += size * vec3(0.12, 0.25, 0.12) * wander;
        // It leans back from a high eye, which would otherwise see it end on.
        up = normalize(vec3(0.0, 1.0, 0.0) + 0.8 * uUp);
    }
    if (kind >= kBlossom) {
        float angle = 40.0 * own + (kind == kPetal ? 1.3 * uTime : 0.0);
        corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner;
    }
    presence *= presenceAt(point, size);
    emit(clipPlace(point + (presence > 0.0 ? size : 0.0) * (uRight * corner.x + up * corner.y)));
    vLocal = uv0;
    vColour = vec4(uv1.rgb, presence);
}
#else
float halo(vec2 place) { return square(saturate(1.0 - dot(place, place))) / (1.0 + 30.0 * dot(place, place)); }

// The flame is in the middle of the square, and the wax hangs below it.
vec4 candle(vec2 place, float own, float pixel) {
    float flicker = 1.0 + 0.1 * sin(7.0 * uTime + 60.0 * own) + 0.06 * sin(12.3 * uTime + 23.0 * own);
    float drip = 0.014 * step(-0.3 - 0.1 * sin(70.0 * place.x + 90.0 * own), place.y);
    float foot = -0.6 - 0.38 * fract(13.0 * own) + 6.0 * place.x * place.x;
    float wax = saturate(0.5 - max(abs(place.x) - 0.058 - drip, max(place.y + 0.12, foot - place.y)) / pixel);
    vec3 lit = vColour.rgb * (0.2 + vec3(1.5, 1.0, 0.5) * exp2(6.5 * (place.y + 0.12))) * (1.0 - 90.0 * place.x * place.x);

    float rise = (place.y + 0.1) / (0.3 * flicker);
    float sway = 0.025 * rise * rise * sin(3.1 * uTime + 40.0 * own);
    float flame = saturate(0.5 + (0.125 * sqrt(saturate(rise)) * (1.0 - rise) - abs(place.x - sway)) / pixel) * step(0.0, rise);
    vec3 glow = vec3(0.42, 0.18, 0.04) * (halo(place) * flicker) + flame * mix(vec3(6.0, 3.6, 1.2), vec3(3.5, 1.1, 0.15), saturate(rise));
    return vec4(stored(lit) * wax + storedGlow(glow), wax);
}

// Wider at the top, with its flame in the open foot.
vec4 lantern(vec2 place, float own, float pixel) {
    vec2 paper = place / vec2(0.27 + 0.15 * place.y, 0.42);
    float edge = pow(pow(abs(paper.x), 3.0) + pow(abs(paper.y), paper.y > 0.0 ? 3.0 : 9.0), 1.0 / 3.0) - 1.0;
    float body = saturate(0.5 - 0.3 * edge / pixel);
    float heart = exp2(-2.2 * (square(paper.x) + square(paper.y + 0.75))) * (1.0 + 0.12 * sin(5.0 * uTime + 60.0 * own));
    vec3 lit = vColour.rgb * (0.45 + vec3(2.2, 3.6, 4.5) * heart);
    return vec4(stored(lit) * body + storedGlow(0.45 * vColour.rgb * halo(place)) * (1.0 - body), body);
}

// A spray of five-petalled flowers.
vec4 blossom(vec2 place, float own, float pixel) {
    vec4 result = vec4(0.0);
    for (float i = 0.0; i < 6.0; ++i) {
        vec2 local = place - 0.29 * sqrt(i) * vec2(cos(2.4 * i), sin(2.4 * i));
        float reach = (0.17 + 0.1 * fract(7.0 * own + 0.37 * i)) * (0.72 + 0.4 * abs(sin(2.5 * atan(local.y, local.x) + i)));
        vec3 tint = vColour.rgb * mix(vec3(0.75, 0.3, 0.35), vec3(1.0), saturate(1.6 * length(local) / reach)) * (0.7 + 0.1 * i);
        result = mix(result, vec4(stored(tint), 1.0), saturate(0.5 + (reach - length(local)) / pixel));
    }
    return result;
}

vec4 petal(vec2 place, float pixel) {
    float edge = length(place * vec2(1.5 - 0.5 * place.y, 1.0)) - 0.85;
    return vec4(stored(vColour.rgb * (1.0 + 0.3 * place.y)), 1.0) * saturate(0.5 - edge / pixel);
}

void main() {
    float pixel = 0.7 * length(fwidth(vLocal.xy));
    if (vLocal.z < kCandle + 0.5) {
        fragColour = candle(vLocal.xy, vLocal.w, pixel);
    } else if (vLocal.z < kLantern + 0.5) {
        fragColour = lantern(vLocal.xy, vLocal.w, pixel);
    } else if (vLocal.z < kBlossom + 0.5) {
        fragColour = blossom(vLocal.xy, vLocal.w, pixel);
    } else {
        fragColour = petal(vLocal.xy, pixel);
    }
    fragColour *= vColour.w;
}
#endif
