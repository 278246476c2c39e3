-- A courtier's ghost in doublet, ruff and feathered cap, who tapers to a wisp below the waist.

local S = require "parts.shapes"
local faces = require "parts.faces"
local motion = require "parts.motion"
local puppet = require "parts.puppet"
local tailor = require "parts.tailor"

local pose, wave = motion.pose, motion.wave
local shoulder, elbow, wrist = { 0.165, 1.02, 0 }, { 0.21, 0.83, -0.01 }, { 0.225, 0.66, 0 }
local neck = { 0, 1.135, 0.01 }
local wispBones, wispAnchors = puppet.chain("wisp", "hips", {
    { 0, 0.62, 0 }, { 0, 0.46, 0 }, { 0, 0.3, 0 }, { 0, 0.16, 0 }, { 0, 0.03, 0 }, { 0, -0.12, 0 },
})
table.insert(wispAnchors, { "hips", { 0, 0.68, 0 } })

local bones = S.join({
    { name = "hips", at = { 0, 0.7, 0 } },
    { name = "chest", parent = "hips", at = { 0, 0.76, 0 } },
    { name = "head", parent = "chest", at = neck },
}, wispBones, puppet.arms(shoulder, elbow, wrist))

local function head()
    local moustache = S.tube {
        { 0.003, 0.042, 0.083, 0.006 }, { 0.024, 0.035, 0.08, 0.008 }, { 0.046, 0.04, 0.072, 0.005 },
        { 0.054, 0.058, 0.07, 0.003 },
    }:mirror()
    local beard = S.tube {
        { 0, 0.004, 0.058, 0.02 }, { 0, -0.016, 0.085, 0.013 }, { 0, -0.02, 0.122, 0.003 },
    }
    local cap = S.ball(0.098, 0.034, 0.102):flutes { count = 14, depth = 0.007 }:at(0, 0.034, 0)
        :add(S.ball(0.105, 0.009, 0.112)):add(S.torus(0.076, 0.008):at(0, 0.011, 0):metal())
    local plume = {}
    for i, point in ipairs(S.curve({
        { 0.075, 0.03, 0.045, 0.008 }, { 0.09, 0.085, -0.02, 0.022 }, { 0.085, 0.085, -0.11, 0.026 },
        { 0.08, 0.02, -0.165, 0.01 },
    }, 5)) do
        plume[i] = S.ball(point[4] * 1.5, point[4] * 0.7, 0.013)
            :turn(-i * 7):at(table.unpack(point, 1, 3))
    end
    local hat = S.union { cap, S.union(plume, 0.008), S.ball(0.014):at(0.074, 0.024, 0.056):metal() }
    return S.union {
        faces.man { flesh = 0.2, nose = 1.2, brow = 0.006 }, faces.bob(0.03), moustache, beard,
        hat:turn(-10, 0, 12):at(0, 0.134, -0.002),
    }:scale(1.15):at(neck):bone("head")
end

local function ruff()
    local pleat = S.limb({ 0, 0, 0.05 }, { 0, 0, 0.145 }, 0.008, 0.017)
        :carve(S.ball(0.009, 0.009, 0.02):at(0, 0, 0.162)):scale(1, 1.7, 1)
    return pleat:ring(26):add(S.cylinder(0.1, -0.015, 0.015)):turn(14):at(0, 1.098, 0.005):bone("chest")
end

local function doublet()
    local sections = {
        { 0.71, 0.095, 0.09, z = 0.012 }, { 0.79, 0.108, 0.104, z = 0.018 },
        { 0.92, 0.142, 0.108, z = 0.008 }, { 1.02, 0.152, 0.088 }, { 1.09, 0.06, 0.05 },
    }
    local braid = S.box(0.022, 0.4, 0.6):turn(0, 0, -14):at(0.07, 0.9, 0):mirror():metal()
    local list = { S.loft(sections):emboss(braid, 0.007) }
    for i = 0, 6 do
        list[i + 2] = tailor.sew(sections, S.ball(0.011):metal(), 0, 0.77 + i * 0.04)
    end
    local tab = S.box(0.062, 0.085, 0.018, 0.006):turn(-42):at(0, 0.695, 0.122):ring(10)
    local hose = S.ball(0.165, 0.115, 0.15):flutes { count = 16, depth = 0.016 }:at(0, 0.6, 0)
    local belt = S.torus(0.099, 0.012):turn(8):at(0, 0.735, 0.012):metal()
    return S.union(list):bone("chest"):add(S.union { tab, hose, belt }:bone("hips"))
end

local function wisp()
    return S.loft {
        { -0.12, 0.008, 0.008 }, { 0.05, 0.03, 0.03 }, { 0.25, 0.066, 0.062 }, { 0.45, 0.122, 0.11 },
        { 0.58, 0.135, 0.12 },
    }:folds { count = 7, depth = 0.016, from = -0.12, to = 0.3 }:twist(260):skin(wispAnchors)
end

local function arm()
    local puff = S.ball(0.068, 0.078, 0.068):flutes { count = 9, depth = 0.012 }
        :turn(0, 0, 14):at(0.175, 1, 0)
    local upper = S.limb(shoulder, elbow, 0.048, 0.04):add(puff)
        :add(S.torus(0.045, 0.009):turn(0, 0, 14):at(0.19, 0.925, -0.004):metal())
    local frill = S.cylinder(0.05, -0.012, 0.012):flutes { count = 12, depth = 0.01 }:at(0.224, 0.675, 0)
    local hand = puppet.hand { length = 1.2, radius = 0.13, curl = 14, spread = 8 }:scale(0.058):at(wrist)
    return upper:bone("arm.L"):add(S.limb(elbow, wrist, 0.04, 0.026):add(frill):bone("forearm.L"), 0.012)
        :add(hand:bone("hand.L"))
end

-- One hand is on his hip, and the other holds forth.
local function drifting(phase)
    return pose(puppet.flex(wispBones, function(link)
        local lag = phase - link * 0.16
        return { 6 + 4 * link + 6 * wave(lag + 0.25), 0, (3 + 4 * link) * wave(lag) }
    end), {
        hips = { move = { 0, 0.02 * wave(phase), 0 }, turn = { 3, 0, 2 * wave(phase + 0.1) } },
        chest = { turn = { -5, 5 * wave(phase), -2 * wave(phase) } },
        head = { turn = { -5, -8 * wave(phase - 0.1), 0 } },
        ["arm.L"] = { turn = { 14, 0, 30 } },
        ["forearm.L"] = { turn = { -22, 0, -88 } },
        ["hand.L"] = { turn = { 0, 0, 50 } },
        ["arm.R"] = { turn = { -10, 0, -12 } },
        ["forearm.R"] = { turn = { -78 - 7 * wave(phase - 0.15), -28, 0 } },
        ["hand.R"] = { turn = { 10 * wave(phase - 0.3), -55, 0 } },
    })
end

local rest = drifting(0)

local function bow()
    local flourish = pose(drifting(0.2), {
        chest = { turn = { -10, -10, -4 } },
        ["arm.R"] = { turn = { -20, 0, -85 } },
        ["forearm.R"] = { turn = { -20, 0, -40 } },
    })
    local function low(depth, phase)
        return pose(drifting(phase), {
            hips = { move = { 0, -0.03, -0.08 }, turn = { 20, 0, 0 } },
            chest = { turn = { depth, 6, 0 } },
            head = { turn = { 10, 0, 0 } },
            wisp1 = { turn = { -26, 0, 0 } },
            ["arm.R"] = { turn = { -38, 0, 8 } },
            ["forearm.R"] = { turn = { -30, 0, 92 } },
            ["hand.R"] = { turn = { 0, 0, 10 } },
            ["arm.L"] = { turn = { 30, 0, 66 } },
            ["forearm.L"] = { turn = { -10, 0, 8 } },
        })
    end
    return { { 0, rest }, { 0.35, flourish }, { 0.75, low(34, 0.5) }, { 1, low(40, 0.7) }, { 1.5, rest } }
end

return {
    bones = bones,
    parts = {
        { head(), cell = 0.004, detail = 1.7, whole = true }, { ruff(), cell = 0.006, detail = 0.8 },
        { doublet(), cell = 0.006, detail = 1.2 }, { wisp(), cell = 0.008 },
        { arm(), cell = 0.0055 }, { arm():flip(), cell = 0.0055 },
    },
    markers = { heart = { "chest", { 0, 0.94, 0.04 } } },
    clips = { rest = motion.still(rest), drift = motion.sampled(2.4, drifting), bow = bow() },
}
