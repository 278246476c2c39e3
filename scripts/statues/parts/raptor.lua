-- A great eagle: its skeleton and body, upright, with the wings spread flat and their feathers hanging down.

local S = require "parts.shapes"
local tailor = require "parts.tailor"

local raptor = {}

raptor.hips = { 0, 0.37, 0 }

local shoulder, wrist, neck = { 0.11, 0.69, -0.07 }, { 0.36, 0.75, -0.07 }, { 0, 0.76, 0 }
local hip, hock, ankle = { 0.095, 0.38, 0.03 }, { 0.095, 0.2, -0.02 }, { 0.095, 0.045, 0.02 }

local function limbs(side, sign)
    local function at(point)
        return { point[1] * sign, point[2], point[3] }
    end
    return {
        { name = "wing" .. side, parent = "chest", at = at(shoulder) },
        { name = "pinion" .. side, parent = "wing" .. side, at = at(wrist) },
        { name = "tip" .. side, parent = "pinion" .. side, at = at(wrist) },
        { name = "thigh" .. side, parent = "hips", at = at(hip) },
        { name = "shank" .. side, parent = "thigh" .. side, at = at(hock) },
        {
            name = "foot" .. side, parent = "shank" .. side,
            at = at(ankle), handle = at { ankle[1], 0, 0.06 },
            pole = { 0, 0, -1 },
        },
    }
end

raptor.bones = S.join({
    { name = "hips", at = raptor.hips },
    { name = "tail", parent = "hips", at = { 0, 0.3, -0.05 } },
    { name = "chest", parent = "hips", at = { 0, 0.5, 0 } },
    { name = "neck", parent = "chest", at = neck },
    { name = "head", parent = "neck", at = { 0, 0.87, 0 } },
}, limbs(".L", 1), limbs(".R", -1))

---A marker on a foot, `ahead` of the middle of its sole.
---@param side "L"|"R"
function raptor.sole(side, ahead)
    return { "foot." .. side, { side == "L" and ankle[1] or -ankle[1], 0, 0.06 + ahead } }
end

raptor.beak = { "head", { 0, 0.91, 0.26 } }

---A short, pointed feather that hangs from the origin and faces +Z.
local function plume(length, width)
    local outline = S.symmetric { { 0, -1 }, { 0.3, -0.78 }, { 0.5, -0.42 }, { 0.42, 0 }, { 0, 0 } }
    for i, point in ipairs(outline) do
        outline[i] = { point[1] * width, point[2] * length }
    end
    return S.extrude(outline, 0.028, width * 0.48, 0.01)
end

---A flight feather, likewise, with a gilt end.
local function quill(length, width)
    local outline = {
        { -0.3, 0 }, { -0.5, -0.45 }, { -0.46, -0.8 }, { -0.2, -0.95 }, { 0.15, -1 }, { 0.42, -0.88 },
        { 0.5, -0.5 }, { 0.3, 0 },
    }
    for i, point in ipairs(outline) do
        outline[i] = { point[1] * width, point[2] * length }
    end
    local gilding = S.box(0.2, 0.2, 0.2):turn(0, 0, 45):at(0, -length - 0.075, 0):metal()
    return S.extrude(outline, 0.024, width * 0.48, 0.01):emboss(gilding, 0.002):turn(0, 13)
end

---Staggered rings of feathers, like tiles.
local function plumage(sections, rows)
    local list = { S.loft(sections) }
    for i, row in ipairs(rows) do
        local y, count, length, width = table.unpack(row)
        local feather = plume(length, width):at(0, length / 2, 0):turn(-11):at(0, 0, 0.002)
        list[#list + 1] = tailor.sew(sections, feather, 0, y):ring(count):turn(0, i % 2 * 180 / count)
    end
    return S.union(list)
end

function raptor.body()
    local trunk = plumage({
        { 0.22, 0.045, 0.045 }, { 0.31, 0.105, 0.105 }, { 0.45, 0.15, 0.15 }, { 0.6, 0.168, 0.168 },
        { 0.7, 0.145, 0.145 }, { 0.8, 0.085, 0.085 },
    }, {
        { 0.67, 12, 0.13, 0.085 }, { 0.59, 12, 0.14, 0.092 }, { 0.505, 12, 0.14, 0.088 },
        { 0.42, 12, 0.14, 0.078 }, { 0.33, 9, 0.14, 0.078 },
    })
    return trunk:scale(1.06, 1, 0.96):skin { { "hips", { 0, 0.32, 0 } }, { "chest", { 0, 0.62, 0 } } }
end

---The gilt ruff of the neck.
function raptor.hackles()
    return plumage({
        { 0.7, 0.15, 0.15 }, { 0.78, 0.112, 0.112 }, { 0.86, 0.088, 0.088 }, { 0.92, 0.07, 0.07 },
    }, {
        { 0.735, 13, 0.13, 0.066 }, { 0.8, 13, 0.12, 0.054 },
    }):scale(1.05, 1, 0.98):metal()
        :skin { { "chest", { 0, 0.68, 0 } }, { "neck", { 0, 0.8, 0 } }, { "head", { 0, 0.92, 0 } } }
end

function raptor.head()
    local skull = S.ball(0.078, 0.07, 0.108):at(0, 0.075, 0.02)
        :add(S.limb({ 0, 0.05, 0 }, { 0, 0.01, 0 }, 0.074, 0.08), 0.02)
    local brow = S.tube({
        { 0.026, 0.098, 0.122, 0.01 }, { 0.056, 0.116, 0.078, 0.016 }, { 0.066, 0.128, 0.015, 0.011 },
    }, 2)
    local socket = S.ball(0.018, 0.02, 0.03):at(0.072, 0.09, 0.072)
    local eye = S.ball(0.017):at(0.054, 0.092, 0.074):carve(S.ball(0.008):at(0.07, 0.092, 0.082)):metal()
    local hook = S.tube({
        { 0, 0.082, 0.1, 0.042 }, { 0, 0.082, 0.16, 0.036 },
        { 0, 0.064, 0.204, 0.024 }, { 0, 0.03, 0.22, 0.012 },
        { 0, 0.002, 0.212, 0.003 },
    }, 3):scale(0.82, 1, 1):carve(S.ball(0.008, 0.006, 0.011):at(0.031, 0.094, 0.146))
    local jaw = S.limb({ 0, 0.036, 0.09 }, { 0, 0.018, 0.178 }, 0.03, 0.008)
    local gape = S.limb({ 0.03, 0.054, 0.135 }, { 0.06, 0.05, 0.065 }, 0.007, 0.006)
    local crest = {}
    for i, root in ipairs { { 0, 0.13, 0, 88 }, { 0.04, 0.11, -0.01, 70 }, { 0, 0.1, -0.05, 64 } } do
        crest[i] = plume(0.13, 0.06):turn(root[4] - 14, -root[1] * 400):at(root[1], root[2], root[3])
    end
    local ruff = plume(0.11, 0.058):turn(-16):at(0, 0.055, 0.068):ring(10):scale(0.95, 1, 1.05)
    return S.union {
        skull:carve(socket, 0.006):add(brow, 0.008), eye,
        S.union { hook, jaw, gape }:metal(), S.union(crest), ruff,
    }:mirror():scale(1.2, 1.34, 1.2):at(0, 0.86, 0):bone("head")
end

---Small feathers over the roots of the large ones, on both faces of a wing.
local function coverts(length, angle, x, y, depth)
    local feather = plume(length, 0.066)
    return feather:turn(-4):at(0, 0, depth):add(feather:turn(4):at(0, 0, -depth)):turn(0, 0, angle)
        :at(x, y, 0)
end

---The left one, from the shoulder to the wrist.
function raptor.wing()
    local edge = S.tube { { 0, 0, 0, 0.055 }, { 0.12, 0.012, 0, 0.04 }, { 0.25, 0.06, 0, 0.036 } }
    local list = { edge:scale(1, 1, 0.9) }
    for i = 0, 5 do
        local x, y, angle = 0.01 + i * 0.047, i * 0.008 - 0.01, i * 4 - 12
        list[#list + 1] = quill(0.24 + i * 0.01, 0.072):turn(0, 0, angle):at(x, y, 0)
        list[#list + 1] = coverts(0.16, angle, x + 0.01, y, 0.008)
        list[#list + 1] = coverts(0.095, angle, x - 0.012, y + 0.004, 0.02)
    end
    return S.union(list):at(shoulder):bone("wing.L")
end

---The left wing beyond the wrist: its inner fan, and its outer one, whose feathers part like fingers.
function raptor.pinion()
    local fans = { { S.ball(0.036, 0.036, 0.033) }, {
        S.limb({ 0, 0, 0 }, { 0.15, 0.035, 0 }, 0.034, 0.014),
    } }
    for i, length in ipairs { 0.3, 0.31, 0.33, 0.355, 0.38, 0.4, 0.4, 0.35 } do
        local fan, angle, x, y = fans[i <= 4 and 1 or 2], 6 + i * 12, i * 0.013, i * 0.004 - 0.015
        fan[#fan + 1] = quill(length, i <= 4 and 0.08 or 0.068):turn(0, 0, angle):at(x, y, 0)
        fan[#fan + 1] = coverts(0.17, angle - 3, x, y, 0.008)
        if i % 2 == 1 then
            fan[#fan + 1] = coverts(0.1, angle, x - 0.01, y, 0.019)
        end
    end
    return S.union(fans[1]):at(wrist):bone("pinion.L"), S.union(fans[2]):at(wrist):bone("tip.L")
end

function raptor.tail()
    local list = {}
    for i = 0, 3 do
        list[i + 1] = quill(0.35 - i * 0.012, 0.075):turn(0, 0, i * 9.5):at(i * 0.012, 0, i * 0.005)
    end
    list[5] = coverts(0.18, 6, 0.026, 0, 0.012)
    return S.union(list):mirror():at(0, 0.33, -0.05):bone("tail")
end

---The left leg: feathered to the hock, and scaled below.
function raptor.leg()
    local breeches = plumage({ { -0.19, 0.036, 0.036 }, { -0.08, 0.064, 0.064 }, { 0.04, 0.07, 0.07 } }, {
        { -0.07, 7, 0.11, 0.062 }, { -0.15, 7, 0.12, 0.05 },
    }):turn(15):at(hip):bone("thigh.L")
    local shank = S.limb({ 0, 0, 0 }, { 0, -0.16, 0 }, 0.03, 0.025):lames { size = 0.026, depth = 0.004 }
    local function toe(yaw, length)
        local flesh = S.tube({
            { 0, 0.042, 0, 0.024 }, { 0, 0.026, length * 0.5, 0.018 }, { 0, 0.03, length, 0.021 },
        }, 2)
        local claw = S.tube({
            { 0, 0.034, length, 0.016 }, { 0, 0.034, length + 0.038, 0.011 },
            { 0, 0.002, length + 0.062, 0.003 },
        }, 3)
        return flesh:metal():add(claw):turn(0, yaw)
    end
    local foot = S.union { toe(0, 0.105), toe(42, 0.085), toe(-36, 0.08), toe(180, 0.05) }
    return breeches, shank:turn(-14.5):at(hock):metal():bone("shank.L"),
        foot:at(ankle[1], 0, ankle[3]):bone("foot.L")
end

---A spur of split rock, level on top.
---@param top number
function raptor.crag(top)
    local blocks = {}
    for i, block in ipairs {
        { 0.36, 0.7, 0.27, 6, 8, 4, 0, 0.2, 0.07 }, { 0.2, 0.44, 0.22, 10, 35, 16, 0.17, 0.12, 0.06 },
        { 0.2, 0.36, 0.2, -8, -25, -20, -0.19, 0.11, 0.02 }, { 0.25, 0.3, 0.2, 22, 50, 6, 0.03, 0.08, -0.13 },
        { 0.17, 0.26, 0.15, -20, 20, 10, -0.06, 0.08, 0.24 },
        { 0.11, 0.12, 0.1, 20, 60, 25, 0.19, 0.09, 0.24 },
        { 0.12, 0.13, 0.1, 30, 10, 35, -0.2, 0.08, -0.19 },
    } do
        local stone = S.box(block[1], block[2], block[3])
        blocks[i] = stone:clip(stone:scale(1.12):turn(14, 42, 18))
            :turn(block[4], block[5], block[6]):at(block[7], block[8], block[9])
    end
    return S.union(blocks):turn(0, 0, 18):lames { size = 0.11, depth = 0.007 }:turn(0, 0, -18)
        :rough { size = 0.07, depth = 0.014 }:clip(S.band(0.06, top)):bone("plinth")
end

return raptor
