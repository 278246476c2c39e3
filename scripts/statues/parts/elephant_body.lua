-- A war elephant under a howdah: its skeleton and its parts, standing square with its trunk hanging.

local S = require "parts.shapes"
local polearms = require "parts.polearms"

local elephant = {}

---The body pitches about the hips.
elephant.hips = { 0, 0.5, -0.22 }

-- Each joint of the trunk: y, z and its radius there.
local trunk = {
    { 0.7, 0.3, 0.082 }, { 0.57, 0.345, 0.062 }, { 0.45, 0.35, 0.05 }, { 0.34, 0.35, 0.041 },
    { 0.24, 0.35, 0.034 }, { 0.15, 0.35, 0.029 },
}
elephant.trunkBones = #trunk - 1

local function legs(side, sign)
    local bones = {}
    for _, leg in ipairs { { "fore", 0.075 }, { "hind", -0.235 } } do
        local name, x, z = leg[1], sign * 0.118, leg[2]
        bones = S.join(bones, {
            { name = name .. "leg" .. side, parent = "barrel", at = { x, 0.5, z } },
            { name = name .. "knee" .. side, parent = name .. "leg" .. side, at = { x, 0.26, z + 0.012 } },
            {
                name = name .. side, parent = name .. "knee" .. side, at = { x, 0.07, z },
                handle = { x, 0, z + 0.06 }, pole = { 0, 0.2, 1 }, hinge = { 0, 0, 1 },
            },
        })
    end
    return S.join(bones, { { name = "ear" .. side, parent = "head", at = { sign * 0.115, 0.74, 0.19 } } })
end

local function spine()
    local bones = {
        { name = "barrel", at = elephant.hips },
        { name = "howdah", parent = "barrel", at = { 0, 0.78, -0.11 } },
        { name = "tail", parent = "barrel", at = { 0, 0.62, -0.37 } },
        { name = "chest", parent = "barrel", at = { 0, 0.64, 0.1 } },
        { name = "head", parent = "chest", at = { 0, 0.68, 0.15 } },
    }
    for i = 1, elephant.trunkBones do
        local parent = i == 1 and "head" or "trunk" .. i - 1
        bones[#bones + 1] = { name = "trunk" .. i, parent = parent, at = { 0, trunk[i][1], trunk[i][2] } }
    end
    return bones
end

elephant.bones = S.join(spine(), legs(".L", 1), legs(".R", -1))
elephant.tusks = { "head", { 0, 0.545, 0.485 } }
elephant.trunkTip = { "trunk5", { 0, 0.17, 0.35 } }

---A marker under the toes of a foot.
---@param name "fore.L"|"fore.R"|"hind.L"|"hind.R"
function elephant.toe(name)
    return { name, { name:find("L$") and 0.118 or -0.118, 0, name:find("^fore") and 0.135 or -0.175 } }
end

local function head()
    local skull = S.union({
        S.ball(0.125, 0.15, 0.125):at(0, 0.71, 0.215), S.ball(0.075, 0.08, 0.08):at(0.045, 0.81, 0.235),
        S.limb({ 0.06, 0.67, 0.27 }, { 0.082, 0.575, 0.31 }, 0.05, 0.036),
        S.limb({ 0, 0.6, 0.2 }, { 0, 0.525, 0.275 }, 0.06, 0.018),
    }, 0.03)
    local lid = S.tube({
        { 0.09, 0.722, 0.305, 0.008 }, { 0.108, 0.738, 0.28, 0.012 }, { 0.121, 0.732, 0.25, 0.007 },
    }, 2)
    local plate = S.extrude(S.symmetric {
        { 0, 0.665 }, { 0.036, 0.72 }, { 0.04, 0.755 }, { 0.075, 0.79 }, { 0.06, 0.86 }, { 0, 0.91 },
    }, 0.3):at(0, 0, 0.38)
    local strap = S.box(1, 0.3, 0.028):at(0, 0.88, 0.225)
    local tusk = S.tube({
        { 0.082, 0.58, 0.305, 0.029 }, { 0.1, 0.505, 0.355, 0.028 }, { 0.11, 0.485, 0.425, 0.021 },
        { 0.092, 0.545, 0.485, 0.005 },
    }, 4)
    local sections, anchors = {}, { { "head", { 0, 0.76, 0.26 } } }
    for i = #trunk, 1, -1 do
        local y, z, radius = table.unpack(trunk[i])
        sections[#sections + 1] = { y, radius, radius, z = z }
        anchors[#anchors + 1] = trunk[i + 1] and { "trunk" .. i, { 0, y - 0.075, trunk[i + 1][2] } }
    end
    sections[#sections + 1] = { 0.79, 0.05, 0.04, z = 0.26 }
    local nose = S.loft(sections):lames { size = 0.034, depth = 0.005, from = 0.68, to = 0.6 }
        :emboss(S.band(0.185, 0.21):metal(), 0.006):carve(S.ball(0.016, 0.03, 0.016):at(0, 0.15, 0.35))
    local face = skull:carve(S.ball(0.016, 0.013, 0.02):at(0.113, 0.716, 0.278), 0.006):add(lid, 0.005)
        :add(S.ball(0.012):at(0.101, 0.716, 0.276):metal()):mirror():bone("head")
    return face:add(nose:skin(anchors), 0.025):emboss(plate:add(strap):metal(), 0.007):add(S.union {
        tusk:emboss(S.limb({ 0.097, 0.535, 0.34 }, { 0.098, 0.533, 0.342 }, 0.036):metal(), 0.005):mirror(),
        S.ball(0.022, 0.028, 0.016):turn(-20):at(0, 0.8, 0.325),
    }:bone("head"))
end

local function ear()
    local outline = S.curve({
        { -0.02, 0.07 }, { 0.06, 0.125 }, { 0.16, 0.11 }, { 0.205, 0.02 }, { 0.175, -0.075 }, { 0.13, -0.12 },
        { 0.085, -0.2 }, { 0.03, -0.14 }, { -0.02, -0.06 },
    }, 3)
    local hollow = S.extrude(outline, 0.1):grow(-0.022):at(0, -0.004, 0.07)
    local flap = S.extrude(outline, 0.032, 0.01, 0.016):emboss(hollow, -0.011, 0.008)
    return flap:turn(0, 0, 90):bend(-0.45):turn(0, 0, -90):rough { depth = 0.005, size = 0.07 }
        :turn(0, 22, 0):at(0.11, 0.74, 0.195):bone("ear.L")
end

local function body()
    local ribs = S.union({
        S.ball(0.195, 0.225, 0.25):at(0, 0.545, -0.08), S.ball(0.18, 0.2, 0.15):at(0, 0.545, -0.225),
        S.ball(0.175, 0.2, 0.15):at(0, 0.57, 0.05),
    }, 0.03)
    local fall = S.loft { { 0.33, 0.218, 0.6, z = -0.1 }, { 0.55, 0.21, 0.4, z = -0.1 } }
    local cloth = ribs:grow(0.016):add(fall, 0.01)
    local outline = S.box(1, 0.7, 0.29, 0.04):at(0, 0.73, -0.105)
    local lozenge = S.box(1, 0.1, 0.1):carve(S.box(2, 0.045, 0.045)):turn(45):at(0, 0.53, -0.105)
    local border = S.box(2, 2, 2):carve(outline:grow(-0.026)):add(lozenge):metal()
    local straps = S.box(1, 0.032, 0.3):turn(-16):at(0, 0.56, -0.33)
        :add(S.box(1, 0.04, 0.3):turn(28):at(0, 0.5, 0.14))
    local tassels = polearms.tassel(0.075, 0.022):at(0.207, 0.385, -0.21):row(4, { 0, 0, 0.07 })
    local bell = S.lathe { { 0, -0.07 }, { 0.042, -0.07 }, { 0.028, -0.04 }, { 0.022, -0.01 }, { 0, 0 } }
    return S.union {
        ribs:emboss(straps:metal(), 0.008), cloth:emboss(border, 0.005):clip(outline), tassels:mirror(),
        bell:at(0, 0.47, 0.19):metal(),
    }:bone("barrel")
end

local function leg(name, z)
    local column = S.loft {
        { 0.05, 0.07, 0.073 }, { 0.14, 0.062, 0.065 }, { 0.26, 0.07, 0.074, z = 0.008 },
        { 0.36, 0.074, 0.086 },
        { 0.5, 0.076, 0.105 }, { 0.6, 0.035, 0.06, x = -0.015 },
    }
    local creases = S.torus(0.076, 0.006):turn(8):at(0, 0.23, 0.004):row(3, { 0, 0.03, 0.001 })
    local foot = S.loft {
        { 0, 0.082, 0.088, z = 0.004 }, { 0.035, 0.08, 0.085, z = 0.004 }, { 0.09, 0.064, 0.067 },
    }
    local nails = S.ball(0.022, 0.03, 0.014):at(0, 0.016, 0.084):ring(10)
        :clip(S.box(1, 0.1, 0.1):at(0, 0.05, 0.09))
    local anklet = S.torus(0.066, 0.014):at(0, 0.115, 0):metal()
    return S.union { column:carve(creases, 0.004):add(foot, 0.01), nails, anklet }:at(0.118, 0, z):skin {
        { name .. "leg.L", { 0.118, 0.36, z } }, { name .. "knee.L", { 0.118, 0.17, z } },
        { name .. ".L", { 0.118, 0.02, z } },
    }
end

local function tail()
    local rope = S.tube({
        { 0, 0.64, -0.345, 0.026 }, { 0, 0.56, -0.385, 0.017 }, { 0, 0.4, -0.37, 0.012 },
    }, 3)
    return rope:add(polearms.tassel(0.1, 0.026):at(0, 0.41, -0.37)):bone("tail")
end

-- Four sides, from the profile of one, whose x is the distance from the middle.
local function square(profile)
    return S.extrude(profile, 0.6):turn(0, -90, 0):ring(4)
end

-- A railed pavilion, under a tiled roof that turns up at the corners.
local function howdah()
    local floor = square { { -0.1, -0.06 }, { 0.11, -0.06 }, { 0.145, 0 }, { 0.145, 0.02 }, { -0.1, 0.02 } }
    local panes = S.box(0.04, 0.052, 0.1):at(-0.066, 0.066, 0.13):row(3, { 0.066, 0, 0 }):ring(4)
    local rail = square { { 0.114, 0.01 }, { 0.132, 0.01 }, { 0.132, 0.11 }, { 0.114, 0.11 } }:carve(panes)
    local coping = square { { 0.108, 0.106 }, { 0.14, 0.106 }, { 0.14, 0.124 }, { 0.108, 0.124 } }
    local posts = S.cylinder(0.015, 0, 0.31):at(0, 0, 0.17):ring(4):turn(0, 45, 0)
    local roof = square(S.join(
        { { -0.1, 0.3 }, { 0.14, 0.29 }, { 0.182, 0.285 } },
        S.curve({ { 0.186, 0.302 }, { 0.115, 0.335 }, { 0.055, 0.39 }, { 0.014, 0.455 } }, 2),
        { { -0.1, 0.455 } }
    ))
    local tiles = S.box(0.016, 0.3, 0.4):at(-0.144, 0.45, 0.2):row(9, { 0.036, 0, 0 }):ring(4)
    local ridges = S.tube({
        { 0, 0.452, 0.02, 0.012 }, { 0, 0.385, 0.085, 0.012 }, { 0, 0.335, 0.17, 0.013 },
        { 0, 0.315, 0.25, 0.015 },
        { 0, 0.365, 0.295, 0.005 },
    }, 2):ring(4):turn(0, 45, 0)
    local finial = S.lathe { { 0, 0.44 }, { 0.034, 0.445 }, { 0.014, 0.47 }, { 0.028, 0.495 }, { 0, 0.545 } }
    return S.union {
        floor, rail, posts, roof:emboss(tiles, 0.007), S.union { coping, ridges, finial }:metal(),
    }:at(0, 0.8, -0.115):bone("howdah")
end

elephant.parts = {
    { head(), cell = 0.004, detail = 1.3 },
    { ear():mirror(), cell = 0.005 },
    { body(), cell = 0.0055 },
    { leg("fore", 0.075):mirror(), cell = 0.005, detail = 0.9 },
    { leg("hind", -0.235):mirror(), cell = 0.005, detail = 0.9 },
    { tail(), cell = 0.005, detail = 0.8, whole = true },
    { howdah(), cell = 0.004 },
}

return elephant
