-- A lancer with a pennant, on a prancing horse in a tasselled harness.

local S = require "parts.shapes"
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

local sum, with, wave = tracks.sum, motion.pose, motion.wave
local folded, pawing = steed.folded, steed.pawing

local mount = steed.new(0.86, { 0, 0, 0 })
local figure = humanoid.new { size = 0.76 }
local seat, lanceLength = { 0, 0.81, -0.07 }, 1.2
local bones = S.join({ seal.bone }, mount.bones, spearman.mount(figure, "barrel", mount:point(seat)))

local function saddle()
    local outline = S.box(1, 0.5, 0.3, 0.06):at(0, 0.68, -0.025)
    local hem = S.box(2, 2, 2):carve(outline:grow(-0.024)):metal()
    local cloth = S.loft {
        { 0.42, 0.165, 0.4 }, { 0.6, 0.165, 0.4 }, { 0.7, 0.12, 0.4 }, { 0.745, 0.04, 0.3 },
    }
    local bow = S.ball(0.095, 0.1, 0.02):emboss(S.box(1, 1, 1):carve(S.ball(0.078, 0.083, 1)):metal(), 0.005)
    return S.union {
        cloth:emboss(hem, 0.005):clip(outline), bow:turn(8):at(0, 0.745, 0.085),
        bow:turn(-22):at(0, 0.75, -0.2),
    }
end

local function leg()
    local hip, thigh, shin = { 0.07, -0.02, 0 }, { -44, 0, 40 }, { 14, 0, 3 }
    local knee = sum(hip, tracks.turned({ 0, -0.245, 0 }, thigh))
    local ankle = sum(knee, tracks.turned({ 0, -0.24, 0 }, shin))
    local flap = S.loft { { -0.24, 0.078, 0.092 }, { -0.1, 0.084, 0.098 }, { 0.02, 0.07, 0.08 } }
    local hem = S.loft { { -0.25, 0.087, 0.101 }, { -0.228, 0.088, 0.102 } }:metal()
    local stirrup = S.torus(0.058, 0.012):turn(90):at(0, -0.026, 0.06):metal()
    return S.union {
        lamellar.plated(flap, 10, 0.056):add(hem):turn(table.unpack(thigh)):at(hip),
        lamellar.legging():turn(shin[1], 15, shin[3]):at(knee),
        lamellar.boot():add(stirrup):turn(-4, 14, 0):at(ankle),
    }:scale(figure.size):at(mount:point(seat)):bone("barrel")
end

local function lance()
    local outline = { { 0, 0 }, { 0.25, -0.02 }, { 0.14, -0.075 }, { 0.25, -0.13 }, { 0, -0.15 } }
    local border = S.box(1, 1, 1):carve(S.extrude(outline, 2):grow(-0.016)):metal()
    local pennant = S.extrude(outline, 0.013):emboss(border, 0.003):turn(0, 0, 90):bend(0.3):turn(0, 0, -90)
    return polearms.spear(lanceLength, pennant:flip())
end

local parts = S.join(
    seal.parts,
    mount:parts(saddle(), 1),
    {
        figure:part("head", head.face(0.02):add(head.helmet()):scale(1.15), {
            cell = 0.004, detail = 1.3, whole = true,
        }),
        figure:part("chest", lamellar.cuirass(), { cell = 0.0046, detail = 0.9 }),
        figure:part("hips", lamellar.belt():metal():add(S.ball(0.14, 0.07, 0.12)), {
            cell = 0.007, detail = 0.7,
        }),
        { leg():mirror(), cell = 0.004, detail = 0.8 },
        { spearman.weapon(lance()), cell = 0.004 },
    },
    lamellar.riderArms(figure),
    figure:pair("hand", armour.fist(), { cell = 0.005, detail = 0.7, whole = true })
)

local ready = with(steed.standing, {
    ground = { 0 }, shift = { 0, 0, 0 }, heading = { 0 },
    chest = { 3, -8, 0 }, head = { 0, 8, 0 },
    grip = { -0.09, -0.15, 0.1 }, shaft = { 38, -3, 0, 0 }, hold = { 0.42 },
    hand = { -0.09, -0.17, 0.16 }, face = { 20, -50, 0 }, both = { 0, 0 },
})

local function poseOf(c)
    local pose, place = mount:pose(c)
    -- The rider keeps his balance whatever the horse does.
    local rider = with(c, { pelvis = { c.tilt[1] * 0.35, c.tilt[2], 0 } })
    return with(pose, spearman.trunk(figure, rider, place:raised(place:carried(seat)), c.heading[1]))
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

-- He stands across his square, so that both players see the horse in profile.
local rest = with(ready, {
    ground = { seal.height }, heading = { 78 },
    body = { 0, -0.04, -0.05 }, tilt = { -6, 0, 0 },
    neck = { -4, -22, 0 }, skull = { 34, -14, 0 }, tail = { -6, -2, 0 },
    foreL = { 0.1, 0, 0.22, 0, 0 }, foreR = { -0.095, 0.19, 0.2, 120, 0 },
    hindL = { 0.13, 0, -0.21, 0, 0 }, hindR = { -0.115, 0, -0.1, 0, 0 },
    chest = { -4, -22, 0 }, head = { 0, -34, 0 },
    grip = { -0.06, -0.07, 0.17 }, shaft = { 4, 0, 0, 0 }, hold = { 0.42 },
})

local stride = 1.15
local walk = motion.sampled(0.68, function(phase)
    return poseOf(with(ready, mount:gallop(stride, phase), {
        chest = { 14 - 5 * wave(phase), -8, 0 }, head = { -12, 8, 0 },
        shaft = { 48 + 4 * wave(phase - 0.2), -3, 0, 0 },
    }))
end)
walk.stride = stride
walk.events = { { 0, "step", mount:toe("fore.L") }, { 0.435, "step", mount:toe("hind.L") } }

local point = spearman.onWeapon(0, lanceLength)
local planted = { foreL = ready.foreL, foreR = ready.foreR, hindL = ready.hindL, hindR = ready.hindR }
local gathered = with(planted, { body = { 0, -0.085, -0.12 }, tilt = { 0, 0, 0 }, neck = { 16, 0, 0 } })
local landed = with(gathered, { body = { 0, -0.06, -0.06 }, tilt = { 4, 0, 0 } })
local reared = {
    body = { 0, -0.08, -0.1 }, tilt = { -42, 0, 0 }, neck = { 28, 10, 0 }, skull = { 0, 0, 0 },
    foreL = pawing(1), foreR = folded(-1), tail = { 24, 26, 0 },
}

-- The horse rears, the lance comes down, and both plunge.
local plunged = { foreL = { 0.17, 0, 0.38, 0, 0 }, foreR = { -0.03, 0, 0.42, 0, 0 } }
local tilt = clip {
    { 0, ready },
    { 0.15, gathered },
    { 0.5, with(reared, {
        chest = { 4, -40, 0 }, head = { 10, 36, 0 }, grip = { -0.12, -0.02, -0.12 }, shaft = { 84, 8, 0, 0 },
        hold = { 0.52 },
    }) },
    { 0.74, with(plunged, {
        body = { 0, -0.06, 0.02 }, tilt = { 3, 8, 0 }, neck = { 16, 26, 0 }, skull = { 16, 10, 0 },
        chest = { 22, 6, 0 }, head = { -18, -10, 0 }, grip = { -0.08, -0.11, 0.1 }, shaft = { 96, 13, 0, 0 },
        hold = { 0.56 },
    }), impact = true },
    { 0.95, with(plunged, {
        body = { 0, -0.075, 0.04 }, tilt = { 5, 8, 0 }, chest = { 28, 16, 0 }, grip = { -0.06, -0.09, 0.2 },
        shaft = { 98, 13, 0, 0 }, tail = { 34, 20, 0 },
    }) },
    { 1.15, {
        tilt = { -9, 4, 0 }, foreL = { 0.095, 0.08, 0.26, 45, 1 }, foreR = { -0.095, 0.1, 0.28, 50, 1 },
    } },
    { 1.32, with(planted, { body = ready.body, tilt = { 1, 0, 0 } }) },
    { 1.45, {} },
    blow = "thrust",
    events = { { 0.58, "swing", point }, { 0.74, "hit", point }, { 1.32, "step", mount:toe("fore.L") } },
}

-- The horse springs round, lashes out with both hind hooves, and springs on round again.
local aloft = {
    body = { 0, 0.07, -0.06 }, tilt = { -12, 0, 0 }, foreL = folded(1), foreR = folded(-1),
    hindL = { 0.11, 0.1, -0.22, 40, 1 }, hindR = { -0.11, 0.1, -0.18, 40, 1 },
}
local kick = clip {
    { 0, ready },
    { 0.13, with(gathered, { heading = { 0 } }) },
    { 0.3, with(aloft, { shaft = { 8, 0, 10, 0 } }) },
    { 0.48, with(landed, { heading = { 180 }, chest = { 0, -30, 0 }, head = { 0, -60, 0 } }) },
    { 0.66, {
        body = { 0, 0.13, -0.08 }, tilt = { 20, 0, 0 },
        hindL = { 0.11, 0.3, -0.24, 70, 1 }, hindR = { -0.11, 0.3, -0.22, 70, 1 },
    } },
    { 0.78, {
        body = { 0, 0.165, -0.13 }, tilt = { 28, 0, 0 }, neck = { 8, 0, 0 }, tail = { 110, 40, 0 },
        hindL = { 0.08, 0.7, -0.88, 110, 0 }, hindR = { -0.07, 0.74, -0.9, 110, 0 },
        chest = { -16, -30, 0 }, head = { 0, -60, 0 }, shaft = { 0, 0, 14, 0 },
    }, impact = true },
    { 0.86, {
        hindL = { 0.1, 0.5, -0.74, 90, 0 }, hindR = { -0.1, 0.54, -0.76, 90, 0 }, tilt = { 24, 0, 0 },
    } },
    { 1.06, with(gathered, { heading = { 180 } }) },
    { 1.23, aloft },
    { 1.42, with(landed, { heading = { 360 } }) },
    { 1.58, { heading = { 360 } } },
    blow = "crush",
    events = {
        { 0.48, "step", mount:toe("fore.L") }, { 0.68, "swing", mount:toe("hind.R") },
        { 0.78, "hit", mount:toe("hind.R") }, { 1.42, "step", mount:toe("fore.L") },
    },
}

local leap = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.3, with(reared, {
        body = { 0, -0.02, -0.04 }, tilt = { -30, 0, 0 }, hindL = ready.hindL, hindR = ready.hindR,
    }) },
    { 0.56, {
        body = { 0, 0.02, -0.06 }, tilt = { -8, 0, 0 }, neck = { 22, 0, 0 }, skull = { -14, 0, 0 },
        foreL = pawing(1), foreR = pawing(-1), tail = { 55, 10, 0 }, chest = { 22, -8, 0 },
        shaft = { 70, -4, 0, 0 },
        hindL = { 0.11, 0.2, -0.63, 85, 1 }, hindR = { -0.11, 0.17, -0.58, 80, 1 },
    } },
    { 0.9, {
        body = { 0, 0.07, -0.12 }, tilt = { 15, 0, 0 }, neck = { -20, 0, 0 }, foreL = ready.foreL,
        foreR = ready.foreR,
        hindL = { 0.11, 0.14, -0.3, 50, 1 }, hindR = { -0.11, 0.16, -0.24, 50, 1 }, chest = { -12, -8, 0 },
    } },
    { 1.04, landed },
    { 1.3, {} },
    events = { { 0.3, "takeoff", mount:toe("hind.L") }, { 0.9, "land", mount:toe("fore.L") } },
}

local wake = clip {
    { 0, rest },
    { 0.1, with(rest, { body = { 0, -0.1, -0.1 }, skull = { 16, 0, 0 } }) },
    { 0.27, aloft },
    { 0.44, with(landed, { heading = { 0 }, ground = { 0 } }) },
    { 0.56, ready },
    events = { { 0, "grind", mount:toe("hind.L") }, { 0.44, "step", mount:toe("fore.L") } },
}

local guard = clip {
    { 0, ready },
    { 0.26, { neck = { -22, 26, 0 }, body = { 0, -0.085, -0.16 } } },
    { 0.4, {
        body = { 0, -0.075, -0.15 }, tilt = { -5, 0, 0 }, neck = { -14, 22, 0 }, skull = { 22, 14, 0 },
        chest = { -4, -4, 0 }, head = { 12, 0, 0 }, grip = { -0.03, 0.1, 0.18 }, shaft = { 12, 0, -62, 0 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.44, with(reared, { grip = { -0.1, 0.2, 0.06 }, shaft = { -6, 0, 16, 0 }, head = { -14, 0, 0 } }) },
    { 0.72, {
        tilt = { -40, 0, 0 }, foreL = folded(1), foreR = pawing(-1), neck = { 20, 26, 0 },
        skull = { -12, 10, 0 },
        grip = { -0.08, 0.21, 0.08 }, shaft = { 10, 0, -10, 70 },
    } },
    { 1, landed },
    { 1.25, {} },
    events = { { 1, "step", mount:toe("fore.L") } },
}

-- The horse sits back on its hocks, and the lancer is nearly out of the saddle.
local shied = { foreL = { 0.16, 0, 0.03, 0, 0 }, foreR = { -0.16, 0, 0.08, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.07, with(planted, {
        body = { 0, -0.05, -0.14 }, neck = { -20, 0, 0 }, skull = { 24, 0, 0 }, chest = { 16, -8, 0 },
    }), impact = true },
    { 0.23, {
        body = { 0, -0.12, -0.19 }, tilt = { -22, 4, 0 }, neck = { -6, 24, 0 }, skull = { -24, 14, 0 },
        foreL = { 0.11, 0.14, 0.12, 80, 0 }, foreR = { -0.12, 0.19, 0.2, 70, 0 }, tail = { 34, 20, -14 },
        chest = { -28, -14, -8 }, head = { -16, 8, 0 }, grip = { -0.2, 0.06, 0.04 },
        shaft = { -14, 0, 20, 0 }, hand = { 0.18, 0.08, 0.1 },
    } },
    { 0.42, with(shied, { tilt = { 2, 4, 5 }, body = { 0, -0.11, -0.19 } }) },
    { 0.55, with(shied, {
        body = { 0, -0.1, -0.18 }, tilt = { -1, 4, 4 }, neck = { -8, 34, 0 }, skull = { 0, 16, -12 },
        chest = { -20, -12, -14 }, head = { 12, 10, 10 }, grip = { -0.2, -0.12, 0.04 },
        shaft = { 14, 0, 40, 0 }, hand = { 0.2, -0.08, 0.08 }, tail = { -6, 0, 0 },
    }) },
    events = { { 0.42, "step", mount:toe("fore.L") } },
}

return {
    bones = bones,
    parts = parts,
    markers = { heart = { "barrel", mount:point { 0, 0.68, 0.2 } }, seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = tilt,
        strike2 = kick,
        guard = guard,
        react = react,
        victory = victory,
        leap = leap,
    },
}
