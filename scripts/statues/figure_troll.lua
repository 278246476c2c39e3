-- A mountain troll in a hide kilt, with a studded tree limb for a club.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"

local pose, wave = motion.pose, motion.wave
local shoulder, elbow, wrist = { 0.48, 1.58, 0 }, { 0.66, 1.18, -0.04 }, { 0.72, 0.8, 0.02 }
local hip, knee, ankle = { 0.21, 0.8, 0 }, { 0.28, 0.45, 0.06 }, { 0.29, 0.13, 0 }
local grip, neck = { 0.71, 0.66, 0.03 }, { 0, 1.72, 0.2 }

local bones = S.join({
    { name = "hips", at = { 0, 0.85, 0 } },
    { name = "chest", parent = "hips", at = { 0, 1.15, 0 } },
    { name = "head", parent = "chest", at = neck },
    { name = "jaw", parent = "head", at = { 0, 1.77, 0.29 } },
}, puppet.paired {
    { name = "arm.L", parent = "chest", at = shoulder },
    { name = "forearm.L", parent = "arm.L", at = elbow },
    {
        name = "hand.L", parent = "forearm.L", at = wrist, handle = grip,
        pole = { 0.6, -0.3, -0.8 }, hinge = { 0, 0, -1 },
    },
    { name = "thigh.L", parent = "hips", at = hip },
    { name = "shin.L", parent = "thigh.L", at = knee },
    {
        name = "foot.L", parent = "shin.L", at = ankle, handle = { 0.29, 0, 0.16 },
        pole = { 0.4, 0, 1 }, hinge = { 0, 0, 1 },
    },
})

local hide = { size = 0.09, depth = 0.009 }

local function trunk()
    local belly = S.ball(0.42, 0.36, 0.42):at(0, 1.08, 0.09):carve(S.ball(0.028):at(0, 1.03, 0.51), 0.025)
    local back = S.union({
        S.ball(0.42, 0.34, 0.3):at(0, 1.48, -0.04), S.ball(0.28, 0.22, 0.25):at(0, 1.72, -0.05),
        S.limb({ 0.1, 1.76, -0.02 }, { 0.42, 1.62, 0 }, 0.13, 0.14),
        S.limb({ 0, 1.68, 0.05 }, { 0, 1.76, 0.22 }, 0.17, 0.13),
    }, 0.08)
    local breast = S.ball(0.2, 0.135, 0.13):turn(-25, 14, 8):at(0.185, 1.47, 0.21)
    local crags = {}
    for i, crag in ipairs {
        { 0, 1.9, -0.12, 0.13 }, { 0, 1.77, -0.27, 0.14 }, { 0, 1.58, -0.33, 0.12 }, { 0, 1.4, -0.32, 0.09 },
        { 0.19, 1.84, -0.1, 0.11 }, { 0.2, 1.66, -0.26, 0.11 }, { 0.32, 1.76, -0.06, 0.08 },
    } do
        local block = S.box(crag[4] * 1.6, crag[4] * 1.3, crag[4] * 1.4)
        crags[i] = block:clip(block:turn(35, 45, 20), 0.01):turn(i * 37, i * 53, i * 29)
            :at(crag[1], crag[2], crag[3])
    end
    return S.union { belly:add(back, 0.09):add(breast, 0.025), S.union(crags) }:mirror():rough(hide)
        :skin { { "hips", { 0, 0.9, 0.1 } }, { "chest", { 0, 1.45, 0 } } }
end

local function kilt()
    local skirt = S.loft { { 0.5, 0.46, 0.35 }, { 0.7, 0.44, 0.36 }, { 0.9, 0.38, 0.34 } }
        :folds { count = 15, depth = 0.02, from = 0.92, to = 0.65 }
        :carve(S.box(0.14, 0.14, 0.4):turn(0, 0, 45):scale(1, 1.6, 1):at(0, 0.49, 0.4):ring(11))
        :carve(S.ball(0.39, 0.2, 0.29):at(0, 0.48, 0))
        :skin {
            { "hips", { 0, 0.9, 0.2 } }, { "hips", { 0, 0.8, -0.2 } },
            { "thigh.L", { 0.25, 0.5, 0.1 } }, { "thigh.R", { -0.25, 0.5, 0.1 } },
        }
    local belt = S.torus(0.385, 0.038):scale(1.02, 1, 0.98):turn(8):at(0, 0.86, 0.035)
    local buckle = S.torus(0.06, 0.02):turn(100):at(0, 0.78, 0.45):metal()
    return S.union { skirt, belt, buckle }:bone("hips")
end

local function head()
    local skull = S.union({
        S.ball(0.115, 0.135, 0.125):at(0, 0.13, 0.1), S.ball(0.135, 0.065, 0.12):at(0, 0.075, 0.135),
    }, 0.04):carve(S.ball(0.034, 0.024, 0.04):at(0.056, 0.148, 0.222), 0.012)
    local brow = S.tube { { 0.01, 0.168, 0.215, 0.025 }, { 0.06, 0.187, 0.205, 0.028 },
        { 0.108, 0.175, 0.15, 0.018 } }
    local nose = S.limb({ 0, 0.155, 0.225 }, { 0, 0.1, 0.275 }, 0.018, 0.04)
        :add(S.ball(0.027):at(0.04, 0.09, 0.25), 0.01)
    local ear = S.ball(0.085, 0.048, 0.022):carve(S.ball(0.058, 0.028, 0.02):at(0.005, 0, 0.018), 0.008)
        :turn(0, 22, 18):at(0.17, 0.155, 0.08)
    local eye = S.ball(0.018):at(0.054, 0.147, 0.195):metal()
    return S.union({ skull, brow, nose, ear }, 0.014):add(eye):mirror():scale(1.1):at(neck):bone("head")
end

local function jaw()
    local chin = S.ball(0.145, 0.085, 0.14):at(0, 0.005, 0.15):cut({ 0, 0.035, 0 }, { 0, 1, 0 }, 0.01)
        :add(S.torus(0.112, 0.021):at(0, 0.028, 0.165), 0.012)
        :carve(S.ball(0.085, 0.04, 0.085):at(0, 0.045, 0.165))
    local tusk = S.tube {
        { 0.075, 0.02, 0.24, 0.023 }, { 0.095, 0.075, 0.262, 0.018 }, { 0.105, 0.125, 0.25, 0.006 },
    }
    local tooth = S.limb({ 0.024, 0.03, 0.262 }, { 0.024, 0.055, 0.266 }, 0.015, 0.009)
    return chin:add(tusk:add(tooth):metal()):mirror():scale(1.1):at(neck):bone("jaw")
end

local function arm()
    local upper = S.union({
        S.ball(0.19, 0.2, 0.19):at(0.5, 1.57, 0), S.limb(shoulder, elbow, 0.14, 0.115),
        S.ball(0.125, 0.17, 0.14):turn(0, 0, 22):at(0.585, 1.35, 0.03),
    }, 0.03):bone("arm.L")
    local lower = S.limb(elbow, wrist, 0.115, 0.095)
        :add(S.ball(0.15, 0.19, 0.15):at(0.685, 1.04, -0.01), 0.05)
    local cuff = S.cylinder(0.128, -0.04, 0.04):add(S.ball(0.024):at(0, 0, 0.128):ring(8))
        :turn(-8, 0, 8):at(0.712, 0.85, 0.012):metal()
    return upper:add(lower:bone("forearm.L"), 0.05):rough(hide):add(cuff:bone("forearm.L"))
end

local function fist()
    return puppet.hand { length = 1.25, radius = 0.17, curl = 66, spread = 2 }:scale(0.25, 0.2, 0.24)
        :at(0.765, 0.82, 0.03):add(S.ball(0.095):at(wrist), 0.04):bone("hand.L")
end

local function leg()
    local foot = { S.ball(0.135, 0.11, 0.21):at(0.29, 0.06, 0.07) }
    for i = 0, 2 do
        local x = 0.21 + i * 0.085
        foot[i + 2] = S.limb({ x, 0.07, 0.17 }, { x + (i - 1) * 0.015, 0.045, 0.28 - i * 0.02 }, 0.05, 0.047)
    end
    return S.union({
        S.limb(hip, knee, 0.19, 0.14):bone("thigh.L"),
        S.limb(knee, ankle, 0.135, 0.105):add(S.ball(0.07):at(0.29, 0.46, 0.15), 0.03):bone("shin.L"),
        S.union(foot, 0.012):bone("foot.L"),
    }, 0.05):rough(hide):clip(S.band(0, 1))
end

local function club()
    local wood = S.tube {
        { 0, -0.19, 0, 0.062 }, { 0, -0.1, 0, 0.046 }, { 0, 0.15, 0, 0.052 }, { 0.015, 0.45, 0, 0.1 },
        { 0, 0.78, 0, 0.16 },
    }:rough { size = { 0.04, 0.22, 0.04 }, depth = 0.022, from = 0.05, to = 0.4 }
    local stud = S.limb({ 0, 0, 0.12 }, { 0, 0, 0.2 }, 0.042, 0.012):ring(6):metal()
    return S.union {
        wood:emboss(S.band(0.42, 0.49):metal(), 0.014), stud:at(0, 0.8, 0),
        stud:scale(0.85):turn(0, 30):at(0, 0.63, 0),
    }:turn(90):at(-grip[1], grip[2], grip[3]):bone("hand.R")
end

local clubHead = { "hand.R", { -grip[1], grip[2], grip[3] + 0.78 } }
local function sole(side)
    return { "foot." .. side, { side == "L" and 0.29 or -0.29, 0, 0.16 } }
end

local rest = pose(puppet.both { ["foot.L"] = { at = { 0.35, 0, 0.16 }, turn = { 0, 16, 0 } } }, {
    hips = { move = { 0, -0.03, 0 } },
    chest = { turn = { 6, 0, 0 } },
    head = { turn = { -4, 0, 5 } },
    ["hand.L"] = { at = { 0.68, 0.68, 0.2 }, aim = { -0.4, 0.3, 1 } },
    ["hand.R"] = { at = { -0.7, 0.68, 0.16 }, aim = { -0.05, -0.3, 1 } },
})

local gait = { stride = 1.1, lift = 0.13, planted = 0.58, roll = 22 }
local walk = motion.sampled(1.2, function(phase)
    local swing, side = wave(phase + 0.25), wave(phase)
    return {
        hips = {
            move = { 0.07 * side, -0.1 - 0.03 * wave(phase * 2 + 0.1), 0 },
            turn = { 4, -9 * swing, 3 * side },
        },
        chest = { turn = { 9 + 2 * wave(phase * 2), 18 * swing, -7 * side } },
        head = { turn = { -10 + 3 * wave(phase * 2 - 0.15), -7 * swing, 5 * side } },
        ["foot.L"] = motion.footfall({ 0.29, 0, 0.14 }, phase, gait),
        ["foot.R"] = motion.footfall({ -0.29, 0, 0.14 }, phase + 0.5, gait),
        ["hand.L"] = { at = { 0.7, 0.7, 0.18 - 0.28 * swing }, aim = { -0.2, 0.3 - 0.4 * swing, 1 } },
        ["hand.R"] = { at = { -0.7, 0.74, 0.2 + 0.2 * swing }, aim = { 0, 0.15 + 0.25 * swing, 1 } },
    }
end)
walk.stride = gait.stride
walk.events = { { 0, "step", sole("L") }, { 0.6, "step", sole("R") } }

local function smash()
    local lifting = pose(rest, {
        ["hand.R"] = { at = { -0.72, 1.5, 0.55 }, aim = { 0, 1, 0.1 }, pole = { -0.6, -1, 0 } },
    })
    local raised = pose(rest, {
        hips = { move = { -0.05, -0.03, -0.08 }, turn = { -5, -10, 0 } },
        chest = { turn = { -12, -14, -10 } },
        head = { turn = { 14, 20, 6 } },
        jaw = { turn = { 16, 0, 0 } },
        ["hand.L"] = { at = { 0.62, 1.15, 0.6 }, aim = { -0.5, 0.8, 0.4 } },
        ["hand.R"] = { at = { -0.45, 2.3, -0.12 }, aim = { 0.2, 0.1, -1 }, pole = { -0.8, 0, 0.7 } },
    })
    local falling = pose(rest, {
        chest = { turn = { 12, 4, 0 } },
        ["hand.R"] = { at = { -0.42, 1.7, 0.8 }, aim = { 0.1, 0.9, 0.5 }, pole = { -0.8, -0.6, 0 } },
    })
    local function down(sink)
        return pose(rest, {
            hips = { move = { 0, -0.17 - sink, -0.22 }, turn = { 14, 4, 0 } },
            chest = { turn = { 26 + sink * 100, 8, 8 } },
            head = { turn = { -26, -10, 0 } },
            jaw = { turn = { 24, 0, 0 } },
            ["hand.L"] = { at = { 0.85, 0.8, -0.2 }, aim = { 0.1, -0.3, 1 } },
            ["hand.R"] = { at = { -0.36, 0.5 - sink, 0.4 }, aim = { 0.36, -0.33 + sink, 0.6 } },
        })
    end
    return {
        { 0, rest }, { 0.48, raised, via = lifting }, { 0.7, down(0), ease = "in", via = falling },
        { 0.84, down(0.03), ease = "out" }, { 1.2, rest },
        blow = "crush", events = { { 0.54, "swing", clubHead }, { 0.7, "hit", clubHead } },
    }
end

local function roar()
    local hunched = pose(rest, { chest = { turn = { 16, 0, 0 } }, head = { turn = { 12, 0, 0 } } })
    local function bellow(shake)
        return pose(rest, puppet.both {
            ["hand.L"] = { at = { 0.98, 1.6, 0.32 }, aim = { 0.1, 1, -0.25 }, pole = { 0.4, -1, -0.4 } },
        }, {
            hips = { move = { 0, -0.1, 0.04 } },
            chest = { turn = { -10, shake * 0.3, 0 } },
            head = { move = { 0, 0.02, 0.04 }, turn = { -14, shake, 0 } },
            jaw = { turn = { 40, 0, 0 } },
        })
    end
    return {
        { 0, rest }, { 0.15, hunched }, { 0.38, bellow(-12), ease = "overshoot" }, { 0.54, bellow(14) },
        { 0.7, bellow(-8) }, { 1, rest },
    }
end

return {
    bones = bones,
    parts = {
        { trunk(), cell = 0.018 }, { kilt(), cell = 0.016 }, { club(), cell = 0.013, whole = true },
        { head(), cell = 0.008, detail = 1.8, whole = true }, { jaw(), cell = 0.008, detail = 1.6 },
        { arm(), cell = 0.017 }, { arm():flip(), cell = 0.017 },
        { fist(), cell = 0.013 }, { fist():flip(), cell = 0.013 },
        { leg(), cell = 0.018 }, { leg():flip(), cell = 0.018 },
    },
    markers = { heart = { "chest", { 0, 1.4, 0.2 } } },
    clips = { rest = motion.still(rest), walk = walk, smash = smash(), roar = roar() },
}
