// The whole fragment stage of a solid that is lit at its vertices, or only casts a shadow.

void main() {
#ifdef SHADOW
    fragColour = vec4(1.0);
#else
    fragColour = vec4(vColour, 1.0);
#endif
}
