-- A school child in robe and striped scarf, who rides astride a statue. The origin is the seat.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"

local pose = motion.pose
local shoulder, elbow, wrist = { 0.058, 0.178, 0 }, { 0.078, 0.11, 0 }, { 0.088, 0.045, 0 }
local face = { 0, 0.305, 0.01 }
local streamer = {
    { 0.03, 0.21, -0.05 }, { 0.07, 0.2, -0.11 }, { 0.11, 0.21, -0.17 }, { 0.15, 0.19, -0.23 },
}
local scarfBones, scarfAnchors = puppet.chain("scarf", "chest", streamer)

local bones = S.join({
    { name = "hips", at = { 0, 0.02, 0 } },
    { name = "chest", parent = "hips", at = { 0, 0.08, 0 } },
    { name = "head", parent = "chest", at = { 0, 0.225, 0 } },
}, scarfBones, puppet.arms(shoulder, elbow, wrist), puppet.paired {
    { name = "shin.L", parent = "hips", at = { 0.105, 0.005, 0.07 } },
})

local function head()
    local skull = S.union({
        S.ball(0.076, 0.078, 0.074), S.ball(0.034):at(0.032, -0.032, 0.034),
        S.ball(0.026, 0.02, 0.026):at(0, -0.056, 0.034),
    }, 0.016):carve(S.ball(0.017, 0.02, 0.01):turn(0, 22):at(0.031, 0.002, 0.072), 0.006)
    local eye = S.ball(0.013, 0.016, 0.01):turn(0, 22):at(0.029, 0.002, 0.06)
        :carve(S.ball(0.0075, 0.01, 0.009):at(0.03, 0.001, 0.071))
    local ear = S.ball(0.016, 0.021, 0.009):carve(S.ball(0.009, 0.012, 0.007):at(0.003, 0, 0.008))
        :turn(0, 25):at(0.082, -0.01, 0)
    local grin = S.ball(0.027, 0.021, 0.022):at(0, -0.035, 0.071)
        :carve(S.ball(0.05, 0.024, 0.06):at(0, -0.013, 0.07))
    return S.union({ skull, ear, S.ball(0.011, 0.009, 0.011):at(0, -0.016, 0.075) }, 0.005)
        :carve(grin, 0.002):add(eye):mirror():at(face):bone("head")
end

local function hair()
    local cap = S.ball(0.085, 0.08, 0.085):hair { count = 15, depth = 0.004, size = 0.05 }
        :at(0, 0.012, -0.006):cut({ 0, 0.018, 0.012 }, { 0, -0.8, 0.6 }, 0.006)
    local locks = { cap }
    -- Each lock has a bearing, a tilt from the crown, and how far its end springs from the scalp.
    for i, lock in ipairs {
        { -42, 42, 0.004 }, { -16, 40, 0 }, { 10, 43, 0.002 }, { 38, 40, 0.008 }, { 68, 52, 0.016 },
        { -72, 54, 0.018 }, { 100, 40, 0.03 }, { -105, 36, 0.032 }, { 125, 76, 0.02 }, { -130, 78, 0.022 },
        { 165, 84, 0.016 }, { -165, 50, 0.026 }, { 150, 40, 0.028 }, { 70, 14, 0.016 }, { -30, 12, 0.012 },
        { 200, 8, 0.042 }, { -150, 100, 0.012 }, { 140, 102, 0.012 },
    } do
        locks[i + 1] = S.tube({
            { 0, 0.071, -0.016, 0.017 }, { 0, 0.079, 0.014, 0.017 },
            { i % 3 * 0.008 - 0.008, 0.068 + lock[3], 0.05, 0.004 },
        }, 3):turn(lock[2], lock[1]):at(0, 0.008, -0.004)
    end
    return S.union(locks, 0.004):at(face):bone("head")
end

local function robe()
    local body = S.loft {
        { -0.012, 0.092, 0.09, z = -0.022 }, { 0.05, 0.07, 0.064, z = -0.008 }, { 0.13, 0.058, 0.048 },
        { 0.18, 0.06, 0.042 }, { 0.21, 0.028, 0.026 },
    }:folds { count = 13, depth = 0.006, from = 0.16, to = 0.02 }
        :emboss(S.box(0.02, 0.4, 0.1):at(0, 0.1, 0.06), -0.005)
    local lap = S.limb({ 0.035, 0.03, 0 }, { 0.098, 0.012, 0.06 }, 0.042, 0.034):mirror()
    local hood = S.limb({ 0, 0.175, -0.042 }, { 0, 0.105, -0.07 }, 0.04, 0.008)
        :carve(S.ball(0.028):at(0, 0.2, -0.055))
    return body:add(lap, 0.015):add(hood):skin { { "hips", { 0, 0.01, 0 } }, { "chest", { 0, 0.14, 0 } } }
end

local function scarf()
    local stripes = S.box(0.02, 0.2, 0.1):at(0, 0, 0.07):ring(7):metal()
    local coil = S.torus(0.046, 0.019):emboss(stripes, 0.001)
    local function loose(length)
        local bands = S.box(0.1, 0.024, 0.1):at(0, -0.03, 0):row(math.floor(length / 0.048), { 0, -0.048, 0 })
        local fringe = S.limb({ -0.018, -length, 0 }, { -0.018, -length - 0.02, 0 }, 0.0055, 0.004)
        return S.box(0.046, length, 0.014, 0.005):at(0, -length / 2, 0):emboss(bands:metal(), 0.001)
            :add(fringe:row(4, { 0.012, 0, 0 }))
    end
    return S.union {
        coil:turn(10):at(0, 0.218, 0.002), coil:scale(1.1, 0.85, 1.05):turn(14, 25, 4):at(0, 0.196, 0.004),
        loose(0.1):turn(-8, -12, -6):at(-0.02, 0.19, 0.055),
        loose(0.21):turn(0, 65):turn(86, -34):at(0.025, 0.212, -0.04):skin(scarfAnchors),
    }:bone("chest")
end

local function arm()
    local cuff = S.limb(elbow, { 0.088, 0.04, -0.006 }, 0.023, 0.034)
        :cut({ 0, 0.048, 0 }, { 0, -1, 0 }, 0.004)
    local hand = puppet.hand { length = 1.1, radius = 0.18, curl = 52, spread = 3 }:scale(0.042, 0.034, 0.036)
    return S.limb(shoulder, elbow, 0.025, 0.023):bone("arm.L"):add(cuff:bone("forearm.L"), 0.008)
        :add(hand:at(0.09, 0.05, 0):bone("hand.L"))
end

local function leg()
    local shin = S.limb({ 0.103, 0.005, 0.065 }, { 0.118, -0.095, 0.06 }, 0.022, 0.016)
        :emboss(S.band(-0.06, -0.046), 0.004)
    local shoe = S.limb({ 0.118, -0.112, 0.058 }, { 0.13, -0.115, 0.1 }, 0.021, 0.023)
        :clip(S.band(-0.129, 0), 0.004)
    return shin:add(shoe, 0.004):bone("shin.L")
end

local rest = pose(puppet.both {
    ["arm.L"] = { turn = { -42, 0, 4 } },
    ["forearm.L"] = { turn = { -40, 0, -28 } },
}, puppet.flex(scarfBones, function(link) return { 30 * link - 66, 0, 0 } end), {
    chest = { turn = { 8, 0, 0 } },
    head = { turn = { -10, 0, 4 } },
})

local function cheering(pump)
    return pose(rest, puppet.flex(scarfBones, function(link) return { 18 * pump - 4 * link, 8, 0 } end), {
        hips = { move = { 0, 0.014 * pump, 0 } },
        chest = { turn = { -4 * pump, 6, -10 * pump } },
        head = { turn = { -14, -6, -10 } },
        ["arm.R"] = { move = { -0.012, 0.014, 0 }, turn = { -16, 0, -85 - 28 * pump }, scale = 1.2 },
        ["forearm.R"] = { turn = { 0, 0, -60 + 42 * pump } },
        ["shin.L"] = { turn = { -40 * pump, 0, 16 } },
        ["shin.R"] = { turn = { -10 - 20 * pump, 0, -20 } },
    })
end

return {
    bones = bones,
    parts = {
        { head(), cell = 0.0032, detail = 1.5, whole = true }, { hair(), cell = 0.004, whole = true },
        { robe(), cell = 0.0055 }, { scarf(), cell = 0.004 },
        { arm(), cell = 0.004 }, { arm():flip(), cell = 0.004 },
        { leg(), cell = 0.005 }, { leg():flip(), cell = 0.005 },
    },
    markers = { heart = { "chest", { 0, 0.15, 0.02 } } },
    clips = {
        rest = motion.still(rest),
        ready = motion.still(cheering(1)), -- Shade is baked from this too, which clears the raised arm.
        cheer = {
            { 0, rest }, { 0.25, cheering(1), ease = "overshoot" }, { 0.43, cheering(0.3) },
            { 0.62, cheering(1), ease = "overshoot" }, { 1, rest },
        },
    },
}
