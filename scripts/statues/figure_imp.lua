-- A grinning poltergeist in a belled cap and curly shoes.

local S = require "parts.shapes"
local motion = require "parts.motion"
local puppet = require "parts.puppet"

local pose, wave = motion.pose, motion.wave
local shoulder, elbow, wrist = { 0.075, 0.44, 0 }, { 0.11, 0.35, 0 }, { 0.125, 0.26, 0 }
local hip, knee, ankle = { 0.048, 0.27, 0 }, { 0.055, 0.155, 0.01 }, { 0.055, 0.04, 0 }
local face = { 0, 0.57, 0.015 }

local bones = S.join({
    { name = "hips", at = { 0, 0.29, 0 } },
    { name = "chest", parent = "hips", at = { 0, 0.35, 0 } },
    { name = "head", parent = "chest", at = { 0, 0.49, 0 } },
    { name = "peak", parent = "head", at = { 0, 0.68, 0 } },
}, puppet.arms(shoulder, elbow, wrist), puppet.paired {
    { name = "horn.L", parent = "head", at = { 0.07, 0.67, 0 } },
    { name = "thigh.L", parent = "hips", at = hip },
    { name = "shin.L", parent = "thigh.L", at = knee },
    {
        name = "foot.L", parent = "shin.L", at = ankle, handle = { 0.055, 0, 0.04 },
        pole = { 0.3, 0, 1 }, hinge = { 0, 0, 1 },
    },
})

local function bell(radius)
    return S.ball(radius):add(S.torus(radius, radius * 0.2)):metal()
end

local function head()
    local skull = S.union({
        S.ball(0.085, 0.08, 0.078), S.ball(0.03):at(0.052, -0.008, 0.046),
        S.limb({ 0, -0.035, 0.025 }, { 0, -0.088, 0.062 }, 0.05, 0.012),
    }, 0.016):carve(S.ball(0.022, 0.015, 0.014):turn(0, 22, 18):at(0.034, 0.022, 0.072), 0.005)
    local grin = S.ball(0.064, 0.05, 0.2):at(0, -0.01, 0.1):carve(S.ball(0.082, 0.046, 0.4):at(0, 0.016, 0.1))
        :cut({ 0, 0, 0.03 }, { 0, 0, -1 })
    local teeth = S.cylinder(0.066, -0.043, -0.005):flutes { count = 24, depth = 0.004 }:at(0, 0, 0.006)
        :clip(grin:grow(0.004)):metal()
    local eye = S.ball(0.016, 0.012, 0.012):at(0.032, 0.021, 0.061)
        :carve(S.ball(0.0065):at(0.032, 0.02, 0.073))
    local brow = S.tube {
        { 0.01, 0.028, 0.076, 0.005 }, { 0.04, 0.046, 0.064, 0.007 }, { 0.062, 0.04, 0.046, 0.004 },
    }
    local nose = S.tube { { 0, 0.012, 0.072, 0.011 }, { 0, -0.004, 0.1, 0.012 }, { 0, 0.008, 0.135, 0.004 } }
    local ear = S.limb({ 0.085, 0, 0 }, { 0.16, 0.042, 0 }, 0.027, 0.005):scale(1, 1, 0.55)
        :carve(S.limb({ 0.094, 0.003, 0.016 }, { 0.14, 0.03, 0.008 }, 0.015, 0.004)):turn(0, 12)
    return S.union({ skull:carve(grin, 0.003), brow, nose, ear }, 0.005):add(eye):add(teeth)
        :mirror():at(face):bone("head")
end

local function cap()
    local crown = S.ball(0.082, 0.055, 0.078):at(0, 0.635, 0.002):cut({ 0, 0.625, 0 }, { 0, -1, 0.25 })
    local horn = S.tube {
        { 0.035, 0.655, 0, 0.042 }, { 0.1, 0.725, 0, 0.032 }, { 0.165, 0.735, 0, 0.018 },
        { 0.2, 0.69, 0, 0.007 },
    }:add(bell(0.019):at(0.204, 0.672, 0)):bone("horn.L")
    local peak = S.tube {
        { 0, 0.66, 0, 0.042 }, { 0, 0.75, -0.005, 0.028 }, { 0, 0.79, 0.04, 0.016 },
        { 0, 0.775, 0.085, 0.007 },
    }:add(bell(0.019):at(0, 0.76, 0.096)):bone("peak")
    return S.union({ crown, horn, peak }, 0.014):mirror()
        :add(S.torus(0.073, 0.011):scale(1.06, 1, 1):turn(-14):at(0, 0.628, 0.006):metal()):bone("head")
end

local function jerkin()
    local trunk = S.loft {
        { 0.25, 0.06, 0.055 }, { 0.32, 0.082, 0.082, z = 0.008 }, { 0.39, 0.068, 0.062 },
        { 0.45, 0.066, 0.046 }, { 0.475, 0.026, 0.026 }, { 0.52, 0.024, 0.024 },
    }:emboss(S.band(0.3, 0.32):metal(), 0.005)
    local dag = S.extrude(S.symmetric { { 0, 0 }, { 0.024, 0 }, { 0.028, -0.03 }, { 0, -0.085 } }, 0.012)
    local collar = dag:add(bell(0.01):at(0, -0.09, 0)):turn(-60):at(0, 0.488, 0.028):ring(7)
    local skirt = dag:turn(-22):at(0, 0.3, 0.072):ring(9):at(0, 0, 0.006)
    local buttons = S.ball(0.01):at(0, 0.35, 0.085):add(S.ball(0.01):at(0, 0.39, 0.064)):metal()
    return S.union { trunk, collar:bone("chest"), skirt:bone("hips"), buttons }
        :skin { { "hips", { 0, 0.29, 0 } }, { "chest", { 0, 0.42, 0 } } }
end

local function arm()
    local puff = S.ball(0.032, 0.04, 0.032):flutes { count = 8, depth = 0.005 }
        :turn(0, 0, 20):at(0.085, 0.415, 0)
    local cuff = S.limb(elbow, wrist, 0.015, 0.012):add(S.torus(0.015, 0.007):at(0.124, 0.27, 0):metal())
    local hand = puppet.hand { length = 1.3, radius = 0.14, curl = 12, spread = 15 }:scale(0.038):at(wrist)
    return S.limb(shoulder, elbow, 0.018, 0.015):add(puff):bone("arm.L"):add(cuff:bone("forearm.L"), 0.006)
        :add(hand:bone("hand.L"))
end

local function leg()
    local stripes = S.box(0.3, 0.018, 0.3):at(0, 0.075, 0):row(2, { 0, 0.038, 0 }):metal()
    local shoe = S.tube {
        { 0, 0.025, -0.008, 0.025 }, { 0, 0.024, 0.05, 0.024 }, { 0, 0.03, 0.105, 0.014 },
        { 0, 0.065, 0.132, 0.009 }, { 0, 0.088, 0.108, 0.006 },
    }:add(bell(0.012):at(0, 0.08, 0.094)):add(S.torus(0.019, 0.008):at(0, 0.052, 0))
    return S.limb(hip, knee, 0.032, 0.019):bone("thigh.L")
        :add(S.limb(knee, ankle, 0.02, 0.014):emboss(stripes, 0.0015):bone("shin.L"), 0.008)
        :add(shoe:at(ankle[1], 0, 0):bone("foot.L"))
end

local function jingle(swing)
    return {
        ["horn.L"] = { turn = { 0, 0, 13 * swing } }, ["horn.R"] = { turn = { 0, 0, 13 * swing } },
        peak = { turn = { 14 * swing, 0, 0 } },
    }
end

local rest = pose(puppet.both {
    ["foot.L"] = { at = { 0.08, 0, 0.04 }, turn = { 0, 24, 0 } },
    ["arm.L"] = { turn = { 4, 0, 44 } },
    ["forearm.L"] = { turn = { -20, 0, -88 } },
    ["hand.L"] = { turn = { 0, 0, 62 } },
}, { hips = { move = { 0, -0.012, 0 } }, head = { turn = { 2, 0, 8 } } })

-- He lolls on the air, pedalling, and waggles his hands.
local float = motion.sampled(1.2, function(phase)
    local function side(lag)
        return {
            ["thigh.L"] = { turn = { -58 + 22 * wave(lag), 22, 0 } },
            ["shin.L"] = { turn = { 66 + 34 * wave(lag - 0.2), 0, 0 } },
            ["foot.L"] = { turn = { 16 + 14 * wave(lag - 0.3), 0, 0 } },
            ["arm.L"] = { turn = { -14, 0, 48 + 10 * wave(lag) } },
            ["forearm.L"] = { turn = { -20, 0, 62 + 16 * wave(lag - 0.15) } },
            ["hand.L"] = { turn = { 0, 70, 16 * wave(lag * 2) } },
        }
    end
    return pose(side(phase), puppet.right(side(phase + 0.5)), jingle(wave(phase - 0.2)), {
        hips = { move = { 0, 0.02 * wave(phase * 2), 0 }, turn = { -14, 0, 5 * wave(phase) } },
        chest = { turn = { 8, 8 * wave(phase), 0 } },
        head = { turn = { 4, 0, -11 * wave(phase - 0.1) } },
    })
end)

local function kick()
    local function swung(lean, flail, foot)
        return pose(rest, jingle(-lean / 18), puppet.both {
            ["arm.L"] = { turn = { flail, 0, 55 } }, ["forearm.L"] = { turn = { -35, 0, 10 } },
            ["hand.L"] = {},
        }, {
            hips = { move = { 0.025, -0.025, 0.02 - lean * 0.002 }, turn = { lean, -lean * 0.6, 0 } },
            head = { turn = { 8 - lean * 0.7, 0, 0 } },
            ["foot.R"] = foot,
        })
    end
    local drawn = swung(22, 35, { at = { -0.06, 0.13, -0.2 }, turn = { 100, 0, 0 }, pole = { 0, -1, 0.6 } })
    local passing = swung(5, 0, { at = { -0.04, 0.02, 0.03 }, turn = { 20, 0, 0 } })
    local struck = swung(-12, -30, { at = { -0.01, 0.06, 0.23 }, turn = { -15, 0, 0 } })
    local through = swung(-24, -55, {
        at = { -0.01, 0.27, 0.32 }, turn = { -70, 0, 0 }, pole = { 0, 0.6, 1 },
    })
    return {
        { 0, rest }, { 0.22, drawn }, { 0.35, struck, ease = "in", via = passing },
        { 0.46, through, ease = "out" }, { 0.7, rest },
        events = { { 0.35, "hit", { "foot.R", { -ankle[1], 0.03, 0.12 } } } },
    }
end

return {
    bones = bones,
    parts = {
        { head(), cell = 0.003, detail = 1.6, whole = true }, { cap(), cell = 0.005 },
        { jerkin(), cell = 0.005 }, { arm(), cell = 0.004 }, { arm():flip(), cell = 0.004 },
        { leg(), cell = 0.0045 }, { leg():flip(), cell = 0.0045 },
    },
    markers = { heart = { "chest", { 0, 0.4, 0.02 } } },
    clips = { rest = motion.still(rest), float = float, kick = kick() },
}
