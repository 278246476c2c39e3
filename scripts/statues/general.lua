-- A bearded general in a winged helmet, with four banners on his back and a crescent halberd.

local S = require "parts.shapes"
local V = require "parts.vector"
local armour = require "parts.armour"
local head = require "parts.han_head"
local humanoid = require "parts.humanoid"
local lamellar = require "parts.lamellar"
local motion = require "parts.motion"
local polearms = require "parts.polearms"
local seal = require "parts.seal_base"
local spearman = require "parts.spearman"
local tracks = require "parts.tracks"

local socket = { 0, 0.76, -0.13 }
local figure = humanoid.new {
    size = 1.16, shoulders = 0.205, hips = 0.094,
    extra = { { name = "banners", parent = "chest", at = socket } },
}
local with, wave = motion.pose, motion.wave
local halberdLength = 1.7

-- A pennant with an edge of flames, flying towards +X from the top of its pole.
local function banner(height, fly)
    local drop = 0.36
    local corners = { { 0, 0 }, { fly, -drop * 0.3 }, { 0, -drop } }
    local outline = { corners[1], { fly * 0.55, -drop * 0.06 } }
    for tongue = 0, 3 do
        local x, y = fly * (1 - tongue / 4), -drop * (0.3 + 0.7 * tongue / 4)
        outline[#outline + 1] = { x + 0.022, y - 0.012 }
        outline[#outline + 1] = { x - fly * 0.17, y - 0.012 }
    end
    outline[#outline + 1] = { 0, -drop - 0.03 }
    local border = S.box(1, 1, 1):carve(S.extrude(corners, 2):grow(-0.012))
    local sun = S.cylinder(0.028, -1, 1):turn(90):at(fly * 0.36, -drop * 0.38, 0)
    local cloth = S.extrude(outline, 0.013):emboss(border:add(sun):metal(), 0.003)
    local finial = S.lathe { { 0, 0 }, { 0.012, 0 }, { 0.02, 0.022 }, { 0, 0.075 } }:metal()
    return S.cylinder(0.0105, 0, height)
        :add(cloth:turn(0, 0, 90):bend(-0.4):turn(0, 0, -90):add(finial):at(0, height, 0))
end

local function banners()
    local inner = banner(0.68, 0.17):turn(0, 12, 0):turn(-3, 0, -6):at(0.014, 0, -0.012)
    local outer = banner(0.53, 0.135):turn(0, -20, 0):turn(2, 0, -18.5):at(0.035, 0, 0)
    local quiver = S.loft { { -0.04, 0.05, 0.024, square = 0.7 }, { 0.11, 0.1, 0.036, square = 0.7 } }
    return S.union { inner, outer, quiver:emboss(S.band(0.08, 0.12):metal(), 0.005):at(0, 0, -0.006) }
        :mirror()
end

-- A lion bites the belt, and a pointed apron hangs from its jaws.
local function girdle()
    local outline = S.symmetric { { 0, -0.36 }, { 0.06, -0.29 }, { 0.048, 0 }, { 0, 0 } }
    local border = S.box(1, 1, 1):carve(S.extrude(outline, 2):grow(-0.014)):metal()
    local apron = S.extrude(outline, 0.016):emboss(border, 0.004):turn(-17):at(0, 0.03, 0.15)
    return S.union {
        lamellar.belt():scale(1.13, 1.2, 1.14), lamellar.beast():scale(0.066):at(0, 0.06, 0.15), apron,
    }
end

local function pauldron()
    local horn = S.tube({ { 0.03, 0.04, 0, 0.04 }, { 0.095, 0.07, 0, 0.026 }, { 0.125, 0.125, 0, 0.006 } }, 3)
    local dome = S.loft { { 0, 0.097, 0.104 }, { 0.045, 0.074, 0.085 }, { 0.08, 0.02, 0.03 } }
    local cap = dome:flutes { count = 10, depth = 0.006 }:turn(0, 0, 16):at(0.005, 0.004, 0):add(horn, 0.012)
    return lamellar.shoulder():scale(1.15):add(cap:metal())
end

local face = S.union { head.face(0.04), head.beard(0.17, 0.052), head.helmet(), head.wings() }

local parts = S.join(
    seal.parts,
    {
        figure:part("head", face:scale(1.1), { cell = 0.0032, detail = 1.4, whole = true }),
        figure:part("chest", lamellar.cuirass(true):scale(1.13, 1, 1.12), { cell = 0.004 }),
        figure:part("banners", banners(), { cell = 0.0036 }),
        figure:part("hips", girdle(), { cell = 0.0036 }),
        figure:part("hips", lamellar.skirt(0.29):scale(1.1, 1, 1.04), { cell = 0.0044, detail = 0.85 }),
        { spearman.weapon(polearms.halberd(halberdLength)), cell = 0.004 },
    },
    lamellar.arms(figure, pauldron()),
    lamellar.legs(figure),
    figure:pair("hand", armour.fist(), { cell = 0.004, detail = 0.8, whole = true })
)

local ready = {
    plinth = { seal.sunk }, hips = { 0, -0.06, -0.02 }, flags = { 0, 0, 0 },
    pelvis = { 2, -22, 0 }, chest = { 3, -6, 0 }, head = { -3, 26, 0 },
    left = { 0.15, 0, 0.24, 0, 6 }, right = { -0.21, 0, -0.08, 0, -38 },
    grip = { 0.02, -0.31, 0.2 }, shaft = { 30, 0, -36, 0 }, hold = { 0.5 },
    hand = { 0.02, -0.3, 0.1 }, face = { 60, -70, 0 }, both = { 1, 0.42 },
}

local rest = with(ready, {
    plinth = { 0 }, hips = { 0, seal.height - 0.009, 0 },
    pelvis = { 0, 0, 0 }, chest = { -2, 0, 0 }, head = { 0, 0, 0 },
    left = { 0.18, seal.height, 0.09, 0, 20 }, right = { -0.17, seal.height, 0.09, 0, -20 },
    grip = { -0.07, -0.14, 0.22 }, shaft = { 0, 0, 0, 42 }, hold = { 0.865 },
    hand = { -0.055, -0.28, 0.11 }, both = { 0, 0.42 },
})

local function poseOf(controls)
    return with(spearman.standing(figure, controls), { banners = { turn = controls.flags } })
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local crescent = spearman.onWeapon(0.12, halberdLength - 0.3)
local stepping, lunging = { 0.15, 0.08, 0.29, -10, 6 }, { 0.15, 0, 0.34, 0, 6 }

-- He heaves the halberd up, stamps, and brings it straight down.
local cleave = clip {
    { 0, ready },
    { 0.18, { hips = { 0, -0.1, -0.02 }, left = ready.left } },
    { 0.52, {
        hips = { -0.05, -0.035, -0.1 }, pelvis = { -4, -30, 0 }, chest = { -10, -18, 0 }, head = { 8, 42, 0 },
        grip = { 0.1, -0.02, 0.32 }, shaft = { -24, 0, 14, 0 }, hold = { 0.55 }, both = { 1, 0.22 },
        left = { 0.13, 0.2, 0.22, 10, 6 }, flags = { -8, 0, 0 },
    } },
    { 0.66, { grip = { 0.15, -0.02, 0.34 }, shaft = { 10, 0, 6, 0 }, flags = { -14, 0, 0 } } },
    { 0.76, {
        hips = { 0, -0.14, 0 }, pelvis = { 6, -26, 0 }, chest = { 10, -10, 0 }, head = { -10, 32, 0 },
        grip = { 0.02, -0.25, 0.2 }, shaft = { 76, 17, 0, 0 }, hold = { 0.62 }, both = { 1, 0.26 },
        left = lunging,
    }, impact = true },
    { 0.94, {
        hips = { 0, -0.19, 0.03 }, chest = { 19, -8, 0 }, grip = { 0.01, -0.27, 0.15 },
        shaft = { 104, 20, 0, 0 },
        left = lunging, flags = { 10, 0, 0 },
    } },
    { 1.22, { left = stepping, flags = { -5, 0, 0 } } },
    { 1.38, { left = ready.left } },
    { 1.5, {} },
    blow = "cut",
    events = {
        { 0.6, "swing", crescent }, { 0.755, "step", figure:sole("foot.L") }, { 0.76, "hit", crescent },
    },
}

-- He trails the halberd behind him in one hand, and mows the victim down.
local mow = clip {
    { 0, ready },
    { 0.22, { shaft = { 36, -60, 0, 60 }, grip = { -0.06, -0.2, 0.28 }, both = { 0, 0.42 } } },
    { 0.5, {
        hips = { -0.06, -0.13, -0.06 }, pelvis = { 2, -28, 0 }, chest = { 8, -18, 0 }, head = { -4, 42, 0 },
        grip = { -0.22, -0.24, 0.16 }, shaft = { 84, -172, 0, 90 }, hold = { 0.62 },
        hand = { -0.1, -0.08, 0.28 }, left = ready.left, flags = { 0, 0, -5 },
    } },
    { 0.65, { left = stepping, grip = { -0.08, -0.18, 0.34 }, shaft = { 88, -95, 0, 90 } } },
    { 0.76, {
        hips = { 0.02, -0.15, -0.02 }, pelvis = { 5, -6, 0 }, chest = { 6, 4, 0 }, head = { -8, 2, 0 },
        grip = { -0.05, -0.2, 0.2 }, shaft = { 90, 8, 0, 90 }, hold = { 0.74 }, left = lunging,
        hand = { 0.24, -0.16, 0 }, flags = { -6, -12, 8 },
    }, impact = true },
    { 0.96, {
        hips = { 0.05, -0.16, 0.04 }, pelvis = { 5, 14, 0 }, chest = { 8, 26, 0 }, head = { -6, -36, 0 },
        grip = { 0.12, -0.16, 0.26 }, shaft = { 84, 72, 0, 90 }, hand = { 0.2, -0.2, -0.16 },
        both = { 0, 0.42 }, left = lunging, flags = { 0, 10, -8 },
    } },
    { 1.22, { left = stepping, grip = { 0.08, -0.24, 0.26 } } },
    { 1.4, { left = ready.left } },
    { 1.55, {} },
    blow = "cut",
    events = {
        { 0.58, "swing", crescent }, { 0.755, "step", figure:sole("foot.L") }, { 0.76, "hit", crescent },
    },
}

local wake = clip {
    { 0, rest },
    { 0.26, {
        plinth = { -0.12 }, hips = { -0.03, -0.03, -0.02 }, left = { 0.17, 0.14, 0.16, 10, 12 },
        right = { -0.19, 0.03, 0, 10, -30 }, grip = { 0, -0.14, 0.3 }, flags = { -8, 0, 0 },
    } },
    { 0.44, { left = ready.left, right = ready.right, hips = { 0, -0.09, -0.02 }, flags = { 6, 0, 0 } } },
    { 0.56, ready },
    events = { { 0, "grind", figure:sole("foot.R") }, { 0.44, "step", figure:sole("foot.L") } },
}

-- A wide, high-stepping swagger, with the banners swaying behind it.
local walk = spearman.march(figure, poseOf, {
    duration = 0.74, stride = 0.96, lift = 0.13, track = 0.135, crouch = 0.065,
    controls = function(phase)
        local swing = wave(phase + 0.22)
        return with(rest, {
            plinth = ready.plinth, flags = { -6 + 4 * wave(phase * 2 - 0.1), 0, 6 * wave(phase - 0.2) },
            grip = { -0.11, -0.18, 0.22 + 0.04 * swing }, shaft = { 8 - 5 * swing, 0, 3, 20 },
            hold = { 0.66 },
            hand = { 0.06, -0.3, 0.08 - 0.1 * swing }, face = { 50, -20, 0 },
        })
    end,
})

local guard = clip {
    { 0, ready },
    { 0.26, { hips = { 0, -0.15, -0.08 }, flags = { 9, 0, 0 } } },
    { 0.4, {
        hips = { 0, -0.13, -0.07 }, pelvis = { -2, -8, 0 }, chest = { 0, 2, 0 }, head = { 8, 6, 0 },
        grip = { 0.02, -0.06, 0.3 }, shaft = { 4, 0, -70, 0 }, hold = { 0.56 },
    } },
}

-- He grounds the halberd, and strokes his beard.
local victory = clip {
    { 0, ready },
    { 0.28, {
        hips = { 0, -0.03, 0 }, pelvis = { -2, -6, 0 }, chest = { -8, 0, -4 }, head = { -12, 4, 0 },
        grip = { -0.14, 0.16, 0.2 }, shaft = { 0, 0, 4, 90 }, hold = { 0.78 }, both = { 0, 0.42 },
    } },
    { 0.44, {
        hips = { 0, -0.08, 0 }, grip = { -0.16, -0.15, 0.2 }, hand = { -0.2, 0.02, 0.22 },
        face = { 0, -80, 0 },
        flags = { -8, 0, 0 },
    }, impact = true },
    { 0.6, { flags = { 7, 0, 0 }, hand = { -0.2, -0.02, 0.23 } } },
    { 0.92, {
        hips = { 0, -0.07, 0 }, chest = { -9, 8, 0 }, head = { -16, -14, 0 }, grip = { -0.16, -0.16, 0.2 },
        shaft = { 0, 0, 4, 90 }, hold = { 0.78 }, hand = { -0.08, -0.16, 0.3 }, face = { 0, -55, 0 },
        both = { 0, 0.42 },
    } },
    { 1.25, {} },
    events = { { 0.44, "step", spearman.onWeapon(0, 0) } },
}

-- Mated, he lets the halberd topple, and sinks on one knee.
local limp = { -0.03, -0.36, 0.12 }
local yield = tracks.clip(function(controls)
    local held, fall = poseOf(rest).weapon, { controls.fall[1], -9, 0 }
    local edge = V.mix(held.aim, { 1, 0, 0 }, controls.fall[1] / 93)
    return with(poseOf(controls), {
        weapon = { at = held.at, aim = edge, up = tracks.turned(held.up, fall) },
    })
end, {
    { 0, with(rest, { fall = { 0 } }) },
    { 0.3, { head = { -12, 0, 0 }, fall = { 4 }, hips = rest.hips, right = rest.right, left = rest.left } },
    { 0.9, { fall = { 93 }, grip = limp }, impact = true },
    { 1.02, { fall = { 87 } } },
    { 1.14, { fall = { 93 } } },
    { 1.7, {
        fall = { 93 }, hips = { 0, -0.2, -0.08 }, pelvis = { 8, 0, 0 }, chest = { 16, 0, 0 },
        head = { 22, 0, 0 },
        left = { 0.18, seal.height, 0.2, 0, 14 }, right = { -0.14, seal.height + 0.03, -0.24, 65, 0 },
        grip = limp, hand = { -0.04, -0.24, 0.2 }, flags = { 10, 0, 0 },
    } },
    events = { { 0.9, "drop", crescent } },
})

-- His banners whip forward as he is driven back, and he props himself on the halberd.
local react = clip {
    { 0, ready },
    { 0.08, {
        hips = { 0, -0.07, -0.09 }, chest = { -11, -4, 0 }, head = { 16, 22, 0 }, flags = { 14, 0, 0 },
        shaft = { 12, 0, -26, 0 }, both = { 0.8, 0.42 }, right = ready.right,
    }, impact = true },
    { 0.19, { right = { -0.23, 0.12, -0.18, 12, -44 } } },
    { 0.3, {
        hips = { -0.02, -0.13, -0.17 }, pelvis = { -6, -20, 0 }, chest = { -15, 2, 5 },
        head = { -12, 10, -6 },
        right = { -0.25, 0, -0.29, 0, -50 }, grip = { -0.24, -0.16, 0.16 }, shaft = { -12, 0, 16, 0 },
        both = { 0, 0.42 }, hand = { 0.32, 0.04, 0.1 }, flags = { -14, 0, 6 },
    } },
    { 0.55, {
        hips = { -0.04, -0.17, -0.15 }, pelvis = { -2, -18, 0 }, chest = { -5, 4, 8 }, head = { 6, 14, -8 },
        right = { -0.25, 0, -0.29, 0, -50 }, grip = { -0.24, -0.2, 0.14 }, shaft = { -4, 0, 12, 0 },
        hold = { 0.6 }, both = { 0, 0.42 }, hand = { 0.29, -0.2, 0.1 }, flags = { 4, 0, -4 },
    } },
    events = { { 0.3, "step", figure:sole("foot.R") } },
}

return {
    bones = S.join(figure.bones, { spearman.bone }),
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.06, 0.06 }), seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = cleave,
        strike2 = mow,
        guard = guard,
        react = react,
        victory = victory,
        yield = yield,
    },
}
