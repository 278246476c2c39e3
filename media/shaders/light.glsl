// The moon, the lamps and the haze.

uniform vec3 uEye;
uniform vec3 uToMoon;
uniform vec3 uMoonColour;
uniform vec3 uAmbient;
uniform vec4 uHaze;
uniform vec2 uFloorReach;
uniform vec4 uLampPlaces[6];
uniform vec4 uLampColours[6];
uniform sampler2D uLightMap;

struct Surface {
    vec3 point;
    vec3 normal;
    vec3 toEye;
    float roughness;
};

// Diffuse is to be multiplied by the albedo, and specular by the reflectance.
struct Light {
    vec3 diffuse;
    vec3 specular;
};

// x: the share of the moon that gets past the walls. y: how open the floor is here.
vec2 hallLight(vec3 point) {
    vec2 landing = point.xz - uToMoon.xz * (point.y / uToMoon.y);
    return textureLod(uLightMap, 0.5 + 0.5 * landing / uFloorReach, 0.0).rg;
}

// GGX, with Kelemen's visibility.
void addLight(inout Light light, Surface surface, vec3 toLight, vec3 colour) {
    vec3 halfway = normalize(toLight + surface.toEye);
    float alpha2 = square(square(surface.roughness));
    float lobe = square(dot(surface.normal, halfway)) * (alpha2 - 1.0) + 1.0;
    float facing = max(square(dot(toLight, halfway)), 0.12);
    vec3 arriving = colour * saturate(dot(surface.normal, toLight));
    light.diffuse += arriving;
    light.specular += arriving * (0.25 * alpha2 / (lobe * lobe * facing));
}

vec3 lampLight(int lamp, float distance2) {
    float window = saturate(1.0 - distance2 * uLampPlaces[lamp].w);
    return uLampColours[lamp].rgb * (window * window / (1.0 + distance2));
}

// `moon` and `lamps` scale the two kinds of light.
Light gatherLight(Surface surface, float moon, float lamps) {
    Light light = Light(vec3(0.0), vec3(0.0));
    addLight(light, surface, uToMoon, uMoonColour * moon);
    for (int lamp = 0; lamp < 6; ++lamp) {
        vec3 toLamp = uLampPlaces[lamp].xyz - surface.point;
        float distance2 = dot(toLamp, toLamp) + 1e-4;
        toLamp *= inversesqrt(distance2);
#ifdef PER_PIXEL
        addLight(light, surface, toLamp, lamps * lampLight(lamp, distance2));
#else
        light.diffuse += lampLight(lamp, distance2) * (lamps * saturate(dot(surface.normal, toLamp)));
#endif
    }
    return light;
}

// Cold from the vault, and warm from the firelit floor.
vec3 ambientLight(vec3 normal) {
    return mix(uAmbient.bgr * 0.6, uAmbient, 0.5 + 0.5 * normal.y);
}

// What the haze lets through. It starts near the board, however far back the camera is.
float clearness(vec3 point) {
    float depth = max(distance(point, uEye) - 0.8 * length(uEye), 0.0);
    return exp2(-uHaze.a * depth);
}

vec3 hazed(vec3 light, vec3 point) { return mix(uHaze.rgb, light, clearness(point)); }

#ifdef PER_PIXEL
#ifdef FRAGMENT
uniform mat4 uShadowMatrix;
uniform sampler2DShadow uShadow;

// `softness` is a radius in units.
float moonShadow(vec3 point, float softness) {
    vec3 place = (uShadowMatrix * vec4(point, 1.0)).xyz * vec3(0.5, -0.5, 0.5) + 0.5;
    vec2 perUnit = 0.5 * vec2(length(transpose(uShadowMatrix)[0].xyz), length(transpose(uShadowMatrix)[1].xyz));
    float angle = 6.2832 * pixelNoise();
    vec2 spoke = vec2(cos(angle), sin(angle)) * softness;
    float lit = 0.0;
    for (int tap = 0; tap < 6; ++tap) {
        vec2 offset = spoke * sqrt((float(tap) + 0.5) / 6.0) * perUnit;
        lit += texture(uShadow, vec3(place.xy + offset, min(place.z, 1.0) - 0.0006));
        spoke = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * spoke;
    }
    return lit / 6.0;
}
#endif
#endif
