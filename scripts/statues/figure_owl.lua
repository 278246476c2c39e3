-- An eared owl with a sealed letter in its claws.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"
local tailor = require "parts.tailor"
local wings = require "parts.wings"

local pose, wave = motion.pose, motion.wave

local wingBones, wingParts = wings.new {
    shoulder = { 0.06, 0.27, -0.02 }, size = 0.47, blunt = 1, chord = 0.42,
    gilding = S.box(0.3, 0.04, 0.3):at(0, 0.07, 0),
}

local bones = S.join({
    { name = "body", at = { 0, 0.2, 0 } },
    { name = "head", parent = "body", at = { 0, 0.34, 0 } },
    { name = "tail", parent = "body", at = { 0, 0.12, -0.05 } },
    { name = "legs", parent = "body", at = { 0, 0.1, 0.02 } },
    { name = "letter", parent = "legs", at = { 0, 0.012, 0.06 } },
    { name = "folded", parent = "body", at = { 0, 0.22, 0 } },
}, wingBones)

local function body()
    local sections = {
        { 0.06, 0.04, 0.04 }, { 0.11, 0.082, 0.082 }, { 0.2, 0.105, 0.105 }, { 0.28, 0.098, 0.098 },
        { 0.33, 0.075, 0.075 }, { 0.36, 0.03, 0.03 },
    }
    local list = { S.loft(sections) }
    local feather = wings.feather(0.06, 0.046, 0.014, 0.6):at(0, 0.03, 0):turn(-10)
    for row = 0, 4 do
        list[row + 2] = tailor.sew(sections, feather, 0, 0.28 - row * 0.04):ring(13):turn(0, row * 180 / 13)
    end
    return S.union(list):bone("body")
end

local function head()
    local function onFace(shape)
        return shape:turn(0, 17):at(0.046, 0.002, 0.078)
    end
    local disc = S.lathe {
        { 0, -0.03 }, { 0.05, -0.03 }, { 0.058, 0.008 }, { 0.05, 0.015 }, { 0.026, 0.003 }, { 0, 0.003 },
    }:add(S.limb({ 0, 0.003, 0.03 }, { 0, 0.012, 0.049 }, 0.003, 0.004):ring(16))
    local eye = S.ball(0.026, 0.026, 0.016):at(-0.004, 0.003, 0.004):metal()
        :carve(S.ball(0.013, 0.013, 0.016):at(-0.006, 0.003, 0.021):metal(false))
    local skull = S.ball(0.108, 0.086, 0.095):carve(onFace(S.ball(0.05, 0.05, 0.03):at(0, 0, 0.02)))
    local brow = S.tube {
        { 0.002, 0.012, 0.103, 0.009 }, { 0.03, 0.043, 0.097, 0.012 }, { 0.066, 0.066, 0.066, 0.017 },
        { 0.1, 0.125, 0.04, 0.004 },
    }
    local tuft = S.limb({ 0.066, 0.055, 0.045 }, { 0.12, 0.098, 0.028 }, 0.019, 0.004)
    local beak = S.tube {
        { 0, -0.002, 0.098, 0.013 }, { 0, -0.02, 0.118, 0.011 }, { 0, -0.05, 0.113, 0.003 },
    }
    local list = { skull:add(brow:add(tuft), 0.008), onFace(disc:turn(90):add(eye)), beak:metal() }
    for row, tilt in ipairs { 62, 36, 10, -16 } do
        for bearing = 180 - row % 2 * 13, 70, -26 do
            list[#list + 1] = wings.feather(0.056, 0.044, 0.012, 0.6):at(0, 0.028, 0):turn(-9):at(0, 0, 0.093)
                :turn(-tilt, bearing):scale(1.13, 0.9, 1)
        end
    end
    return S.union(list):mirror():at(0, 0.375, 0.008):bone("head")
end

local function foldedWings()
    local list = { S.ball(0.058, 0.1, 0.026):at(0, -0.07, 0) }
    for row, length in ipairs { 0.075, 0.085, 0.16 } do
        for i = -1, 1 do
            list[#list + 1] = wings.feather(length, 0.044, 0.016, 1)
                :turn(row == 3 and 2 or -8, i * 24, -i * 4)
                :at(i * 0.032, 0.045 - row * 0.048, 0.021 - math.abs(i) * 0.009 - (row == 3 and 0.006 or 0))
        end
    end
    return S.union(list):turn(0, 0, 14):turn(0, 102):at(0.092, 0.295, -0.005):mirror():bone("folded")
end

local function tail()
    local list = {}
    for i = 0, 2 do
        list[i + 1] = wings.feather(0.15, 0.052, 0.016, 1)
            :turn(0, 10, i * 15):at(i * 0.01, 0, i * 0.004)
    end
    return S.union(list):mirror():at(0, 0.12, -0.05):bone("tail")
end

local function legs()
    local toe = S.tube { { 0, 0.028, 0, 0.01 }, { 0, 0.027, 0.03, 0.009 }, { 0, 0.008, 0.052, 0.004 } }
        :metal()
    local leg = S.limb({ 0, 0.11, -0.005 }, { 0, 0.036, 0 }, 0.036, 0.017)
    return S.union { leg, toe, toe:turn(0, 36), toe:turn(0, -36), toe:turn(0, 180) }
        :at(0.042, 0, 0.03):mirror():bone("legs")
end

local function letter()
    local flap = S.extrude({ { -0.1, 0 }, { 0.1, 0 }, { 0, -0.082 } }, 0.1)
    local seal = S.torus(0.017, 0.006):add(S.ball(0.018, 0.004, 0.018)):turn(90):at(0, -0.076, 0.011):metal()
    return S.box(0.21, 0.135, 0.013, 0.002):at(0, -0.0625, 0):emboss(flap, 0.003):add(seal)
        :at(0, 0.012, 0.06):bone("letter")
end

-- The owl has a spread pair of wings and a folded pair, and shrinks the one that it is not using.
-- Shade is baked from `rest` and `ready`, so the shrunken pair waits outside the body.
local rest = pose(puppet.both { ["wing.L"] = { move = { 0.08, 0.06, 0 }, scale = 0.001 } }, {
    tail = { turn = { 48, 0, 0 } },
    head = { turn = { 0, 0, 5 } },
    letter = { turn = { -90, 0, 0 } },
})

local function flying(heave)
    return {
        body = { move = { 0, 0.018 * heave, 0 }, turn = { 68 + 3 * heave, 0, 0 } },
        head = { move = { 0, 0, -0.005 }, turn = { -62 - 3 * heave, 0, 0 } },
        tail = { turn = { 14 + 8 * heave, 0, 0 } },
        legs = { move = { 0, 0.02, 0.03 }, turn = { -66, 0, 0 } },
        letter = { turn = { 14 - 8 * heave, 0, 0 } },
        folded = { scale = 0.01 },
    }
end

local glide = motion.still(pose(flying(0), puppet.both {
    ["wing.L"] = { turn = { 0, 12, 0 } }, ["pinion.L"] = { turn = { 0, -10, 0 } },
}))

return {
    bones = bones,
    parts = S.join({
        { body(), cell = 0.006, detail = 0.8 }, { head(), cell = 0.0036, detail = 1.6, whole = true },
        { foldedWings(), cell = 0.006 }, { tail(), cell = 0.006 }, { legs(), cell = 0.005 },
        { letter(), cell = 0.004, whole = true },
    }, wingParts),
    markers = { heart = { "body", { 0, 0.23, 0.03 } } },
    clips = {
        rest = motion.still(rest),
        fly = motion.sampled(0.5, function(phase)
            return pose(flying(-wave(phase)), wings.beat(phase))
        end),
        glide = glide,
        ready = glide,
    },
}
