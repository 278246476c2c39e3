-- A round tower of masonry, in the pieces that it comes apart into. Each is given where it stands.

local S = require "parts.shapes"

local tower = {}

local course = 0.08

local function laid(outline, count)
    return S.lathe(outline):masonry { count = count, size = course, depth = 0.012, gap = 0.011 }
end

---A pointed arch that stands on the origin, as a long prism along Z.
local function lancet(width, height, depth)
    local half = width / 2
    local head = S.curve({
        { half, height - width * 0.8 }, { half * 0.7, height - width * 0.34 }, { 0, height },
    }, 3)
    return S.extrude(S.symmetric(S.join({ { 0, 0 }, { half, 0 } }, head)), depth)
end

---Cuts a cross-shaped arrow slit, with its dressed frame, into a wall at each of the given bearings.
local function pierced(wall, y, radius, bearings)
    local frames, slits = {}, {}
    for i, bearing in ipairs(bearings) do
        local slit = S.box(0.024, 0.15, 0.12):add(S.box(0.07, 0.02, 0.12):at(0, 0.015, 0))
        frames[i] = lancet(0.105, 0.215, 0.05):at(0, y - 0.1, radius - 0.017):turn(0, bearing, 0)
        slits[i] = slit:at(0, y, radius):turn(0, bearing, 0)
    end
    return wall:add(S.union(frames)):carve(S.union(slits))
end

---A split that runs down the shaft from a chipped stone.
local function crack(y, bearing)
    local split = S.extrude({
        { -0.03, 0.02 }, { 0.025, 0.012 }, { 0.008, -0.025 }, { 0.03, -0.06 }, { 0.012, -0.095 },
        { 0.02, -0.14 }, { 0, -0.095 }, { 0.015, -0.06 }, { -0.008, -0.028 },
    }, 0.05)
    return split:at(0, y, 0.275):turn(0, bearing, 0)
end

local function footing()
    return laid({ { 0.19, 0.08 }, { 0.36, 0.08 }, { 0.315, 0.22 }, { 0.285, 0.4 }, { 0.19, 0.4 } }, 12)
end

local doorway = S.box(0.23, 1, 1)

---The left side of the battered foot, with a buttress.
function tower.flank()
    local buttress = S.extrude({
        { 0.25, 0.08 }, { 0.392, 0.08 }, { 0.392, 0.17 }, { 0.362, 0.205 }, { 0.362, 0.28 }, { 0.29, 0.37 },
        { 0.25, 0.37 },
    }, 0.095, 0.007)
    local joints = S.box(0.2, 0.01, 0.2):at(0.35, 0.16, 0):row(3, { 0, course, 0 })
    return footing():cut({ 0.113, 0, 0 }, { -1, 0, 0 }):add(buttress:emboss(joints, -0.009))
end

---The front of the foot: a gate with a portcullis, under an arch of wedged stones.
function tower.gate()
    local joints = { S.box(0.4, 0.009, 0.03):at(0, 0.16, 0), S.box(0.4, 0.009, 0.03):at(0, 0.235, 0) }
    for _, angle in ipairs { -55, -20, 20, 55 } do
        joints[#joints + 1] = S.box(0.009, 0.2, 0.03):at(0, 0.1, 0):turn(0, 0, angle):at(0, 0.235, 0)
    end
    local porch = lancet(0.245, 0.335, 0.13):at(0, 0.08, 0.285):carve(S.union(joints):at(0, 0, 0.35))
    local bars = S.box(0.013, 0.25, 0.016):at(-0.042, 0.205, 0.305):row(3, { 0.042, 0, 0 })
        :add(S.box(0.16, 0.013, 0.022):at(0, 0.135, 0.305):row(3, { 0, 0.055, 0 }))
    return footing():clip(doorway):cut({ 0, 0, 0 }, { 0, 0, -1 }):add(porch)
        :carve(lancet(0.15, 0.26, 0.2):at(0, 0.07, 0.38)):add(bars:metal())
end

---The back of the foot.
function tower.rear()
    return footing():clip(doorway):cut({ 0, 0, 0 }, { 0, 0, 1 })
end

---Two courses above the foot, bound with a riveted hoop.
function tower.girdle()
    local hoop = S.lathe { { 0.2, 0.4 }, { 0.298, 0.4 }, { 0.298, 0.445 }, { 0.2, 0.452 } }
    local rivets = S.ball(0.014):at(0, 0.423, 0.297):ring(12)
    return laid({ { 0, 0.398 }, { 0.282, 0.398 }, { 0.272, 0.562 }, { 0, 0.562 } }, 12)
        :add(hoop:add(rivets):metal())
end

---The upper shaft, with its slits, and a shield hung before and behind.
function tower.shaft()
    local wall = laid({
        { 0, 0.52 }, { 0.18, 0.52 }, { 0.272, 0.558 }, { 0.268, 0.9 }, { 0.2, 0.96 }, { 0, 0.98 },
    }, 12)
    local edge = S.curve({ { 0, -0.125 }, { 0.065, -0.06 }, { 0.088, 0.09 } }, 3)
    local outline = S.symmetric(S.join(edge, { { 0, 0.1 } }))
    local device = S.extrude(S.symmetric {
        { 0, -0.06 }, { 0.034, -0.06 }, { 0.024, 0.01 }, { 0.046, 0.02 }, { 0.046, 0.06 }, { 0.026, 0.06 },
        { 0.026, 0.04 }, { 0.01, 0.04 }, { 0.01, 0.06 }, { 0, 0.06 },
    }, 0.2)
    local rim = S.box(1, 1, 1):carve(S.extrude(outline, 2):scale(0.84))
    local shield = S.extrude(outline, 0.05):emboss(rim:add(device):metal(), 0.007):at(0, 0.72, 0.262)
    local worn = wall:carve(S.union {
        crack(0.86, 84), crack(0.88, -100), crack(0.66, 158), crack(0.68, -24),
    })
    return pierced(worn, 0.72, 0.27, { 52, -52, 128, -128 }):add(shield:ring(2))
end

local merlonCount = 8

---One merlon with its coping, at a bearing from the front.
function tower.merlon(bearing)
    local wedge = S.extrude({ { 0, 0 }, { 0.108, 0.45 }, { -0.108, 0.45 } }, 3):turn(90)
    local block = S.lathe { { 0.275, 1.115 }, { 0.358, 1.115 }, { 0.358, 1.225 }, { 0.275, 1.225 } }
    local coping = S.lathe {
        { 0.266, 1.22 }, { 0.368, 1.22 }, { 0.368, 1.24 }, { 0.335, 1.262 }, { 0.266, 1.245 },
    }
    return block:clip(wedge, 0.006):carve(S.box(0.018, 0.06, 0.06):at(0, 1.17, 0.36))
        :add(coping:clip(wedge:grow(0.007), 0.006):metal()):turn(0, bearing, 0)
end

---The bearing of the left half's merlons, counted from the front.
function tower.bearing(number)
    return (number - 0.5) * 360 / merlonCount
end

---The left half of the top: corbels, parapet, flagged roof, and all its merlons but `missing`.
---@param missing? integer
function tower.battlement(missing)
    local corbel = S.extrude({
        { 0.24, 0.87 }, { 0.288, 0.885 }, { 0.294, 0.92 }, { 0.32, 0.93 }, { 0.326, 0.965 }, { 0.352, 0.975 },
        { 0.352, 1.04 }, { 0.24, 1.04 },
    }, 0.056, 0.005):turn(0, -90, 0)
    local drum = S.lathe { { 0, 0.9 }, { 0.262, 0.88 }, { 0.262, 1.06 }, { 0.262, 1.085 }, { 0, 1.085 } }
    local flags = S.box(0.01, 0.02, 0.4):at(0, 1.085, 0.2):ring(8):add(S.torus(0.195, 0.007):at(0, 1.085, 0))
    local parapet = laid({ { 0.255, 1.005 }, { 0.362, 1.005 }, { 0.362, 1.125 }, { 0.275, 1.125 } }, 16)
    local arches = lancet(0.075, 0.06, 0.2):at(0, 0.985, 0.39):ring(16)
    local stones = { drum:carve(flags), corbel:ring(16):turn(0, 11.25, 0), parapet:carve(arches) }
    for number = 1, merlonCount / 2 do
        stones[#stones + 1] = number ~= missing and tower.merlon(tower.bearing(number)) or nil
    end
    return S.union(stones):cut({ -0.001, 0, 0 }, { -1, 0, 0 })
end

return tower
