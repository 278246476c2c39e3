-- A foot soldier in a conical hat, with a tasselled spear and a round shield of coiled cane.

local S = require "parts.shapes"
local armour = require "parts.armour"
local head = require "parts.han_head"
local humanoid = require "parts.humanoid"
local lamellar = require "parts.lamellar"
local motion = require "parts.motion"
local polearms = require "parts.polearms"
local seal = require "parts.seal_base"
local spearman = require "parts.spearman"
local tracks = require "parts.tracks"

local figure = humanoid.new { size = 0.9, shoulders = 0.186, hips = 0.088 }
local with, wave = motion.pose, motion.wave
local spearLength = 1.22

local function shield()
    local outline = { { 0, 0.03 }, { 0.12, 0.012 }, { 0.222, -0.03 } }
    for coil = 0, 4 do
        local radius = 0.222 - coil * 0.027
        local rise = 0.056 - radius * radius * 1.35
        outline[#outline + 1] = { radius, rise - 0.004 }
        outline[#outline + 1] = { radius - 0.012, rise + 0.014 }
    end
    local cane = S.lathe(S.join(outline, { { 0.087, 0.044 }, { 0, 0.05 } }))
    local lashings = S.box(0.022, 0.046, 0.04, 0.008):at(0, -0.018, 0.218):ring(8)
    local rim = S.torus(0.224, 0.014):at(0, -0.02, 0):add(lashings):metal()
    return cane:add(rim):turn(90):add(lamellar.beast():scale(0.095):at(0, 0, 0.044))
end

local parts = S.join(
    seal.parts,
    {
        figure:part("head", S.union { head.face(0.012), head.neckGuard(), head.conicalHat() }:scale(1.14), {
            cell = 0.0036, detail = 1.4, whole = true,
        }),
        figure:part("chest", lamellar.cuirass(), { cell = 0.004 }),
        figure:part("hips", lamellar.belt()),
        figure:part("hips", lamellar.skirt(0.17), { cell = 0.0044 }),
        figure:part("hand.L", shield():turn(90):at(0, -0.085, 0), {
            cell = 0.004, detail = 1.2, whole = true,
        }),
        { spearman.weapon(polearms.spear(spearLength)), cell = 0.004 },
    },
    lamellar.arms(figure),
    lamellar.legs(figure),
    figure:pair("hand", armour.fist(), { cell = 0.004, detail = 0.8, whole = true })
)

local ready = {
    plinth = { seal.sunk }, hips = { 0, -0.055, -0.01 },
    pelvis = { 4, -24, 0 }, chest = { 6, -2, 0 }, head = { -7, 24, 0 },
    left = { 0.1, 0, 0.22, 0, 0 }, right = { -0.16, 0, -0.08, 0, -38 },
    grip = { -0.07, -0.22, 0.08 }, shaft = { 66, 5, 0, 0 }, hold = { 0.56 },
    hand = { -0.03, -0.13, 0.2 }, face = { 0, -4, 0 }, both = { 0, 0 },
}

local rest = with(ready, {
    plinth = { 0 }, hips = { 0, seal.height - 0.005, 0 },
    pelvis = { 0, 0, 0 }, chest = { 0, 0, 0 }, head = { -2, 0, 0 },
    left = { 0.125, seal.height, 0.08, 0, 16 }, right = { -0.125, seal.height, 0.08, 0, -16 },
    grip = { -0.12, -0.12, 0.16 }, shaft = { 0, 0, 2, 90 }, hold = { 0.66 },
    hand = { 0.03, -0.21, 0.14 }, face = { -8, 34, 0 },
})

local function poseOf(controls)
    return spearman.standing(figure, controls)
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local point = spearman.onWeapon(0, spearLength)
local boss = figure:marker("hand.L", { 0, -0.19, 0 })
local stepping, lunging = { 0.1, 0.06, 0.28, -10, 0 }, { 0.1, 0, 0.34, 0, 0 }

-- He lifts the spear to his ear, and stabs over the rim of the shield.
local stab = clip {
    { 0, ready },
    { 0.2, { grip = { -0.17, -0.02, 0.06 }, hips = { 0, -0.075, -0.02 } } },
    { 0.44, {
        hips = { -0.03, -0.07, -0.08 }, pelvis = { -3, -36, 0 }, chest = { -6, -22, -6 }, head = { 4, 52, 0 },
        grip = { -0.1, 0.16, -0.14 }, shaft = { 90, 9, 0, 0 }, hand = { -0.03, -0.06, 0.25 },
        left = ready.left,
    } },
    { 0.53, { left = stepping } },
    { 0.6, {
        hips = { 0, -0.09, 0.07 }, pelvis = { 8, -6, 0 }, chest = { 8, 14, 0 }, head = { -12, -6, 0 },
        grip = { -0.01, 0.07, 0.12 }, shaft = { 98, 11, 0, 0 }, hand = { 0.1, -0.16, 0.13 },
        face = { 0, 35, 0 },
        left = lunging,
    }, impact = true },
    { 0.8, {
        hips = { 0, -0.11, 0.09 }, chest = { 13, 20, 0 }, grip = { 0, 0.05, 0.24 },
        shaft = { 101, 11, 0, 80 },
        left = lunging,
    } },
    { 1, { left = stepping, grip = { -0.15, -0.04, 0.04 } } },
    { 1.15, { left = ready.left } },
    { 1.3, {} },
    blow = "thrust",
    events = { { 0.47, "swing", point }, { 0.595, "step", figure:sole("foot.L") }, { 0.6, "hit", point } },
}

-- He ducks behind the shield, and throws his whole weight after it.
local bash = clip {
    { 0, ready },
    { 0.38, {
        hips = { -0.03, -0.13, -0.07 }, pelvis = { 8, -10, 0 }, chest = { 16, 10, 0 }, head = { -8, 0, 0 },
        hand = { -0.1, -0.07, 0.15 }, face = { 6, -10, 0 }, shaft = { 35, -10, 0, 0 },
        left = ready.left, right = ready.right,
    } },
    { 0.5, { left = { 0.08, 0.08, 0.34, -10, 0 }, right = { -0.14, 0.05, -0.02, 25, -38 } } },
    { 0.6, {
        hips = { -0.02, -0.06, 0.22 }, pelvis = { 8, -34, 0 }, chest = { 4, -20, -8 }, head = { -8, 46, 0 },
        hand = { -0.06, 0.02, 0.24 }, face = { -8, -4, 0 }, grip = { -0.12, -0.2, -0.08 },
        shaft = { 25, -30, 0, 0 }, left = { 0.06, 0, 0.46, 0, 0 }, right = { -0.13, 0, 0.06, 20, -38 },
    }, impact = true },
    { 0.8, {
        hips = { -0.02, -0.085, 0.24 }, hand = { 0.02, 0.08, 0.25 }, face = { -24, 14, 0 },
        left = { 0.06, 0, 0.46, 0, 0 }, right = { -0.13, 0, 0.06, 20, -38 },
    } },
    { 0.92, { right = { -0.15, 0.05, 0, 10, -38 } } },
    { 1.02, { right = ready.right, left = { 0.06, 0, 0.46, 0, 0 }, hips = { 0, -0.085, 0.1 } } },
    { 1.14, { left = stepping } },
    { 1.3, {} },
    blow = "crush",
    events = { { 0.44, "swing", boss }, { 0.595, "step", figure:sole("foot.L") }, { 0.6, "hit", boss } },
}

local wake = clip {
    { 0, rest },
    { 0.12, { hips = { 0, 0.03, -0.02 }, left = rest.left, right = rest.right, plinth = { 0 } } },
    { 0.27, {
        left = { 0.11, 0.1, 0.15, 10, 8 }, right = { -0.14, 0.07, 0, 20, -25 }, grip = { -0.12, -0.06, 0.17 },
        plinth = { -0.14 },
    } },
    { 0.42, { left = ready.left, right = ready.right, hips = { 0, -0.08, -0.01 } } },
    { 0.52, ready },
    events = { { 0, "grind", figure:sole("foot.R") }, { 0.42, "step", figure:sole("foot.L") } },
}

-- A quick march, with the spear sloped on his shoulder.
local walk = spearman.march(figure, poseOf, {
    duration = 0.56, stride = 0.72, lift = 0.09, track = 0.08, crouch = 0.045,
    controls = function(phase)
        local swing = wave(phase + 0.22)
        return with(ready, {
            grip = { -0.05, -0.15, 0.17 + 0.02 * swing }, shaft = { -26 + 3 * wave(phase * 2), 0, 12, 90 },
            hold = { 0.3 }, hand = { 0.03, -0.17, 0.16 - 0.04 * swing }, face = { 0, 24 + 6 * swing, 0 },
        })
    end,
})

local guard = clip {
    { 0, ready },
    { 0.25, { hips = { 0, -0.14, -0.07 }, hand = { -0.09, 0, 0.23 } } },
    { 0.4, {
        hips = { 0, -0.12, -0.06 }, chest = { 10, -6, 0 }, head = { 8, 24, 0 }, hand = { -0.09, -0.01, 0.24 },
        face = { -6, -8, 0 }, shaft = { 52, 5, 0, 0 },
    } },
}

-- He beats the spear on his shield, and shakes it at the sky.
local drumming = { grip = { 0.02, -0.13, 0.24 }, shaft = { 14, 0, -14, 0 } }
local victory = clip {
    { 0, ready },
    { 0.18, { grip = { -0.16, -0.1, 0.14 }, shaft = { 10, 0, 20, 0 }, pelvis = { 0, -8, 0 } } },
    { 0.3, with(drumming, { hips = { 0, -0.08, 0 }, hand = ready.hand }), impact = true },
    { 0.56, {
        hips = { 0, -0.025, 0 }, chest = { -9, 6, -8 }, head = { -18, 0, 0 }, grip = { -0.13, 0.28, 0.06 },
        shaft = { 0, 0, 6, 90 }, hand = { 0.17, -0.14, 0.1 }, face = { 0, 55, 0 },
    } },
    { 0.68, { grip = { -0.15, 0.19, 0.08 } } },
    { 0.8, { grip = { -0.13, 0.28, 0.06 }, shaft = { 0, 0, 6, 90 }, head = { -18, 0, 0 } } },
    { 1.2, {} },
}

-- The shield takes the blow and is flung wide, and his spear points at the sky.
local react = clip {
    { 0, ready },
    { 0.08, {
        hips = { 0, -0.065, -0.07 }, chest = { -12, 4, 0 }, head = { 18, 18, 0 },
        hand = { 0.02, -0.04, 0.16 },
        face = { -22, 10, 0 }, right = ready.right,
    }, impact = true },
    { 0.18, { right = { -0.18, 0.06, -0.16, 14, -44 } } },
    { 0.28, {
        hips = { -0.01, -0.11, -0.12 }, pelvis = { -7, -18, 0 }, chest = { -18, 12, 5 },
        head = { -16, 2, -8 },
        right = { -0.19, 0, -0.25, 0, -50 }, hand = { 0.25, 0.06, 0.06 }, face = { -26, 80, 0 },
        grip = { -0.22, -0.04, 0.04 }, shaft = { 6, 0, 18, 0 },
    } },
    { 0.5, {
        hips = { -0.02, -0.135, -0.11 }, pelvis = { -2, -18, 0 }, chest = { -8, 12, -4 }, head = { 4, 6, 10 },
        right = { -0.19, 0, -0.25, 0, -50 }, hand = { 0.23, -0.16, 0.06 }, face = { 10, 78, 0 },
        grip = { -0.2, -0.15, 0.06 }, shaft = { 24, 0, 30, 0 },
    } },
    events = { { 0.28, "step", figure:sole("foot.R") } },
}

return {
    bones = S.join(figure.bones, { spearman.bone }),
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.1, 0.04 }), seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = stab,
        strike2 = bash,
        guard = guard,
        react = react,
        victory = victory,
    },
}
