-- A man's face, for the `head` of a humanoid of size 1.

local S = require "parts.shapes"

local faces = {}

---@class Face
---@field flesh number 0 is gaunt, 1 is jowly
---@field nose number 1 is middling
---@field brow number the radius of the eyebrows

---@param face Face
function faces.man(face)
    local flesh = face.flesh
    local skull = S.loft {
        { -0.008, 0.016 + 0.016 * flesh, 0.02, z = 0.044 },
        { 0.012, 0.038 + 0.018 * flesh, 0.052, z = 0.021 },
        { 0.045, 0.052 + 0.014 * flesh, 0.068, z = 0.006 },
        { 0.08, 0.063, 0.073, z = 0.002, square = 0.25 },
        { 0.12, 0.063, 0.072, square = 0.1 },
        { 0.15, 0.044, 0.052 },
        { 0.163, 0.012, 0.016 },
    }
    local cheek = S.ball(0.019 + 0.005 * flesh, 0.011 + 0.013 * flesh, 0.018)
        :turn(0, 0, 18):at(0.037, 0.059 - 0.015 * flesh, 0.05)
    local chin = S.ball(0.02, 0.014, 0.016):at(0, 0.004, 0.06)
    local neck = S.limb({ 0, 0.03, -0.005 }, { 0, -0.03, -0.005 }, 0.04 + 0.014 * flesh)
    local socket = S.ball(0.02, 0.0115, 0.017):turn(0, 0, 8):at(0.028, 0.082, 0.076)
    local eye = S.ball(0.0135, 0.0068, 0.01):turn(0, 0, 6):at(0.028, 0.081, 0.059)
    local brow = S.tube({
        { 0.01, 0.09, 0.074, face.brow * 0.8 }, { 0.034, 0.1, 0.069, face.brow },
        { 0.056, 0.098, 0.047, face.brow * 0.5 },
    }, 2)
    local nose = S.limb({ 0, 0.087, 0.072 }, {
        0, 0.055, 0.078 + 0.012 * face.nose,
    }, 0.006, 0.009 * face.nose)
        :add(S.ball(0.008 * face.nose):at(0.011 * face.nose, 0.051, 0.077), 0.004)
    local lips = S.limb({ 0, 0.028, 0.069 }, { 0.018, 0.025, 0.064 }, 0.011, 0.006)
    local mouth = S.limb({ 0, 0.029, 0.08 }, { 0.025, 0.023, 0.068 }, 0.0036, 0.003)
    return S.union({ skull, cheek, chin, neck }, 0.012):carve(socket, 0.006):add(eye)
        :add(S.union { brow, nose, lips }, 0.005):carve(mouth):mirror()
end

---Hair round the back and sides, to be worn under a hat.
---@param bottom number the height of its ends
function faces.bob(bottom)
    return S.loft {
        { bottom, 0.066, 0.06, z = -0.014 }, { bottom + 0.025, 0.083, 0.076, z = -0.014 },
        { 0.125, 0.068, 0.076, z = -0.004 },
    }:hair { count = 18, depth = 0.005, size = 0.05 }:cut({ 0, 0.1, 0.028 }, { 0, -0.15, 1 }, 0.01)
end

return faces
