-- Wheels. Each is a left one, round the X axis, with its hub at the origin.

local S = require "parts.shapes"

local wheels = {}

local function hoop(inner, outer, half)
    return S.lathe { { inner, -half }, { outer, -half }, { outer, half }, { inner, half } }
end

---A light wheel with many spokes, and a spike on its hub.
function wheels.spoked(radius)
    local hub = S.lathe { { 0, -0.03 }, { 0.036, -0.03 }, { 0.046, 0 }, { 0.03, 0.03 }, { 0, 0.03 } }
    local spike = S.lathe { { 0, 0.026 }, { 0.03, 0.026 }, { 0.028, 0.042 }, { 0.016, 0.046 }, { 0, 0.1 } }
    return S.union {
        hoop(radius - 0.036, radius - 0.008, 0.013), hoop(radius - 0.012, radius, 0.018):add(spike):metal(),
        hub,
        S.box(0.015, 0.017, radius - 0.05):at(0, 0, radius / 2):ring(12),
    }:turn(0, 0, -90)
end

---A heavy wheel, pierced with six holes and studded round its rim.
function wheels.studded(radius)
    local hole = S.limb({ 0, 0, radius * 0.42 }, { 0, 0, radius * 0.53 }, radius * 0.1, radius * 0.17)
        :scale(1, 5, 1)
    local hub = S.lathe {
        { 0, -0.04 }, { 0.055, -0.04 }, { 0.055, 0.034 }, { 0.04, 0.04 }, { 0.034, 0.06 }, { 0, 0.072 },
    }
    local studs = S.limb({ 0, 0.02, radius * 0.835 }, { 0, 0.034, radius * 0.835 }, 0.013, 0.006):ring(12)
    return S.union {
        S.cylinder(radius * 0.8, -0.016, 0.016):carve(hole:ring(6)),
        hoop(radius * 0.74, radius - 0.01, 0.025),
        S.union { hoop(radius - 0.016, radius, 0.032), hub, studs }:metal(),
    }:turn(0, 0, -90)
end

---How many degrees a wheel turns in rolling a distance.
function wheels.rolled(distance, radius)
    return math.deg(distance / radius)
end

return wheels
