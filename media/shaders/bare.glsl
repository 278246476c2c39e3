// The benchmark's baseline: one light, no texture. With SKINNED, two bones a vertex.

#ifdef VERTEX
in vec4 vertex;
in vec3 normal;
out vec3 vNormal;
uniform mat4 uViewProjection;
#ifdef SKINNED
in vec4 blendIndices;
in vec4 blendWeights;
uniform mat3x4 uBones[16];
#endif

void main() {
#ifdef SKINNED
    mat3x4 skin = uBones[int(blendIndices.x)] * blendWeights.x + uBones[int(blendIndices.y)] * blendWeights.y;
    gl_Position = uViewProjection * vec4(vertex * skin, 1.0);
    vNormal = vec4(normal, 0.0) * skin;
#else
    gl_Position = uViewProjection * vertex;
    vNormal = normal;
#endif
}
#else
in vec3 vNormal;
out vec4 fragColour;

void main() {
    float light = 0.15 + 0.7 * max(dot(normalize(vNormal), vec3(-0.48, 0.6, 0.64)), 0.0);
    fragColour = vec4(vec3(light), 1.0);
}
#endif
