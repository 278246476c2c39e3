-- An old prelate in a mitre and a heavy cope, his crozier in one hand and the other raised to bless.

local S = require "parts.shapes"
local base = require "parts.base"
local drape = require "parts.drape"
local hands = require "parts.hands"
local head = require "parts.bishop_head"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local robed = require "parts.robed"
local vestments = require "parts.bishop_vestments"

local figure = humanoid.new { size = 1.15, shoulders = 0.16 }
local skirts = drape.new {
    name = "cope", swing = 1.7, sail = 0.11, bearings = { 30, 90, 150, 210, 270, 330 },
    top = 0.78, rings = { { 0.56, 0.28, 0.21 }, { 0.3, 0.3, 0.25 }, { 0.02, 0.34, 0.29 } },
}
local actor = robed.new(figure, "L", { skirts })
local with, wave = motion.pose, motion.wave

local robes = S.join(skirts.anchors, {
    { "hips", { 0, 0.72, 0.06 } }, { "hips", { 0, 0.72, -0.08 } },
    { "chest", { 0, 0.88, 0.15 } }, { "chest", { 0, 1.08, 0 } },
    { "chest", { 0.1, 0.9, -0.18 } }, { "chest", { -0.1, 0.9, -0.18 } },
    { "chest", { 0.12, 1.02, 0.08 } }, { "chest", { -0.12, 1.02, 0.08 } },
    { "arm.L", { 0.24, 0.95, 0 } }, { "arm.L", { 0.22, 0.81, 0.02 } },
    { "arm.R", { -0.24, 0.95, 0 } }, { "arm.R", { -0.22, 0.81, 0.02 } },
})

local shoe = S.limb({ 0, -0.05, 0 }, { 0, -0.057, 0.125 }, 0.044, 0.013):cut({ 0, -0.065, 0 }, { 0, -1, 0 })

local parts = S.join(
    {
        base.part,
        { vestments.cope():add(vestments.alb()):skin(robes), cell = 0.006, detail = 0.9 },
        { actor:staff(vestments.crozier()), cell = 0.004 },
        figure:part("head", head.face(), { cell = 0.003, detail = 1.4, whole = true }),
        figure:part("head", head.mitre(), { cell = 0.0034, detail = 1.1, whole = true }),
        figure:part("head", head.lappets(), { cell = 0.004 }),
    },
    figure
        :pair("arm", S.limb({ 0, -0.03, 0 }, { 0, -0.18, 0 }, 0.042, 0.048), { cell = 0.008, detail = 0.5 }),
    figure:pair("forearm", vestments.sleeve(), { cell = 0.004 }),
    figure:pair("foot", shoe:metal(), { detail = 0.6 }),
    hands.parts(figure, {
        side = "R", opening = 2, finger = 0.0108, tip = 0.009,
        ornament = S.ball(0.008, 0.017, 0.017):at(0.027, -0.036, 0):metal(),
    })
)

local rest = {
    ground = base.height, gale = 0, spin = 0,
    hips = { 0, 0, 0 }, pelvis = { 0, 0, 0 }, chest = { 0, 0, 0 }, head = { 3, -14, 0 },
    left = { 0.08, 0, 0.235, 0, 10 }, right = { -0.09, 0, 0.22, 0, -14 },
    grip = { 0.2, 0.8, 0.262 }, hold = 0.8, staff = { -3.5, 0, 0, 108 },
    hand = { -0.19, 0.92, 0.235 }, fingers = { -0.05, 1, 0.4 }, thumb = { 1, 0, 0 }, open = 1,
    both = 0, apart = -0.24,
}

local ready = with(rest, {
    ground = 0, hips = { 0, -0.025, 0 }, pelvis = { 2, -10, 0 }, chest = { 4, 0, 0 }, head = { 0, 10, 0 },
    left = { 0.1, 0, 0.22, 0, 6 }, right = { -0.13, 0, 0.02, 0, -25 },
    grip = { 0.28, 0.84, 0.32 }, hold = 0.76, staff = { 4, 0, 1, 25 },
    hand = { -0.22, 0.89, 0.22 }, fingers = { 0, 1, 0.5 }, open = 0.95,
})

-- A procession: he rolls from foot to foot, and the crozier swings ahead once in each cycle.
local walk = actor:walk {
    duration = 0.7, stride = 0.9, lift = 0.05, roll = 20, track = 0.09,
    stance = function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return with(ready, {
            hips = { 0.02 * side, -0.025 - 0.014 * wave(phase * 2 + 0.15), 0 },
            pelvis = { 3, -6 * swing, 1.5 * side },
            chest = { 5 + 1.5 * wave(phase * 2), 11 * swing, -3 * side },
            head = { -3, -5 * swing, 1.5 * side }, gale = 0.45,
            grip = { 0.31, 0.83 + 0.025 * side, 0.3 - 0.05 * swing }, hold = 0.76,
            staff = { 2 + 8 * wave(phase + 0.2), 0, 2, 15 },
            hand = { -0.17 + 0.015 * side, 0.86 - 0.012 * wave(phase * 2), 0.26 + 0.025 * swing },
        })
    end,
}

local eye = actor:onStaff(table.unpack(vestments.eye))
local butt = actor:onStaff(0, 0)

-- He takes the crozier in both hands, swings it back over his shoulder, and brings it down like a maul.
local function smite()
    local gathered = with(ready, {
        hips = { 0, -0.05, -0.02 }, pelvis = { 2, -14, 0 }, chest = { 6, -6, 0 }, head = { 0, 18, 0 },
        grip = { 0.06, 0.82, 0.32 }, hold = 0.68, staff = { -4, 0, 24, 0 }, both = 1, apart = 0.17,
    })
    local raised = with(gathered, {
        hips = { -0.02, -0.005, -0.08 }, pelvis = { -5, -22, 0 },
        chest = { -10, -18, 0 }, head = { 12, 36, 0 }, grip = { -0.17, 1.08, 0.17 },
        staff = { -50, -6, 26, 0 },
    })
    local falling = with(gathered, {
        hips = { 0, -0.04, 0 }, pelvis = { 2, 6, 0 }, chest = { 0, 4, 0 }, head = { -2, -8, 0 },
        right = { -0.11, 0.05, 0.2, 0, -5 }, grip = { 0.04, 1, 0.36 }, staff = { 18, -10, 24, 0 },
    })
    local landed = with(gathered, {
        hips = { -0.03, -0.1, 0.07 }, pelvis = { 7, 28, 0 }, chest = { 10, 20, -6 }, head = { -10, -42, 0 },
        right = { -0.1, 0, 0.36, 0, 10 }, grip = { 0.23, 0.72, 0.3 }, hold = 0.72, staff = { 80, -22, 12, 0 },
    })
    local buried = with(landed, {
        hips = { -0.03, -0.15, 0.09 }, chest = { 18, 26, -4 }, head = { -12, -46, 0 },
        grip = { 0.26, 0.64, 0.3 }, staff = { 104, -16, 12, 0 },
    })
    return actor:clip {
        { 0, ready }, { 0.22, gathered }, { 0.52, raised },
        { 0.6, with(raised, { staff = { -58, -6, 26, 0 } }) }, { 0.72, falling },
        { 0.78, landed, blow = true }, { 0.9, buried },
        { 1.02, with(buried, { staff = { 96, -16, 12, 0 } }) }, { 1.5, ready },
        blow = "crush",
        events = {
            { 0.64, "swing", eye }, { 0.775, "step", figure:sole("foot.R") },
            { 0.78, "hit", actor:onStaff(0.15, vestments.eye[2]) },
        },
    }
end

local uplifted = with(ready, {
    hips = { 0, 0, -0.04 }, pelvis = { -3, 8, 0 }, chest = { -9, 6, 3 }, head = { -14, 4, 0 }, gale = 0.7,
    grip = { 0.3, 1.2, 0.2 }, hold = 0.78, staff = { -8, 0, 4, 70 },
    hand = { -0.38, 1.02, 0.2 }, fingers = { -0.4, 1, 0.2 }, open = 1,
})

-- He holds the crook up to gather the light, then levels it, and is rocked back by the bolt.
local function bolt()
    local bowed = with(ready, {
        hips = { 0, -0.06, 0 }, chest = { 12, 0, 0 }, head = { 14, 8, 0 },
        grip = { 0.24, 0.76, 0.34 }, hold = 0.7, staff = { 2, 0, 3, 25 }, hand = { -0.08, 0.84, 0.3 },
    })
    local levelled = with(ready, {
        hips = { 0, -0.08, 0.07 }, pelvis = { 6, 14, 0 }, chest = { 8, 10, 0 },
        head = { -8, -22, 0 }, gale = 1.2, right = { -0.1, 0, 0.33, 0, 6 },
        grip = { 0.32, 0.86, 0.38 }, hold = 0.8, staff = { 68, -22, 0, 0 },
        hand = { -0.1, 0.96, 0.56 }, fingers = { 0, 0.7, 0.7 }, open = 1,
    })
    local rocked = with(levelled, {
        hips = { 0, -0.06, -0.02 }, chest = { -6, 12, 0 }, head = { 4, -24, 0 }, gale = 1.4,
        grip = { 0.35, 0.92, 0.25 }, staff = { 50, -22, 0, 0 }, hand = { -0.14, 1, 0.38 },
    })
    return actor:clip {
        { 0, ready }, { 0.2, bowed }, { 0.52, uplifted },
        { 0.66, with(uplifted, { grip = { 0.3, 1.22, 0.14 }, staff = { -20, 0, 4, 40 }, gale = 1 }) },
        { 0.82, levelled, blow = true }, { 0.96, rocked },
        { 1.12, with(rocked, { hips = { 0, -0.07, 0.01 }, staff = { 56, -22, 0, 0 }, gale = 0.3 }) },
        { 1.55, ready },
        blow = "bolt",
        events = { { 0.815, "step", figure:sole("foot.R") }, { 0.82, "cast", eye }, { 0.96, "hit", eye } },
    }
end

local braced = with(ready, {
    hips = { 0, -0.08, -0.06 }, pelvis = { -2, 0, 0 }, chest = { 2, 4, 0 }, head = { 12, 0, 0 },
    grip = { 0.14, 0.98, 0.28 }, hold = 0.86, staff = { 4, 0, -52, 0 }, both = 1, apart = -0.3,
})
local flinching = with(braced, { hips = { 0, -0.1, -0.08 }, staff = { 2, 0, -58, 0 } })
local grounded = with(ready, {
    hips = { 0, -0.06, 0 }, chest = { 9, 0, 0 }, head = { 12, 8, 0 },
    grip = { 0.28, 0.78, 0.33 }, hold = 0.78, staff = { 0, 0, 0, 80 }, hand = { -0.17, 0.95, 0.33 }, open = 1,
})
local stirring = with(ready, {
    ground = base.height / 2, hips = { 0, -0.045, 0 }, head = { -8, 4, 0 },
    grip = { 0.26, 0.9, 0.28 }, hold = 0.78, staff = { 0, 0, 0, 70 },
})

-- He is thrown back with his mitre tipping, and hangs on the crozier to stay up.
local function react()
    local jolted = with(ready, {
        hips = { 0, -0.04, -0.08 }, pelvis = { -4, -8, 0 }, chest = { -12, 0, 0 }, head = { 18, 8, 0 },
        grip = { 0.34, 0.9, 0.18 }, staff = { -8, 0, -8, 25 }, hand = { -0.3, 1, 0.16 }, open = 1, gale = 1,
    })
    local flung = with(jolted, {
        hips = { -0.01, -0.07, -0.16 }, pelvis = { -6, -14, 0 }, chest = { -17, -4, 5 },
        head = { -18, 0, -8 }, right = { -0.16, 0, -0.16, 0, -38 }, left = ready.left,
        grip = { 0.45, 0.92, 0 }, staff = { -20, 0, -20, 25 },
        hand = { -0.48, 1.12, -0.14 }, fingers = { -0.6, 1, 0 },
    })
    local sagging = with(flung, {
        hips = { 0.02, -0.11, -0.14 }, pelvis = { -2, -10, 0 }, chest = { -7, 0, -9 }, head = { 4, 12, 12 },
        grip = { 0.44, 0.76, 0.06 }, staff = { -8, 0, -10, 25 },
        hand = { -0.42, 0.86, 0.02 }, fingers = { -0.7, 0.5, 0.5 }, open = 0.7, gale = 0,
    })
    return actor:clip {
        { 0, ready }, { 0.08, jolted }, { 0.28, flung }, { 0.5, sagging },
        events = { { 0.28, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = actor.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.06, 0.06 }) },
    clips = {
        rest = actor:still(rest),
        ready = actor:still(ready),
        wake = actor:clip {
            { 0, rest }, { 0.27, stirring }, { 0.55, ready }, events = { { 0, "grind", butt } },
        },
        walk = walk,
        strike = smite(),
        strike2 = bolt(),
        guard = actor:clip { { 0, ready }, { 0.24, flinching }, { 0.4, braced } },
        react = react(),
        victory = actor:clip {
            { 0, ready }, { 0.36, uplifted }, { 0.5, with(uplifted, { staff = { 0, 0, 0, 80 } }) },
            { 0.66, grounded, blow = true },
            { 0.85, with(grounded, { head = { 18, 8, 0 } }) }, { 1.2, ready },
            events = { { 0.66, "step", butt } },
        },
    },
}
