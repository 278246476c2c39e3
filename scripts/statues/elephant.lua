-- A war elephant with banded tusks, under a howdah with a pagoda roof.

local S = require "parts.shapes"
local elephant = require "parts.elephant_body"
local footing = require "parts.footing"
local motion = require "parts.motion"
local seal = require "parts.seal_base"
local tracks = require "parts.tracks"

local with, wave, toe = motion.pose, motion.wave, elephant.toe

-- The trunk is how far its root is lifted, how much each joint beyond curls up, how much more the last two
-- do, and how much each swings to the left. The ears spread forward.
local ready = {
    ground = { 0 }, shift = { 0, 0, 0 }, heading = { 0 }, body = { 0, -0.012, 0 }, tilt = { 0, 0, 0 },
    head = { -4, 0, 0 }, trunk = { 8, 0, 32, 0 }, ears = { 14 }, tail = { 6, 0, 0 }, howdah = { 0, 0, 0 },
    foreL = { 0.125, 0, 0.18, 0, 0 }, foreR = { -0.125, 0, 0.11, 0, 0 },
    hindL = { 0.125, 0, -0.21, 0, 0 }, hindR = { -0.125, 0, -0.14, 0, 0 },
}

local function poseOf(c)
    local place, half = footing.new(c, elephant.hips), tracks.sum({ 0, 0, 0 }, c.head, 0.5)
    local pose = {
        plinth = place:plinth(), barrel = place:body(), chest = { turn = half }, head = { turn = half },
        howdah = { turn = c.howdah }, tail = { turn = { c.tail[1] - c.tilt[1] * 0.7, 0, c.tail[3] } },
        ["ear.L"] = { turn = { 0, -c.ears[1], 0 } }, ["ear.R"] = { turn = { 0, c.ears[1], 0 } },
        ["fore.L"] = place:foot(c.foreL), ["fore.R"] = place:foot(c.foreR),
        ["hind.L"] = place:foot(c.hindL), ["hind.R"] = place:foot(c.hindR),
    }
    local lift, curl, tip, swing = table.unpack(c.trunk)
    for i = 1, elephant.trunkBones do
        local bend = i == 1 and lift or curl + (i > 3 and tip or 0)
        pose["trunk" .. i] = { turn = { -bend, 0, swing } }
    end
    return pose
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

-- It stands across its square, so that both players see the trunk and the tusks.
local rest = with(ready, {
    ground = { seal.height }, heading = { 76 }, shift = { 0, 0, -0.036 }, body = { 0, -0.004, 0 },
    head = { 11, -14, 0 }, trunk = { 8, -6, 62, 0 }, ears = { -12 }, tail = { 0, 0, 0 },
    hindL = { 0.115, 0, -0.15, 0, 0 }, hindR = { -0.115, 0, -0.13, 0, 0 },
})

-- An amble: each hind foot falls just before the forefoot on its side, and the howdah rolls.
local gait = { stride = 0.8, lift = 0.075, planted = 0.46, roll = 18 }
local walk = motion.sampled(0.66, function(phase)
    return poseOf(with(ready, {
        body = { 0.012 * wave(phase), -0.036 + 0.008 * wave(phase * 2 - 0.2), 0 },
        tilt = { wave(phase * 2), 0, -2.5 * wave(phase) },
        howdah = { 2 * wave(phase * 2 - 0.3), 0, 4 * wave(phase - 0.3) },
        head = { -2 + 4 * wave(phase * 2 - 0.15), 5 * wave(phase), 0 }, ears = { 4 + 16 * wave(phase - 0.1) },
        trunk = { 12, 2, 20, 8 * wave(phase - 0.2) }, tail = { 14, 0, 16 * wave(phase - 0.25) },
        foreL = footing.step(0.115, 0.135, phase, gait, 30),
        foreR = footing.step(-0.115, 0.135, phase + 0.5, gait, 30),
        hindL = footing.step(0.12, -0.19, phase + 0.1, gait, 10),
        hindR = footing.step(-0.12, -0.19, phase + 0.6, gait, 10),
    }))
end)
walk.stride, walk.events = gait.stride, { { 0, "step", toe("fore.L") }, { 0.33, "step", toe("fore.R") } }

local planted = { foreL = ready.foreL, foreR = ready.foreR, hindL = ready.hindL, hindR = ready.hindR }
local gathered = with(planted, { body = { 0, -0.06, -0.04 }, tilt = { 2, 0, 0 }, head = { 10, 0, 0 } })
local landed = with(planted, { body = { 0, -0.05, 0 }, tilt = { 4, 0, 0 }, howdah = { 9, 0, 0 } })
local trumpeting = { head = { -24, 0, 0 }, trunk = { 50, 34, -52, 0 }, ears = { 34 } }
local reared = with(trumpeting, {
    body = { 0, -0.05, -0.03 }, tilt = { -38, 0, 0 }, howdah = { 8, 0, 0 },
    foreL = { 0.12, 0.17, 0.24, 40, 1 }, foreR = { -0.12, 0.16, 0.1, 70, 1 },
})

-- It backs with its head down and its trunk tucked in, lunges, and tosses its tusks.
local lunging = { foreL = { 0.125, 0, 0.4, 0, 0 }, foreR = ready.foreR }
local gore = clip {
    { 0, ready },
    { 0.46, with(planted, {
        body = { 0, -0.06, -0.1 }, tilt = { 5, 0, 0 }, head = { 26, 10, 0 }, trunk = { -6, -22, -20, 0 },
        ears = { 36 }, howdah = { 4, 0, 0 },
    }) },
    { 0.58, { foreL = { 0.125, 0.08, 0.3, 20, 0 }, head = { 20, 4, 0 } } },
    { 0.7, with(lunging, {
        body = { 0, -0.05, 0.13 }, tilt = { 0, 0, 0 }, head = { -16, 0, 0 }, trunk = { -14, -16, -10, 0 },
        ears = { -20 }, howdah = { -9, 0, 0 },
    }), impact = true },
    { 0.92, with(lunging, {
        body = { 0, -0.06, 0.14 }, tilt = { -4, 0, 0 }, head = { -44, -14, 10 }, trunk = { 36, 24, 0, 0 },
        ears = { 24 }, howdah = { 8, 0, 0 }, tail = { 40, 0, 0 },
    }) },
    { 1.16, { foreL = { 0.125, 0.06, 0.28, 20, 0 }, howdah = { -3, 0, 0 } } },
    { 1.32, { foreL = ready.foreL } },
    { 1.48, {} },
    blow = "thrust",
    events = {
        { 0.54, "swing", elephant.tusks }, { 0.695, "step", toe("fore.L") }, { 0.7, "hit", elephant.tusks },
        { 1.32, "step", toe("fore.L") },
    },
}

-- It rears and trumpets, then falls forward and brings its trunk down like a club.
local club = clip {
    { 0, ready },
    { 0.16, gathered },
    { 0.52, reared },
    { 0.66, with(reared, { tilt = { -42, 0, 0 }, trunk = { 58, 36, -20, 0 } }) },
    { 0.86, with(planted, {
        body = { 0, -0.03, 0.05 }, tilt = { 1, 0, 0 }, head = { -14, 0, 0 }, trunk = { 58, 9, 0, 0 },
        howdah = { -8, 0, 0 }, ears = { 30 },
    }), impact = true },
    { 1.02, with(landed, { head = { 14, 0, 0 }, trunk = { 24, -10, -10, 0 }, ears = { -14 } }) },
    { 1.22, { howdah = { -4, 0, 0 } } },
    { 1.5, {} },
    blow = "crush",
    events = {
        { 0.7, "swing", elephant.trunkTip }, { 0.855, "step", toe("fore.L") },
        { 0.86, "hit", elephant.trunkTip },
    },
}

-- In the air it beats its ears.
local leap = clip {
    { 0, ready },
    { 0.16, gathered },
    { 0.3, with(reared, {
        body = { 0, -0.02, 0 }, tilt = { -22, 0, 0 }, hindL = ready.hindL, hindR = ready.hindR,
    }) },
    { 0.45, { ears = { -24 } } },
    { 0.6, {
        tilt = { -4, 0, 0 }, ears = { 40 }, tail = { 50, 0, 0 }, howdah = { -5, 0, 0 },
        foreL = { 0.12, 0.12, 0.34, -20, 1 }, foreR = { -0.12, 0.14, 0.3, 0, 1 },
        hindL = { 0.125, 0.08, -0.4, 55, 1 }, hindR = { -0.125, 0.08, -0.36, 50, 1 },
    } },
    { 0.75, { ears = { -24 } } },
    { 0.9, with(planted, {
        body = { 0, -0.01, 0 }, tilt = { 3, 0, 0 }, ears = { 36 }, trunk = { 40, 24, 0, 0 },
    }) },
    { 1.04, with(landed, { body = { 0, -0.08, 0 }, head = { 14, 0, 0 } }) },
    { 1.3, {} },
    events = { { 0.3, "takeoff", toe("hind.L") }, { 0.9, "land", toe("fore.L") } },
}

local wake = clip {
    { 0, rest },
    { 0.09, with(rest, { body = { 0, -0.05, 0 } }) },
    { 0.27, with(reared, {
        body = { 0, 0.03, 0 }, tilt = { -14, 0, 0 }, head = { -14, -20, 0 }, howdah = { 0, 0, -6 },
        hindL = { 0.125, 0.06, -0.21, 15, 0 }, hindR = { -0.125, 0.07, -0.16, 15, 0 },
    }) },
    { 0.45, with(landed, { heading = { 0 }, ground = { 0 }, shift = ready.shift }) },
    { 0.58, ready },
    events = { { 0, "grind", toe("hind.L") }, { 0.45, "step", toe("fore.L") } },
}

local guard = clip {
    { 0, ready },
    { 0.26, { body = { 0, -0.08, -0.09 }, howdah = { 6, 0, 0 }, ears = { 42 } } },
    { 0.4, {
        body = { 0, -0.065, -0.07 }, tilt = { 3, 0, 0 }, head = { 12, 0, 0 }, trunk = { 0, -20, -24, 0 },
        ears = { 34 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.46, with(reared, { head = { -20, 14, 0 } }) },
    { 0.76, with(reared, {
        head = { -24, -14, 0 }, ears = { 4 }, foreL = { 0.12, 0.16, 0.1, 70, 1 },
        foreR = { -0.12, 0.17, 0.24, 40, 1 },
    }) },
    { 1, landed, impact = true },
    { 1.28, {} },
    events = { { 1, "step", toe("fore.L") } },
}

-- Its head is knocked aside, trunk and ears flying, and it backs a step under the lurching howdah.
local backed = { 0.15, 0, 0.03, 0, 0 }
local react = clip {
    { 0, ready },
    { 0.08, with(planted, {
        body = { 0, -0.035, -0.06 }, head = { 12, -8, 0 }, ears = { 44 }, howdah = { 10, 0, 0 },
    }), impact = true },
    { 0.21, {
        body = { 0, -0.05, -0.1 }, tilt = { -5, 0, 0 }, foreL = { 0.14, 0.08, 0.11, 25, 0 },
        head = { -26, -26, 10 }, trunk = { 44, 22, -10, -16 }, ears = { -20 }, tail = { 44, 0, 14 },
    } },
    { 0.36, { foreL = backed, tilt = { 1, 0, -5 }, howdah = { -11, 0, 7 } } },
    { 0.55, {
        body = { 0.01, -0.075, -0.1 }, tilt = { 1, 0, -4 }, foreL = backed, head = { -10, -30, 12 },
        trunk = { 2, -4, 14, 14 }, ears = { 26 }, howdah = { 3, 0, -6 },
    } },
    events = { { 0.36, "step", toe("fore.L") } },
}

return {
    bones = S.join({ seal.bone }, elephant.bones),
    parts = S.join(seal.parts, elephant.parts),
    markers = { heart = { "head", { 0, 0.7, 0.26 } }, seal = seal.marker },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = walk,
        strike = gore,
        strike2 = club,
        guard = guard,
        react = react,
        victory = victory,
        leap = leap,
    },
}
