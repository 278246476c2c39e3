uniform sampler2D uSigns;

// In tile widths, negative inside the sign.
float signDistance(vec2 place) { return (texture(uSigns, place).r - 0.5) * 0.25; }
