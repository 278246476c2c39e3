-- A masked queen in a spiked crown and a long mantle, with a glaive in one hand and lightning in the other.

local S = require "parts.shapes"
local base = require "parts.base"
local drape = require "parts.drape"
local hands = require "parts.hands"
local head = require "parts.queen_head"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local regalia = require "parts.queen_regalia"
local robed = require "parts.robed"

local figure = humanoid.new { size = 1.22, shoulders = 0.135 }
local gown = drape.new {
    name = "gown", swing = 2, sail = 0.07, bearings = { 30, 90, 150, 210, 270, 330 },
    top = 0.54, rings = { { 0.31, 0.19, 0.18 }, { 0.02, 0.27, 0.26 } },
}
local mantle = drape.new {
    name = "mantle", swing = 1.5, sail = 0.17, bearings = { 110, 180, 250 }, over = gown,
    top = 1.02, rings = { { 0.68, 0.21, 0.19 }, { 0.35, 0.27, 0.26 }, { 0.02, 0.37, 0.38 } },
}
local actor = robed.new(figure, "R", { gown, mantle })
local with, wave = motion.pose, motion.wave

local waist = { { "hips", { 0, 0.72, 0 } }, { "chest", { 0, 0.96, 0 } }, { "chest", { 0, 1.1, 0 } } }
local skirts = S.join(gown.anchors, {
    { "hips", { 0.1, 0.58, 0.09 } }, { "hips", { -0.1, 0.58, 0.09 } },
    { "hips", { 0.1, 0.58, -0.09 } }, { "hips", { -0.1, 0.58, -0.09 } },
})
local train = S.join(mantle.anchors, {
    { "chest", { 0.1, 1, -0.05 } }, { "chest", { -0.1, 1, -0.05 } },
})
local plaits = head.plait():mirror():skin { { "head", { 0, 0.06, 0 } }, { "chest", { 0, -0.08, 0.06 } } }
local shoe = S.limb({ 0, -0.052, 0 }, { 0, -0.058, 0.13 }, 0.038, 0.01):cut({ 0, -0.065, 0 }, { 0, -1, 0 })

local parts = S.join(
    {
        base.part,
        { regalia.bodice():skin(waist), cell = 0.004, detail = 1.1 },
        { regalia.collar():bone("chest"), cell = 0.0036 },
        { regalia.tassets():bone("hips"), cell = 0.0045 },
        { regalia.gown():skin(skirts), cell = 0.006, detail = 0.9 },
        { regalia.mantle():skin(train), cell = 0.006, detail = 0.9 },
        { actor:staff(regalia.glaive()), cell = 0.0036 },
        figure:part("head", head.mask():add(head.hair()), { cell = 0.002, detail = 1.8, whole = true }),
        figure:part("head", head.crown(), { cell = 0.0026, detail = 1.3, whole = true }),
        figure:part("head", plaits, { cell = 0.003 }),
    },
    figure:pair("shoulder", regalia.pauldron(), { cell = 0.003 }),
    figure:pair("arm", regalia.sleeve(), { cell = 0.003 }),
    figure:pair("forearm", regalia.vambrace(), { cell = 0.003 }),
    figure:pair("foot", shoe:metal(), { detail = 0.6 }),
    hands.parts(figure, {
        side = "L", opening = 4, finger = 0.0088, tip = 0.0045,
        ornament = S.ball(0.008, 0.026, 0.015):at(0.025, -0.034, 0):metal(),
    })
)

local rest = {
    ground = base.height, gale = 0, spin = 0,
    hips = { 0.012, 0, 0 }, pelvis = { 0, 0, 3 }, chest = { -3, 0, -5 }, head = { 2, 0, 2 },
    left = { 0.07, 0, 0.2, 0, 12 }, right = { -0.07, 0, 0.12, 0, -10 },
    grip = { -0.265, 0.95, 0.225 }, hold = 0.95, staff = { 0, 0, 0, -75 },
    hand = { 0.19, 0.76, 0.09 }, fingers = { -0.35, -0.8, 0.5 }, thumb = { -0.4, 0.6, 0.6 }, open = 0.7,
    both = 0, apart = -0.26,
}

local ready = with(rest, {
    ground = 0, hips = { 0, -0.025, 0 }, pelvis = { 0, -14, 2 }, chest = { 2, -4, -3 }, head = { 5, 17, 0 },
    left = { 0.07, 0, 0.22, 0, 4 }, right = { -0.1, 0, 0, 0, -30 },
    grip = { -0.34, 0.86, 0.2 }, hold = 0.7, staff = { 14, 0, -2, -20 },
    hand = { 0.29, 0.88, 0.3 }, fingers = { 0.3, 0.3, 1 }, thumb = { 0.8, 0.6, -0.3 }, open = 0.6,
})

-- She stalks: level shoulders over swinging hips, the glaive at the ready, the mantle streaming.
local walk = actor:walk {
    duration = 0.68, stride = 0.9, lift = 0.045, roll = 24, track = 0.055,
    stance = function(phase)
        local swing, side = wave(phase + 0.25), wave(phase)
        return with(ready, {
            hips = { 0.018 * side, -0.02 - 0.008 * wave(phase * 2 + 0.15), 0 },
            pelvis = { 3, -10 * swing, 4 * side }, chest = { 1, 15 * swing, -5.5 * side },
            head = { 2, -5 * swing, 1.5 * side }, gale = 0.7,
            grip = { -0.35, 0.82 + 0.01 * wave(phase * 2), 0.2 + 0.05 * swing }, hold = 0.68,
            staff = { 16 - 4 * wave(phase + 0.12), 0, -2, -10 },
            hand = { 0.36, 0.68 - 0.015 * swing, 0.13 - 0.1 * swing },
            fingers = { 0.5, -1, -0.4 * wave(phase + 0.15) }, thumb = { 0, 0, 1 }, open = 0.8,
        })
    end,
}

local edge = actor:onStaff(table.unpack(regalia.edge))

-- She winds up, whirls once with the glaive overhead, and comes out of the turn in a slanting cut.
local function reap()
    local wound = with(ready, {
        spin = -24, hips = { 0, -0.09, -0.03 }, pelvis = { 4, -20, 0 },
        chest = { 6, -18, 0 }, head = { 0, 52, 0 }, grip = { -0.34, 0.92, 0.02 },
        hold = 0.72, staff = { -18, 0, 4, 0 }, hand = { 0.05, 0.92, 0.32 },
        fingers = { -0.8, 0.2, 0.6 }, thumb = { 0, 1, 0 },
    })
    local whirling = with(ready, {
        spin = 170, hips = { 0, 0.01, 0 }, pelvis = { -2, -12, 0 },
        chest = { -8, -12, -4 }, head = { 0, 40, 0 }, grip = { -0.3, 1.26, 0.06 },
        hold = 0.72, staff = { -40, 0, 8, 0 }, hand = { 0.46, 1.02, 0.16 },
        fingers = { 1, 0, 0.2 }, thumb = { 0, 0.3, 1 }, open = 1,
    })
    local poised = with(whirling, {
        spin = 335, hips = { 0, -0.02, 0.01 }, head = { 4, 36, 0 },
        grip = { -0.3, 1.24, 0.16 }, staff = { -32, 6, 18, 0 }, hand = { 0.2, 0.98, 0.36 },
    })
    local cutting = with(ready, {
        spin = 360, hips = { 0, -0.1, 0.08 }, pelvis = { 3, 12, 0 },
        chest = { 17, 14, 0 }, head = { -14, -24, 0 }, left = { 0.07, 0, 0.35, 0, 4 },
        grip = { -0.22, 0.8, 0.42 }, hold = 0.84, staff = { 88, 17, 32, 0 },
        hand = { 0.42, 0.84, -0.06 }, fingers = { 1, 0, -0.5 }, thumb = { 0.4, 0.5, 1 }, open = 1, gale = 0.5,
    })
    local falling = with(poised, {
        spin = 356, hips = { 0, -0.06, 0.04 }, pelvis = { 3, -2, 0 },
        chest = { 2, 0, 0 }, head = { -4, 4, 0 }, left = { 0.07, 0.04, 0.3, 0, 4 },
        grip = { -0.37, 1.04, 0.38 }, hold = 0.76, staff = { 30, 18, 14, 0 }, hand = { 0.38, 0.92, 0.2 },
    })
    local through = with(cutting, {
        hips = { 0.02, -0.125, 0.1 }, pelvis = { 4, 22, 0 }, chest = { 22, 24, 0 }, head = { -18, -38, 0 },
        grip = { -0.03, 0.7, 0.48 }, staff = { 118, 26, 42, 0 }, hand = { 0.36, 0.9, -0.24 }, gale = 0.2,
    })
    return actor:clip {
        { 0, ready }, { 0.26, wound }, { 0.52, whirling }, { 0.7, poised }, { 0.81, falling },
        { 0.86, cutting, blow = true },
        { 0.98, through }, { 1.12, with(through, { staff = { 112, 24, 42, 0 }, gale = 0 }) },
        { 1.6, with(ready, { spin = 360 }) },
        blow = "cut",
        events = {
            { 0.4, "grind", figure:sole("foot.R") }, { 0.72, "swing", edge },
            { 0.855, "step", figure:sole("foot.L") }, { 0.86, "hit", edge },
        },
    }
end

local exalted = with(ready, {
    hips = { 0, 0.03, -0.02 }, pelvis = { -3, -6, -2 }, chest = { -12, -4, -7 },
    head = { -10, -8, 0 }, gale = 1, grip = { -0.25, 1.42, 0.12 }, hold = 0.74, staff = { -2, 0, 2, -70 },
    hand = { 0.44, 0.9, 0.02 }, fingers = { 1, 0.1, 0 }, thumb = { 0, 0.6, -0.6 }, open = 0.7,
})

-- She draws the storm down the raised glaive, and flings it from her open hand.
local function lightning()
    local crouched = with(ready, {
        hips = { 0, -0.1, 0 }, chest = { 16, 0, 0 }, head = { 12, 12, 0 },
        grip = { -0.3, 0.78, 0.24 }, hold = 0.68, staff = { 6, 0, 0, -40 },
        hand = { 0.08, 0.84, 0.27 }, open = 0.1,
    })
    local drawn = with(exalted, {
        hips = { 0, 0.02, -0.06 }, pelvis = { -4, 10, 0 }, chest = { -10, 18, -4 },
        head = { 8, -24, 0 }, gale = 1.2, grip = { -0.23, 1.38, 0.17 },
        hand = { 0.34, 1.14, -0.04 }, fingers = { 0.2, 1, 0 }, thumb = { -1, 0, 0 }, open = 0.45,
    })
    local flung = with(ready, {
        hips = { 0, -0.1, 0.08 }, pelvis = { 3, -28, 0 }, chest = { 11, -22, 0 },
        head = { -8, 46, 0 }, gale = 1.6, left = { 0.07, 0, 0.35, 0, 4 },
        grip = { -0.36, 1.04, -0.06 }, hold = 0.74, staff = { -20, 0, 4, -40 },
        hand = { 0.03, 1, 0.69 }, fingers = { 0, 0.75, 0.7 }, thumb = { -1, 0, 0 }, open = 1,
    })
    local rocked = with(flung, {
        hips = { 0, -0.085, 0.03 }, chest = { 1, -20, 0 }, hand = { 0.04, 1.04, 0.6 },
    })
    return actor:clip {
        { 0, ready }, { 0.2, crouched }, { 0.48, exalted }, { 0.7, drawn }, { 0.84, flung, blow = true },
        { 0.93, rocked }, { 1.14, with(flung, { open = 0.7, gale = 0.7 }) }, { 1.6, ready },
        blow = "lightning",
        events = {
            { 0.835, "step", figure:sole("foot.L") }, { 0.84, "cast", actor:palm() },
            { 0.96, "hit", actor:palm() },
        },
    }
end

local braced = with(ready, {
    hips = { 0, -0.08, -0.06 }, pelvis = { -2, 0, 0 }, chest = { -2, -4, 0 }, head = { 12, 4, 0 },
    grip = { -0.16, 1.04, 0.25 }, hold = 0.86, staff = { 2, 0, 56, 0 }, both = 1, apart = -0.32,
})
local lifting = with(ready, { grip = { -0.29, 0.95, 0.25 }, staff = { -2, 0, 16, -10 }, both = 0.3 })
local flinching = with(braced, { hips = { 0, -0.1, -0.08 }, staff = { 0, 0, 62, 0 } })
local dipping = with(ready, { hips = { 0, -0.07, 0 }, chest = { 8, 0, 0 }, staff = { 22, 0, -5, -20 } })
local stirring = with(ready, {
    ground = base.height / 2, hips = { 0, -0.01, 0 }, chest = { -6, -2, -3 }, head = { -8, 6, 0 }, gale = 0.6,
    grip = { -0.33, 0.96, 0.18 }, hold = 0.82, staff = { 2, 0, 1, -50 }, hand = { 0.33, 0.8, 0.16 }, open = 1,
})

-- Her face is struck aside and she sways far back; then she turns to see who dared.
local function react()
    local jolted = with(ready, {
        hips = { 0, -0.035, -0.06 }, pelvis = { -3, -16, 2 }, chest = { -12, -10, 0 }, head = { 6, -22, 6 },
        grip = { -0.38, 0.9, 0.06 }, staff = { 0, 0, 8, -20 }, hand = { 0.3, 1.04, 0.22 }, open = 1, gale = 1,
    })
    local flung = with(jolted, {
        hips = { -0.02, -0.07, -0.14 }, pelvis = { -6, -22, 2 }, chest = { -24, -10, 5 },
        head = { -16, -30, 8 }, right = { -0.14, 0, -0.18, 0, -44 },
        grip = { -0.5, 0.86, -0.2 }, staff = { -18, 0, 26, -20 },
        hand = { 0.4, 1.2, 0.02 }, fingers = { 0.5, 1, 0.2 },
    })
    local glaring = with(flung, {
        hips = { -0.03, -0.11, -0.13 }, pelvis = { -2, -20, 2 }, chest = { -11, -6, 6 },
        head = { 16, 24, -4 },
        grip = { -0.48, 0.74, -0.12 }, staff = { 4, 0, 30, -20 },
        hand = { 0.43, 0.86, 0.08 }, fingers = { 0.8, 0.2, 0.6 }, open = 0.45, gale = 0,
    })
    return actor:clip {
        { 0, ready }, { 0.08, jolted }, { 0.28, flung }, { 0.52, glaring },
        events = { { 0.28, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = actor.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.1, 0.04 }) },
    clips = {
        rest = actor:still(rest),
        ready = actor:still(ready),
        wake = actor:clip {
            { 0, rest }, { 0.27, stirring }, { 0.55, ready },
            events = { { 0, "grind", figure:sole("foot.R") } },
        },
        walk = walk,
        strike = reap(),
        strike2 = lightning(),
        guard = actor:clip { { 0, ready }, { 0.1, lifting }, { 0.24, flinching }, { 0.4, braced } },
        react = react(),
        victory = actor:clip {
            { 0, ready }, { 0.18, dipping }, { 0.48, exalted },
            { 0.74, with(exalted, { head = { -8, 10, 0 }, open = 0, gale = 0.7 }) }, { 1.2, ready },
        },
    },
}
