-- An armoured rider with a flail, on a barded horse that rears.

local S = require "parts.shapes"
local barding = require "parts.barding"
local base = require "parts.base"
local horse = require "parts.horse"
local motion = require "parts.motion"
local rider = require "parts.rider"
local tracks = require "parts.tracks"

local sum, turned, with, wave = tracks.sum, tracks.turned, motion.pose, motion.wave

-- A hoof is x, y, z, its pitch, and how far the body carries it (0 on the floor, 1 in the air). The hands
-- are measured from the shoulders. The chain hangs at a pitch of 0, and is flung forward at 270.
local ready = {
    plinth = { -0.1 }, heading = { 0 },
    body = { 0, -0.012, -0.08 }, tilt = { -0.5, 0, 0 },
    neck = { -6, 0, 0 }, skull = { 12, 0, 0 }, tail = { 6, 4, 0 },
    foreL = { 0.1, 0, 0.23, 0, 0 }, foreR = { -0.1, 0, 0.15, 0, 0 },
    hindL = { 0.115, 0, -0.3, 0, 0 }, hindR = { -0.115, 0, -0.2, 0, 0 },
    lean = { 2, 0, 0 }, look = { 0, 0, 0 }, cloak = { 6 },
    fist = { -0.13, -0.11, 0.17 }, haft = { 45, -35, 0 }, chain = { 0, 0, 0 }, lag = { 0 },
    shield = { 0.04, -0.17, 0.16 }, face = { 0, -25, 0 },
}

---@param c Controls
---@return Pose
local function poseOf(c)
    local heading = { 0, c.heading[1], 0 }
    local function headed(turn)
        return { turn[1], turn[2] + heading[2], turn[3] }
    end
    local function carried(point)
        return sum(sum(horse.hips, c.body), turned(sum(point, horse.hips, -1), c.tilt))
    end
    local function hoof(key)
        local point = sum(key, sum(carried(key), key, -1), key[5])
        return { at = turned(point, heading), turn = headed { key[4] + c.tilt[1] * key[5], 0, 0 } }
    end
    -- The rider keeps his balance whatever the horse does.
    local seat = { -c.tilt[1] * 0.55, 0, 0 }
    local spine = { c.lean[1] - c.tilt[1] * 0.35, c.lean[2], c.lean[3] }
    local function reach(arm, offset)
        local hips, chest = rider.joints.hips, rider.joints.chest
        local shoulder = sum(sum(chest, hips, -1), turned(sum(rider.joints[arm], chest, -1), spine))
        return turned(sum(carried(sum(hips, turned(shoulder, seat))), offset), heading)
    end
    local fist, haft = reach("arm.R", c.fist), turned({ 0, 1, 0 }, headed(c.haft))
    local half = { c.neck[1] / 2, c.neck[2] / 2, c.neck[3] / 2 }
    local pose = {
        plinth = { move = { 0, c.plinth[1], 0 } },
        barrel = { at = turned(carried(horse.hips), heading), turn = headed(c.tilt) },
        neck = { turn = half }, crest = { turn = half }, skull = { turn = c.skull },
        croup = { turn = { -c.tilt[1] * 0.85, 0, 0 } },
        tail = { turn = { c.tail[1] - c.tilt[1] * 0.8, 0, c.tail[3] } },
        switch = { turn = { c.tail[2], 0, c.tail[3] } },
        ["fore.L"] = hoof(c.foreL), ["fore.R"] = hoof(c.foreR),
        ["hind.L"] = hoof(c.hindL), ["hind.R"] = hoof(c.hindR),
        hips = { turn = seat }, chest = { turn = spine }, head = { turn = c.look },
        cloak = { turn = { c.cloak[1], 0, 0 } },
        ["hand.L"] = {
            at = reach("arm.L", c.shield),
            aim = turned({ 0, 1, 0 }, headed(c.face)), up = turned({ 0, 0, -1 }, headed(c.face)),
        },
        ["hand.R"] = { at = fist, aim = haft, pole = { -0.8, -1, -0.2 } },
        chain = { at = sum(fist, haft, rider.haft), turn = headed(c.chain) },
        ball = { turn = { c.lag[1], 0, 0 } },
    }
    pose.reins = barding.reinKey(pose)
    return pose
end

local function clip(script)
    return tracks.clip(poseOf, script)
end

local function folded(side)
    return { side * 0.095, 0.27, 0.24, 110, 1 }
end

local function pawing(side)
    return { side * 0.095, 0.25, 0.46, 50, 1 }
end

-- He stands across his square, so that both players see the horse in profile.
local rest = with(ready, {
    plinth = { 0 }, heading = { 74 },
    body = { 0, -0.035, 0.012 }, tilt = { -44, 0, 0 },
    neck = { 27, 0, 0 }, skull = { 9, 0, 0 }, tail = { -24, 22, 20 },
    foreL = { 0.095, 0.17, 0.05, 125, 1 }, foreR = { -0.095, 0.26, 0.13, 130, 1 },
    hindL = { 0.125, base.height, -0.05, 0, 0 }, hindR = { -0.135, base.height, 0.04, 0, 0 },
    lean = { -3, -14, 6 }, look = { 0, -36, 0 }, cloak = { -6 },
    fist = { -0.05, -0.14, 0.19 }, haft = { 40, -35, 0 }, shield = { 0.06, -0.1, 0.15 },
})

-- A high-stepping trot: the diagonal pairs move together.
local function trot()
    local gait = { stride = 0.78, lift = 0.14, planted = 0.42, roll = 34 }
    local function hoof(x, z, phase, fold)
        local key, aloft = motion.footfall({ x, 0, z }, phase, gait), 0
        if key.at[2] > 0 then
            aloft = key.at[2] / gait.lift
        end
        return { x, key.at[2] * (0.6 + fold * 0.5), key.at[3], key.turn[1] + 50 * fold * aloft ^ 2, 0 }
    end
    local result = motion.sampled(0.6, function(phase)
        local function bounce(delay)
            return -wave((phase - delay) * 2 - 0.15)
        end
        return poseOf(with(ready, {
            body = { 0, -0.04 + 0.016 * bounce(0), -0.08 }, tilt = { bounce(0.1), 0, 2 * wave(phase) },
            neck = { -2 - 5 * bounce(0.08), 0, 0 }, skull = { 12 + 4 * bounce(0.16), 0, 0 },
            tail = { 22 + 7 * bounce(0.2), 16 + 12 * bounce(0.32), 10 * wave(phase) },
            foreL = hoof(0.09, 0.19, phase, 1), foreR = hoof(-0.09, 0.19, phase + 0.5, 1),
            hindL = hoof(0.105, -0.24, phase + 0.5, 0.3), hindR = hoof(-0.105, -0.24, phase, 0.3),
            lean = { 7 - 3 * bounce(0.1), 0, -2 * wave(phase) }, look = { -5, 0, 0 },
            cloak = { 16 + 6 * bounce(0.2) }, chain = { 14 + 16 * bounce(0.2), 0, 0 },
            lag = { 12 * bounce(0.3) },
        }))
    end)
    result.stride = gait.stride
    result.events = { { 0, "step", horse.toe("fore.L") }, { 0.3, "step", horse.toe("fore.R") } }
    return result
end

-- The horse wheels its head out of the way, and the flail goes once round and comes down.
local flail = clip {
    { 0, ready },
    { 0.14, { chain = { -25, 0, 0 }, foreL = ready.foreL, foreR = ready.foreR, tilt = { 2, 0, 0 } } },
    { 0.34, { fist = { -0.2, 0.16, 0.06 }, haft = { 15, 0, 35 }, chain = { 190, 0, 0 }, lag = { -25 } } },
    { 0.54, {
        body = { 0, -0.06, -0.1 }, tilt = { -22, 6, 0 }, neck = { 14, 14, 0 }, skull = { 10, 10, 0 },
        foreL = folded(1), foreR = pawing(-1), lean = { -12, -32, -6 }, look = { 6, 26, 0 },
        tail = { 0, 0, -14 },
        fist = { -0.14, 0.22, -0.1 }, haft = { -55, 0, 15 }, chain = { 410, 0, 0 }, cloak = { 0 },
    } },
    { 0.7, { fist = { -0.07, 0.26, 0.12 }, haft = { 10, 10, 0 }, chain = { 520, 12, 0 }, lag = { -35 } } },
    { 0.8, {
        body = { -0.02, -0.04, 0.05 }, tilt = { 3, 24, 6 }, neck = { 6, 40, 0 }, skull = { 18, 20, 0 },
        foreL = { 0.33, 0, 0.3, 0, 0 }, foreR = { 0.1, 0, 0.38, 0, 0 },
        lean = { 26, 10, 12 }, look = { -16, -30, 0 }, cloak = { 22 }, shield = { 0.1, -0.17, 0.05 },
        fist = { -0.02, -0.06, 0.29 }, haft = { 92, 10, 0 }, chain = { 652, 12, 0 }, lag = { 0 },
    }, impact = true },
    { 0.98, {
        body = { -0.02, -0.06, 0.06 }, tilt = { 5, 25, 7 }, neck = { 16, 44, 0 }, tail = { 24, 26, 18 },
        foreL = { 0.33, 0, 0.3, 0, 0 }, foreR = { 0.1, 0, 0.38, 0, 0 }, lean = { 31, 14, 14 },
        fist = { -0.08, -0.18, 0.2 }, haft = { 120, -10, 0 }, chain = { 755, 0, 0 }, lag = { 25 },
    } },
    { 1.18, {
        tilt = { -9, 12, 0 }, foreL = { 0.095, 0.08, 0.24, 45, 1 }, foreR = { -0.095, 0.1, 0.26, 50, 1 },
        chain = { 700, 0, 0 }, lag = { -12 },
    } },
    { 1.36, { body = ready.body, tilt = { 1, 0, 0 }, foreL = ready.foreL, foreR = ready.foreR } },
    { 1.5, { chain = { 720, 0, 0 } } },
    blow = "crush",
    events = {
        { 0.3, "swing", rider.ball }, { 0.66, "swing", rider.ball }, { 0.8, "hit", rider.ball },
        { 1.36, "step", horse.toe("fore.L") },
        { 0.12, "sound:chain", rider.ball }, { 0.5, "sound:chain", rider.ball },
        { 0.96, "sound:chain", rider.ball },
    },
}

local reared = {
    body = { 0, -0.08, -0.08 }, tilt = { -50, 0, 0 }, neck = { 34, 10, 0 }, skull = { 0, 0, 0 },
    foreL = pawing(1), foreR = folded(-1), tail = { 24, 26, 0 }, lean = { -8, -10, 10 }, cloak = { 0 },
    fist = { -0.19, 0.16, 0.06 }, haft = { 10, 0, 30 }, chain = { 20, 0, -25 },
}
local gathered = {
    body = { 0, -0.085, -0.12 }, tilt = { 0, 0, 0 }, neck = { 16, 0, 0 }, skull = { 14, 0, 0 },
    foreL = ready.foreL, foreR = ready.foreR, lean = { 8, 0, 0 },
}
local landed = with(gathered, { body = { 0, -0.06, -0.06 }, tilt = { 5, 0, 0 }, chain = { -35, 0, 0 } })

-- The horse rears, paws the air, and drives both hooves down.
local trample = clip {
    { 0, ready },
    { 0.16, gathered },
    { 0.46, reared },
    { 0.64, { body = { 0, -0.06, -0.07 }, tilt = { -56, 0, 0 }, foreL = folded(1), foreR = folded(-1) } },
    { 0.8, {
        body = { 0, -0.09, 0.04 }, tilt = { -27, 0, 0 }, neck = { 6, 30, 0 }, skull = { 14, 16, 0 },
        foreL = { 0.07, 0.36, 0.66, -30, 1 }, foreR = { -0.06, 0.33, 0.67, -30, 1 },
        lean = { 2, -8, 10 }, chain = { 50, 0, 0 }, cloak = { 24 }, tail = { 34, 20, 0 },
    }, impact = true },
    { 0.92, {
        tilt = { -22, 0, 0 }, foreL = { 0.08, 0.24, 0.55, 10, 1 }, foreR = { -0.08, 0.2, 0.52, 10, 1 },
    } },
    { 1.12, { tilt = { 2, 0, 0 }, foreL = ready.foreL, foreR = ready.foreR }, impact = true },
    { 1.22, landed },
    { 1.5, {} },
    blow = "crush",
    events = {
        { 0.66, "swing", horse.toe("fore.R") }, { 0.8, "hit", horse.toe("fore.R") },
        { 1.12, "step", horse.toe("fore.L") },
    },
}

local leap = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.3, {
        body = { 0, -0.02, -0.02 }, tilt = { -32, 0, 0 }, neck = { 30, 0, 0 }, skull = { -6, 0, 0 },
        foreL = folded(1), foreR = folded(-1), hindL = ready.hindL, hindR = ready.hindR,
        lean = { 0, 0, 0 }, tail = { 26, 4, 0 }, chain = { 30, 0, 0 },
    } },
    { 0.52, {
        body = { 0, 0.02, -0.06 }, tilt = { -12, 0, 0 }, neck = { 20, 0, 0 }, skull = { -14, 0, 0 },
        foreL = pawing(1), foreR = folded(-1), tail = { 45, 10, 0 }, cloak = { 34 },
        hindL = { 0.11, 0.2, -0.63, 85, 1 }, hindR = { -0.11, 0.17, -0.58, 80, 1 },
        fist = { -0.16, 0.2, 0.06 }, haft = { -10, 0, 20 }, chain = { 85, 0, 0 },
    } },
    { 0.76, { foreL = { 0.095, 0.12, 0.46, 0, 1 }, foreR = { -0.095, 0.14, 0.42, 20, 1 } } },
    { 0.9, {
        body = { 0, 0.07, -0.12 }, tilt = { 15, 0, 0 }, neck = { -20, 0, 0 }, skull = { 4, 0, 0 },
        foreL = ready.foreL, foreR = ready.foreR, lean = { -10, 0, 0 }, tail = { 55, 45, 0 }, cloak = { 42 },
        hindL = { 0.11, 0.14, -0.3, 50, 1 }, hindR = { -0.11, 0.16, -0.24, 50, 1 }, chain = { 110, 0, 0 },
        fist = { -0.18, 0.04, 0.08 }, haft = { 20, 0, 30 },
    } },
    { 1.04, with(landed, { hindL = ready.hindL, hindR = ready.hindR }) },
    { 1.3, {} },
    events = { { 0.3, "takeoff", horse.toe("hind.L") }, { 0.9, "land", horse.toe("fore.L") } },
}

-- The horse springs off its plinth, and turns in the air to face the enemy.
local wake = clip {
    { 0, rest },
    { 0.1, {
        body = { 0, -0.07, 0 }, tilt = { -46, 0, 0 }, heading = rest.heading, plinth = rest.plinth,
        foreR = pawing(-1), hindL = rest.hindL, hindR = rest.hindR, skull = { 2, 0, 0 },
    } },
    { 0.26, {
        body = { 0, 0.04, -0.03 }, hindL = { 0.125, 0.14, -0.2, 30, 0 },
        hindR = { -0.125, 0.12, -0.1, 20, 0 },
        foreL = folded(1), foreR = pawing(-1), chain = { 30, 0, 0 },
    } },
    { 0.44, {
        tilt = { 2, 0, 0 }, heading = { 0 }, foreL = ready.foreL, foreR = ready.foreR, neck = { 6, 0, 0 },
        body = { 0, -0.05, -0.08 }, hindL = ready.hindL, hindR = ready.hindR, plinth = ready.plinth,
    } },
    { 0.56, ready },
    events = { { 0, "grind", horse.toe("hind.L") }, { 0.44, "step", horse.toe("fore.L") } },
}

local guard = clip {
    { 0, ready },
    { 0.26, { neck = { -22, -26, 0 }, body = { 0, -0.085, -0.16 }, chain = { -30, 0, 0 } } },
    { 0.4, {
        body = { 0, -0.075, -0.15 }, tilt = { -5, 0, 0 }, neck = { -16, -22, 0 }, skull = { 22, -14, 0 },
        lean = { 0, -18, -10 }, look = { 12, 16, 0 }, shield = { 0, 0.02, 0.2 }, face = { 0, -70, 0 },
        fist = { -0.18, 0.08, 0.02 }, haft = { 10, 0, 40 }, tail = { -6, 0, 0 },
    } },
}

local victory = clip {
    { 0, ready },
    { 0.14, gathered },
    { 0.44, with(reared, { fist = { -0.1, 0.24, 0.04 }, chain = { 200, 0, 0 }, look = { -14, 0, 0 } }) },
    { 0.7, {
        tilt = { -46, 0, 0 }, foreL = folded(1), foreR = pawing(-1), neck = { 24, 26, 0 },
        skull = { -12, 10, 0 },
        fist = { -0.12, 0.22, 0.06 }, haft = { 10, 0, 30 }, chain = { 480, 0, 0 },
    } },
    { 1, with(landed, { chain = { 735, 0, 0 } }) },
    { 1.25, { chain = { 720, 0, 0 } } },
    events = { { 0.4, "sound:chain", rider.ball }, { 1, "step", horse.toe("fore.L") } },
}

local body = S.union { horse.trunk(), barding.peytral(), barding.saddle(), barding.caparison() }

-- The horse shies off its forefeet with its head flung up, and the rider is thrown back in the saddle.
local shied = { foreL = { 0.17, 0, 0.1, 0, 0 }, foreR = { -0.14, 0, 0.03, 0, 0 } }
local react = clip {
    { 0, ready },
    { 0.07, {
        body = { 0, -0.05, -0.14 }, neck = { -20, 0, 0 }, skull = { 24, 0, 0 }, lean = { 14, 0, 0 },
        chain = { -40, 0, 0 }, foreL = ready.foreL, foreR = ready.foreR,
    }, impact = true },
    { 0.23, {
        body = { 0, -0.1, -0.19 }, tilt = { -22, -4, 0 }, neck = { -6, -24, 0 }, skull = { -24, -14, 0 },
        foreL = { 0.12, 0.2, 0.2, 70, 0 }, foreR = { -0.11, 0.15, 0.12, 80, 0 }, tail = { 34, 20, 14 },
        lean = { -32, 10, 8 }, look = { -18, 0, 0 }, shield = { 0.2, 0.04, 0.08 }, face = { -20, 20, 0 },
        fist = { -0.22, 0.1, 0 }, haft = { -20, 0, 40 }, chain = { -80, 0, -20 }, cloak = { -4 },
    } },
    { 0.42, with(shied, { tilt = { 2, -4, -5 }, body = { 0, -0.1, -0.19 }, chain = { 40, 0, 0 } }) },
    { 0.55, with(shied, {
        body = { 0, -0.09, -0.18 }, tilt = { 0, -4, -4 }, neck = { -8, -34, 0 }, skull = { 0, -16, 12 },
        lean = { -20, 12, 12 }, look = { 10, -8, -10 }, shield = { 0.19, -0.15, 0.04 }, face = { 0, 25, 0 },
        fist = { -0.21, -0.13, 0 }, haft = { 40, -80, 0 }, chain = { 10, 0, 0 }, tail = { -6, 0, 0 },
    }) },
    events = { { 0.08, "sound:chain", rider.ball }, { 0.42, "step", horse.toe("fore.L") } },
}

return {
    bones = S.join({ base.bone }, horse.bones, { barding.reinBone }, rider.bones),
    parts = S.join({
        base.part,
        { barding.head(), cell = 0.004, detail = 1.6, whole = true },
        { barding.neck(), cell = 0.005, detail = 1.1 },
        { body, cell = 0.0058 },
        { barding.reins(), cell = 0.005, detail = 0.7 },
        { horse.foreleg():mirror(), cell = 0.0055 },
        { horse.hindleg():mirror(), cell = 0.0055 },
        { horse.tail(), cell = 0.0055, detail = 0.9, whole = true },
    }, rider.parts),
    markers = { heart = { "barrel", { 0, 0.66, 0.2 } } },
    clips = {
        rest = motion.still(poseOf(rest)),
        ready = motion.still(poseOf(ready)),
        wake = wake,
        walk = trot(),
        strike = flail,
        strike2 = trample,
        guard = guard,
        react = react,
        victory = victory,
        leap = leap,
    },
}
