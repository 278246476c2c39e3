-- A cannon cast as a dragon. The muzzle is in its jaws, and it hauls its own carriage by two clawed legs.

local S = require "parts.shapes"
local footing = require "parts.footing"
local motion = require "parts.motion"
local seal = require "parts.seal_base"
local tracks = require "parts.tracks"
local wheels = require "parts.wheels"

local sum, with, wave = tracks.sum, motion.pose, motion.wave

local wheelRadius = 0.23
local axle, trunnions = { 0, wheelRadius, -0.12 }, { 0, 0.53, -0.09 }
local neck, mouth = 0.27, 0.53 -- along the barrel from the trunnions

local shot = { 0.056, 0.275, -0.265 }

local function leg(side, sign)
    local x = sign * 0.145
    return {
        { name = "arm" .. side, parent = "carriage", at = { x, 0.38, 0.12 } },
        { name = "forearm" .. side, parent = "arm" .. side, at = { x, 0.22, 0.02 } },
        {
            name = "paw" .. side, parent = "forearm" .. side, at = { x, 0.06, 0.12 }, handle = { x, 0, 0.18 },
            pole = { sign * 0.25, 0.2, -1 }, hinge = { 0, 0, -1 },
        },
    }
end

local bones = S.join({
    seal.bone,
    { name = "carriage", at = axle },
    { name = "wheels", parent = "carriage", at = axle },
    { name = "chest", parent = "carriage", at = trunnions },
    { name = "head", parent = "chest", at = sum(trunnions, { 0, 0, neck }) },
    { name = "missile", parent = "carriage", at = shot },
    { name = "fuse", parent = "chest", at = sum(trunnions, { 0, 0.12, -0.15 }) },
}, leg(".L", 1), leg(".R", -1))

---Lays a shape made round the Y axis along the barrel. Its -Z is then uppermost.
local function laid(shape)
    return shape:turn(90):at(trunnions)
end

local function barrel()
    local tube = S.lathe(S.join(
        S.curve({ { 0, -0.262 }, { 0.08, -0.245 }, { 0.125, -0.2 }, { 0.136, -0.15 } }, 2),
        { { 0.122, 0.05 }, { 0.098, neck + 0.03 }, { 0, neck + 0.03 } }
    ))
    local hoops = S.union { S.band(-0.19, -0.155), S.band(-0.085, -0.062), S.band(0.062, 0.095) }:metal()
    local scales = tube:mail { count = 9, size = 0.036, depth = 0.006 }:clip(S.band(0.09, 0.3))
    local knob = S.lathe {
        { 0, -0.335 }, { 0.03, -0.328 }, { 0.04, -0.3 }, { 0.02, -0.275 }, { 0.04, -0.25 }, { 0, -0.25 },
    }
    local pins = S.cylinder(0.036, -0.185, 0.185):turn(0, 0, 90)
    local vent = S.lathe { { 0, 0.1 }, { 0.034, 0.1 }, { 0.022, 0.15 }, { 0.03, 0.16 }, { 0, 0.16 } }
    local crest = S.extrude({
        { 0.1, 0 }, { 0.155, -0.022 }, { 0.145, 0.015 }, { 0.1, 0.05 },
    }, 0.022, 0.01, 0.01)
        :turn(0, 90, 0):at(0, -0.02, 0):row(4, { 0, 0.072, 0.004 })
    return laid(S.union {
        tube:emboss(hoops, 0.013), scales,
        S.union { knob, pins, vent:turn(-90):at(0, -0.12, 0), crest }:metal(),
    })
end

local function muzzle()
    local length = mouth - neck
    return S.lathe {
        { 0, 0 }, { 0.076, 0 }, { 0.072, length - 0.07 }, { 0.082, length - 0.066 }, { 0.08, length - 0.05 },
        { 0.102, length - 0.022 }, { 0.102, length - 0.006 }, { 0.094, length }, { 0.062, length },
        { 0.056, 0.06 }, { 0, 0.06 },
    }:turn(90):metal()
end

-- The jaws gape round the muzzle.
local function dragon()
    local skull = S.ball(0.122, 0.126, 0.1):at(0, 0.006, 0.01)
    local snout = S.box(0.135, 0.05, 0.17, 0.022):turn(-12):at(0, 0.108, 0.1)
    local nose = S.ball(0.03, 0.026, 0.028):at(0.036, 0.148, 0.165)
        :carve(S.ball(0.014):at(0.042, 0.152, 0.19))
    local jaw = S.box(0.12, 0.036, 0.16, 0.016):turn(14):at(0, -0.106, 0.09)
    local brow = S.tube({
        { 0.025, 0.135, 0.075, 0.016 }, { 0.07, 0.15, 0.04, 0.021 }, { 0.125, 0.15, -0.03, 0.006 },
    }, 3)
    local lip = S.tube({
        { 0.062, 0.112, 0.17, 0.012 }, { 0.085, 0.07, 0.085, 0.014 }, { 0.104, 0, 0.055, 0.014 },
        { 0.085, -0.07, 0.085, 0.013 }, { 0.055, -0.115, 0.155, 0.011 },
    }, 3)
    local fangs = S.union {
        S.limb({ 0.06, 0.105, 0.158 }, { 0.078, 0.045, 0.168 }, 0.014, 0.004),
        S.limb({ 0.076, 0.085, 0.115 }, { 0.088, 0.04, 0.125 }, 0.011, 0.004),
        S.limb({ 0.056, -0.105, 0.14 }, { 0.075, -0.052, 0.15 }, 0.012, 0.004),
    }
    local horn = S.tube({
        { 0.045, 0.12, 0.01, 0.022 }, { 0.07, 0.19, -0.06, 0.016 }, { 0.095, 0.215, -0.17, 0.005 },
    }, 3)
        :add(S.limb({ 0.07, 0.185, -0.055 }, { 0.085, 0.25, -0.055 }, 0.012, 0.004))
    local lock = S.tube({
        { 0, 0, 0.095, 0.03 }, { 0, -0.055, 0.128, 0.025 }, { 0, -0.115, 0.165, 0.005 },
    }, 2)
    local beard = S.limb({ 0, -0.12, 0.11 }, { 0, -0.185, 0.06 }, 0.026, 0.005)
    return S.union({ skull, snout, nose, jaw, brow }, 0.014):add(S.union {
        lip, fangs, beard, lock:ring(11):turn(90), horn:add(S.ball(0.02):at(0.072, 0.12, 0.058)):metal(),
    }):mirror():add(muzzle())
end

-- Two cheeks with scrolled ends, and between them a shelf of shot.
local function carriage()
    local outline = S.curve({
        { 0.3, 0.2 }, { 0.3, 0.27 }, { 0.21, 0.33 }, { 0.165, 0.47 }, { 0.135, 0.57 }, { 0.04, 0.57 },
        { -0.03, 0.47 }, { -0.15, 0.44 }, { -0.18, 0.34 }, { -0.05, 0.26 }, { 0.1, 0.18 }, { 0.3, 0.2 },
    }, 2)
    table.remove(outline)
    local strap = S.box(2, 2, 2):carve(S.extrude(outline, 3):grow(-0.02)):metal()
    local cheek = S.extrude(outline, 0.034):emboss(strap, 0.004):turn(0, 90, 0):at(0.145, 0, 0)
    return S.union {
        cheek, S.box(0.29, 0.035, 0.24, 0.005):at(0, 0.21, -0.18),
        S.box(0.29, 0.09, 0.09, 0.015):at(0, 0.345, 0.11),
        S.cylinder(0.03, -0.2, 0.2):turn(0, 0, 90):at(axle),
    }:mirror():add(S.ball(0.052):at(shot):flip():metal())
end

local function foreleg()
    local upper = S.tube({ { 0, 0.385, 0.12, 0.066 }, { 0, 0.3, 0.07, 0.056 }, { 0, 0.22, 0.02, 0.04 } }, 2)
    local lower = S.limb({ 0, 0.22, 0.02 }, { 0, 0.06, 0.12 }, 0.042, 0.031)
        :lames { size = 0.032, depth = 0.005 }
    local spur = S.tube({
        { 0, 0.19, 0.02, 0.026 }, { 0.01, 0.21, -0.035, 0.018 }, { 0.01, 0.27, -0.07, 0.004 },
    }, 2)
    local toe = S.tube({ { 0, 0.05, 0.01, 0.026 }, { 0, 0.046, 0.055, 0.023 }, { 0, 0.026, 0.08, 0.021 } }, 1)
        :add(S.tube({
            { 0, 0.032, 0.088, 0.015 }, { 0, 0.024, 0.115, 0.01 }, { 0, 0.003, 0.13, 0.004 },
        }, 1):metal())
    local paw = S.union { toe, toe:turn(0, 38, 0), toe:turn(0, -38, 0), toe:scale(0.7):turn(0, 180, 0) }
    return S.union({
        upper:bone("arm.L"), lower:add(spur):bone("forearm.L"), paw:at(0, 0, 0.12):bone("paw.L"),
    }, 0.012):at(0.145, 0, 0)
end

local function fuse()
    local cord = S.tube({ { 0, 0, 0, 0.012 }, { 0, 0.07, -0.005, 0.012 }, { 0, 0.11, 0.03, 0.011 } }, 3)
    local flame = S.loft { { -0.02, 0.008, 0.008 }, { 0.008, 0.028, 0.028 }, { 0.075, 0.003, 0.003 } }
    return cord:add(flame:flutes { count = 5, depth = 0.006 }:twist(900):turn(35):at(0, 0.115, 0.035):metal())
        :at(sum(trunnions, { 0, 0.14, -0.12 }))
end

local parts = S.join(seal.parts, {
    { barrel():bone("chest"), cell = 0.0045 },
    { dragon():at(sum(trunnions, { 0, 0, neck })):bone("head"), cell = 0.0036, detail = 1.2, whole = true },
    { carriage():bone("carriage"), cell = 0.005, detail = 0.9 },
    { wheels.studded(wheelRadius):at(0.205, 0, 0):mirror():at(axle):bone("wheels"), cell = 0.0045 },
    { foreleg():mirror(), cell = 0.004 },
    { S.ball(0.052):at(shot):metal():bone("missile"), cell = 0.005, whole = true },
    { fuse():bone("fuse"), cell = 0.0035, whole = true },
})

-- The barrel is raised by `aim`, and kicks back along itself by `recoil`.
local ready = {
    ground = { 0 }, shift = { 0, 0, 0 }, heading = { 0 }, body = { 0, 0, 0 }, tilt = { 0, 0, 0 },
    rolled = { 0 },
    aim = { 18, 0 }, recoil = { 0 }, swell = { 1 }, head = { 0, 0, 0 }, fuse = { 0, 0, 0 },
    left = { 0.17, 0, 0.27, 0, 0 }, right = { -0.17, 0, 0.23, 0, 0 },
}

local function poseOf(c)
    local place, turn = footing.new(c, axle), { -c.aim[1], c.aim[2], 0 }
    return {
        plinth = place:plinth(), carriage = place:body(),
        wheels = { turn = { wheels.rolled(c.rolled[1] + c.body[3], wheelRadius) - c.tilt[1], 0, 0 } },
        chest = { turn = turn, move = tracks.turned({ 0, 0, -c.recoil[1] }, turn), scale = c.swell[1] },
        head = { turn = c.head, scale = 1 / c.swell[1] }, fuse = { turn = c.fuse },
        ["paw.L"] = place:foot(c.left), ["paw.R"] = place:foot(c.right),
    }
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

-- It stands across its square, so that both players see the barrel and a wheel.
local rest = with(ready, {
    ground = { seal.height }, heading = { 72 }, aim = { 34, 0 },
    left = { 0.15, 0, 0.25, 0, 0 }, right = { -0.15, 0, 0.25, 0, 0 },
})

-- Each paw pulls twice to a turn of the wheels.
local stride = 2 * math.pi * wheelRadius
local walk = motion.sampled(1, function(phase)
    local gait, beat = { stride = stride / 2, lift = 0.1, planted = 0.52, roll = 25 }, phase * 2
    return poseOf(with(ready, {
        rolled = { stride * phase }, tilt = { 5 + 1.5 * wave(beat * 2), 0, 0 },
        aim = { 20 + 3 * wave(beat * 2 - 0.2), 4 * wave(beat) }, head = { 0, -4 * wave(beat - 0.1), 0 },
        fuse = { -14, 0, 14 * wave(beat - 0.2) },
        left = footing.step(0.16, 0.23, beat, gait, 30),
        right = footing.step(-0.16, 0.23, beat + 0.5, gait, 30),
    }))
end)

local bore = { "head", sum(trunnions, { 0, 0, mouth }) }
local leftPaw, rightPaw = { "paw.L", { 0.145, 0, 0.18 } }, { "paw.R", { -0.145, 0, 0.18 } }
walk.stride = stride
walk.events = {
    { 0, "step", leftPaw }, { 0.25, "step", rightPaw }, { 0.5, "step", leftPaw }, { 0.75, "step", rightPaw },
    { 0.02, "sound:wheel", { "carriage", axle } }, { 0.52, "sound:wheel", { "carriage", axle } },
}

local planted = { left = ready.left, right = ready.right }
local clawing = { left = { 0.17, 0.14, 0.3, 30, 1 }, right = { -0.17, 0.1, 0.24, 60, 1 } }

-- It cranks its barrel up, swells, and lobs a ball; the recoil throws it back on its wheels.
local lob = clip {
    { 0, ready },
    { 0.16, { aim = { 30, 0 }, tilt = { 3, 0, 0 } } },
    { 0.24, { aim = { 28, 0 }, swell = { 1 } } },
    { 0.42, { aim = { 46, 0 }, fuse = { 0, 0, 20 } } },
    { 0.7, with(planted, {
        aim = { 45, 0 }, tilt = { 9, 0, 0 }, body = { 0, 0, 0.02 }, swell = { 1.16 }, recoil = { 0 },
        fuse = { 0, 0, -20 },
    }) },
    { 0.8, with(clawing, {
        aim = { 40, 0 }, tilt = { -16, 0, 0 }, body = { 0, 0.03, -0.16 }, swell = { 0.96 }, recoil = { 0.07 },
        fuse = { 40, 0, 0 },
    }), impact = true },
    { 0.96, {
        tilt = { -22, 0, 0 }, body = { 0, 0, -0.22 }, swell = { 1 }, recoil = { 0 }, fuse = { -25, 0, 0 },
    } },
    { 1.22, with(planted, { tilt = { 5, 0, 0 }, body = { 0, 0, -0.02 }, aim = { 12, 0 } }) },
    { 1.5, {} },
    blow = "missile",
    events = {
        { 0.05, "grind", leftPaw }, { 0.71, "cast", bore }, { 0.95, "hit", bore }, { 1.22, "step", leftPaw },
        { 0.16, "sound:fuse", bore }, { 0.7, "sound:cannon", bore }, { 0.86, "sound:wheel", leftPaw },
    },
}

-- It rears to draw breath, slams down, and spits fire.
local breathe = clip {
    { 0, ready },
    { 0.12, with(planted, { tilt = { 6, 0, 0 }, swell = { 1 } }) },
    { 0.5, with(clawing, {
        tilt = { -26, 0, 0 }, body = { 0, 0, -0.06 }, aim = { 30, 0 }, head = { -12, 0, 0 }, swell = { 1.18 },
    }) },
    { 0.7, with(planted, {
        tilt = { 8, 0, 0 }, body = { 0, 0, 0.05 }, aim = { 24, 0 }, head = { 4, 0, 0 }, swell = { 1.14 },
        recoil = { 0 },
    }), impact = true },
    { 0.8, {
        body = { 0, 0, -0.08 }, recoil = { 0.06 }, head = { 0, 0, 9 }, fuse = { 35, 0, 0 },
        tilt = { 8, 0, 0 },
    } },
    { 0.9, { head = { 0, 0, -9 } } },
    { 1, {
        head = { 0, 0, 7 }, swell = { 0.97 }, body = { 0, 0, -0.1 }, aim = { 26, 0 }, fuse = { -15, 0, 0 },
    } },
    { 1.4, {} },
    blow = "bolt",
    events = {
        { 0.7, "step", leftPaw }, { 0.72, "cast", bore }, { 0.86, "hit", bore },
        { 0.16, "sound:fuse", bore }, { 0.71, "sound:cannon", bore },
    },
}

local leap = clip {
    { 0, ready },
    { 0.16, with(planted, { tilt = { 12, 0, 0 }, aim = { 14, 0 }, rolled = { 0 } }) },
    { 0.3, with(clawing, { tilt = { -24, 0, 0 }, aim = { 12, 0 }, fuse = { -30, 0, 0 } }) },
    { 0.65, with(clawing, { tilt = { -4, 0, 0 } }) },
    { 0.9, with(planted, { tilt = { 4, 0, 0 }, aim = { 26, 0 }, rolled = { stride } }) },
    { 1.02, { tilt = { 12, 0, 0 }, aim = { 10, 0 }, fuse = { 30, 0, 0 } } },
    { 1.25, { rolled = { stride } } },
    events = { { 0.3, "takeoff", leftPaw }, { 0.9, "land", leftPaw } },
}

local wake = clip {
    { 0, rest },
    { 0.24, with(clawing, {
        tilt = { -14, 0, 0 }, head = { 0, -20, 0 }, aim = { 26, 0 }, fuse = { 0, 0, 25 },
    }) },
    { 0.44, with(planted, { heading = { 0 }, ground = { 0 }, tilt = { 6, 0, 0 }, aim = { 12, 0 } }) },
    { 0.56, ready },
    events = { { 0, "grind", leftPaw }, { 0.44, "step", leftPaw } },
}

-- It ducks, and meets the blow with its horns.
local guard = clip {
    { 0, ready },
    { 0.26, { tilt = { 12, 0, 0 }, body = { 0, 0, -0.09 }, aim = { 2, 0 } } },
    { 0.4, {
        tilt = { 10, 0, 0 }, body = { 0, 0, -0.07 }, aim = { 6, 0 }, head = { 16, 0, 0 },
        fuse = { -30, 0, 0 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.12, with(planted, { tilt = { 7, 0, 0 } }) },
    { 0.42, with(clawing, {
        tilt = { -30, 0, 0 }, aim = { 32, -10 }, head = { -10, -12, 0 }, swell = { 1.08 },
    }) },
    { 0.72, {
        tilt = { -27, 0, 0 }, aim = { 32, 10 }, head = { -10, 12, 0 }, fuse = { 0, 0, 30 },
        left = { 0.17, 0.1, 0.24, 60, 1 }, right = { -0.17, 0.16, 0.31, 20, 1 },
    } },
    { 0.96, with(planted, { tilt = { 6, 0, 0 }, aim = { 12, 0 } }), impact = true },
    { 1.2, {} },
    events = { { 0.96, "step", leftPaw } },
}

-- It is bowled back on its wheels, clawing the air, and lands with its barrel askew.
local sprawled = { left = { 0.23, 0, 0.12, 0, 0 }, right = { -0.21, 0, 0.06, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.06, with(planted, { recoil = { 0.05 }, head = { 14, 0, 0 }, fuse = { 40, 0, 0 } }), impact = true },
    { 0.23, {
        body = { 0, 0, -0.15 }, tilt = { -22, 0, 0 }, aim = { 34, -14 }, head = { -16, -10, 0 },
        recoil = { 0 }, fuse = { -30, 0, 20 },
        left = { 0.2, 0.24, 0.17, 30, 0 }, right = { -0.19, 0.18, 0.1, 60, 0 },
    } },
    { 0.42, with(sprawled, { body = { 0, 0, -0.18 }, tilt = { 8, 0, 0 }, fuse = { 25, 0, -20 } }) },
    { 0.55, with(sprawled, {
        body = { 0, 0, -0.17 }, tilt = { 4, 0, 0 }, aim = { 30, -20 }, head = { 6, -12, 20 },
        fuse = { 10, 0, 30 },
    }) },
    events = { { 0.04, "sound:wheel", leftPaw }, { 0.42, "step", leftPaw } },
}

return {
    bones = bones,
    parts = parts,
    markers = { heart = { "chest", sum(trunnions, { 0, 0, 0.2 }) }, seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = lob,
        strike2 = breathe,
        guard = guard,
        react = react,
        victory = victory,
        leap = leap,
    },
}
