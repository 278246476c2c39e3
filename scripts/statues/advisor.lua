-- A court official in a winged cap and deep sleeves, with a feather fan and a straight sword.

local S = require "parts.shapes"
local base = require "parts.base"
local drape = require "parts.drape"
local hands = require "parts.hands"
local head = require "parts.han_head"
local humanoid = require "parts.humanoid"
local motion = require "parts.motion"
local polearms = require "parts.polearms"
local robed = require "parts.robed"
local seal = require "parts.seal_base"

local figure = humanoid.new { size = 1.08, shoulders = 0.16 }
local skirts = drape.new {
    name = "robe", swing = 1.9, sail = 0.1, bearings = { 30, 90, 150, 210, 270, 330 },
    top = 0.7, rings = { { 0.46, 0.19, 0.15 }, { 0.24, 0.23, 0.18 }, { 0.02, 0.29, 0.22 } },
}
local actor = robed.new(figure, "R", { skirts })
local with, wave = motion.pose, motion.wave
local swordLength = 0.74

local function gown()
    local skirt = S.loft {
        { -0.02, 0.3, 0.225 }, { 0.1, 0.25, 0.195 }, { 0.32, 0.205, 0.165, square = 0.15 },
        { 0.56, 0.172, 0.135, square = 0.2 }, { 0.72, 0.135, 0.108, square = 0.2 },
    }
    local hem = S.band(0.035, 0.085):metal()
    local outer = S.loft {
        { 0.2, 0.245, 0.195, square = 0.1 }, { 0.56, 0.182, 0.145, square = 0.2 },
        { 0.72, 0.138, 0.11, square = 0.2 },
    }
    local opening = S.extrude(S.symmetric { { 0, 0.7 }, { 0.05, 0.66 }, { 0.15, 0.2 }, { 0, 0.2 } }, 0.4)
        :at(0, 0, 0.2):add(S.band(0, 0.25))
    return S.union {
        skirt:folds { count = 17, depth = 0.014, from = 0.7, to = 0.15 }:emboss(hem, 0.004)
            :clip(S.band(0.012, 1)),
        outer:grow(0.008):folds { count = 13, depth = 0.009, from = 0.74, to = 0.4, seed = 2 }
            :emboss(opening:grow(0.022):metal(), 0.004):carve(opening),
    }
end

-- The left lapel crosses over the right. On his back is the square badge of his rank: a sun over waves.
local function bodice()
    local trunk = S.loft {
        { 0.68, 0.136, 0.108, square = 0.2 }, { 0.8, 0.15, 0.122, square = 0.3 },
        { 0.9, 0.175, 0.115, square = 0.35 }, { 0.97, 0.17, 0.09, square = 0.2 }, { 1.025, 0.075, 0.064 },
    }
    local lapels = S.extrude({
        { 0.085, 1.04 }, { 0.045, 1.04 }, { 0, 0.965 }, { -0.045, 1.04 }, { -0.085, 1.04 }, { -0.02, 0.93 },
        { -0.15, 0.74 }, { -0.1, 0.74 },
    }, 0.3):at(0, 0, 0.15)
    local frame = S.box(0.17, 0.16, 0.3):carve(S.box(0.142, 0.132, 1))
    local waves = S.torus(0.022, 0.006):scale(1, 30, 1):turn(90):at(-0.046, -0.066, 0):row(3, { 0.046, 0, 0 })
    local badge = S.union { frame, S.cylinder(0.03, -0.15, 0.15):turn(90):at(0, 0.016, 0), waves }
        :clip(S.box(0.17, 0.16, 0.3)):at(0, 0.85, -0.15)
    local collar = S.torus(0.06, 0.017):turn(18):at(0, 1.026, -0.004):cut({ 0, 0, 0.03 }, { 0, 0, 1 })
    return trunk:folds { count = 15, depth = 0.005, from = 0.88, to = 0.76 }
        :emboss(lapels:add(badge):metal(), 0.006):add(collar:metal())
end

-- A collar of cloud-shaped lobes lies over his shoulders.
local function mantle()
    local yoke = S.loft {
        { 0.86, 0.262, 0.135, square = 0.3 }, { 0.95, 0.245, 0.122, square = 0.3 },
        { 1, 0.195, 0.096, square = 0.2 }, { 1.036, 0.07, 0.062 },
    }
    local function lobe(x, y, radius)
        return S.cylinder(radius, -1, 1):turn(90):at(x, y, 0)
    end
    local outline = S.union { lobe(0.04, 1.005, 0.06), lobe(0.125, 0.98, 0.065), lobe(0.225, 0.97, 0.075) }
        :add(S.band(0.965, 1.1)):mirror()
    local hem = S.band(0.8, 1.1):carve(outline:grow(-0.016)):metal()
    local throat = S.extrude(S.symmetric { { 0, 0.88 }, { 0.085, 1.05 }, { 0, 1.05 } }, 0.3):at(0, 0, 0.15)
    return yoke:emboss(hem, 0.005):clip(outline):carve(throat):skin {
        { "chest", { 0.08, 1, 0 } }, { "chest", { -0.08, 1, 0 } },
        { "shoulder.L", { 0.25, 0.94, 0 } }, { "shoulder.R", { -0.25, 0.94, 0 } },
    }
end

-- A sash, from which a ring of jade hangs on a long ribbon.
local function sash()
    local band = S.loft { { 0.675, 0.16, 0.13, square = 0.25 }, { 0.76, 0.152, 0.126, square = 0.25 } }
    local ribbon = S.extrude(S.symmetric { { 0, -0.52 }, { 0.062, -0.46 }, { 0.034, 0 }, { 0, 0 } }, 0.022)
    local ring = S.torus(0.03, 0.011):turn(90):at(0, -0.2, 0.012)
    local cord = S.box(0.012, 0.17, 0.012):at(0, -0.085, 0.012)
    return S.union {
        band:emboss(S.band(0.704, 0.732):metal(), 0.005),
        ribbon:emboss(S.band(-0.6, -0.42):metal(), 0.004):add(ring:add(cord):metal()):turn(-9)
            :at(0, 0.7, 0.13),
    }
end

-- It hangs from a level forearm.
local function sleeve()
    local bag = S.loft {
        { -0.36, 0.014, 0.03, z = 0.1 }, { -0.29, 0.04, 0.085, z = 0.08 }, { -0.12, 0.056, 0.12, z = 0.05 },
        { 0, 0.06, 0.122, z = 0.05 }, { 0.058, 0.03, 0.11, z = 0.055 },
    }
    local mouth = S.ball(0.03, 0.17, 0.07):at(0, -0.125, 0.155)
    local cuff = S.half({ 0, 0, 0.108 }, { 0, 0, -1 }):metal()
    local cloth = bag:at(0, 0, -0.05):folds { count = 11, depth = 0.008, from = 0.05, to = -0.12 }
        :at(0, 0, 0.05)
    return cloth:emboss(cuff, 0.005):cut({ 0, 0, 0.142 }, { 0, 0, 1 }):carve(mouth):turn(90)
        :add(S.limb({ 0, -0.06, 0 }, { 0, -0.16, 0 }, 0.034, 0.025))
end

local function cap()
    local crown = S.loft {
        { 0.108, 0.077, 0.083, square = 0.2 }, { 0.15, 0.075, 0.08, square = 0.3 }, { 0.178, 0.05, 0.055 },
    }
    local tower = S.box(0.125, 0.15, 0.085, 0.03):turn(5):at(0, 0.185, -0.03)
    local wing = S.extrude(S.curve({
        { 0.03, 0.006 }, { 0.1, 0.012 }, { 0.2, 0.03 }, { 0.255, 0.018 }, { 0.255, -0.018 }, { 0.2, -0.026 },
        { 0.1, -0.01 }, { 0.03, -0.008 },
    }, 2), 0.016, 0.004)
    local jewel = S.ball(0.018, 0.022, 0.01):at(0, 0.14, 0.084)
    return S.union {
        crown:emboss(S.band(0.1, 0.124):metal(), 0.004), tower,
        wing:turn(-25, 0, 0):turn(0, 0, 4):at(0, 0.145, -0.066):mirror():add(jewel):metal(),
    }
end

local function fan()
    local feathers = { S.cylinder(0.013, -0.06, 0.08), S.ball(0.034, 0.03, 0.017):at(0, 0.085, 0):metal() }
    for i = -3, 3 do
        local length = 0.24 - 0.008 * i * i
        local vane = S.extrude(S.symmetric {
            { 0, 0 }, { 0.008, 0 }, { 0.029, length * 0.72 }, { 0.02, length * 0.92 }, { 0, length },
        }, 0.02, 0.02, 0.008)
        feathers[#feathers + 1] = vane:turn(0, 0, i * 13):at(0, 0.075, -0.002 * math.abs(i))
    end
    return S.union(feathers)
end

local hair = S.loft {
    { 0.02, 0.052, 0.054, z = -0.012 }, { 0.07, 0.068, 0.074, z = -0.008 }, { 0.12, 0.07, 0.076 },
}
local face = S.union {
    head.face(0.03), head.beard(0.14, 0.034),
    hair:hair { count = 18, depth = 0.003 }:cut({ 0, 0, -0.012 }, { 0, -0.3, 1 }),
}
local upperSleeve = S.limb({ -0.004, -0.018, 0 }, { 0, -0.18, 0 }, 0.058, 0.064)
    :folds { count = 8, depth = 0.005, from = 0, to = -0.12 }
local shoe = S.tube({ { 0, -0.05, 0, 0.04 }, { 0, -0.052, 0.1, 0.034 }, { 0, -0.015, 0.135, 0.016 } }, 2)
local robes = S.join(skirts.anchors, {
    { "hips", { 0, 0.68, 0.06 } }, { "hips", { 0, 0.68, -0.06 } },
    { "chest", { 0, 0.82, 0.08 } }, { "chest", { 0, 0.82, -0.08 } }, { "chest", { 0, 1, 0 } },
})

local parts = S.join(
    seal.parts,
    {
        { S.union { gown(), bodice(), sash() }:skin(robes), cell = 0.005 },
        { mantle(), cell = 0.004 },
        { actor:staff(polearms.straightSword(swordLength)), cell = 0.0036, whole = true },
        figure:part("head", face:add(cap()):scale(1.1), { cell = 0.003, detail = 1.4, whole = true }),
        figure:part("hand.L", humanoid.held(fan()), { cell = 0.0034, whole = true }),
    },
    figure:pair("arm", upperSleeve),
    figure:pair("forearm", sleeve(), { cell = 0.0045 }),
    figure:pair("foot", shoe:cut({ 0, -0.065, 0 }, { 0, -1, 0 }):metal(), { detail = 0.6 }),
    hands.parts(figure, { side = "L", opening = 1, finger = 0.0108, tip = 0.009, ornament = S.ball(0.02) })
)

local rest = {
    ground = seal.height, gale = 0, spin = 0,
    hips = { 0, 0, 0 }, pelvis = { 0, 0, 0 }, chest = { 1, 0, 0 }, head = { 3, 0, 0 },
    left = { 0.12, 0, 0.16, 0, 14 }, right = { -0.12, 0, 0.16, 0, -14 },
    grip = { -0.27, 0.74, 0.22 }, hold = 0.09, staff = { -6, 0, 9, 70 },
    hand = { 0.18, 0.72, 0.24 }, fingers = { -0.8, 0.1, 0.6 }, thumb = { 0.22, 1, 0.12 }, open = 0,
    both = 0, apart = 0,
}

local ready = with(rest, {
    ground = 0, hips = { 0, -0.04, 0 }, pelvis = { 2, 18, 0 }, chest = { 2, 6, 0 }, head = { 0, -22, 0 },
    left = { 0.13, 0, 0.02, 0, 30 }, right = { -0.08, 0, 0.22, 0, -4 },
    grip = { -0.2, 0.74, 0.33 }, staff = { 44, 12, 0, 0 },
    hand = { 0.27, 0.78, 0.16 }, fingers = { -0.3, 0, 1 }, thumb = { 0, 1, 0 },
})

-- `parts.robed` sinks a plain plinth, and this one is taller.
local function sunk(clip)
    for _, key in ipairs(clip) do
        key[2].plinth = seal.under(base.height * (1 - key[2].plinth.move[2] / base.sunk.plinth.move[2]))
    end
    return clip
end

local function clip(keys)
    return sunk(actor:clip(keys))
end

-- Small, quick steps: he glides, stooping a little, and fans himself.
local walk = sunk(actor:walk {
    duration = 0.58, stride = 0.74, lift = 0.035, roll = 16, track = 0.07,
    stance = function(phase)
        local side = wave(phase)
        return with(rest, {
            ground = 0, gale = 0.7, hips = { 0.008 * side, -0.03 - 0.006 * wave(phase * 2 + 0.15), 0 },
            pelvis = { 4, -3 * wave(phase + 0.25), 0 }, chest = { 8, 5 * wave(phase + 0.25), -side },
            head = { -8, 0, side }, grip = { -0.27, 0.7, 0.24 }, staff = { -16 + 3 * side, 0, 14, 70 },
            hand = { 0.14, 0.72, 0.29 }, thumb = { -0.2, 1, 0.3 + 0.3 * side },
        })
    end,
})

local point = actor:onStaff(0, swordLength)

-- He hides his face behind the fan, and the sword comes out from under it.
local function lunge()
    local veiled = with(ready, {
        hips = { 0.02, -0.07, -0.08 }, pelvis = { -2, -16, 0 }, chest = { 0, -22, 0 }, head = { 6, 36, 0 },
        grip = { -0.24, 0.72, -0.06 }, staff = { 86, 12, 0, 90 },
        hand = { 0.02, 0.84, 0.24 }, fingers = { -1, 0, 0.2 }, thumb = { -0.1, 1, 0.1 },
    })
    local extended = with(ready, {
        hips = { 0, -0.13, 0 }, pelvis = { 6, 34, 0 }, chest = { 4, 20, 0 }, head = { -6, -50, 0 }, gale = 1,
        right = { -0.06, 0, 0.36, 0, 0 }, grip = { -0.07, 0.71, 0.29 }, staff = { 90, 5, 0, 90 },
        hand = { 0.3, 0.92, -0.2 }, fingers = { 0.8, 0.2, -0.5 }, thumb = { 0, 1, -0.3 },
    })
    local through = with(extended, { hips = { 0, -0.16, 0.07 }, grip = { -0.04, 0.72, 0.5 }, gale = 0.4 })
    return clip {
        { 0, ready }, { 0.34, veiled }, { 0.5, with(veiled, { hips = { 0.02, -0.09, -0.1 } }) },
        { 0.64, extended, blow = true }, { 0.78, through }, { 0.9, through }, { 1.35, ready },
        blow = "thrust",
        events = {
            { 0.52, "swing", point }, { 0.635, "step", figure:sole("foot.R") }, { 0.64, "hit", point },
        },
    }
end

-- He whirls once round with his robes flying, and cuts as he comes out of the turn.
local function whirl()
    local wound = with(ready, {
        spin = -25, hips = { 0, -0.09, 0 }, pelvis = { 4, -10, 0 }, chest = { 6, -20, 0 },
        head = { 0, 50, 0 },
        grip = { -0.36, 0.74, 0.05 }, staff = { 70, -110, 0, 90 }, hand = { 0.08, 0.8, 0.27 },
    })
    local flying = with(wound, {
        spin = 170, hips = { 0, -0.01, 0 }, pelvis = { 0, 0, 0 }, chest = { -4, -8, 0 }, head = { 0, 20, 0 },
        left = { 0.07, 0.02, 0.08, 20, 10 }, right = { -0.07, 0.04, 0.12, 20, -10 },
        grip = { -0.46, 0.9, 0.06 }, staff = { 80, -105, 0, 90 },
        hand = { 0.46, 0.9, 0.1 }, fingers = { 1, 0, 0.4 },
    })
    local cutting = with(ready, {
        spin = 360, hips = { 0, -0.11, -0.02 }, pelvis = { 4, 16, 0 }, chest = { 6, 10, 0 },
        grip = { -0.17, 0.74, 0.36 }, staff = { 92, 12, 0, 90 },
        hand = { 0.42, 0.86, -0.06 }, fingers = { 1, 0, 0.1 },
    })
    local spent = with(cutting, {
        hips = { 0.02, -0.14, 0 }, pelvis = { 4, 34, 0 }, chest = { 10, 26, 0 }, head = { -4, -50, 0 },
        grip = { 0.14, 0.72, 0.34 }, staff = { 98, 80, 0, 90 }, hand = { 0.28, 0.86, -0.24 },
        fingers = { 0.6, 0, -0.6 },
    })
    local edge = actor:onStaff(0.02, swordLength - 0.12)
    return clip {
        { 0, ready }, { 0.28, wound }, { 0.58, flying }, { 0.82, cutting, blow = true }, { 1, spent },
        { 1.5, with(ready, { spin = 360 }) },
        blow = "cut",
        events = { { 0.6, "swing", edge }, { 0.815, "step", figure:sole("foot.R") }, { 0.82, "hit", edge } },
    }
end

local braced = with(ready, {
    hips = { 0, -0.09, -0.07 }, pelvis = { -3, 6, 0 }, chest = { -3, 0, 0 }, head = { 8, -6, 0 },
    grip = { -0.2, 0.84, 0.24 }, staff = { 8, 0, -58, 0 },
    hand = { 0.1, 0.78, 0.17 }, fingers = { -1, 0, 0.3 }, thumb = { -0.3, 1, 0 },
})
local stirring = with(rest, {
    ground = seal.height / 2, hips = { 0, -0.04, 0 }, head = { -6, -8, 0 }, gale = 0.5,
    grip = { -0.3, 0.84, 0.24 }, staff = { 6, 0, 16, 30 },
})

-- He sweeps the sword aside, and bows.
local saluting = with(ready, {
    hips = { 0, -0.01, 0 }, pelvis = { -2, 0, 0 }, chest = { -6, 0, 0 }, head = { -8, 0, 0 },
    grip = { -0.08, 0.9, 0.27 }, staff = { 0, 0, 0, 90 }, hand = { 0.4, 0.84, 0.12 },
    fingers = { 0.8, 0, 0.6 },
})
local bowing = with(saluting, {
    hips = { 0, -0.06, -0.05 }, pelvis = { 10, 0, 0 }, chest = { 26, 0, 0 }, head = { 14, 0, 0 },
    grip = { -0.36, 0.66, 0.22 }, staff = { 112, -55, 0, 0 },
    hand = { 0.07, 0.64, 0.3 }, fingers = { -1, 0, 0.3 }, thumb = { -0.4, 1, 0.6 },
})

-- His sleeves fly wide, and he patters two steps back.
local function react()
    local jolted = with(ready, {
        hips = { 0, -0.05, -0.07 }, pelvis = { -4, 14, 0 }, chest = { -11, 2, 0 }, head = { 18, -14, 0 },
        grip = { -0.3, 0.84, 0.2 }, staff = { 10, 0, 14, 0 }, hand = { 0.31, 0.9, 0.08 }, gale = 1,
    })
    local flung = with(jolted, {
        hips = { 0.02, -0.06, -0.15 }, pelvis = { -6, 12, 0 }, chest = { -16, 0, -5 }, head = { -16, -4, 8 },
        left = { 0.15, 0, -0.15, 0, 36 }, grip = { -0.46, 0.92, -0.04 }, staff = { -14, 0, 42, 0 },
        hand = { 0.46, 0.98, -0.16 }, fingers = { 0.8, 0.3, 0.5 },
    })
    local swaying = with(flung, {
        hips = { 0, -0.09, -0.17 }, pelvis = { -3, 2, 0 }, chest = { -8, -4, 6 }, head = { 4, 2, -9 },
        right = { -0.13, 0, 0.04, 0, -16 }, grip = { -0.44, 0.68, -0.04 }, staff = { 76, -50, 0, 0 },
        hand = { 0.42, 0.82, -0.04 }, gale = 0,
    })
    return clip {
        { 0, ready }, { 0.08, jolted }, { 0.27, flung }, { 0.52, swaying },
        events = { { 0.27, "step", figure:sole("foot.L") }, { 0.5, "step", figure:sole("foot.R") } },
    }
end

return {
    bones = actor.bones,
    parts = parts,
    markers = { heart = figure:marker("chest", { 0, 0.06, 0.06 }), seal = seal.marker },
    clips = {
        rest = actor:still(rest),
        ready = sunk(actor:still(ready)),
        wake = clip {
            { 0, rest }, { 0.27, stirring }, { 0.55, ready },
            events = { { 0, "grind", figure:sole("foot.L") } },
        },
        walk = walk,
        strike = lunge(),
        strike2 = whirl(),
        guard = clip {
            { 0, ready }, { 0.24, with(braced, { hips = { 0, -0.11, -0.09 } }) }, { 0.4, braced },
        },
        react = react(),
        victory = clip {
            { 0, ready }, { 0.3, saluting }, { 0.62, bowing }, { 0.85, bowing }, { 1.25, ready },
        },
    },
}
