-- A war chariot under a parasol, drawn by a rearing horse. Its driver swings a dagger-axe.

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
local steed = require "parts.steed"
local tracks = require "parts.tracks"
local wheels = require "parts.wheels"

local sum, turned, with, wave = tracks.sum, tracks.turned, motion.pose, motion.wave
local folded, pawing = steed.folded, steed.pawing

local wheelRadius, axeLength, beak = 0.21, 0.9, 0.19
local axle, floor = { 0, wheelRadius, -0.6 }, 0.05
local horse = steed.new(0.64, { 0, 0, 0 })
local figure = humanoid.new { size = 0.64 }
local stand = { 0, floor + 0.57 * figure.size, 0 }

local bones = S.join({ seal.bone }, horse.bones, {
    { name = "car", at = axle },
    { name = "wheels", parent = "car", at = axle },
    { name = "shafts", parent = "car", at = axle },
    { name = "parasol", parent = "car", at = sum(axle, { 0, 0.2, -0.15 }) },
}, spearman.mount(figure, "car", sum(axle, stand)))

-- Panelled sides sweep up to a high breastwork, with a lion's mask on it.
local function car()
    local tub = S.box(0.31, 0.6, 0.3, 0.04):at(0, 0.22, -0.015):clip(S.band(floor - 0.03, 1))
    local sweep = S.extrude(S.join(
        { { 0.3, -0.1 }, { 0.3, 0.2 } },
        S.curve({ { 0.17, 0.21 }, { 0.06, 0.25 }, { -0.04, 0.35 }, { -0.16, 0.38 } }, 3), { { -0.3, -0.1 } }
    ), 1):turn(0, 90, 0)
    local trim = S.band(-1, 1):carve(sweep:grow(-0.022)):add(S.band(0, floor + 0.005)):metal()
    local panels = S.box(0.06, 0.1, 0.3):at(0, 0.14, 0.2):ring(10)
    local hollow = S.box(0.264, 0.6, 0.254, 0.025):at(0, floor + 0.3, -0.015)
    return S.union {
        tub:emboss(panels, -0.006):emboss(trim, 0.006):clip(sweep):carve(hollow),
        lamellar.beast():scale(0.05):at(0, 0.28, 0.138),
        S.cylinder(0.022, -0.19, 0.19):turn(0, 0, 90),
    }
end

local function parasol()
    local canopy = S.lathe(S.join(
        { { 0, 0.02 }, { 0.186, 0 }, { 0.19, -0.07 }, { 0.208, -0.07 } },
        S.curve({ { 0.206, 0.02 }, { 0.18, 0.056 }, { 0.1, 0.08 }, { 0, 0.088 } }, 2)
    ))
    local petals = S.limb({ 0, 0, 0.04 }, { 0, 0, 0.112 }, 0.012, 0.036):scale(1, 6, 1):ring(8)
    local gilding = S.union { petals:clip(S.band(0.05, 1)), S.cylinder(0.06, 0.05, 1), S.band(-0.004, 0.02) }
        :metal()
    local scallops = S.box(0.05, 0.05, 0.1):turn(0, 0, 45):at(0, -0.074, 0.2):ring(16)
    local finial = S.lathe { { 0, 0.08 }, { 0.032, 0.088 }, { 0.012, 0.112 }, { 0.022, 0.135 }, { 0, 0.18 } }
    local pole = S.tube({
        { 0, floor, -0.15, 0.014 }, { 0, 0.5, -0.165, 0.013 }, { 0, 0.8, -0.13, 0.012 },
        { 0, 1.02, -0.04, 0.012 },
    }, 3)
    return canopy:emboss(gilding, 0.005):carve(scallops):add(finial:metal()):turn(-6):at(0, 0.98, -0.03)
        :add(pole)
end

-- They run along Z from the axle, and end in scrolls.
local function shafts()
    return S.tube({
        { 0.1, 0, 0, 0.015 }, { 0.118, -0.02, 0.2, 0.015 }, { 0.122, 0, 0.4, 0.013 },
        { 0.12, 0.02, 0.52, 0.012 },
        { 0.118, 0.06, 0.55, 0.016 },
    }, 3):mirror():metal()
end

local function pad()
    local girth = S.box(1, 1, 0.11):at(0, 0.6, 0.03)
    local yoke = S.lathe { { 0, 0.72 }, { 0.05, 0.72 }, { 0.022, 0.78 }, { 0.034, 0.82 }, { 0, 0.88 } }
    return steed.trunk():grow(0.012):clip(girth):add(yoke:at(0, 0, 0.05):metal())
end

local function driver()
    local coat = S.loft { { -0.57, 0.15, 0.11 }, { -0.2, 0.17, 0.13 }, { 0.06, 0.122, 0.098, square = 0.25 } }
    return lamellar.plated(coat, 14, 0.06):clip(S.band(-0.26, 1)):add(coat:grow(-0.004)):add(lamellar.belt())
end

local parts = S.join(
    seal.parts,
    horse:parts(pad(), 1),
    {
        { car():at(axle):bone("car"), cell = 0.004 },
        { parasol():at(axle):bone("parasol"), cell = 0.004 },
        { shafts():at(axle):bone("shafts"), cell = 0.005, detail = 0.8 },
        {
            wheels.spoked(wheelRadius):at(0.195, 0, 0):mirror():at(axle):bone("wheels"), cell = 0.004,
            detail = 1.1,
        },
        figure:part("head", head.face(0.02):add(head.helmet()):scale(1.18), {
            cell = 0.0044, detail = 1.2, whole = true,
        }),
        figure:part("chest", lamellar.cuirass(), { cell = 0.005, detail = 0.8 }),
        figure:part("hips", driver(), { cell = 0.006, detail = 0.7 }),
        { spearman.weapon(polearms.daggerAxe(axeLength, beak)), cell = 0.004 },
    },
    lamellar.riderArms(figure),
    figure:pair("hand", armour.fist(), { cell = 0.006, detail = 0.7, whole = true })
)

-- The car is `behind` the horse, `rock`s on its axle, and has `rolled` so far besides its shift.
local ready = with(steed.standing, {
    ground = { 0 }, shift = { 0, 0, 0.18 }, heading = { 0 },
    behind = { 0.47 }, rock = { 0, 0, 0 }, rolled = { 0 }, hop = { 0 }, sway = { 0, 0, 0 },
    pelvis = { 2, -10, 0 }, chest = { 4, -4, 0 }, head = { 0, 14, 0 },
    grip = { -0.1, -0.13, 0.09 }, shaft = { 42, -6, 0, 0 }, hold = { 0.26 },
    hand = { -0.03, -0.2, 0.11 }, face = { 0, 0, 80 }, both = { 0, 0 },
})

local function poseOf(c)
    local pose, place = horse:pose(c)
    local heading = c.heading[1]
    local hub = sum(place:raised { 0, 0, 0 }, { 0, wheelRadius + c.hop[1], -c.behind[1] })
    local tug = place:raised(place:carried { 0, 0.6, 0.05 })
    local rolled = wheels.rolled(c.rolled[1] + hub[3], wheelRadius)
    return with(pose, spearman.trunk(figure, c, sum(hub, turned(stand, c.rock)), heading), {
        car = { at = V.turn(hub, "yaw", heading), turn = sum(c.rock, { 0, heading, 0 }) },
        wheels = { turn = { rolled - c.rock[1], 0, 0 } },
        shafts = {
            at = V.turn(hub, "yaw", heading), aim = V.turn(sum(tug, hub, -1), "yaw", heading),
            up = { 0, 1, 0 },
        },
        parasol = { turn = c.sway },
    })
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

-- It stands across its square, so that both players see a wheel and the horse.
local rest = with(ready, {
    ground = { seal.height }, shift = { 0, 0, 0.15 }, heading = { 82 }, behind = { 0.32 },
    body = { 0, -0.035, 0.012 }, tilt = { -46, 0, 0 },
    neck = { 30, 0, 0 }, skull = { 12, 0, 0 }, tail = { -30, 0, 24 },
    foreL = { 0.095, 0.17, 0.05, 125, 1 }, foreR = { -0.095, 0.26, 0.15, 130, 1 },
    hindL = { 0.125, 0, -0.05, 0, 0 }, hindR = { -0.135, 0, 0.06, 0, 0 },
    pelvis = { 0, -16, 0 }, chest = { -2, -10, 0 }, head = { 0, -20, 0 },
    grip = { -0.05, -0.1, 0.15 }, shaft = { 26, 8, 0, 0 }, hold = { 0.22 },
})

-- The wheels go once round to each stride of the gallop.
local stride = 2 * math.pi * wheelRadius
local walk = motion.sampled(0.72, function(phase)
    return poseOf(with(ready, horse:gallop(stride, phase), {
        rolled = { stride * phase }, rock = { 2 * wave(phase), 0, 1.2 * wave(phase * 2) },
        sway = { -5 + 3 * wave(phase - 0.25), 0, 2 * wave(phase * 2 - 0.2) },
        tail = { 14, 10 * wave(phase), 0 },
        chest = { 14 - 4 * wave(phase - 0.1), -4, 0 }, head = { -12, 14, 0 },
        shaft = { 56 + 4 * wave(phase - 0.2), -6, 0, 0 },
    }))
end)
walk.stride = stride
walk.events = {
    { 0, "step", horse:toe("fore.L") }, { 0.461, "step", horse:toe("hind.L") },
    { 0.02, "sound:wheel", { "car", axle } }, { 0.38, "sound:wheel", { "car", axle } },
}

local blade, rim = spearman.onWeapon(beak, axeLength - 0.15), { "car", sum(axle, { -0.2, -wheelRadius, 0 }) }
local planted = { foreL = ready.foreL, foreR = ready.foreR, hindL = ready.hindL, hindR = ready.hindR }
local gathered = with(planted, { body = { 0, -0.085, -0.11 }, tilt = { 0, 0, 0 }, neck = { 16, 0, 0 } })
local landed = with(gathered, { body = { 0, -0.06, -0.06 }, tilt = { 4, 0, 0 } })
local reared = {
    body = { 0, -0.08, -0.06 }, tilt = { -50, 0, 0 }, neck = { 34, 10, 0 }, skull = { 0, 0, 0 },
    foreL = pawing(1), foreR = folded(-1),
}
local aloft = {
    body = { 0, 0.08, -0.06 }, tilt = { -16, 0, 0 }, foreL = folded(1), foreR = pawing(-1),
    hindL = { 0.11, 0.1, -0.24, 40, 1 }, hindR = { -0.11, 0.1, -0.2, 40, 1 },
}

-- The horse springs aside, the car slews round on one wheel, and the driver reaps as he passes.
local slewed = { heading = { 62 }, shift = { -0.02, 0, 0.5 } }
local reap = clip {
    { 0, ready },
    { 0.3, with(gathered, {
        heading = ready.heading, shift = ready.shift, chest = { 0, -44, 0 }, head = { 0, 50, 0 },
        grip = { -0.16, -0.03, -0.08 }, shaft = { 66, -140, 0, 90 }, hold = { 0.2 }, rock = { 0, 0, 0 },
        hop = { 0 },
    }) },
    { 0.5, with(aloft, {
        pelvis = { 0, -40, 0 }, grip = { -0.12, 0, -0.15 }, shaft = { 72, -185, 0, 90 }, sway = { -6, 0, -8 },
    }) },
    { 0.72, with(landed, slewed, {
        rock = { 0, 0, 12 }, hop = { 0.04 }, pelvis = { 0, -30, 10 }, chest = { 10, -10, 8 },
        head = { 0, -20, 0 },
        grip = { -0.2, -0.07, 0.04 }, shaft = { 92, -60, 0, 90 },
    }), impact = true },
    { 0.92, with(landed, slewed, {
        rock = { 0, 0, 0 }, hop = { 0 }, pelvis = { 4, -6, 0 }, chest = { 12, 16, 0 },
        grip = { -0.1, -0.06, 0.19 }, shaft = { 78, -14, 0, 90 }, sway = { 4, 0, 9 },
    }) },
    { 1.02, with(gathered, slewed) },
    { 1.2, with(aloft, { sway = { 0, 0, -4 } }) },
    { 1.38, with(landed, { heading = ready.heading, shift = ready.shift }) },
    { 1.52, {} },
    blow = "cut",
    events = {
        { 0.4, "grind", rim }, { 0.56, "swing", blade }, { 0.72, "hit", blade }, { 0.92, "step", rim },
        { 1.38, "step", horse:toe("fore.L") }, { 0.32, "sound:wheel", rim }, { 1.05, "sound:wheel", rim },
    },
}

-- The driver points the way, and the horse rears and leaps at the victim with the car behind it.
local overrun = clip {
    { 0, ready },
    { 0.16, gathered },
    { 0.5, with(reared, {
        shift = ready.shift, hindL = ready.hindL, hindR = ready.hindR, behind = { 0.51 }, rock = { -8, 0, 0 },
        chest = { -10, -14, 0 }, grip = { -0.18, 0.04, 0.08 }, shaft = { 30, -50, 0, 0 }, sway = { 4, 0, 0 },
    }) },
    { 0.62, { tilt = { -54, 0, 0 }, foreL = folded(1), foreR = folded(-1) } },
    { 0.78, {
        shift = { 0, 0, 0.32 }, body = { 0, 0.08, 0 }, tilt = { -33, 0, 0 }, neck = { 8, 28, 0 },
        skull = { 14, 14, 0 },
        foreL = { 0.07, 0.36, 0.66, -30, 1 }, foreR = { -0.06, 0.33, 0.67, -30, 1 },
        hindL = { 0.115, 0.08, -0.4, 50, 0 }, hindR = { -0.115, 0.08, -0.34, 50, 0 }, behind = { 0.44 },
        rock = { -3, 0, 0 }, chest = { 20, 6, 0 }, grip = { -0.07, -0.03, 0.2 }, shaft = { 80, -4, 0, 0 },
        sway = { -10, 0, 0 },
    }, impact = true },
    { 0.94, with(aloft, { rock = { 5, 0, 0 }, sway = { 9, 0, 0 }, shift = { 0, 0, 0.3 } }) },
    { 1.16, with(landed, { shift = ready.shift, sway = { -3, 0, 0 } }) },
    { 1.45, {} },
    blow = "crush",
    events = {
        { 0.64, "swing", horse:toe("fore.R") }, { 0.78, "hit", horse:toe("fore.R") },
        { 1.16, "step", horse:toe("fore.L") }, { 0.55, "sound:wheel", rim },
    },
}

local wake = clip {
    { 0, rest },
    { 0.1, with(rest, { body = { 0, -0.08, 0 }, foreR = pawing(-1), skull = { 0, 0, 0 } }) },
    { 0.28, with(aloft, { tilt = { -24, 0, 0 }, sway = { -5, 0, 7 } }) },
    { 0.45, with(landed, { heading = { 0 }, ground = { 0 }, shift = ready.shift, sway = { 3, 0, -4 } }) },
    { 0.56, ready },
    events = { { 0, "grind", rim }, { 0.45, "step", horse:toe("fore.L") } },
}

local guard = clip {
    { 0, ready },
    { 0.26, { neck = { -24, 20, 0 }, body = { 0, -0.09, -0.16 }, sway = { 6, 0, 0 } } },
    { 0.4, {
        body = { 0, -0.08, -0.15 }, tilt = { -6, 0, 0 }, neck = { -16, 18, 0 }, skull = { 22, 10, 0 },
        behind = { 0.52 }, rock = { -5, 0, 0 }, chest = { 8, 0, 0 }, head = { 10, 8, 0 },
        grip = { -0.02, -0.04, 0.19 }, shaft = { 24, 0, -66, 0 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.44, with(reared, {
        grip = { -0.17, 0.11, 0.06 }, shaft = { 10, 0, 34, 0 }, head = { -14, 0, 0 }, rock = { -7, 0, 0 },
    }) },
    { 0.72, {
        tilt = { -46, 0, 0 }, foreL = folded(1), foreR = pawing(-1), neck = { 22, 26, 0 },
        skull = { -12, 10, 0 },
        grip = { -0.19, 0.04, 0.06 }, shaft = { 14, 0, 40, 0 }, sway = { 0, 0, -5 },
    } },
    { 1, with(landed, { sway = { 5, 0, 0 } }) },
    { 1.25, {} },
    events = { { 1, "step", horse:toe("fore.L") } },
}

-- The horse shies back against the shafts, the car tips, and the parasol whips over the driver.
local shied = { foreL = { 0.16, 0, 0.09, 0, 0 }, foreR = { -0.15, 0, 0.03, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.07, with(planted, {
        body = { 0, -0.05, -0.14 }, neck = { -20, 0, 0 }, chest = { 20, -4, 0 }, sway = { 9, 0, 0 },
    }), impact = true },
    { 0.23, {
        body = { 0, -0.11, -0.19 }, tilt = { -26, 0, 0 }, neck = { -4, -24, 0 }, skull = { -24, -14, 0 },
        foreL = { 0.12, 0.24, 0.2, 70, 0 }, foreR = { -0.11, 0.18, 0.1, 80, 0 },
        behind = { 0.57 }, rock = { -14, 0, 0 }, sway = { -10, 0, 4 }, chest = { -20, -4, 6 },
        head = { -14, 8, 0 }, grip = { -0.17, 0.06, 0.04 }, shaft = { -8, 0, 34, 0 },
        hand = { 0.15, 0.08, 0.08 },
    } },
    { 0.42, with(shied, { tilt = { 2, 0, -5 }, body = { 0, -0.105, -0.19 }, sway = { 6, 0, -3 } }) },
    { 0.55, with(shied, {
        body = { 0, -0.09, -0.18 }, tilt = { 0, 0, -4 }, neck = { -10, -32, 0 }, skull = { 0, -16, 12 },
        behind = { 0.56 }, rock = { -6, 0, 0 }, sway = { -2, 0, 3 }, chest = { -10, 4, 14 },
        head = { 10, 0, -10 }, grip = { -0.17, -0.1, 0.04 }, shaft = { 30, 0, 56, 0 },
        hand = { 0.16, -0.06, 0.08 },
    }) },
    events = { { 0.05, "sound:wheel", rim }, { 0.42, "step", horse:toe("fore.L") } },
}

return {
    bones = bones,
    parts = parts,
    markers = { heart = { "barrel", horse:point { 0, 0.78, 0.24 } }, seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = reap,
        strike2 = overrun,
        guard = guard,
        react = react,
        victory = victory,
    },
}
