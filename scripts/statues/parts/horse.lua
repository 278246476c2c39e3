-- A heavy horse with an arched neck: its skeleton and its bare body, standing square.

local S = require "parts.shapes"

local horse = {}

---The body pitches about the hips, which is how a horse rears.
horse.hips = { 0, 0.58, -0.21 }

local poll = { 0, 1.1, 0.405 }

local function legs(side, sign)
    local fore, hind = sign * 0.092, sign * 0.105
    return {
        { name = "foreleg" .. side, parent = "barrel", at = { fore, 0.53, 0.2 } },
        { name = "knee" .. side, parent = "foreleg" .. side, at = { fore, 0.285, 0.205 } },
        {
            name = "fore" .. side, parent = "knee" .. side, at = { fore, 0.1, 0.2 },
            handle = { fore, 0, 0.27 }, pole = { 0, 0.3, 1 }, hinge = { 0, 0, 1 },
        },
        { name = "haunch" .. side, parent = "barrel", at = { hind, 0.58, -0.21 } },
        { name = "hock" .. side, parent = "haunch" .. side, at = { hind, 0.29, -0.31 } },
        {
            name = "hind" .. side, parent = "hock" .. side, at = { hind, 0.1, -0.26 },
            handle = { hind, 0, -0.19 }, pole = { 0, 0.3, -1 }, hinge = { 0, 0, -1 },
        },
    }
end

horse.bones = S.join({
    { name = "barrel", at = horse.hips },
    { name = "neck", parent = "barrel", at = { 0, 0.7, 0.19 } },
    { name = "crest", parent = "neck", at = { 0, 0.93, 0.25 } },
    { name = "skull", parent = "crest", at = { 0, 1.06, 0.39 } },
    { name = "croup", parent = "barrel", at = horse.hips },
    { name = "tail", parent = "barrel", at = { 0, 0.68, -0.34 } },
    { name = "switch", parent = "tail", at = { 0, 0.52, -0.41 } },
}, legs(".L", 1), legs(".R", -1))

---@param name string
function horse.bone(name)
    for _, bone in ipairs(horse.bones) do
        if bone.name == name then
            return bone
        end
    end
    error("a horse has no bone '" .. name .. "'")
end

---A marker under the toe of a hoof.
---@param name string such as "fore.L"
function horse.toe(name)
    return { name, horse.bone(name).handle }
end

---Sets on the neck a shape that hangs down from the poll, with the face towards +Z.
---@param shape Shape
function horse.onHead(shape)
    return shape:scale(1.2):turn(-40):at(poll):bone("skull")
end

---The head without its ears, for `onHead`.
function horse.head()
    local skull = S.loft {
        { -0.372, 0.022, 0.018, z = 0.016 },
        { -0.352, 0.044, 0.04, z = 0.018, square = 0.3 },
        { -0.31, 0.049, 0.048, z = 0.02, square = 0.3 },
        { -0.25, 0.043, 0.054, z = 0.016, square = 0.3 },
        { -0.17, 0.054, 0.07, z = 0.006, square = 0.3 },
        { -0.09, 0.072, 0.084, z = -0.004, square = 0.4 },
        { -0.03, 0.067, 0.076, z = -0.01, square = 0.2 },
        { 0.025, 0.035, 0.04, z = -0.016 },
    }
    local jaw = S.loft {
        { -0.362, 0.018, 0.01, z = -0.042 },
        { -0.335, 0.037, 0.026, z = -0.046, square = 0.3 },
        { -0.27, 0.034, 0.03, z = -0.038, square = 0.3 },
        { -0.19, 0.04, 0.046, z = -0.048 },
        { -0.1, 0.045, 0.05, z = -0.07 },
    }
    local cheek = S.ball(0.032, 0.078, 0.072):turn(14):at(0.046, -0.112, -0.058)
    local brow = S.limb({ 0.057, -0.058, 0.03 }, { 0.06, -0.124, 0.048 }, 0.021, 0.011)
    local flare = S.ball(0.021, 0.032, 0.025):at(0.034, -0.326, 0.04)
    local nostril = S.ball(0.014, 0.021, 0.013):turn(-20):at(0.047, -0.336, 0.046)
    local mouth = S.extrude({ { 0.016, -0.262 }, { 0.012, -0.38 }, { 0.036, -0.38 } }, 0.2):turn(0, 90, 0)
    local socket = S.ball(0.017, 0.028, 0.019):at(0.078, -0.102, 0.026)
    return S.union({ skull, jaw, brow, flare }, 0.014):add(cheek, 0.005)
        :carve(S.union { nostril, mouth, socket }, 0.005)
        :add(S.ball(0.014, 0.021, 0.013):at(0.061, -0.102, 0.028))
        :mirror()
end

---For `onHead`.
function horse.ears()
    local leaf = S.loft {
        { -0.02, 0.02, 0.02 }, { 0.04, 0.028, 0.023 }, { 0.08, 0.019, 0.016 }, { 0.125, 0.004, 0.004 },
    }
    return leaf:carve(S.ball(0.015, 0.045, 0.02):at(0, 0.052, 0.018), 0.004)
        :scale(0.95):turn(0, 35, 0):turn(32, 0, -14):at(0.044, -0.008, 0.02):mirror()
end

---The neck before it is arched: up the Y axis, with the throat towards +Z.
function horse.neck()
    return S.loft {
        { -0.06, 0.11, 0.14 },
        { 0.06, 0.122, 0.165, square = -0.1 },
        { 0.2, 0.1, 0.138, square = -0.15 },
        { 0.36, 0.078, 0.106, square = -0.15 },
        { 0.5, 0.066, 0.086 },
        { 0.57, 0.055, 0.07 },
    }
end

---Arches a shape made round `neck`, and ties it to the bones there.
---@param shape Shape
function horse.onNeck(shape)
    return shape:bend(0.46):turn(-3):at(0, 0.63, 0.175):skin {
        { "barrel", { 0, 0.62, 0.16 } }, { "neck", { 0, 0.82, 0.21 } },
        { "crest", { 0, 1.02, 0.29 } }, { "skull", { 0, 1.08, 0.48 } },
    }
end

---For `onNeck`: locks that stand up from the crest and sweep back, like flames.
function horse.mane()
    local locks = {}
    for i = 0, 8 do
        local y, root = 0.575 - i * 0.047, -0.06 - i * 0.008
        local rise = 0.125 - 0.0026 * (i - 2.5) ^ 2
        for side = -1, 1 do
            local x, drop, tall = side * 0.026, math.abs(side) * 0.023, rise * (1 - 0.3 * math.abs(side))
            locks[#locks + 1] = S.tube({
                { x * 0.6, y - drop, root, 0.025 },
                { x, y - drop - 0.004, root - tall * 0.6, 0.021 },
                { x * 1.5, y - drop - 0.045, root - tall * 1.12, 0.005 },
            }, 2)
        end
    end
    return S.union(locks)
end

function horse.trunk()
    local ribs = S.tube({
        { 0, 0.585, -0.2, 0.152 }, { 0, 0.565, -0.02, 0.148 }, { 0, 0.58, 0.16, 0.155 },
    }, 2)
    local breast = S.ball(0.07, 0.1, 0.075):at(0.055, 0.53, 0.245):mirror()
    return ribs:scale(0.92, 1, 1):add(breast, 0.02):bone("barrel")
end

---A tufted fetlock, a sloping pastern and a shod hoof, on the floor at the origin.
local function hoof()
    local horn = S.loft { { 0, 0.046, 0.054, z = 0.02 }, { 0.07, 0.034, 0.036, z = 0.006 } }
        :cut({ 0, 0.052, 0.006 }, { 0, 1, -0.3 })
    local coronet = S.torus(0.032, 0.009):scale(1, 1, 1.12):turn(-16):at(0, 0.053, 0.007)
    local pastern = S.limb({ 0, 0.05, 0.006 }, { 0, 0.105, -0.006 }, 0.031, 0.026)
        :add(S.ball(0.034, 0.032, 0.037):at(0, 0.112, -0.008), 0.008)
    local tuft = S.tube({
        { 0.012, 0.125, -0.024, 0.016 }, { 0.016, 0.09, -0.044, 0.015 }, { 0.012, 0.05, -0.06, 0.004 },
    }, 2):mirror()
    return horn:emboss(S.band(-0.01, 0.016):metal(), 0.003):add(S.union({ pastern, coronet, tuft }, 0.004))
end

---The left one.
function horse.foreleg()
    local arm = S.loft {
        { 0.28, 0.031, 0.034, z = 0.004 }, { 0.34, 0.034, 0.041, z = 0.003 },
        { 0.44, 0.052, 0.068, z = 0.004 }, { 0.53, 0.055, 0.075 }, { 0.6, 0.025, 0.04 },
    }
    local knee = S.box(0.074, 0.078, 0.074, 0.028):at(0, 0.285, 0.009)
    local cannon = S.limb({ 0, 0.28, 0.006 }, { 0, 0.11, 0.002 }, 0.029, 0.027)
        :add(S.limb({ 0, 0.27, -0.02 }, { 0, 0.11, -0.022 }, 0.014), 0.004)
    return S.union({
        arm:bone("foreleg.L"), knee:add(cannon, 0.015):bone("knee.L"), hoof():bone("fore.L"),
    }, 0.012):scale(1.14, 1, 1.14):at(0.092, 0, 0.2)
end

---The left one.
function horse.hindleg()
    local thigh = S.loft {
        { 0.28, 0.03, 0.044, z = -0.31 }, { 0.345, 0.038, 0.06, z = -0.283 },
        { 0.42, 0.054, 0.092, z = -0.238 }, { 0.5, 0.064, 0.115, z = -0.21 },
        { 0.58, 0.055, 0.1, z = -0.21 }, { 0.64, 0.02, 0.05, z = -0.21 },
    }
    local hock = S.ball(0.039, 0.048, 0.045):at(0, 0.285, -0.308)
        :add(S.limb({ 0, 0.29, -0.32 }, { 0, 0.325, -0.352 }, 0.026, 0.018), 0.012)
    local cannon = S.limb({ 0, 0.28, -0.306 }, { 0, 0.11, -0.26 }, 0.034, 0.03)
        :add(S.limb({ 0, 0.28, -0.335 }, { 0, 0.11, -0.285 }, 0.014), 0.004)
    return S.union({
        thigh:bone("haunch.L"), hock:add(cannon, 0.015):bone("hock.L"), hoof():at(0, 0, -0.26):bone("hind.L"),
    }, 0.012):grow(0.002):scale(1.12, 1, 1):at(0.105, 0, 0)
end

function horse.tail()
    local fall = S.loft {
        { 0.2, 0.006, 0.006, z = -0.02 }, { 0.28, 0.036, 0.03, z = 0.012 }, { 0.4, 0.06, 0.05, z = 0.012 },
        { 0.52, 0.054, 0.046 }, { 0.63, 0.036, 0.036 }, { 0.68, 0.02, 0.024, z = 0.012 },
    }
    local dock = S.tube { { 0, 0.67, -0.31, 0.032 }, { 0, 0.675, -0.365, 0.028 }, { 0, 0.63, -0.405, 0.032 } }
    local ring = S.torus(0.031, 0.011):turn(90):at(0, 0.677, -0.36):metal()
    return fall:hair { count = 9, depth = 0.008, size = 0.12, wander = 1 }:at(0, -0.01, -0.41):add(dock, 0.01)
        :add(ring)
        :skin {
            { "barrel", { 0, 0.69, -0.3 } }, { "tail", { 0, 0.62, -0.41 } }, { "switch", { 0, 0.36, -0.41 } },
        }
end

return horse
